// How punctuation is spaced, and where it starts a sentence. Tokenizing, truecasing and detokenizing all go by this.
import { NOT_LETTER, isAsciiLetter } from "./characters.ts";
import { JOINER } from "./words.ts";

export interface Spacing {
  joinsLeft: boolean;
  joinsRight: boolean;
}

const spaced = (marks: string[], joinsLeft: boolean, joinsRight: boolean): [string, Spacing][] =>
  marks.map((mark) => [mark, { joinsLeft, joinsRight }]);

const SPACING = new Map([
  ...spaced([...".,;:!?)]}%‰…।॥،؛؟۔»", "...", "..", "!!", "!!!", "??", "???"], true, false),
  ...spaced([..."([{¿¡«$£¥₹"], false, true),
  // Which side a double quote joins depends on whether it opens or closes.
  ...spaced(['"'], true, true),
]);

/** The spacing of a mark that is always spaced alike. Other symbols carry joiners. */
export function spacingOf(mark: string): Spacing | undefined {
  return SPACING.get(mark);
}

const SENTENCE_END = /^(?:[!?]+|[.।॥؟۔])$/;
const HOLDS_WORD = new RegExp(`[^${NOT_LETTER}${JOINER}]|\\d`);

/** The indices of the words that start a sentence. */
export function sentenceStarts(words: readonly string[]): number[] {
  const starts: number[] = [];
  let awaitsWord = true;
  let inQuote = false;
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    if (isAsciiLetter(word.charCodeAt(0)) || HOLDS_WORD.test(word)) {
      if (awaitsWord) starts.push(index);
      awaitsWord = false;
    } else if (word === '"') {
      inQuote = !inQuote;
      // The sentence around a quotation goes on unless that ends with a full stop: "Why?" he asked.
      awaitsWord = inQuote ? awaitsWord || opensSpeech(words, index) : words[index - 1] === ".";
    } else if (word === "," || SENTENCE_END.test(word)) {
      awaitsWord = word !== ",";
    }
  }
  return starts;
}

/** Tells `He said, "Go."` from `It is called "go".` and `"go", "shogi"`. */
function opensSpeech(words: readonly string[], quote: number): boolean {
  if (![",", ":", '"'].includes(words[quote - 1])) return false;
  const close = words.indexOf('"', quote + 1);
  return close < 0 || words[quote - 1] === '"' || SENTENCE_END.test(words[close - 1]);
}
