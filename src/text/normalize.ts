import { MASK } from "./characters.ts";
import { MAY_HOLD_VERBATIM, VERBATIM } from "./verbatim.ts";
import type { Word } from "./words.ts";

/** A sentence in its usual spelling, with a MASK in place of each verbatim span. */
export interface NormalizedText {
  text: string;
  /** Where each code unit, and the end, were in the sentence. Absent if nothing has moved. */
  origins?: number[];
  /** What the MASK at each position stands for. */
  literals?: Map<number, string>;
}

/** The zero of each script's digits. */
const ZEROS = "٠۰߀०০੦૦୦௦౦೦൦෦๐໐༠၀០᠐";
const DIGITS = Array.from(ZEROS, (zero) => `${zero}-${String.fromCharCode(zero.charCodeAt(0) + 9)}`).join("");
const SPACES = "\0-\x1f\x7f-\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000";
const WIDE_FORMS = "\uff01-\uff60\uffe0-\uffe6\uffed";
const PLAIN_FORMS: Record<string, string> = {
  ...{ "‘": "'", "’": "'", "‚": "'", ʼ: "'", "“": '"', "”": '"', "„": '"', "〝": '"', "〟": '"' },
  ...{ "‐": "-", "‑": "-", "〜": "~", "￣": "¯", "٫": ".", "٬": "," },
};

/** Soft hyphens, zero-width spaces, direction marks, variation selectors and byte-order marks. */
const INVISIBLE = "\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff";
const KANJI_SELECTOR = "\udb40[\udd00-\uddef]";
/** Accents, and the marks and vowel parts of Arabic, the Indic scripts, Hangul and kana that compose or reorder. */
const MARK =
  "\u0300-\u036f\u0653-\u0655\u093c\u09bc\u09be\u09d7\u0bbe\u0bd7\u0d3e\u0d57\u1161-\u1175\u11a8-\u11c2\u3099\u309a";
/** Half-width kana, Latin ligatures, Devanagari with a built-in dot, and the radicals and twins of kanji. */
const VARIANT = "\uff61-\uff9f\ufb00-\ufb06\u0958-\u095f\u2f00-\u2fd5\uf900-\ufa6a";
const CLUSTER = `[ぁ-ヺｦ-ﾝ][゛゜ﾞﾟ]|[${VARIANT}][${MARK}]{0,8}|[^\ud800-\udfff${MARK}${MASK}][${MARK}]{1,8}`;

const MAY_CHANGE_LENGTH = new RegExp(`[${MARK}${VARIANT}゛゜${MASK}${INVISIBLE}\udb40]|${MAY_HOLD_VERBATIM.source}`);
const CHANGES_LENGTH = new RegExp(`(${VERBATIM}|${MASK})|([${INVISIBLE}]|${KANJI_SELECTOR})|${CLUSTER}`, "g");
const FOLDS = new RegExp(`[${SPACES}${WIDE_FORMS}${DIGITS}${Object.keys(PLAIN_FORMS).join("")}]`, "g");
const SPACE = new RegExp(`[${SPACES}]`, "g");

const MAY_CHANGE = new RegExp(`[${SPACES}]|${MAY_CHANGE_LENGTH.source}`);

/** Whether `normalize` and `foldSpaces` would certainly leave a sentence as it is. */
export function isNormal(sentence: string): boolean {
  return !MAY_CHANGE.test(sentence);
}

const foldedCharacters = new Map(Object.entries(PLAIN_FORMS));

function foldCharacter(character: string): string {
  let folded = foldedCharacters.get(character);
  if (folded === undefined) {
    const code = character.charCodeAt(0);
    const zero = [...ZEROS].map((digit) => digit.charCodeAt(0)).find((zero) => code >= zero && code <= zero + 9);
    folded = zero ? String(code - zero) : code > 0xff00 ? character.normalize("NFKC") : " ";
    foldedCharacters.set(character, folded);
  }
  return folded;
}

/** Gives spaces, digits, quotes and full-width forms their ASCII spelling. Nothing moves. */
export function fold(text: string): string {
  return text.replace(FOLDS, foldCharacter);
}

/** Makes every kind of space, and control characters, a plain space. Nothing moves. */
export function foldSpaces(text: string): string {
  return text.replace(SPACE, " ");
}

function compose(cluster: string): string {
  const isVariant = /^[\u2f00-\u30ff\ufb00-\ufb06\uff61-\uff9f]/.test(cluster);
  // The spacing voicing marks would become a space and a combining mark.
  const combining = cluster.replace("゛", "\u3099").replace("゜", "\u309a");
  const composed = combining.normalize(isVariant ? "NFKC" : "NFC");
  return combining !== cluster && composed.length > 1 ? cluster : composed;
}

/**
 * Masks verbatim spans, composes marks, widens half-width kana and drops invisible characters. This is far less than
 * NFKC, which would turn 10² into 102, and it touches only characters that every runtime knows.
 */
export function normalize(sentence: string): NormalizedText {
  if (!MAY_CHANGE_LENGTH.test(sentence)) return { text: sentence };
  const origins: number[] = [];
  const literals = new Map<number, string>();
  let copied = 0;
  const text = sentence.replace(CHANGES_LENGTH, (match, verbatim, invisible, start: number) => {
    while (copied < start) origins.push(copied++);
    if (verbatim) literals.set(origins.length, verbatim);
    const replacement = verbatim ? MASK : invisible ? "" : compose(match);
    for (let i = 0; i < replacement.length; i++) origins.push(start + Math.min(i, match.length - 1));
    copied += match.length;
    return replacement;
  });
  while (copied <= sentence.length) origins.push(copied++);
  return { text, origins, literals };
}

/** The text as `normalize` spells it, with its verbatim spans left in place. */
export function usualSpelling(sentence: string): string {
  const { text, literals } = normalize(sentence);
  return literals?.size ? text.replaceAll(MASK, (_, position: number) => literals.get(position) as string) : text;
}

/** Moves the spans of words found in normalized text to where they are in the sentence. */
export function restoreSpans(words: Word[], { origins, literals }: NormalizedText): Word[] {
  if (!origins) return words;
  for (const word of words) {
    const literal = literals?.get(word.start);
    word.start = origins[word.start];
    word.end = literal ? word.start + literal.length : origins[word.end];
  }
  return words;
}
