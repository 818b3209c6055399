// What must hold of every translation, whatever the grammar made of the sentence.
import { NUMBER_TOKEN, VERBATIM_TOKEN, type Word } from "../../text/words.ts";

/**
 * Sees to it that each protected word comes out exactly once. One that was lost takes the place of a copy of its bare
 * token, or else goes before the final stop.
 */
export function keepProtected(words: Word[], protectedWords: ReadonlySet<Word>): Word[] {
  if (protectedWords.size === 0) return words;
  const missing = new Set(protectedWords);
  const once = words.filter((word) => !protectedWords.has(word) || missing.delete(word));
  const kept = once.flatMap((word) => {
    if (protectedWords.has(word) || (word.text !== NUMBER_TOKEN && word.text !== VERBATIM_TOKEN)) return word;
    const original = [...missing].find(({ text }) => text === word.text);
    return original && missing.delete(original) ? original : [];
  });
  const end = /^[.?!]$/.test(kept.at(-1)?.text ?? "") ? kept.length - 1 : kept.length;
  return [...kept.slice(0, end), ...missing, ...kept.slice(end)];
}

/** Gives each word that translates nothing an empty span where the next word starts, or else at `end`. */
export function placeFunctionWords(words: Word[], end: number): Word[] {
  let position = end;
  for (let at = words.length - 1; at >= 0; at--) {
    if (words[at].start < 0) words[at].start = words[at].end = position;
    else position = words[at].start;
  }
  return words;
}
