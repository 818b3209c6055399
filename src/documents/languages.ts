import { InputError } from "../engine/errors.ts";
import { parseLanguage } from "../text/language.ts";
import type { DocumentContext } from "./tree.ts";

/** Refuses a file that says it is in, or for, another language than the model's. */
export function checkDeclaredLanguage(context: DocumentContext, side: "source" | "target", declared = ""): void {
  const language = parseLanguage(declared);
  const expected = context[`${side}Language`];
  if (!language || language === expected) return;
  throw new InputError(
    `${context.name} has ${declared} as its ${side} language, but the model's is ${expected}; ` +
      `choose another model, or correct the file.`,
  );
}
