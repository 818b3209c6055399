// Articles and number, which Japanese leaves unsaid. Each noun follows its habit in the training text.
import type { Lexicon } from "../lexicon.ts";
import { RELATIVES } from "../tables/nouns.ts";
import { headOfNoun } from "./inflection.ts";
import { isWord, word, type NounPhrase } from "./structure.ts";

/** The order of a noun's articles in the lexicon's usage table. "modified" is before an of-phrase. */
export const NOUN_ROLES = ["subject", "object", "oblique", "predicate", "modified"] as const;
export type NounRole = (typeof NOUN_ROLES)[number];

/** The usage table has one letter for each. A capital means a plural, and "-" no evidence. */
const ARTICLES: Record<string, string | undefined> = { t: "the", a: "a", p: "one's", z: "" };
const SINGLES_OUT = /^(?:best|worst|first|last|only|same|whole|(?:near|old|high|larg|lat|great|low)est)$/;
const WITHOUT_EVIDENCE = "tttat";

/** In place of a letter: any article, but no plural that the Japanese does not mark. */
export const SINGULAR = "1";

export function usageOf(lexicon: Lexicon, noun: string): { articles: string; kind: string; isPlural: boolean } {
  const [articles = "-----", kind = "", plural] = lexicon.fields("usage", headOfNoun(noun).head) ?? [];
  return { articles, kind, isPlural: plural !== undefined };
}

/** Whether a noun is seen with "a" or in the plural, or is at least never seen bare. */
export function isCountable(lexicon: Lexicon, noun: string): boolean {
  const { articles } = usageOf(lexicon, noun);
  return /[aA-Z]/.test(articles) || !articles.includes("z");
}

/** `fixed` is the letter that a set expression asks for, as in "by train". */
export function chooseArticle(lexicon: Lexicon, noun: NounPhrase, role: NounRole, fixed?: string): void {
  const { common } = noun;
  if (!common) return;
  const { articles, isPlural } = usageOf(lexicon, common.text);
  noun.plural ||= isPlural;
  if (noun.determiner) return;
  const index = NOUN_ROLES.indexOf(noun.after.length && role !== "predicate" ? "modified" : role);
  const isAlone = noun.modifiers.length === 0 && noun.after.length === 0;
  const habit =
    (isAlone && fixed !== SINGULAR && fixed) || (articles[index] === "-" ? WITHOUT_EVIDENCE[index] : articles[index]);
  const hasPluralHabit = habit !== habit.toLowerCase();
  noun.plural ||= hasPluralHabit && role !== "predicate" && fixed !== SINGULAR;
  const indefinite = noun.plural || !isCountable(lexicon, common.text) ? "" : "a";
  let article = ARTICLES[habit.toLowerCase()] ?? "";
  const isFinal = noun.after.length === 0;
  if (noun.modifiers.some((modifier) => isWord(modifier) && SINGLES_OUT.test(modifier.text))) noun.definite ??= true;
  if (noun.possessor) article = noun.possessor;
  else if (RELATIVES.has(common.text) && isAlone && noun.definite !== false) article = "one's";
  else if (noun.definite !== undefined) article = noun.definite ? "the" : indefinite;
  else if (role === "predicate")
    article = isFinal && (article !== "the" || !isAlone) ? indefinite : article === "a" ? indefinite : "the";
  else if (hasPluralHabit && !noun.plural) article = "the";
  else if (article === "a" || (!isAlone && isFinal && (role === "object" || (article === "" && habit !== fixed))))
    article = indefinite;
  else if (article === "one's" && !isAlone) article = "the";
  if (article) noun.determiner = word(article);
}
