import type { Word } from "../text/words.ts";

/** Search time grows faster than a sentence does, so a longer one than this is cut. */
export const MAX_PIECE_WORDS = 100;
const CLAUSE_END = /^[,;:.!?、。，；：—–)」』]$/;

/** Cuts an overlong sentence into pieces that a decoder can take, after punctuation if their second halves have any. */
export function cutIntoPieces(words: Word[]): Word[][] {
  const pieces: Word[][] = [];
  let start = 0;
  while (words.length - start > MAX_PIECE_WORDS) {
    const half = start + MAX_PIECE_WORDS / 2;
    const clauseEnd = words.slice(half, start + MAX_PIECE_WORDS).findLastIndex(({ text }) => CLAUSE_END.test(text));
    pieces.push(words.slice(start, (start = half + clauseEnd + 1)));
  }
  if (start < words.length) pieces.push(start ? words.slice(start) : words);
  return pieces;
}
