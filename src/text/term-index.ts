// Finds a glossary's terms among the words of a sentence. Terms are indexed by spelling and never tokenized, so that a
// large glossary is ready at once.
import { UsageError } from "../engine/errors.ts";
import { baseForms } from "./base-forms.ts";
import { hasSmallLetter, JAPANESE, lowerCase, MASK } from "./characters.ts";
import { isFixed, type Glossary, type GlossaryEntry } from "./glossary.ts";
import { fold, usualSpelling } from "./normalize.ts";
import type { Span } from "./sentences.ts";
import type { Word } from "./words.ts";

const ORDINARY = /^[\da-zぁ-ゖァ-ー々、\u4e00-\u9fff]*$/;
const SPACE_BESIDE_JAPANESE = new RegExp(` (?=[${JAPANESE}])|(?<=[${JAPANESE}]) `, "g");
const IS_JAPANESE = new RegExp(`^[${JAPANESE}]`);
const INNER_STOP = /[.!?。](?=.)/g;
const KATAKANA_COMPOUND = /^[ァ-ー]{5,}$/;
const CANNOT_START_WORD = /[ァィゥェォッャュョンー]/;
const IDEOGRAPHIC_STOP = 0x3002;
const PREFIX_BITS = 20;
const BUCKET_BITS = 15;

function spellingOf(text: string): string {
  if (ORDINARY.test(text)) return text;
  return fold(usualSpelling(text)).replace(/ +/g, " ").trim().replace(SPACE_BESIDE_JAPANESE, "");
}

const keyOf = (text: string): string => (ORDINARY.test(text) ? text : lowerCase(spellingOf(text)));
const extendHash = (hash: number, code: number): number => Math.imul(hash ^ code, 0x9e3779b1);
const aroundStop = (before: string, after: string): string =>
  before.slice(-3).trimStart() + after.trimStart().slice(0, 1);

const indexes = new WeakMap<Glossary, TermIndex>();

export class TermIndex {
  private readonly spellings: string[] = [];
  private readonly targets: GlossaryEntry["target"][] = [];
  /** A hash table of the keys, chained through `earlier`. Entries count from 1. A Map takes far longer to fill. */
  private readonly buckets = new Int32Array(1 << BUCKET_BITS);
  private readonly earlier: Int32Array;
  /** A Bloom filter of the starts of the keys. Most words start no term, and cost only a look here. */
  private readonly prefixes = new Uint8Array(1 << (PREFIX_BITS - 3));
  /** The letters around each stop inside a term, such as "Yahoo! Japan". */
  private readonly stops = new Set<string>();

  /** The index of a frozen glossary is made once. Any other may have changed since the last call. */
  static of(glossary: Glossary): TermIndex {
    const index = indexes.get(glossary) ?? new TermIndex(glossary);
    if (isFixed(glossary)) indexes.set(glossary, index);
    return index;
  }

  private constructor(glossary: Glossary) {
    if (
      typeof glossary !== "object" ||
      glossary === null ||
      ("then" in glossary && typeof glossary.then === "function")
    ) {
      throw new UsageError("glossary must be an object, a Map or an array; for a file, await readGlossary.");
    }
    const entries = Array.isArray(glossary)
      ? glossary
      : glossary instanceof Map
        ? [...glossary]
        : Object.entries(glossary);
    this.earlier = new Int32Array(entries.length + 1);
    let number = 0;
    for (const entry of entries) {
      const isList = Array.isArray(entry);
      const source = isList ? entry[0] : (entry?.source ?? entry);
      const target = isList ? entry[1] : entry?.target;
      number++;
      if (typeof source !== "string" || typeof (target ?? "") !== "string") {
        throw new UsageError(
          `Glossary entry ${number} must have a string as its term, and a string or null as its translation.`,
        );
      }
      const spelling = ORDINARY.test(source) ? undefined : spellingOf(source);
      this.add(spelling ?? source, spelling ? lowerCase(spelling) : source, target);
    }
  }

  /** The sentences of a line, joined again wherever a term may run on from one to the next. */
  rejoin(line: string, sentences: readonly Span[]): Span[] {
    const joined: Span[] = [];
    for (const { start, end } of sentences) {
      const last = joined.at(-1);
      const around = last && aroundStop(keyOf(line.slice(Math.max(last.end - 3, 0), last.end)), keyOf(line[start]));
      if (last && this.stops.has(around as string)) last.end = end;
      else joined.push({ start, end });
    }
    return joined;
  }

  /**
   * The words of a sentence with each term as one word, which keeps the text of its last word for the stages that
   * order words. Where terms overlap the longest wins. `isKnown` tells whether the model has a word.
   */
  apply(sentence: string, given: Word[], language: string, isKnown: (word: string) => boolean): Word[] {
    const words = language === "ja" ? this.splitCompounds(given, isKnown) : given;
    const keys = words.map(({ start, end }) => keyOf(sentence.slice(start, end)));
    const matches: { first: number; last: number; word: Word }[] = [];
    for (let first = 0; first < words.length; first++) {
      let [prefix, hash] = ["", 0];
      for (let last = first; last < words.length; last++) {
        if (last > first && words[last].start > words[last - 1].end && isSpaced(prefix, keys[last])) {
          [prefix, hash] = [`${prefix} `, extendHash(hash, 0x20)];
        }
        const { lemma } = words[last];
        for (const form of [keys[last], ...(lemma ? [lemma] : baseForms(keys[last], language))]) {
          if (!this.isPrefix(hashOf(form, hash))) continue;
          const word = this.match(prefix + form, sentence, words[first].start, words[last]);
          if (!word) continue;
          matches.push({ first, last, word });
          break;
        }
        if (!this.isPrefix((hash = hashOf(keys[last], hash)))) break;
        prefix += keys[last];
      }
    }
    if (!matches.length) return given;

    const result: (Word | undefined)[] = [...words];
    matches.sort((a, b) => b.word.end - b.word.start - (a.word.end - a.word.start));
    for (const { first, last, word } of matches) {
      if (result[first] === words[first] && result[last] === words[last])
        result.fill(undefined, first, last)[last] = word;
    }
    return result.filter((word) => word !== undefined);
  }

  private add(spelling: string, key: string, target?: string | null): void {
    if (!spelling) return;
    const number = this.spellings.push(spelling);
    this.targets.push(target);
    let hash = 0;
    let hasStop = false;
    for (let at = 0; at < key.length; at++) {
      const code = key.charCodeAt(at);
      const bit = (hash = extendHash(hash, code)) >>> (32 - PREFIX_BITS);
      this.prefixes[bit >>> 3] |= 1 << (bit & 7);
      hasStop ||= code < 0x40 || code === IDEOGRAPHIC_STOP;
    }
    const bucket = hash >>> (32 - BUCKET_BITS);
    this.earlier[number] = this.buckets[bucket];
    this.buckets[bucket] = number;
    if (!hasStop) return;
    for (const { index } of key.matchAll(INNER_STOP))
      this.stops.add(aroundStop(key.slice(0, index + 1), key.slice(index + 1)));
  }

  private isPrefix(hash: number): boolean {
    const bit = hash >>> (32 - PREFIX_BITS);
    return (this.prefixes[bit >>> 3] & (1 << (bit & 7))) !== 0;
  }

  /** The numbers of the entries that have a key, the first one first. */
  private find(key: string): number[] {
    const found: number[] = [];
    for (let number = this.buckets[hashOf(key, 0) >>> (32 - BUCKET_BITS)]; number; number = this.earlier[number]) {
      const spelling = this.spellings[number - 1];
      if (spelling.length === key.length && lowerCase(spelling) === key) found.push(number - 1);
    }
    return found.reverse();
  }

  /** A term's capitals must be in the text too: "Windows" is not "windows". An entry whose capitals fit wins. */
  private match(key: string, sentence: string, start: number, { text, end }: Word): Word | undefined {
    const entries = this.find(key);
    const typed = sentence.slice(start, end);
    const isCased = (entry: number): boolean => this.spellings[entry] !== key;
    const best =
      entries.find((entry) => isCased(entry) && hasCapitalsOf(this.spellings[entry], key, spellingOf(typed))) ??
      entries.find((entry) => !isCased(entry));
    if (best === undefined) return undefined;
    const target = this.targets[best]
      ?.replaceAll(MASK, "")
      .replace(/[\0- \x7f-\x9f\u2028\u2029]+/g, " ")
      .trim();
    const isTranslated = target && target !== this.spellings[best];
    return { text, start, end, literal: target || typed, term: isTranslated ? "translated" : "kept" };
  }

  /** The segmenter takes a run of katakana that it does not know for one word, though it may start or end in a term. */
  private splitCompounds(words: Word[], isKnown: (word: string) => boolean): Word[] {
    const isCompound = ({ text, start, end }: Word): boolean =>
      end - start === text.length && KATAKANA_COMPOUND.test(text);
    const isTerm = (part: string): boolean => this.find(part).length > 0;
    const isWord = (part: string): boolean => isTerm(part) || isKnown(part);
    const split = (word: Word): Word[] => {
      const { text, start, end } = word;
      if (!isCompound(word) || isTerm(text)) return [word];
      for (let at = text.length - 2; at >= 2; at--) {
        const [head, tail] = [text.slice(0, at), text.slice(at)];
        const term = [head, tail].find((part) => part.length > 2 && isTerm(part));
        if (!term || CANNOT_START_WORD.test(tail[0]) || !isWord(term === head ? tail : head) || isKnown(text)) continue;
        return [
          { text: head, start, end: start + at },
          { text: tail, start: start + at, end },
        ];
      }
      return [word];
    };
    return words.some(isCompound) ? words.flatMap(split) : words;
  }
}

function hashOf(text: string, hash: number): number {
  for (let at = 0; at < text.length; at++) hash = extendHash(hash, text.charCodeAt(at));
  return hash;
}

function isSpaced(before: string, after: string): boolean {
  return !IS_JAPANESE.test(after) && !IS_JAPANESE.test(before.slice(-1));
}

function hasCapitalsOf(spelling: string, key: string, typed: string): boolean {
  return spelling.split("").every((letter, at) => letter === key[at] || !hasSmallLetter(typed.charAt(at)));
}
