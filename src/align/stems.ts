import { lowerCase, NOT_LETTER } from "../text/characters.ts";
import type { EncodedText } from "../text/encoded.ts";

/** A word seen this often has evidence enough of its own. */
const FREQUENT = 20;
/** Kanji without their inflection, or else the first five letters. Words with digits or symbols have no stem. */
const STEM = new RegExp(`^[\\u3400-\\u9fff々]+(?=[ぁ-ゟ]*$)|^[^${NOT_LETTER}]{5}(?=[^${NOT_LETTER}]*$)`);

/** By word id, the word that stands in for it: for a rare one, the most frequent word with its stem. */
export function findStandIns({ items, vocabularySize }: EncodedText, words: readonly string[] = []): Int32Array {
  const frequencies = new Int32Array(vocabularySize);
  for (let index = 0; index < items.length; index++) frequencies[items[index]]++;
  const stems = words.map((word) => lowerCase(STEM.exec(word)?.[0] ?? word));
  const heads = new Map<string, number>();
  stems.forEach((stem, id) => {
    const head = heads.get(stem);
    if (head === undefined || frequencies[id] > frequencies[head]) heads.set(stem, id);
  });
  return frequencies.map((frequency, id) => (frequency < FREQUENT ? (heads.get(stems[id]) ?? id) : id));
}
