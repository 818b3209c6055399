// How words combine in the training sentences: the prepositions that particles become, and the articles of nouns.
import { NOUN_ROLES } from "../../src/rules/generation/articles.ts";
import { headOfNoun } from "../../src/rules/generation/inflection.ts";
import { wordSet } from "../../src/rules/patterns.ts";
import type { Entry } from "../../src/rules/lexicon.ts";
import { isContentWord } from "../../src/rules/content-words.ts";
import {
  findMatch,
  POSSESSIVE,
  Tally,
  type EnglishWord,
  type Match,
  type Occurrence,
  type Pair,
} from "./lexicon-corpus.ts";
import type { Headword } from "./lexicon-edict.ts";
import type { English } from "./lexicon-english.ts";
import type { Sense } from "./lexicon-senses.ts";

const PREPOSITIONS = wordSet(
  "to in on at for with of from by about into as over through against",
  "after during under across off around along like",
);
const OTHER_DETERMINER =
  /^(?:this|that|these|those|some|any|no|every|each|another|many|much|one|two|three|all|'s|｟#｠)$/;
const CASES = /^[をにでとへがの]$|^から$/;
const ROLE_OF_PARTICLE: Record<string, string | undefined> = {
  は: "subject",
  が: "subject",
  を: "object",
  だ: "predicate",
};
/** The least weight and share of evidence for an entry. */
const Least = { collocation: [2, 0.4], government: [1.2, 0.4], adjunct: [2, 0.45] } as const;

const LEAST_FOR_ROLE = 3;

interface Found extends Occurrence {
  match?: Match;
}

/** Looks left from a noun, past its adjectives, for its article and its preposition. */
function contextOf(words: EnglishWord[], noun: Match, verb?: Match): { article?: string; link?: string } {
  let at = noun.from - 1;
  const isModifier = (): boolean =>
    at !== (verb?.to ?? 0) - 1 && /^[a-z]/.test(words[at].lower) && isContentWord(words[at].verb);
  while (at >= 0 && noun.from - at < 3 && isModifier() && !OTHER_DETERMINER.test(words[at].lower)) at--;
  const word = words[at]?.lower ?? "";
  const last = words[noun.to - 1];
  const isOther = OTHER_DETERMINER.test(word);
  // One letter each: the, a, the subject's own, or zero. Capitals are plural.
  const letter = word === "the" ? "t" : /^an?$/.test(word) ? "a" : POSSESSIVE.test(word) ? "p" : "z";
  if (isOther || letter !== "z") at--;
  const article = isOther ? undefined : last.noun === last.lower ? letter : letter.toUpperCase();
  if (verb && at === verb.to - 1) return { article, link: "object" };
  if (PREPOSITIONS.has(words[at]?.lower ?? "")) return { article, link: words[at].lower };
  return { article, link: verb && noun.to <= verb.from && verb.from - noun.to < 3 ? "subject" : undefined };
}

/** How English joins the nouns of "A の B". */
function genitiveLink(words: EnglishWord[], first: Match, second: Match): string | undefined {
  if (first.to === second.from) return "compound";
  if (first.to < second.from) return words[first.to].lower === "'s" ? "'s" : undefined;
  const link = words.at(second.to)?.lower ?? "";
  return first.from > second.to && first.from - second.to < 4 && PREPOSITIONS.has(link) ? link : undefined;
}

/** The headwords that the grammar would read in a sentence: the longest nouns, and predicates without particles. */
function unitsOf({ occurrences, words }: Pair, senses: Map<Headword, Sense>): Found[] {
  const units: Found[] = [];
  for (const occurrence of occurrences) {
    const { headword, from, to } = occurrence;
    if (
      !senses.has(headword) ||
      /adverb|greeting/.test(headword.table) ||
      (to - from > 1 && /[をがにの]/.test(headword.key))
    )
      continue;
    if (units.at(-1)?.from === from) units.pop();
    if ((units.at(-1)?.to ?? 0) <= from) units.push({ ...occurrence });
  }
  for (const unit of units) unit.match = findMatch(unit.headword, words);
  return units;
}

export class Usage {
  private readonly articles = new Tally();
  private readonly government = new Tally();
  private readonly adjuncts = new Tally();
  private readonly collocations = new Tally();
  /** Articles, by the key and the value of an adjunct or a collocation. */
  private readonly fixedArticles = new Tally();

  constructor(
    pairs: Pair[],
    private readonly senses: Map<Headword, Sense>,
    private readonly english: English,
  ) {
    for (const pair of pairs) {
      const units = unitsOf(pair, senses);
      units.forEach((unit, at) => unit.headword.table === "noun" && this.observe(pair, unit, units.slice(at + 1)));
    }
  }

  private observe({ words, weight }: Pair, { headword, match, particle, bare }: Found, later: Found[]): void {
    if (!match) return;
    const predicate = later.find((unit) => unit.headword.table !== "noun");
    const { article, link } = contextOf(words, match, predicate?.match);
    const head = headOfNoun(match.english).head;
    const isModified = !bare && words[match.to]?.lower === "of";
    if (article && (bare || isModified)) {
      this.articles.add(
        `${head} ${isModified ? "modified" : (ROLE_OF_PARTICLE[particle] ?? "oblique")}`,
        article,
        weight,
      );
      if (bare) this.articles.add(head, article, weight);
    }
    if (!CASES.test(particle)) return;
    const add = (tally: Tally, key: string, value: string): void => {
      tally.add(key, value, weight);
      if (article && bare) this.fixedArticles.add(key + value, article, weight);
    };
    if (particle === "の") {
      const genitive =
        later[0]?.headword.table === "noun" && later[0].match && genitiveLink(words, match, later[0].match);
      if (!genitive) return;
      this.adjuncts.add(`${headword.key}の`, genitive, weight);
      this.adjuncts.add(`の${later[0].headword.key}`, genitive, weight);
    } else if (link) {
      if (!/[をが]/.test(particle) && PREPOSITIONS.has(link)) add(this.adjuncts, headword.key + particle, link);
      if (!predicate?.match) return;
      const usual = this.senses.get(predicate.headword)?.english;
      const isUsualSense = predicate.match.english === usual;
      // "Arrive at" with an object is "arrive" with a preposition.
      const extension =
        link === "object" && predicate.match.english.startsWith(`${usual} `)
          ? predicate.match.english.slice(`${usual} `.length)
          : "";
      if (isUsualSense || PREPOSITIONS.has(extension))
        this.government.add(particle + predicate.headword.key, extension || link, weight);
      if (predicate !== later[0] || predicate.headword.table !== "verb") return;
      add(
        this.collocations,
        headword.key + particle + predicate.headword.key,
        [isUsualSense ? "" : predicate.match.english, link, match.english].join("\t"),
      );
    }
  }

  /** The commoner number first, and then its commonest article. */
  private habitOf(key: string, leastWeight: number): string | undefined {
    const counts = [...(this.articles.counts.get(key) ?? [])].sort(([, a], [, b]) => b - a);
    const [singular, plural] = [/[a-z]/, /[A-Z]/].map((letters) => counts.filter(([letter]) => letters.test(letter)));
    const [singulars, plurals] = [singular, plural].map((list) => list.reduce((sum, [, weight]) => sum + weight, 0));
    return singulars + plurals < leastWeight
      ? undefined
      : (plurals > 1.2 * singulars || !singulars ? plural : singular)[0][0];
  }

  *entries(nouns: Iterable<string>): Generator<Entry> {
    const tables = { government: this.government, adjunct: this.adjuncts, collocation: this.collocations };
    for (const table of ["government", "adjunct", "collocation"] as const) {
      const [weight, share] = Least[table];
      for (const key of tables[table].counts.keys()) {
        const value = tables[table].best(key, weight, share);
        if (!value || (table === "government" && /^を.* object$|^が/.test(`${key} ${value}`))) continue;
        const article = this.fixedArticles.best(key + value, 2, 0.5) ?? "";
        yield [table, key, table === "government" ? [value] : [...value.split("\t"), article]];
      }
    }
    for (const noun of nouns) {
      const usual = this.habitOf(noun, 0.2) ?? "-";
      const letters = NOUN_ROLES.map(
        (role) =>
          this.habitOf(`${noun} ${role}`, LEAST_FOR_ROLE) ?? (/pred|mod/.test(role) && usual !== "z" ? "-" : usual),
      );
      const kind = this.english.kindOf(noun) || this.english.kindOf(this.english.singularOf(noun));
      const isPlural = this.english.singularOf(noun) !== noun && /s$|people|children/.test(noun);
      if (kind || isPlural || usual !== "-")
        yield ["usage", noun, [letters.join(""), kind, ...(isPlural ? ["plural"] : [])]];
    }
  }
}
