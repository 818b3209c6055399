// Japanese drops the subject that English needs. These rules guess it.
import type { Phrase } from "../analysis/phrases.ts";
import { personOf, pronoun, type NounPhrase } from "../generation/structure.ts";
import { firstWord } from "../generation/verbs.ts";
import { FEELINGS, IMPERSONAL_VERBS } from "../tables/frames.ts";
import type { Person } from "../tables/pronouns.ts";
import type { Context } from "./context.ts";
import type { Features } from "./endings.ts";
import type { Predicate } from "./predicates.ts";

function guessPerson(
  context: Context,
  predicate: Predicate,
  features: Features,
  isAsked: boolean,
  nearby?: NounPhrase,
): Person {
  const speaker = isAsked ? "you" : "I";
  const verb = firstWord(predicate.verb.text);
  const isState = predicate.nominal || (predicate.adjective !== undefined && !FEELINGS.has(predicate.adjective));
  const isImpersonal = isState || IMPERSONAL_VERBS.has(verb) || predicate.frame.subject === "it";
  if (features.mood) return features.mood === "proposal" ? "we" : "you";
  if (nearby && (!isImpersonal || nearby.person !== "I") && !(features.subject && nearby.kind !== "person")) {
    if (nearby.kind === "person" || isImpersonal || context.formal || features.voice) return personOf(nearby);
  }
  if (context.formal) {
    const isQuoting = predicate.dependents.some(({ link }) => link?.place === "object");
    return features.past && !isImpersonal && !(features.voice && isQuoting) ? "he" : "it";
  }
  if (isImpersonal || (features.voice === "passive" && !features.past)) return "it";
  const hinted = features.subject ?? predicate.frame.subject;
  if (features.endings.some(({ rule }) => rule.name === "advice") && isAsked) return "I";
  if (hinted === "I" && isAsked && !features.endings.some(({ rule }) => rule.question && rule.subject)) return "you";
  return hinted ?? (features.beneficiary ? "you" : speaker);
}

/** `nearby` is the subject of the clause that this one belongs to or follows. */
export function guessSubject(
  context: Context,
  phrase: Phrase,
  predicate: Predicate,
  features: Features,
  isAsked: boolean,
  nearby?: NounPhrase,
): NounPhrase {
  const person = guessPerson(context, predicate, features, isAsked, nearby);
  context.note?.("dropped subject", phrase.head, person);
  return pronoun(person);
}
