// Classes of characters, as the insides of a regular expression's brackets. They are spelled out because \p{…} and
// case mapping follow each runtime's version of Unicode, and a model must see the same words in all of them.

/** Stands for a protected span in normalized text. */
export const MASK = "\ufffc";

/** Punctuation and symbols. Whatever else is not a space or a digit counts as a letter. */
export const SYMBOL =
  "!-/:-@[-^`{-~¡-©«-±´¶-¸»¿×÷\u037e\u0387\u055a-\u055f\u0589\u05be\u060c\u061b\u061f\u066a-\u066d\u06d4" +
  "\u0964\u0965\u0970\u1361-\u1368\u2010-\u205e\u20a0-\u20cf\u2100-\u214f\u2190-\u245f\u2500-\u2775\u2794-\u2bff" +
  "\u2e00-\u2e7f\u3001-\u3004\u3008-\u3020\u3030\u303d\u30fb\ufe10-\ufe19\ufe30-\ufe6f\ufffd";

/** Superscripts, subscripts, fractions and circled numbers. */
export const NUMBER_SIGN = "²³¹¼-¾\u2070\u2074-\u2079\u2080-\u2089\u2150-\u215f\u2460-\u249b\u24ea-\u24ff\u2776-\u2793";

/** The inside of a negated class, whose match is a letter or a mark. */
export const NOT_LETTER = ` \\d${SYMBOL}${NUMBER_SIGN}${MASK}`;

export const LATIN = "A-Za-zÀ-ÖØ-öø-ɏ\u1e00-\u1eff";

/** Kana, kanji, Japanese punctuation, full-width forms, and both halves of the rare kanji. */
export const JAPANESE = "\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef\ud840-\ud8bf";

/** Latin, Greek, Cyrillic and Armenian, whose case pairs have long been fixed. */
const CASED = "A-Za-zµ-\u0587\u1e00-\u1fff";
const CASED_RUN = new RegExp(`[${CASED}]+`, "g");
const NOT_ASCII = /[^ -~]/;
const ONE_CASED = new RegExp(`^[${CASED}]$`);

export function lowerCase(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return text.replace(CASED_RUN, (run) => run.replaceAll("İ", "i").toLowerCase());
}

export function capitalize(word: string): string {
  const code = word.charCodeAt(0);
  if (code < 0x80) return code >= 0x61 && code <= 0x7a ? String.fromCharCode(code - 0x20) + word.slice(1) : word;
  const capital = word.charAt(0).toUpperCase();
  return ONE_CASED.test(word.charAt(0)) && ONE_CASED.test(capital) ? capital + word.slice(1) : word;
}

export function hasCapital(text: string): boolean {
  return lowerCase(text) !== text;
}

export function hasSmallLetter(text: string): boolean {
  if (/[a-z]/.test(text)) return true;
  return NOT_ASCII.test(text) && text.split("").some((letter) => capitalize(letter) !== letter);
}

export function isAsciiLetter(code: number): boolean {
  return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
}

export function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}
