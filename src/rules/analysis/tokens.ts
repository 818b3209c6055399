// Sentences → tokens: morphemes with their grammar, and the numbers, links and terms that must pass through whole.
import { JAPANESE, LATIN, SYMBOL } from "../../text/characters.ts";
import { JapaneseTokenizer } from "../../text/japanese.ts";
import type { Morpheme, Segmenter } from "../../text/segmenter.ts";
import { NUMBER_TOKEN, type Word } from "../../text/words.ts";

export type Category =
  | ("noun" | "name" | "pronoun" | "number" | "prefix" | "suffix" | "foreign")
  | ("verb" | "adjective" | "adverb" | "adnominal" | "conjunction" | "interjection" | "particle" | "auxiliary")
  | ("comma" | "stop" | "open" | "close" | "symbol" | "bracketed");

export interface Token {
  text: string;
  /** The dictionary form, by which tables and the lexicon know the token. */
  lemma: string;
  category: Category;
  /** IPADIC's finer parts of speech, such as 固有名詞-人名-姓. */
  detail: string;
  /** IPADIC's conjugation, such as 一段 and 連用形. */
  conjugation: string;
  form: string;
  start: number;
  end: number;
  /** What a number, a link, a Latin word or a glossary term comes out as. */
  word?: Word;

  /** For a bracketed token: the brackets and all between them. */
  inside?: Token[];
}

const CATEGORIES: Record<string, Category | undefined> = {
  ...{ 名詞: "noun", 動詞: "verb", 形容詞: "adjective", 副詞: "adverb", 連体詞: "adnominal", 接続詞: "conjunction" },
  ...{ 感動詞: "interjection", フィラー: "interjection", 助詞: "particle", 助動詞: "auxiliary", 接頭詞: "prefix" },
  その他: "particle",
};
const NOUN_CATEGORIES: Record<string, Category | undefined> = {
  固有名詞: "name",
  代名詞: "pronoun",
  数: "number",
  接尾: "suffix",
};

/** Words that the segmenter need not read, and the character that it sees in their place. */
const STAND_INS: [pattern: RegExp, category: Category, standIn: string][] = [
  [/^\d+$/, "number", "５"],
  [/^[、,]+$/, "comma", "、"],
  [/^[。.?!…‥]+$/, "stop", "。"],
  [/^[「『(【〔〈《[]$/, "open", "「"],
  [/^[」』)】〕〉》\]]$/, "close", "」"],
  [new RegExp(`^[${SYMBOL}]+$`), "symbol", "・"],
  [new RegExp(`^[${LATIN}]|^[^${JAPANESE}\\d]`), "foreign", "Ｘ"],
  [/^\d/, "number", "５"],
];
const [NUMBER, FOREIGN] = [STAND_INS[0], STAND_INS[6]];
const STARTS_WITH_KANA_OR_KANJI = /^[ぁ-ヺ\u3400-\u9fff]/;

export function createToken(text: string, category: Category, start: number, end: number): Token {
  return {
    text,
    lemma: text,
    category,
    detail: "",
    conjugation: "",
    form: "",
    start,
    end,
    word: undefined,
    inside: undefined,
  };
}

/** Puts each term in place of the words that it covers, and keeps what it leaves of a word. */
function overlay(words: Word[], terms: readonly Word[]): Word[] {
  const result: Word[] = [];
  const pending = terms.toSorted((a, b) => b.start - a.start);
  let covered = 0;
  const keep = (word: Word, limit: number): void => {
    const [start, end] = [Math.max(word.start, covered), Math.min(word.end, limit)];
    if (start === word.start && end === word.end) result.push(word);
    else if (start < end && word.literal === undefined) {
      const text = word.text.slice(start - word.start, end - word.start);
      if (text) result.push({ text, start, end });
    }
  };
  for (const word of words) {
    for (let term; (term = pending.at(-1)) && term.start < word.end; pending.pop()) {
      if (term.start < covered) continue;
      keep(word, term.start);
      result.push(term);
      covered = term.end;
    }
    keep(word, Infinity);
  }
  return result;
}

/** A sentence as the segmenter is to see it, with the origin of each code unit. */
class Skeleton {
  text = "";
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private readonly standIns: (Token | undefined)[] = [];

  constructor(words: Word[], terms: readonly Word[]) {
    const forced = new Set(terms);
    for (const word of terms.length ? overlay(words, terms) : words) {
      if (forced.has(word)) this.addStandIn(word, FOREIGN);
      else if (word.literal !== undefined) this.addStandIn(word, word.text === NUMBER_TOKEN ? NUMBER : FOREIGN);
      else this.addWord(word);
    }
  }

  private addWord(word: Word): void {
    const { text, start, end } = word;
    // The tokenizer leaves 3月 and 3つ whole, but the grammar reads them as a number and a counter.
    if (/^\d+[月つ]$/.test(text)) {
      this.addStandIn({ text: text.slice(0, -1), start, end: end - 1 }, NUMBER);
      return this.addWord({ text: text.slice(-1), start: end - 1, end });
    }
    const standIn = !STARTS_WITH_KANA_OR_KANJI.test(text) && STAND_INS.find(([pattern]) => pattern.test(text));
    if (standIn) return this.addStandIn(word, standIn);
    const isAsTyped = text.length === end - start;
    for (let i = 0; i < text.length; i++)
      this.add(text[i], isAsTyped ? start + i : start, isAsTyped ? start + i + 1 : end);
  }

  private addStandIn(word: Word, [, category, standIn]: (typeof STAND_INS)[number]): void {
    const token = createToken(word.text, category, word.start, word.end);
    if (category === "number" || category === "foreign") token.word = word;
    this.add(standIn, word.start, word.end, token);
  }

  private add(character: string, start: number, end: number, standIn?: Token): void {
    this.text += character;
    this.starts.push(start);
    this.ends.push(end);
    this.standIns.push(standIn);
  }

  tokens(morphemes: Morpheme[]): Token[] {
    const tokens: Token[] = [];
    for (const morpheme of morphemes) {
      for (let from = morpheme.start, to; from < morpheme.end; from = to) {
        to = from + 1;
        while (!this.standIns[from] && to < morpheme.end && !this.standIns[to]) to++;
        tokens.push(this.standIns[from] ?? this.readPart(morpheme, from, to));
      }
    }
    return tokens;
  }

  private readPart(morpheme: Morpheme, from: number, to: number): Token {
    const token = createToken(this.text.slice(from, to), "suffix", this.starts[from], this.ends[to - 1]);
    if (token.text !== morpheme.surface) return token;
    const levels = morpheme.partOfSpeech;
    token.category = (levels[0] === "名詞" && NOUN_CATEGORIES[levels[1]]) || (CATEGORIES[levels[0]] ?? "noun");
    token.detail = detailOf(levels);
    token.lemma = morpheme.baseForm;
    token.conjugation = morpheme.conjugationType;
    token.form = morpheme.conjugationForm;

    return token;
  }
}

const details = new WeakMap<readonly string[], string>();

function detailOf(levels: readonly string[]): string {
  let detail = details.get(levels);
  if (detail === undefined) details.set(levels, (detail = levels.slice(1).join("-")));
  return detail;
}

export function readTokens(
  segmenter: Segmenter,
  sentences: readonly string[],
  terms: readonly (readonly Word[])[] = [],
): Token[][] {
  const words = new JapaneseTokenizer(segmenter).words(sentences);
  const skeletons = words.map((sentence, index) => new Skeleton(sentence, terms[index] ?? []));
  const morphemes = segmenter.segment(skeletons.map(({ text }) => text));
  return skeletons.map((skeleton, index) => skeleton.tokens(morphemes[index]));
}

const NOMINAL = new Set<Category>(["noun", "name", "pronoun", "number", "prefix", "suffix", "foreign", "bracketed"]);

/** Whether a token can be part of a compound noun. */
export function isNominal(token: Token | undefined): boolean {
  return token !== undefined && NOMINAL.has(token.category);
}

/** The spelling under which the lexicon would list `tokens[from .. to)`: only the last is put in dictionary form. */
export function headword(tokens: readonly Token[], from: number, to: number): string {
  let text = "";
  for (let at = from; at < to - 1; at++) text += tokens[at].text;
  const last = tokens[to - 1];
  return text + (last.category === "verb" || last.category === "adjective" ? last.lemma : last.text);
}
