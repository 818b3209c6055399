import { JAPANESE, capitalize, hasCapital, isAsciiLetter, isDigit } from "./characters.ts";
import { baseLanguage } from "./language.ts";
import { sentenceStarts, spacingOf } from "./punctuation.ts";
import { wouldExtendLink } from "./verbatim.ts";
import { JOINER, type Word } from "./words.ts";

export interface OutputWord {
  text: string;
  /** A protected literal, which is written exactly as it is. */
  verbatim?: boolean;
  /** A literal that translates a glossary's term takes a capital at the start of a sentence. */
  term?: Word["term"];
}

export interface Detokenized {
  text: string;
  /** Where each word lies in the text, in UTF-16 offsets. */
  starts: number[];
  ends: number[];
}

/** What goes between two sentences of a line. */
export function sentenceSeparator(language: string): string {
  return baseLanguage(language) === "ja" ? "" : " ";
}

/** Joins words into natural text. */
export function detokenize(words: readonly OutputWord[], language: string): Detokenized {
  const base = baseLanguage(language);
  return base === "ja" ? joinJapanese(words) : joinSpaced(words, base);
}

/** Collects the text, and parts any neighbours that would run together into another link or number. */
class Writer implements Detokenized {
  text = "";
  readonly starts: number[] = [];
  readonly ends: number[] = [];
  private previous = "";
  /** The verbatim span, and the number, that the text ends with, each with any mark that has been joined to it. */
  private literal = "";
  private number = "";

  write(word: string, verbatim: boolean | undefined, wantsJoin: boolean): void {
    const isJoined = wantsJoin && !this.wouldMerge(word, verbatim);
    if (this.text && word && !isJoined) this.text += " ";
    this.starts.push(this.text.length);
    this.text += word;
    this.ends.push(this.text.length);
    if (!word) return;
    const isMarkAfter = isJoined && word.length === 1 && ".,:/".includes(word);
    this.number = isDigit(word.charCodeAt(word.length - 1)) || (isMarkAfter && this.number) ? word : "";
    this.literal = verbatim ? word : isMarkAfter ? this.literal : "";
    this.previous = isJoined || word !== "-" ? word : " -";
  }

  private wouldMerge(word: string, verbatim: boolean | undefined): boolean {
    if ((this.number || this.previous === " -") && /^[-−+.]?\d/.test(word)) return true;
    if (this.literal && wouldExtendLink(this.literal, word)) return true;
    return verbatim === true && /[\w@+-]$/.test(this.previous) && wouldExtendLink(word, "a");
  }

  finish(): Detokenized {
    return { text: this.text, starts: this.starts, ends: this.ends };
  }
}

const CLITICS = new Set(["'s", "'m", "'d", "'re", "'ve", "'ll", "n't"]);
/** The verbs that "n't" can follow, and how each is then spelled. */
const BEFORE_NOT = new Map<string, string>([
  ..."do does did is are was were has have had could would should might must need dare ought ai"
    .split(" ")
    .map((verb) => [verb, verb] as const),
  ...Object.entries({ can: "ca", will: "wo", shall: "sha", ca: "ca", wo: "wo", sha: "sha" }),
]);
const VOWEL_SOUND =
  /^(?:[AIaio]|O(?!ne\b)|[Ee](?!u)|[Uu](?![bkrstn][aeiou]|[A-Z])|[Hh](?:our|onest|onor|eir)|[FHLMNRSX][A-Z]{1,2}\b|8)/;
const SPACED_IN_FRENCH = new Set([..."!?;:%«»"]);

function beforeNot(verb: string): string | undefined {
  const stem = BEFORE_NOT.get(verb.toLowerCase());
  return stem && (hasCapital(verb.slice(1)) ? stem.toUpperCase() : verb[0] + stem.slice(1));
}

function ordinalSuffix(number: string): string {
  return /1\d$/.test(number) ? "th" : ({ 1: "st", 2: "nd", 3: "rd" }[number.slice(-1)] ?? "th");
}

/** The English spelling of word `index`, where that depends on its neighbours. */
function inflect(words: readonly OutputWord[], index: number): string {
  const { text } = words[index];
  const previous = index > 0 ? words[index - 1].text : "";
  if (text === "n't") return beforeNot(previous) && !words[index - 1].verbatim ? text : "not";
  if (text === `${JOINER}th`) return /\d$/.test(previous) ? JOINER + ordinalSuffix(previous) : "";
  // One full stop serves both an abbreviation and its sentence.
  if (text === "." && /[A-Za-z]\.$/.test(previous)) return "";
  const next = index + 1 < words.length ? words[index + 1].text : "";
  // The language model may never have seen the term.
  if ((text === "a" || text === "an") && words[index + 1]?.term) return VOWEL_SOUND.test(next) ? "an" : "a";
  return ((next === "n't" || next === "N'T") && beforeNot(text)) || text;
}

function joinSpaced(words: readonly OutputWord[], language: string): Detokenized {
  const writer = new Writer();
  const starts = sentenceStarts(words.map(({ text, verbatim }) => (verbatim ? "0" : text)));
  let sentence = 0;
  let inQuote = false;
  let previousJoins = false;
  for (let index = 0; index < words.length; index++) {
    const { text: word, verbatim } = words[index];
    const isFirst = sentence < starts.length && index === starts[sentence];
    if (isFirst) sentence++;
    let text = verbatim || language !== "en" ? word : inflect(words, index);
    let joinsLeft = false;
    let joinsRight = false;
    const spacing = verbatim || isAsciiLetter(text.charCodeAt(0)) ? undefined : spacingOf(text);
    if (spacing) {
      ({ joinsLeft, joinsRight } = spacing);
      if (text === '"') {
        // The last word of a line closes a quotation, even one that an earlier line opened.
        joinsLeft = inQuote || index === words.length - 1;
        joinsRight = inQuote = !joinsLeft;
      } else if (language === "fr" && SPACED_IN_FRENCH.has(text)) {
        joinsLeft = joinsRight = false;
      }
    } else if (!verbatim && text.length > 1) {
      if ((joinsLeft = text[0] === JOINER)) text = text.slice(1);
      if ((joinsRight = text[text.length - 1] === JOINER)) text = text.slice(0, -1);
      if (language === "en") joinsLeft ||= (text[0] === "'" || text[1] === "'") && CLITICS.has(text.toLowerCase());
      else joinsRight ||= text.length > 1 && text.endsWith("'");
    }
    const keepsCase = verbatim && words[index].term !== "translated";
    if (isFirst && !keepsCase && !hasCapital(verbatim ? text.split(" ")[0] : text)) text = capitalize(text);
    writer.write(text, verbatim, previousJoins || joinsLeft);
    previousJoins = joinsRight;
  }
  return writer.finish();
}

const WIDE_PUNCTUATION = new Map(
  Object.entries({ "?": "？", "!": "！", ",": "、", ".": "。", "(": "（", ")": "）", ":": "：", ";": "；", "~": "〜" }),
);
const HAS_JAPANESE = new RegExp(`[${JAPANESE}]`);
const ENDS_LATIN = /[\wÀ-\u1fff]$/;
const STARTS_LATIN = /^[\wÀ-\u1fff]/;

function joinJapanese(words: readonly OutputWord[]): Detokenized {
  const writer = new Writer();
  let previous = "";
  for (let index = 0; index < words.length; index++) {
    const { text: word, verbatim } = words[index];
    const next = index + 1 < words.length ? words[index + 1].text : "";
    // A comma or a full stop between Latin words is part of a name or a quotation.
    const isLatinMark = (word === "," || word === ".") && /[A-Za-z]$/.test(previous) && /^[A-Za-z]/.test(next);
    const text = verbatim || isLatinMark ? word : (WIDE_PUNCTUATION.get(word) ?? word);
    const followsLatin = ENDS_LATIN.test(previous) || previous === "," || previous === ".";
    const isUnit = isDigit(previous.charCodeAt(previous.length - 1)) && !verbatim && /^[a-z]{1,3}$/.test(text);
    const isSpaced = followsLatin && STARTS_LATIN.test(text) && !isUnit && !HAS_JAPANESE.test(previous);
    writer.write(text, verbatim, !isSpaced);
    previous = text;
  }
  return writer.finish();
}
