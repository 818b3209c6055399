// EDICT's entries as candidate translations, by part of speech and headword.
import { adverbOf, headOfNoun } from "../../src/rules/generation/inflection.ts";
import type { English, PartOfSpeech } from "./lexicon-english.ts";

export type WordTable = PartOfSpeech | "greeting";

export interface Candidate {
  english: string;
  /** Lower is likelier, going by the dictionary alone. */
  rank: number;
  transitive: boolean;
}

export interface Headword {
  table: WordTable;
  key: string;
  candidates: Candidate[];
  /** Whether EDICT marks the word as common. */
  common: boolean;
  /** Whether the word is normally spelled so, unlike the reading of a word in kanji. */
  usual: boolean;
}

const LONGEST_GLOSS = 5;
const TAGS = /^(?:\([^() ]+\) )+/;
const PART_OF_SPEECH = /^(?:n|pn|v[1-5kzsnr]|v[it]$|adj|adv|exp|int|conj|suf|pref|ctr|prt|aux|num|cop)(?:$|[-a-z])/;
const RARE = /\((?:arch|obs|obsc|sl|vulg|ok|oK|ik|iK|io|derog|X)\)/;
const Penalty = { sense: 3, derived: 2, wrongPartOfSpeech: 12, uncommon: 20, reading: 30, rare: 60, perWord: 1.5 };

const has = (parts: string[], pattern: RegExp): boolean => parts.some((part) => pattern.test(part));

function cleanGloss(gloss: string): string {
  const bare = gloss.replace(/\([^()]*\)/g, "").replace(/\([^()]*\)/g, "");
  return bare
    .replace(/\.\.\.|[!?]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

export class Edict {
  readonly headwords: Headword[] = [];
  private readonly byKey = new Map<string, Headword[]>();

  constructor(private readonly english: English) {}

  find(table: WordTable, key: string): Headword | undefined {
    return this.byKey.get(key)?.find((headword) => headword.table === table);
  }

  lists(key: string): boolean {
    return this.byKey.has(key);
  }

  /** Finds the headword, or starts one without candidates. */
  open(table: WordTable, key: string): Headword {
    let headword = this.find(table, key);
    if (headword) return headword;
    this.headwords.push((headword = { table, key, candidates: [], common: false, usual: false }));
    this.byKey.set(key, [...(this.byKey.get(key) ?? []), headword]);
    return headword;
  }

  addLine(line: string): void {
    const [, written, reading, body] = /^(\S+) (?:\[(\S+)\] )?\/(.*)\/$/.exec(line) ?? [];
    // The grammar derives potential verbs itself.
    if (!body || /^\(v1[^/]* to be able to /.test(body) || /^[ぁ-ー]$/.test(written)) return;
    const common = body.endsWith("(P)");
    let parts: string[] = [];
    let [sense, position, rare, inKana] = [0, 0, false, false];
    for (const field of body.split("/")) {
      const tags = TAGS.exec(field)?.[0] ?? "";
      const labels = tags.split(/[(), ]+/).filter((label) => PART_OF_SPEECH.test(label));
      if (labels.length)
        [parts, sense, position, rare, inKana] = [labels, sense + 1, 0, RARE.test(tags), tags.includes("(uk)")];
      const gloss = cleanGloss(field);
      const words = gloss.split(" ").length;
      if (!/^[A-Za-z][A-Za-z' -]*$/.test(gloss) || words > LONGEST_GLOSS + 1) continue;
      const rank = sense * Penalty.sense + position++ + (common ? 0 : Penalty.uncommon) + (rare ? Penalty.rare : 0);
      for (const [table, ending, english, penalty] of this.readings(gloss, parts)) {
        const total = rank + penalty + english.split(" ").length * Penalty.perWord;
        const candidate = { english, rank: total, transitive: parts.includes("vt") || ending === "する" };
        this.add(table, inflect(written, ending), candidate, common, true);
        if (!reading || !(common || inKana || (table === "verb" && !ending))) continue;
        const asRead = { ...candidate, rank: total + (inKana ? 0 : Penalty.reading) };
        this.add(table, inflect(reading, ending), asRead, common && inKana, inKana);
      }
    }
  }

  add(table: WordTable, key: string, candidate: Candidate, common: boolean, usual: boolean): void {
    const headword = this.open(table, key);
    headword.common ||= common;
    headword.usual ||= usual;
    const known = headword.candidates.findIndex(({ english }) => english === candidate.english);
    if (known < 0) headword.candidates.push(candidate);
    else if (candidate.rank < headword.candidates[known].rank) headword.candidates[known] = candidate;
  }

  /** Each use that a gloss can be put to, with the ending that the Japanese word then has. */
  private *readings(gloss: string, parts: string[]): Generator<[WordTable, string, string, number]> {
    const { english } = this;

    const isInfinitive = gloss.startsWith("to ") && has(parts, /^(?:v|exp)/) && english.is("verb", gloss.split(" ")[1]);
    if (has(parts, /^v(?![it]$|s$)/) || (isInfinitive && !has(parts, /^vs$/))) {
      if (gloss.startsWith("to ")) yield ["verb", "", gloss.slice(3), 0];
      return;
    }
    if (has(parts, /^vs$/)) for (const [verb, penalty] of this.verbsOf(gloss)) yield ["verb", "する", verb, penalty];
    if (isInfinitive) return;
    if (has(parts, /^(?:n|pn|num|suf|adj-n[ao])/)) {
      const noun = gloss.replace(/^(?:an?|the|one's|his|your|my|another's) /, "");
      const penalty =
        this.misfit("noun", english.singularOf(headOfNoun(noun).head)) / 3 +
        (has(parts, /^n(?:$|-adv|-t)/) ? 0 : Penalty.rare / 2);
      yield ["noun", "", noun, penalty];
    }
    if (has(parts, /^(?:adv|conj|n-adv|n-t)/) || (has(parts, /^exp/) && !has(parts, /^(?:n|adj|int)/))) {
      yield ["adverb", "", gloss, gloss.includes(" ") ? 0 : this.misfit("adverb", gloss) / 2];
    }
    if (has(parts, /^(?:int|exp)/) && !has(parts, /^(?:n|adj|adv|conj)/)) yield ["greeting", "", gloss, 0];
    const derived = english.derived("adjective", gloss).map((word): [string, number] => [word, Penalty.derived]);
    const adjectives: [string, number][] = [[gloss, this.misfit("adjective", gloss.split(" ")[0])], ...derived];
    for (const [adjective, penalty] of adjectives) {
      if (has(parts, /^n/) && penalty < Penalty.wrongPartOfSpeech && !adjective.includes(" "))
        yield ["adjective", "の", adjective, penalty];
      // EDICT glosses many adjectival nouns only as nouns, which "a" can follow but "very" cannot.
      if (
        !has(parts, /^adj-(?!no)/) ||
        (has(parts, /^n/) && !english.is("adjective", adjective.split(" ")[0]) && !adjective.includes(" "))
      )
        continue;
      yield ["adjective", "", adjective, penalty];
      for (const adverb of [adverbOf(adjective), adjective].filter((word) => english.is("adverb", word))) {
        yield ["adverb", has(parts, /^adj-i/) ? "く" : "に", adverb, penalty + Penalty.derived];
      }
    }
  }

  private misfit(part: PartOfSpeech, word: string): number {
    return this.english.isOften(part, word) ? 0 : Penalty.wrongPartOfSpeech;
  }

  /** EDICT glosses the nouns that take する as nouns: "arrival", "taking a bath". */
  private *verbsOf(gloss: string): Generator<[string, number]> {
    const { english } = this;
    const [first, ...rest] = gloss.replace(/^to /, "").split(" ");
    const verb = first.endsWith("ing") ? english.verbOf(first) : first;
    if (verb !== first || gloss.startsWith("to ")) yield [[verb, ...rest].join(" "), 0];
    else if (english.is("verb", gloss)) yield [gloss, english.isOften("verb", gloss) ? 0 : 2 * Penalty.derived];
    for (const derived of english.derived("verb", gloss)) if (derived !== gloss) yield [derived, 1];
  }
}

function inflect(word: string, ending: string): string {
  return ending === "く" ? word.replace(/い$/, ending) : word + ending;
}
