// Adjectives and adverbs, with their degree: "very old", "taller", "the best", "too fast".
import { PREDICATIVE_ADJECTIVES } from "../tables/nouns.ts";
import type { Phrase } from "../analysis/phrases.ts";
import { degreeOf } from "../generation/inflection.ts";
import { group, word, type Constituent } from "../generation/structure.ts";
import { ADVERBS, type Adverb } from "../tables/adverbs.ts";
import { FRAMES } from "../tables/frames.ts";
import { transferCompound } from "./compound-nouns.ts";
import type { Context } from "./context.ts";
import { adjectiveFor } from "./vocabulary.ts";

export interface Graded {
  english: Constituent;
  superlative: boolean;
}

/** The table's entry, if the phrase is such an adverb and nothing more. */
export function listedAdverb(phrase: Phrase): Adverb | undefined {
  const isAdverbial =
    phrase.kind === "adverb" || (phrase.kind === "noun" && !phrase.adnominal && /^に?$/.test(phrase.case));
  if (!isAdverbial || phrase.tokens.length > 1 || phrase.particles.some(({ rule }) => rule.preposition))
    return undefined;
  return ADVERBS.get(phrase.head.text);
}

export const isDegreeAdverb = (phrase: Phrase): boolean => listedAdverb(phrase)?.place === "degree";
export const isCompared = ({ particles }: Phrase): boolean => particles.some(({ rule }) => rule.comparative);

/** Applies the degree that the words in `dependents` give to an adjective or an adverb. */
export function grade(english: string, phrase: Phrase, dependents: readonly Phrase[]): Graded {
  const adverbs = dependents
    .filter(isDegreeAdverb)
    .map((adverb) => ({ ...(listedAdverb(adverb) as Adverb), span: adverb.head }));
  const degree =
    adverbs.find(({ degree }) => degree)?.degree ?? (dependents.some(isCompared) ? "comparative" : undefined);
  const parts = adverbs.map(({ english, span }) => word(english, span));
  for (const found of phrase.endings) if (found.rule.degree) parts.push(word(found.rule.degree[0], found));
  if (dependents.some((other) => other.case === "ほど")) parts.push(word("as"));
  const span = { start: phrase.tokens[0].start, end: phrase.head.end };
  parts.push(word(degree ? degreeOf(english, degree) : english, span));
  return { english: group(parts), superlative: degree === "superlative" };
}

/** With `attributive`, only what can stand before an English noun. */
export function adjectivePhrase(context: Context, phrase: Phrase, attributive: boolean): Graded | undefined {
  const { tokens, head, dependents } = phrase;
  if (attributive) {
    const isPlain = phrase.endings.every(({ rule }) => /^(?:copula|sequence|excess)$/.test(rule.name));
    if (phrase.kind !== "adjective" || head.lemma === "ない" || !isPlain || !dependents.every(isDegreeAdverb))
      return undefined;
  }
  const isSuffix = tokens.length > 1 && head.category === "suffix";
  const core = isSuffix ? tokens[tokens.length - 2] : head;
  const modifiers = tokens.slice(0, isSuffix ? -2 : -1);
  const english = /^(?:like|love)$/.test(FRAMES.get(head.lemma)?.verb ?? "")
    ? "favorite"
    : core.word || core.inside
      ? ""
      : adjectiveFor(context, core);
  const graded = grade((!attributive && PREDICATIVE_ADJECTIVES.get(english)) || english, phrase, dependents);
  if (!english) modifiers.push(core);
  if (modifiers.length) graded.english = group([transferCompound(context, modifiers), graded.english]);
  return graded;
}
