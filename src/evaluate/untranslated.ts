import { SCRIPTS, foldCase, runsOf } from "./characters.ts";

const RANGES = Object.values(SCRIPTS);
const WORD = new RegExp(RANGES.map((ranges) => `[${ranges}]+`).join("|"), "gu");

const wordsOf = (text: string): string[] => foldCase(text).match(WORD) ?? [];

/**
 * Returns a test of whether the translation of sentence `index` still has a word of the source language: one that no
 * reference of any sentence uses, and that is in another script than the references'. Where the two languages share a
 * script, such a word also counts if its source sentence has it.
 */
export function untranslatedTest(
  references: readonly string[],
  sources: readonly string[] = [],
): (translation: string, index: number) => boolean {
  const known = vocabularyOf(references);
  const script = mainScript(known);
  const sharesScript = sources.length > 0 && mainScript(vocabularyOf(sources)) === script;
  const ownLetters = runsOf(script);
  return (translation, index) => {
    const strangers = wordsOf(translation).filter((word) => !known.has(word));
    const source = new Set(sharesScript && strangers.length ? wordsOf(sources[index]) : []);
    return strangers.some((word) => source.has(word) || word.search(ownLetters) < 0);
  };
}

function vocabularyOf(lines: readonly string[]): Set<string> {
  const words = new Set<string>();
  for (const line of lines) for (const word of wordsOf(line)) words.add(word);
  return words;
}

function mainScript(vocabulary: Set<string>): string {
  const text = [...vocabulary].join(" ");
  const letters = RANGES.map((ranges) => text.match(runsOf(ranges))?.join("").length ?? 0);
  return RANGES[letters.indexOf(Math.max(...letters))];
}
