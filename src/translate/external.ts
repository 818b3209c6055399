import { InputError } from "../engine/errors.ts";

/** Another translator, which a model post-edits. It gives a line for each line. */
export type ExternalTranslator = (lines: readonly string[]) => Promise<readonly string[]>;

export async function runExternal(translator: ExternalTranslator, lines: readonly string[]): Promise<string[]> {
  const drafts = await translator(lines.map((line) => line.replaceAll("\n", " ")));
  if (drafts.length === lines.length) return [...drafts];
  throw new InputError(
    `The translator in front gave ${drafts.length} lines for ${lines.length}; it must give one for each.`,
  );
}
