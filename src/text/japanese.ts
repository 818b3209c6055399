// Japanese words: the segmenter's morphemes, with numbers, Latin words and verbatim spans laid over them.
import { LATIN, MASK, NUMBER_SIGN, SYMBOL } from "./characters.ts";
import { fold, foldSpaces, normalize, restoreSpans, type NormalizedText } from "./normalize.ts";
import { KANJI_DIGIT, KANJI_NUMERAL, KANJI_UNIT, parseNumeral, withThousandsSeparators } from "./numerals.ts";
import { Field, type Segmenter } from "./segmenter.ts";
import { LARGEST_PLAIN_NUMBER, isWrittenInDigits, numberWord, verbatimWord, type Word } from "./words.ts";

/** Parts of speech are numbered after these. */
const Tag = { number: 0, verbatim: 1, firstPartOfSpeech: 2 };

/** A comma parts thousands only: 2,3日 is "two or three days". */
const DIGITS = String.raw`\d+(?:[.:/-]\d+|,\d{3}(?!\d)){0,64}`;
const AMOUNT = String.raw`\d+(?:,\d{3}(?!\d)){0,8}(?:\.\d+)?`;
/** The segmenter cannot tell 2025万博 from 100万人, so the words that only look like units are listed. */
const UNITS = `(?:(?!万[博全能引葉]|千[葉代]|百[貨科]|十字|兆候)[${KANJI_UNIT}]){1,3}`;
const SIGN = String.raw`(?<![\d${LATIN}${KANJI_UNIT}年月日時分)%${MASK}])[-−]`;
const SPAN = new RegExp(
  [
    `(?<latin>[${LATIN}][${LATIN}\\d${NUMBER_SIGN}]*(?:['.&_-][${LATIN}][${LATIN}\\d]*|(?<=\\d)\\.\\d+){0,64})`,
    `(?<sign>${SIGN})?(?<amount>${AMOUNT}${UNITS}(?:(?:${AMOUNT}|[${KANJI_DIGIT}])${UNITS}){0,8}(?:${AMOUNT})?)`,
    `(?<digits>(?:${SIGN})?${DIGITS}[${NUMBER_SIGN}]*|[${NUMBER_SIGN}]+)(?<code>[A-Z][A-Za-z\\d]*)?`,
    `(?<kanji>[${KANJI_NUMERAL}]{1,40})`,
    String.raw`(?<dots>\.{2,})`,
    MASK,
  ].join("|"),
  "g",
);
const PLAIN_DIGITS = new RegExp(DIGITS, "y");
/** Next to one of these, as in 何百 or 二十数人, a numeral has no definite value. */
const VAGUE = /[何数幾]/;
const HAS_UNIT = new RegExp(`[${KANJI_UNIT}]`);
/** Dictionary words that stay whole although they start with a digit. */
const COUNTED = /^(?:[1-9]|1[0-2])月$|^[1-9]つ$/;

const SYMBOL_RUN = new RegExp(`^[${SYMBOL}]{2,}$`);

const WIDE_OFFSET = 0xfee0;

/** IPADIC knows digits and punctuation only in full width. It would split Latin words if they were wide too. */
function widen(text: string): string {
  return text.replace(/[!-@[-`{-~\ufffc]/g, (character) => {
    if (character === MASK) return "Ｘ";
    return { "~": "〜", "-": "−", '"': "”" }[character] ?? String.fromCharCode(character.charCodeAt(0) + WIDE_OFFSET);
  });
}

/** The morphemes of one sentence, read from left to right. */
class Path {
  constructor(
    private readonly segmenter: Segmenter,
    private readonly fields: Int32Array,
    private at: number,
    private readonly limit: number,
  ) {}

  /** Moves on to the morpheme that holds `position` or comes next, and says whether there is one. */
  seek(position: number): boolean {
    while (this.at < this.limit && this.end <= position) this.at += Field.size;
    return this.at < this.limit;
  }

  get start(): number {
    return this.fields[this.at + Field.start];
  }

  get end(): number {
    return this.fields[this.at + Field.end];
  }

  get tag(): number {
    return Tag.firstPartOfSpeech + this.segmenter.wordClass(this.fields[this.at + Field.wordClass]).tag;
  }

  /** The dictionary form of `surface`, if that is a whole morpheme and is conjugated. */
  lemmaOf(surface: string): string | undefined {
    const { endingLength, baseEnding } = this.segmenter.wordClass(this.fields[this.at + Field.wordClass]);
    const isConjugated = (endingLength > 0 || baseEnding !== "") && surface.length === this.end - this.start;
    return isConjugated ? surface.slice(0, surface.length - endingLength) + baseEnding : undefined;
  }

  get isNumeral(): boolean {
    return this.segmenter.wordClass(this.fields[this.at + Field.wordClass]).partOfSpeech[1] === "数";
  }
}

/** Builds the words of one sentence for a model. */
class WordBuilder {
  readonly words: Word[] = [];
  private position = 0;

  constructor(
    private readonly text: string,
    private readonly literals: NormalizedText["literals"],
    private readonly path: Path,
    private readonly tags?: number[],
  ) {
    SPAN.lastIndex = 0;
    for (let match; (match = SPAN.exec(text));) {
      this.addMorphemes(match.index);
      this.addSpan(match);
      SPAN.lastIndex = Math.max(this.position, match.index + 1);
    }
    this.addMorphemes(text.length);
  }

  /** Adds the morphemes that end by `limit`. */
  private addMorphemes(limit: number): void {
    const { path } = this;
    while (path.seek(this.position) && path.end <= limit) this.addText(path.end);
  }

  /** Adds what is left of the current morpheme before `end`. */
  private addText(end: number): void {
    const start = Math.max(this.position, this.path.start);
    if (start >= end) return;
    const text = this.text.slice(start, end);
    const lemma = this.path.lemmaOf(text);
    if (lemma) return this.add({ text, start, end, lemma });
    if (text.length === 1 || text >= "ぁ" || !SYMBOL_RUN.test(text)) return this.add({ text, start, end });
    // The segmenter guesses that unknown symbols and their neighbours, as in ♪。, are one word.
    for (let at = start; at < end; at++) this.add({ text: this.text[at], start: at, end: at + 1 });
  }

  private add(word: Word, tag?: number): void {
    this.words.push(word);
    this.tags?.push(tag ?? this.path.tag);
    this.position = word.end;
  }

  private addNumber(digits: string, start: number, end: number): void {
    this.add(numberWord(digits, start, end), Tag.number);
  }

  private addSpan({ 0: span, index: start, groups = {} }: RegExpExecArray): void {
    const { path, text } = this;
    const { latin, sign = "", amount, digits, code, kanji, dots } = groups;
    const end = start + span.length;
    if (kanji) return this.addKanjiNumeral(kanji, start);
    if (digits && path.start === start && path.end > end && COUNTED.test(text.slice(start, path.end))) {
      return this.addText(path.end);
    }
    this.addText(start);
    if (amount) this.addAmount(sign, amount, start);
    else if (digits && !code) this.addNumber(digits, start, end);
    else if (dots || (latin && !isWrittenInDigits(latin))) this.add({ text: span, start, end });
    else this.add(verbatimWord(this.literals?.get(start) ?? span, start, end), Tag.verbatim);
  }

  /** Digits with units, such as 5万. */
  private addAmount(sign: string, amount: string, start: number): void {
    const value = parseNumeral(amount);
    const end = start + sign.length + amount.length;
    if (value !== undefined) return this.addNumber(sign + withThousandsSeparators(value), start, end);
    PLAIN_DIGITS.lastIndex = start + sign.length;
    const digits = sign + (PLAIN_DIGITS.exec(this.text) as RegExpExecArray)[0];
    this.addNumber(digits, start, start + digits.length);
  }

  /** Only the segmenter can tell the numeral 千 from the start of 千葉. */
  private addKanjiNumeral(numeral: string, start: number): void {
    const { path, text } = this;
    const end = start + numeral.length;
    if (path.start !== start || !path.isNumeral) return;
    const isVague =
      VAGUE.test(this.words.at(-1)?.text.length === 1 ? text.charAt(start - 1) : "") || VAGUE.test(text.charAt(end));
    const value = isVague ? undefined : parseNumeral(numeral);
    if (value === undefined) return this.addMorphemes(end);
    if (value <= LARGEST_PLAIN_NUMBER) return this.add({ text: numeral, start, end });
    const hasUnits = HAS_UNIT.test(numeral);
    const isYear = text[end] === "年" && value < 10_000;
    const digits = hasUnits && !isYear ? withThousandsSeparators(value) : String(value);
    this.addNumber(hasUnits ? digits : digits.padStart(numeral.length, "0"), start, end);
  }
}

export class JapaneseTokenizer {
  constructor(readonly segmenter: Segmenter) {}

  /** The words that models see. Each sentence's part-of-speech ids are added to `tags`. */
  words(sentences: readonly string[], tags?: Int32Array[]): Word[][] {
    const normalized = sentences.map(normalize);
    const texts = normalized.map(({ text }) => fold(text));
    return this.segmenter.mapPaths(texts.map(widen), (fields, from, to, index) => {
      const path = new Path(this.segmenter, fields, from, to);
      const sentenceTags = tags && [];
      const { words } = new WordBuilder(texts[index], normalized[index].literals, path, sentenceTags);
      if (sentenceTags) tags.push(Int32Array.from(sentenceTags));
      return restoreSpans(words, normalized[index]);
    });
  }

  /** MeCab's words, except that verbatim spans stay whole and text is composed first. */
  plainWords(sentences: readonly string[]): Word[][] {
    const normalized = sentences.map(normalize);
    const texts = normalized.map(({ text }) => foldSpaces(text));
    return this.segmenter.mapPaths(texts, (fields, from, to, index) => {
      const { literals } = normalized[index];
      const words: Word[] = [];
      for (let at = from; at < to; at += Field.size) {
        let start = fields[at + Field.start];
        const end = fields[at + Field.end];
        const text = texts[index].slice(start, end);
        if (!literals?.size) words.push({ text, start, end });
        else {
          for (const part of text.split(/(\ufffc)/).filter(Boolean)) {
            words.push({ text: part, literal: literals.get(start), start, end: (start += part.length) });
          }
        }
      }
      return restoreSpans(words, normalized[index]);
    });
  }
}
