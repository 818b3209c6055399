import type { Phrase } from "../analysis/phrases.ts";
import type { Token } from "../analysis/tokens.ts";
import type { Span } from "../generation/structure.ts";
import type { Lexicon } from "../lexicon.ts";

/** What every rule of transfer may consult. */
export interface Context {
  lexicon: Lexicon;
  /** Whether this is expository prose, whose dropped subjects are not the speaker. */
  formal: boolean;
  romanize(span: Span): string;
  /** These are there only when an explanation is wanted. */
  note?(rule: string, span: Span, result: string): void;
  show?(root: Phrase): void;
}

const CONVERSATIONAL = /^(?:ます|です|私|僕|俺|あなた|君|彼|彼女|よ|ね|\?|ください|たい)$/;
const KANJI = /[\u4e00-\u9fff]/g;
/** Everyday sentences are mostly kana. */
const FORMAL_KANJI_SHARE = 0.4;
const FORMAL_TOKENS = 14;

export function isFormal(sentence: string, tokens: readonly Token[]): boolean {
  if (tokens.some(({ lemma }) => CONVERSATIONAL.test(lemma))) return false;
  const share = (sentence.match(KANJI)?.length ?? 0) / sentence.length;
  return tokens.length >= 2 * FORMAL_TOKENS || share >= FORMAL_KANJI_SHARE + (tokens.length < FORMAL_TOKENS ? 0.15 : 0);
}
