// The English structure that transfer builds and generation spells out.
import type { Word } from "../../text/words.ts";
import type { Person } from "../tables/pronouns.ts";

export type Span = Pick<Word, "start" | "end">;

/** Here a word's text may be several words, and "one's" and "oneself" stand for the subject's own forms. */
export type Constituent = Word | Group | NounPhrase | Clause;

export interface Group {
  type: "group";
  parts: Constituent[];
  /** Whether it holds a question word. Its preposition stays behind when it moves to the front. */
  asks: boolean;
  preposition?: Word;
}

export interface NounPhrase {
  type: "noun";
  /** In order of appearance. */
  before: Constituent[];
  determiner?: Constituent;
  modifiers: Constituent[];
  head: Constituent;
  after: Constituent[];
  /** The head, if it is a common noun, which takes articles and a plural. */
  common?: Word;
  /** The pronoun that stands for it, and whether it is that pronoun. */
  person: Person;
  isPronoun: boolean;
  plural: boolean;
  /** Whether something makes it specific, or else new to the hearer. */
  definite?: boolean;
  /** The determiner to use if nothing else is one. */
  possessor?: string;
  /** "person", "animal", "group", "place", "time", the kind of a quantity, or "". */
  kind: string;
  asks: boolean;
  /** Whether it says where or when without a preposition. */
  adverbial: boolean;
}

/** One verb of a chain such as "want to be invited". */
export interface Verb {
  word: Word;
  /** The form of the next verb. */
  takes?: "base" | "infinitive" | "gerund" | "participle";
  negative?: Word;
  /** What comes between this verb and the next, as in "make him go". */
  object?: Constituent;
}

export interface Clause {
  type: "clause";
  form: "finite" | "imperative" | "infinitive" | "gerund" | "participle";
  question?: "direct" | "indirect" | "tag";
  past: boolean;
  subject: NounPhrase;
  /** False if the subject only governs agreement, as in a relative clause. */
  showsSubject: boolean;
  /** The noun that the verb agrees with after "there". */
  agreesWith?: NounPhrase;
  /** The outermost first. */
  verbs: Verb[];
  /** What comes before the subject, beside the first verb, after the last verb, and after that. */
  opening: Constituent[];
  middle: Constituent[];
  objects: Constituent[];
  adjuncts: Constituent[];
}

/** A word that translates nothing has no span until it is written out. */
export const NOWHERE: Span = { start: -1, end: -1 };

export function word(text: string, { start, end }: Span = NOWHERE): Word {
  return { text, start, end };
}

export function group(parts: Constituent[], asks = false, preposition?: Word): Group {
  return { type: "group", parts, asks, preposition };
}

export function nounPhrase(head: Constituent, kind = ""): NounPhrase {
  return {
    type: "noun",
    before: [],
    determiner: undefined,
    modifiers: [],
    head,
    after: [],
    common: undefined,
    person: kind === "person" ? "he" : "it",
    isPronoun: false,
    plural: false,
    definite: undefined,
    possessor: undefined,
    kind,
    asks: false,
    adverbial: false,
  };
}

export function pronoun(person: Person, span: Span = NOWHERE): NounPhrase {
  const noun = nounPhrase(word(person, span), person === "it" ? "" : "person");
  noun.person = person;
  noun.isPronoun = true;
  noun.plural = person === "we" || person === "they";
  return noun;
}

export const isWord = (constituent: Constituent): constituent is Word => !("type" in constituent);
export const isNoun = (constituent: Constituent): constituent is NounPhrase =>
  !isWord(constituent) && constituent.type === "noun";
export const isClause = (constituent: Constituent): constituent is Clause =>
  !isWord(constituent) && constituent.type === "clause";
export const asks = (constituent: Constituent): boolean => "asks" in constituent && constituent.asks;
export const personOf = (noun: NounPhrase): Person =>
  noun.plural && !noun.isPronoun && noun.person !== "we" ? "they" : noun.person;
