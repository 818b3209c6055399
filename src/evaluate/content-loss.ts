import type { Runtime } from "../engine/runtime.ts";
import { isContentWord } from "../rules/content-words.ts";
import { lowerCase } from "../text/characters.ts";
import { createTokenizer } from "../text/tokenizer.ts";
import { porterStem } from "./meteor/porter.ts";
import { WordNet } from "./meteor/wordnet.ts";

export const ENGLISH_NEGATION = /^(not|n't|'t|no|never|cannot|nothing|nobody|none|neither|nor|without)$/;

/** One key for all the inflections of an English word, and one for all negations. Function words have none. */
export type ContentLemma = (word: string) => string | undefined;

export async function loadContentLemmas(runtime: Runtime): Promise<ContentLemma> {
  const wordNet = await WordNet.load(runtime);
  return (word) => {
    const lower = lowerCase(word);
    if (ENGLISH_NEGATION.test(lower)) return "not";
    return isContentWord(lower) ? porterStem(wordNet.irregularBase(lower) ?? lower) : undefined;
  };
}

/** The share of English outputs that lack a content lemma which both the draft and the reference have. */
export async function contentLossRate(
  runtime: Runtime,
  outputs: readonly string[],
  drafts: readonly string[],
  references: readonly string[],
): Promise<number> {
  const [tokenizer, lemmaOf] = await Promise.all([createTokenizer(runtime, "en"), loadContentLemmas(runtime)]);
  const [output, draft, reference] = [outputs, drafts, references].map((lines) =>
    tokenizer.words(lines).map((words) => new Set(words.map(({ text }) => lemmaOf(text)))),
  );
  const isLost = (line: number, lemma?: string): boolean =>
    lemma !== undefined && reference[line].has(lemma) && !output[line].has(lemma);
  return draft.filter((lemmas, line) => [...lemmas].some((lemma) => isLost(line, lemma))).length / drafts.length;
}
