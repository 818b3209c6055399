import { InputError } from "../engine/errors.ts";
import { readLines, type TextSource } from "../formats/lines.ts";

export const RULE_LABEL = "[X]";
export const GAP_SYMBOL = "[X][X]";

const PREFIX = "[X][S]";
/** The three rules that the chart decoder has built in: start a sentence, end it, and add a phrase to it. */
const GLUE_RULES = [
  { symbols: "<s>", score: 1, links: "0-0" },
  { symbols: `${PREFIX} </s>`, score: 1, links: "0-0 1-1" },
  { symbols: `${PREFIX} ${GAP_SYMBOL}`, score: 2.718, links: "0-0 1-1" },
].map(({ symbols, score, links }) => ({ rule: `${symbols} ${RULE_LABEL} ||| ${symbols} [S] ||| ${score}`, links }));

export const GLUE_GRAMMAR = GLUE_RULES.map(({ rule, links }) => `${rule} ||| ${links}\n`).join("");

export async function checkGlueGrammar(source: TextSource): Promise<void> {
  const rules = (await readLines(source))
    .filter((line) => line.trim())
    .map((line) => line.split("|||", 3).join("|||").trim());
  if (rules.length === GLUE_RULES.length && GLUE_RULES.every(({ rule }) => rules.includes(rule))) return;
  throw new InputError(
    `${source.name} is not Moses's usual glue grammar of three rules, the only one that can be imported.`,
  );
}
