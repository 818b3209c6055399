// English spelling rules. Forms that they would get wrong are in the lexicon.
import type { Lexicon } from "../lexicon.ts";

export type VerbForm = "base" | "third" | "past" | "participle" | "gerund";

const withS = (word: string): string =>
  /(?:[sxz]|[cs]h)$/.test(word) ? `${word}es` : `${word.replace(/(?<=[^aeiou])y$/, "ie")}s`;
/** Adds a suffix that starts with e. */
const withSuffix = (word: string, suffix: string): string =>
  word.replace(/e$/, "").replace(/(?<=[^aeiou])y$/, "i") + suffix;

export const regularPlural = withS;

/** The past, the past participle and the gerund. */
export function regularVerbForms(verb: string): string[] {
  const past = verb.endsWith("e") ? `${verb}d` : withSuffix(verb, "ed");
  return [past, past, `${verb.replace(/ie$/, "y").replace(/(?<=.[^eoy])e$/, "")}ing`];
}

export function inflectVerb(lexicon: Lexicon, verb: string, form: VerbForm): string {
  if (form === "base") return verb;
  if (form === "third") return verb === "have" ? "has" : /[^o]o$/.test(verb) ? `${verb}es` : withS(verb);
  const [past, participle, gerund] = lexicon.fields("verb forms", verb) ?? regularVerbForms(verb);
  return { past, participle, gerund }[form];
}

/** The word that a compound noun inflects: "point" in "point of view". */
export function headOfNoun(noun: string): { before: string; head: string; after: string } {
  const end = noun.includes(" ") ? noun.search(/ (?:of|in|for|to|on|with|at|from|by|who|that) |$/) : noun.length;
  const start = noun.lastIndexOf(" ", end - 1) + 1;
  return { before: noun.slice(0, start), head: noun.slice(start, end), after: noun.slice(end) };
}

export function pluralOf(lexicon: Lexicon, noun: string): string {
  const { before, head, after } = headOfNoun(noun);
  return before + (lexicon.get("plural", head) ?? regularPlural(head)) + after;
}

const IRREGULAR_DEGREES = new Map([
  ["good", ["better", "best"]],
  ["well", ["better", "best"]],
  ["bad", ["worse", "worst"]],
  ["many", ["more", "most"]],
  ["much", ["more", "most"]],
  ["a lot", ["more", "most"]],
  ["far", ["farther", "farthest"]],
  ["early", ["earlier", "earliest"]],
]);
/** One syllable, or two with the second in -y. */
const TAKES_SUFFIX = /^[^aeiou ]*[aeiouy]+[^aeiou ]*(?:e|(?<!l)y)?$/;

export function degreeOf(adjective: string, degree: "comparative" | "superlative"): string {
  const index = degree === "comparative" ? 0 : 1;
  const irregular = IRREGULAR_DEGREES.get(adjective);
  if (irregular) return irregular[index];
  if (!TAKES_SUFFIX.test(adjective) || adjective === "fun") return `${["more", "most"][index]} ${adjective}`;
  return withSuffix(adjective.replace(/^([^aeiou]+[aeiou])([bdgmnpt])$/, "$1$2$2"), ["er", "est"][index]);
}

export function adverbOf(adjective: string): string {
  if (adjective === "good") return "well";
  if (/ |ly$|^(?:fast|hard|late|long|high|low|far|near)$/.test(adjective)) return adjective;
  const stem = adjective.replace(/(?<=[^aeiou])y$/, "i").replace(/(?<=[bpt])le$|(?<=l)l$|(?<=u)e$/, "");
  return stem.replace(/(?<!publ)ic$/, "ical") + "ly";
}

export function indefiniteArticle(next: string): string {
  return /^(?:(?!uni[^mn]|us[eu]|eu|one\b|uti)[aeiou]|hour|honest|honor|heir|8|1[18]\b)/i.test(next) ? "an" : "a";
}
