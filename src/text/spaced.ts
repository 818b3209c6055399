// One rule tokenizer for every language that is written with spaces.
import { isAbbreviation } from "./abbreviations.ts";
import { MASK, NOT_LETTER, NUMBER_SIGN, hasCapital, hasSmallLetter, isAsciiLetter } from "./characters.ts";
import { fold, normalize, restoreSpans } from "./normalize.ts";
import { spacingOf } from "./punctuation.ts";
import { JOINER, isWrittenInDigits, numberWord, verbatimWord, type Word } from "./words.ts";

const LETTER = `[^${NOT_LETTER}]`;
const ALPHANUMERIC = `(?:${LETTER}|[\\d${NUMBER_SIGN}])`;
/** A sign or a point starts a number only where no word or number ends. */
const NUMBER_START = String.raw`(?:(?<![^ ([=])[-−+]?\.?)?\d+`;
const NUMBER_REST = String.raw`(?:[.,:/-]\d+){0,64}[${NUMBER_SIGN}]*|[${NUMBER_SIGN}]+`;
const GROUPED_BY_SPACES = String.raw`(?:(?<![^ ([=])[-−+])?\d{1,3}(?: \d{3}){1,6}(?!\d)`;
/** Apostrophes and hyphens join letters; a full stop does so in "Node.js" and "U.S", and starts ".exe". */
const WORD = String.raw`(?:(?<![^ ])\.(?=[a-z]))?${LETTER}+(?:(?:['-]|\.(?=[a-z]|[A-Z](?![A-Za-z])))${LETTER}+){0,64}`;
/** Letters and digits together, as in mp3, H2O and v1.2. */
const CODE_REST = String.raw`(?:${ALPHANUMERIC}|(?<=\d)\.(?=\d)){1,256}`;

const tokenPattern = (numberStart: string): RegExp =>
  new RegExp(
    `(${WORD})(${CODE_REST})?|(${numberStart}${NUMBER_REST})(${CODE_REST})?|\\.+|([^ ${MASK}])\\5{0,63}|${MASK}`,
    "y",
  );
const TOKEN = tokenPattern(NUMBER_START);
const TOKEN_WITH_SPACE_GROUPS = tokenPattern(`(?:${GROUPED_BY_SPACES}|${NUMBER_START})`);
/** In these, "3 400" is two numbers. */
const GROUPS_BY_COMMAS = new Set(["en", "hi", "ko"]);

const CLITIC = /(?<=.)(?:n't|'(?:s|m|d|re|ve|ll))$/i;
const ELISION = /^(?:[cdjlmnst]|qu|(?:jus|lors|puis)qu|un|(?:a|da|de|ne|que|su)ll|quest)'/i;
const ELIDING_LANGUAGES = new Set(["fr", "it", "ca"]);
const ENGLISH_SUFFIX = /^(?:st|nd|rd|th|s|ST|ND|RD|TH)$/;
/** Restoring the verb lets "can" and "can't" share what is learned about them. */
const VERBS_BEFORE_NOT = new Map(
  Object.entries({ ca: "can", Ca: "Can", CA: "CAN", wo: "will", Wo: "Will", WO: "WILL", sha: "shall", Sha: "Shall" }),
);
const STARTS_WITH_POSSESSIVE = new RegExp(`'[sS](?!${ALPHANUMERIC})`, "y");
const SPACE = 0x20;

/** Most words are ASCII letters before a space, a comma, ? or !, and need no pattern. */
function endsPlainWord(text: string, end: number): boolean {
  const code = end < text.length ? text.charCodeAt(end) : SPACE;
  return code === SPACE || code === 0x2c || code === 0x3f || code === 0x21;
}

export class SpacedTokenizer {
  private readonly token: RegExp;

  /** With `forModels`, numbers and verbatim spans become class tokens, and joiners record spacing. */
  constructor(
    private readonly language: string,
    private readonly forModels: boolean,
  ) {
    this.token = GROUPS_BY_COMMAS.has(language) ? TOKEN : TOKEN_WITH_SPACE_GROUPS;
  }

  words(sentences: readonly string[]): Word[][] {
    return sentences.map((sentence) => {
      const normalized = normalize(sentence);
      const text = fold(normalized.text);
      const words: Word[] = [];
      for (let start = 0; start < text.length;) {
        let end = start;
        while (end < text.length && isAsciiLetter(text.charCodeAt(end))) end++;
        if (!endsPlainWord(text, end) || (end === start && text.charCodeAt(start) !== SPACE)) {
          this.readToken(text, start, normalized.literals, words);
          start = words[words.length - 1].end;
        } else if (end > start) {
          words.push({ text: text.slice(start, end), start, end });
          start = end;
        } else {
          start++;
        }
      }
      return restoreSpans(words, normalized);
    });
  }

  private readToken(text: string, start: number, literals: Map<number, string> | undefined, words: Word[]): void {
    this.token.lastIndex = start;
    const [token, word, code, number, suffix] = this.token.exec(text) as RegExpExecArray;
    const end = start + token.length;
    if (code) words.push(verbatimWord(token, start, end));
    else if (word) this.addWord(text, word, start, words);
    else if (number) this.addNumber(number, suffix ?? "", start, words);
    else if (token === MASK) words.push(verbatimWord(literals?.get(start) as string, start, end));
    else this.addSymbol(text, token, start, words);
  }

  private addWord(text: string, word: string, start: number, words: Word[]): void {
    const end = start + word.length;
    if (text[end] === "." && isAbbreviation(word, text, end, this.language)) {
      words.push({ text: `${word}.`, start, end: end + 1 });
      return;
    }
    const parts = word.includes("'") ? this.splitAtApostrophes(word) : [word];
    for (const [index, part] of parts.entries()) {
      const isNegated = this.forModels && parts[index + 1]?.[1] === "'";
      words.push({ text: (isNegated && VERBS_BEFORE_NOT.get(part)) || part, start, end: (start += part.length) });
    }
  }

  private splitAtApostrophes(word: string): string[] {
    const clitic = this.language === "en" ? CLITIC.exec(word) : null;
    if (clitic) return [...this.splitAtApostrophes(word.slice(0, clitic.index)), clitic[0]];
    const elided = ELIDING_LANGUAGES.has(this.language) ? ELISION.exec(word)?.[0] : undefined;
    return elided ? [elided, word.slice(elided.length)] : [word];
  }

  private addNumber(number: string, suffix: string, start: number, words: Word[]): void {
    const middle = start + number.length;
    const end = middle + suffix.length;
    const isEnglishSuffix = this.language === "en" && ENGLISH_SUFFIX.test(suffix);
    const isCode = !isEnglishSuffix && (hasCapital(suffix) || isWrittenInDigits(suffix));
    if (suffix && (isCode || !this.forModels)) {
      words.push(verbatimWord(number + suffix, start, end));
      return;
    }
    words.push(numberWord(number, start, middle));
    if (!suffix) return;
    // The detokenizer chooses the ordinal's suffix, so one word serves for all four.
    const ordinal = hasSmallLetter(suffix) ? "th" : "TH";
    const text = isEnglishSuffix && suffix !== "s" ? ordinal : suffix;
    words.push({ text: JOINER + text, start: middle, end });
  }

  private addSymbol(text: string, symbol: string, start: number, words: Word[]): void {
    const end = start + symbol.length;
    const touchesLeft = start > 0 && text[start - 1] !== " ";
    STARTS_WITH_POSSESSIVE.lastIndex = start;
    if (symbol === "'" && touchesLeft && this.language === "en" && STARTS_WITH_POSSESSIVE.test(text)) {
      words.push({ text: text.slice(start, end + 1), start, end: end + 1 });
    } else if (!this.forModels || spacingOf(symbol)) {
      words.push({ text: symbol, start, end });
    } else {
      const joinsLeft = touchesLeft && !spacingOf(text[start - 1])?.joinsRight;
      const joinsRight = end < text.length && text[end] !== " " && !spacingOf(text[end])?.joinsLeft;
      words.push({ text: (joinsLeft ? JOINER : "") + symbol + (joinsRight ? JOINER : ""), start, end });
    }
  }
}
