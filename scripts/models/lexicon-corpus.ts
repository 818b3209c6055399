// Training pairs, with the places where each headword occurs and where its candidate translations do.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { headword, isNominal, readTokens, type Token } from "../../src/rules/analysis/tokens.ts";
import { headOfNoun } from "../../src/rules/generation/inflection.ts";
import { LONGEST_HEADWORD } from "../../src/rules/analysis/compounds.ts";
import { isContentWord } from "../../src/rules/content-words.ts";
import type { Segmenter } from "../../src/text/segmenter.ts";
import { SpacedTokenizer } from "../../src/text/spaced.ts";
import type { Edict, Headword, WordTable } from "./lexicon-edict.ts";
import type { English } from "./lexicon-english.ts";

/** Everyday sentences count most, since the other corpora's senses are those of definitions and of old Kyoto. */
const CORPORA = [
  { name: "tatoeba", weight: 1, stride: 1 },
  { name: "wordnet", weight: 0.5, stride: 2 },
  { name: "kyoto", weight: 0.2, stride: 6 },
];
const BATCH = 1000;
export const POSSESSIVE = /^(?:my|your|his|her|its|our|their)$/;

export interface Occurrence {
  headword: Headword;
  /** Token positions. */
  from: number;
  to: number;
  /** The particle after a noun, or だ. */
  particle: string;
  /** Whether nothing that could be a determiner comes before it. */
  bare: boolean;
  /** Whether を comes right before it. */
  hasObject: boolean;
  isName: boolean;
  /** Whether a passive or a causative ending follows. */
  isInflected: boolean;
}

export interface Pair {
  weight: number;
  occurrences: Occurrence[];
  words: EnglishWord[];
}

export interface EnglishWord {
  written: string;
  lower: string;
  verb: string;
  noun: string;
  /** Its dictionary form in each part of speech that it often has, if it is a content word. */
  lemmas?: Partial<Record<WordTable, string>>;
  /** The weight of all the sentences that have it, by its form as a verb. */
  frequency: { weight: number };
}

export interface Match {
  english: string;
  from: number;
  to: number;
}

export function readLines(path: string): string[] {
  const bytes = readFileSync(path);
  return (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString().trimEnd().split("\n");
}

/** The tables in which `tokens[from .. to)` would be looked up where it stands, each with its key. */
function usesOf(tokens: Token[], from: number, to: number, key: string): [WordTable, string][] {
  const [last, next] = [tokens[to - 1], tokens.at(to)];
  if (last.category === "verb") return last.detail === "自立" || to > from + 1 ? [["verb", key]] : [];
  if (last.category === "adjective") {
    const isAdverb = last.text.endsWith("く") && !/^(?:て|ない|なる|する|ある|は|も)$/.test(next?.lemma ?? "");
    return [isAdverb ? ["adverb", `${key.slice(0, -1)}く`] : ["adjective", key]];
  }
  if (last.category === "adnominal") return [["adjective", key]];
  if (last.text === "の") return [["adjective", key]];
  if (!isNominal(last))
    return [
      ["adverb", key],
      ["greeting", key],
    ];
  if (next?.lemma === "する" && last.detail === "サ変接続") return [];
  if (next?.text === "な" || (next?.category === "auxiliary" && last.detail.includes("形容動詞")))
    return [["adjective", key]];
  return next?.category === "particle"
    ? [["noun", key]]
    : [
        ["noun", key],
        ["adverb", key],
      ];
}

function occurrencesOf(tokens: Token[], edict: Edict): Occurrence[] {
  const occurrences: Occurrence[] = [];
  tokens.forEach((first, from) => {
    if (/^(?:particle|auxiliary|comma|stop|open|close|symbol)$/.test(first.category)) return;
    const before = tokens[from - 1];
    const bare = !before || before.category === "comma" || (before.category === "particle" && before.text !== "の");
    for (let to = from + 1; to <= Math.min(tokens.length, from + LONGEST_HEADWORD) && !tokens[to - 1].word; to++) {
      const spelling = headword(tokens, from, to);
      if (to > from + 1 && !edict.lists(spelling) && spelling !== `${first.text}する`) continue;
      const next = tokens.at(to);
      const particle = next?.category === "particle" ? next.text : next?.category === "auxiliary" ? "だ" : "";
      for (const [table, key] of usesOf(tokens, from, to, spelling)) {
        const isWord =
          to === from + 1
            ? table === "noun" || table === "verb"
            : first.detail === "サ変接続" && key === `${first.text}する`;
        const headword = isWord ? edict.open(table, key) : edict.find(table, key);
        if (headword)
          occurrences.push({
            headword,
            from,
            to,
            particle,
            bare,
            hasObject: before?.text === "を",
            isName: first.category === "name",
            isInflected: next?.detail === "接尾",
          });
      }
    }
  });
  return occurrences;
}

export function readPairs(dataFolder: string, segmenter: Segmenter, edict: Edict, english: English): Pair[] {
  const tokenizer = new SpacedTokenizer("en", true);
  const vocabulary = new Map<string, EnglishWord>();
  const frequencies = new Map<string, { weight: number }>();
  const intern = (written: string): EnglishWord => {
    let word = vocabulary.get(written);
    if (word) return word;
    const lower = written.toLowerCase();
    const verb = english.verbOf(lower);
    const frequency = frequencies.get(verb) ?? { weight: 0 };
    frequencies.set(verb, frequency);
    const noun = english.singularOf(lower);
    const forms = [
      ["noun", noun],
      ["verb", verb],
      ["adjective", lower],
      ["adverb", lower],
    ] as const;
    const usual = forms.filter(
      ([part, lemma]) => written === lower && isContentWord(lemma) && english.isOften(part, lemma),
    );
    const lemmas = /^[a-z][a-z-]+$/.test(lower) && isContentWord(lower) ? Object.fromEntries(usual) : undefined;
    vocabulary.set(written, (word = { written, lower, verb, noun, lemmas, frequency }));
    return word;
  };
  const pairs: Pair[] = [];
  for (const { name, weight, stride } of CORPORA) {
    const side = (language: string): string[] =>
      readLines(join(dataFolder, name, `train.${language}.gz`)).filter((_, line) => line % stride === 0);
    const [sources, targets] = [side("ja"), side("en")];
    for (let start = 0; start < sources.length; start += BATCH) {
      const tokens = readTokens(segmenter, sources.slice(start, start + BATCH));
      tokenizer.words(targets.slice(start, start + BATCH)).forEach((sentence, index) => {
        const words = sentence.map(({ text }) => intern(text));
        for (const { frequency } of words) frequency.weight += weight;
        pairs.push({ weight, words, occurrences: occurrencesOf(tokens[index], edict) });
      });
    }
  }
  return pairs;
}

interface Pattern {
  english: string;
  words: string[];
  /** Which word inflects. */
  head: number;
}

/** A headword's candidates by their first word, the longest first. */
const patternsOf = new WeakMap<Headword, Map<string, Pattern[]>>();

function compilePatterns({ table, candidates }: Headword): Map<string, Pattern[]> {
  const patterns = new Map<string, Pattern[]>();
  const add = (pattern: Pattern): unknown =>
    patterns.set(pattern.words[0], [...(patterns.get(pattern.words[0]) ?? []), pattern]);
  for (const { english } of candidates.toSorted((a, b) => b.english.length - a.english.length)) {
    const text = english.toLowerCase();
    const verbHead = table === "verb" ? 0 : -1;
    const head = table === "noun" ? headOfNoun(text).before.split(" ").length - 1 : verbHead;
    add({ english, words: text.split(" "), head });
    // An adverb or another copula often comes before the "tired" of "be tired" or "get tired".
    const state = /^(?:be|(?:get|become)(?= (?:\w+ed|angry|hungry|well|better|sick|ill)\b)) (.+)/.exec(text)?.[1];
    if (state) add({ english, words: state.split(" "), head: -1 });
  }
  return patterns;
}

function fits(pattern: Pattern, words: EnglishWord[], from: number, lemma: "verb" | "noun"): boolean {
  return pattern.words.every((expected, index) => {
    const word = words.at(from + index);
    if (!word || word.lower === expected) return word !== undefined;
    return index === pattern.head ? word[lemma] === expected : expected === "one's" && POSSESSIVE.test(word.lower);
  });
}

/** The longest of a headword's candidates that a sentence has. */
export function findMatch(headword: Headword, words: EnglishWord[]): Match | undefined {
  let patterns = patternsOf.get(headword);
  if (!patterns) patternsOf.set(headword, (patterns = compilePatterns(headword)));
  const lemma = headword.table === "verb" ? "verb" : "noun";
  let best: Match | undefined;
  let bestFrequency = Infinity;
  for (let from = 0; from < words.length; from++) {
    const first = words[from];
    const asLemma = first[lemma] === first.lower ? undefined : patterns.get(first[lemma]);
    const asWritten = patterns.get(first.lower);
    if (!asLemma && !asWritten) continue;
    const pattern = [...(asLemma ?? []), ...(asWritten ?? [])].find((pattern) => fits(pattern, words, from, lemma));
    if (!pattern) continue;
    // Between matches of one length, the rarer word is less likely to be there by chance.
    const gain = pattern.words.length - (best ? best.to - best.from : 0);
    if (gain < 0 || (gain === 0 && first.frequency.weight >= bestFrequency)) continue;
    best = { english: pattern.english, from, to: from + pattern.words.length };
    bestFrequency = first.frequency.weight;
  }
  return best;
}

/** Adds up weights for the values seen with each key. */
export class Tally<Key = string> {
  readonly counts = new Map<Key, Map<string, number>>();

  add(key: Key, value: string, weight: number): void {
    let values = this.counts.get(key);
    if (!values) this.counts.set(key, (values = new Map()));
    values.set(value, (values.get(value) ?? 0) + weight);
  }

  /** The commonest value, if it has at least this weight and this share. */
  best(key: Key, leastWeight: number, leastShare = 0): string | undefined {
    let [best, most, total] = ["", 0, 0];
    for (const [value, weight] of this.counts.get(key) ?? []) {
      total += weight;
      if (weight > most) [best, most] = [value, weight];
    }
    return most >= leastWeight && most >= leastShare * total ? best : undefined;
  }
}
