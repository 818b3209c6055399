// Gives each word the case that it has in the middle of a sentence, so that "The" and "the" are one word to a model.
import type { SectionKind } from "../model/container.ts";
import { hasCapital, hasSmallLetter, lowerCase } from "./characters.ts";
import { sentenceStarts } from "./punctuation.ts";

export const TRUECASER_SECTION: SectionKind = { kind: "truecaser", version: 1 };

/** English words that are no names, even if a small corpus has them only at the start of a sentence. */
const COMMON_WORDS = new Set(
  (
    "a an the this that these those he she it we you they my your his her its our their there here what when where " +
    "which who why how is are was were do does did have has can could would should and but or if in on at to of for " +
    "with please let yes no"
  ).split(" "),
);

/** One sighting in the middle of a sentence outweighs any number at its start. */
const WEAK_EVIDENCE = 2 ** -24;

/** Whether case tells nothing in this line: it is all in capitals, or In The Case Of A Title. */
function isUncased(words: readonly string[]): boolean {
  let isTitle = false;
  let isShouted = true;
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    if (!hasSmallLetter(word)) continue;
    if (!hasCapital(word) && !word.includes("'")) return false;
    isShouted = false;
    isTitle ||= i > 0 && hasCapital(words[i - 1]) && COMMON_WORDS.has(lowerCase(word));
  }
  return isShouted || isTitle;
}

/** Whether a word's case may be due to its starting a sentence, unlike that of "NASA" or "iPhone". */
const mayBeStartCase = (word: string): boolean => !hasCapital(word.slice(1));

/** Counts the spellings of each word. */
export class CaseCounter {
  private readonly counts = new Map<string, number>();

  add(words: readonly string[]): void {
    if (isUncased(words)) return;
    const { counts } = this;
    const starts = sentenceStarts(words);
    for (let index = 0, next = 0; index < words.length; index++) {
      const word = words[index];
      const isStart = next < starts.length && index === starts[next];
      if (isStart) next++;
      const weight = isStart && mayBeStartCase(word) ? WEAK_EVIDENCE : 1;
      counts.set(word, (counts.get(word) ?? 0) + weight);
    }
  }

  /** The bytes of a TRUECASER_SECTION: a line for each usual spelling with a capital, sorted by its lower case. */
  write(): Uint8Array {
    const usual = new Map<string, [word: string, count: number]>();
    for (const [word, count] of this.counts) {
      const key = lowerCase(word);
      if (key === word || (count < 1 && COMMON_WORDS.has(key))) continue;
      if (count > (usual.get(key)?.[1] ?? this.counts.get(key) ?? 0)) usual.set(key, [word, count]);
    }
    const lines = [...usual].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, [word]]) => `${word}\n`);
    return new TextEncoder().encode(lines.join(""));
  }
}

/** Enough for the words that start most sentences. */
const CACHE_SIZE = 1 << 14;

export class Truecaser {
  private readonly table: string;
  private readonly cache = new Map<string, string>();

  constructor(section: Uint8Array) {
    this.table = new TextDecoder().decode(section.slice());
  }

  /** Changes the words in place. */
  recase(words: string[]): string[] {
    const indices = isUncased(words) ? words.keys() : sentenceStarts(words).filter((at) => mayBeStartCase(words[at]));
    for (const index of indices) words[index] = this.usualSpelling(words[index]);
    return words;
  }

  private usualSpelling(word: string): string {
    let spelling = this.cache.get(word);
    if (spelling === undefined) {
      if (this.cache.size === CACHE_SIZE) this.cache.clear();
      this.cache.set(word, (spelling = this.search(lowerCase(word))));
    }
    return spelling;
  }

  /** Bisects the table's text, so that loading it builds nothing. */
  private search(key: string): string {
    const { table } = this;
    let low = 0;
    let high = table.lastIndexOf("\n") + 1;
    while (low < high) {
      const end = table.indexOf("\n", (low + high) >>> 1);
      const start = end && table.lastIndexOf("\n", end - 1) + 1;
      const spelling = table.slice(start, end);
      const candidate = lowerCase(spelling);
      if (candidate === key) return spelling;
      if (candidate < key) low = end + 1;
      else high = start;
    }
    return key;
  }
}
