// How punctuation is spaced, and where it starts a sentence. Tokenizing, truecasing and detokenizing all go by this.
import { NOT_LETTER } from "./characters.ts";
import { JOINER } from "./words.ts";

export interface Spacing {
  joinsLeft: boolean;
  joinsRight: boolean;
}

const spaced = (marks: string[], joinsLeft: boolean, joinsRight: boolean): [string, Spacing][] =>
  marks.map((mark) => [mark, { joinsLeft, joinsRight }]);

const SPACING = new Map([
  ...spaced([...".,;:!?)]}%‰…।॥،؛؟۔»", "...", "..", "!!", "!!!", "??", "???", "))"], true, false),
  ...spaced([..."([{¿¡«$£¥₹", "(("], false, true),
  // Which side a double quote joins depends on whether it opens or closes.
  ...spaced(['"'], true, true),
]);

/** The spacing of a mark that is always spaced alike. Other symbols carry joiners. */
export function spacingOf(mark: string): Spacing | undefined {
  return SPACING.get(mark);
}

const SENTENCE_END = /^(?:[!?]+|[.।॥؟۔])$/;
const HOLDS_WORD = new RegExp(`[^${NOT_LETTER}${JOINER}]|\\d`);

/** Follows a line word by word, to tell which words start a sentence. */
export class SentenceTracker {
  /** Whether a double quote is open. */
  inQuote = false;
  private awaitsWord = true;
  private previous = "";

  /** Takes the next word, and says whether it is the first of a sentence. */
  next(word: string): boolean {
    const { previous, awaitsWord } = this;
    this.previous = word;
    if (((word.charCodeAt(0) | 0x20) - 0x61) >>> 0 < 26 || HOLDS_WORD.test(word)) {
      this.awaitsWord = false;
      return awaitsWord;
    }
    if (word === '"') {
      this.inQuote = !this.inQuote;
      // Speech starts a sentence, as in: He said, "Go." The one around it goes on, as in: "Why?" he asked.
      if (this.inQuote) this.awaitsWord ||= previous === "," || previous === ":" || previous === '"';
      else this.awaitsWord = previous === ".";
    } else if (SENTENCE_END.test(word)) {
      this.awaitsWord = true;
    }
    return false;
  }
}
