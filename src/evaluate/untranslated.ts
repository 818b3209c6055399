import { SCRIPTS, foldCase, runsOf } from "./characters.ts";

const RANGES = Object.values(SCRIPTS);
const WORD = new RegExp(RANGES.map((ranges) => `[${ranges}]+`).join("|"), "gu");

const wordsOf = (text: string): string[] => foldCase(text).match(WORD) ?? [];

/**
 * Returns a test of whether the translation of sentence `index` still has a word of the source language: one that no
 * reference of any sentence uses, and that is either in another script than the references' or in its source sentence.
 */
export function untranslatedTest(
  references: readonly string[],
  sources?: readonly string[],
): (translation: string, index: number) => boolean {
  const known = new Set<string>();
  for (const line of references) for (const word of wordsOf(line)) known.add(word);
  const vocabulary = [...known].join(" ");
  const uses = RANGES.map((ranges) => vocabulary.match(runsOf(ranges))?.join("").length ?? 0);
  const targetScript = runsOf(RANGES[uses.indexOf(Math.max(...uses))]);
  return (translation, index) => {
    const strangers = wordsOf(translation).filter((word) => !known.has(word));
    const source = new Set(sources && strangers.length ? wordsOf(sources[index]) : []);
    return strangers.some((word) => source.has(word) || word.search(targetScript) < 0);
  };
}
