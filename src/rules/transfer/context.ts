import { wordSet } from "../patterns.ts";
import type { Phrase } from "../analysis/phrases.ts";
import type { Token } from "../analysis/tokens.ts";
import type { Span } from "../generation/structure.ts";
import type { Lexicon } from "../lexicon.ts";

/** What every rule of transfer may consult. */
export interface Context {
  lexicon: Lexicon;
  /** Whether this is expository prose, whose dropped subjects are not the speaker. */
  formal: boolean;
  isBracketed?: boolean;
  romanize(span: Span): string;
  /** These are there only when an explanation is wanted. */
  note?(rule: string, span: Span, result: string): void;
  show?(root: Phrase): void;
}

const CONVERSATIONAL = wordSet("ます です 私 僕 俺 あなた 君 よ ね ? ! くださる たい てる ちゃう 今日 昨日 明日");
/** Everyday sentences are short and mostly hiragana. Each pair is a length in tokens and a share of hiragana. */
const FORMAL_FROM = [
  [30, 1],
  [18, 0.45],
  [13, 0.33],
  [0, 0.15],
];

/** Only the words outside brackets count, since prose quotes speech. */
export function isFormal(tokens: readonly Token[]): boolean {
  if (tokens.some(({ lemma }) => CONVERSATIONAL.has(lemma))) return false;
  let [hiragana, characters] = [0, 0];
  for (const { text } of tokens) {
    characters += text.length;
    for (let i = 0; i < text.length; i++) if (text[i] >= "ぁ" && text[i] <= "ん") hiragana++;
  }
  return FORMAL_FROM.some(([length, share]) => tokens.length >= length && hiragana <= share * characters);
}
