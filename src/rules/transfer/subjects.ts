// Japanese drops the subject that English needs. These rules guess it.
import { isAnimate } from "../analysis/noun-classes.ts";
import { personOf, pronoun, type NounPhrase } from "../generation/structure.ts";
import { firstWord } from "../generation/verbs.ts";
import { HUMAN_STATES, IMPERSONAL_VERBS } from "../tables/frames.ts";
import type { Person } from "../tables/pronouns.ts";
import type { Plan } from "./arguments.ts";
import type { Context } from "./context.ts";

function isImpersonal(context: Context, { phrase, predicate }: Plan): boolean {
  const { text } = predicate.verb;
  if (predicate.nominal)
    return phrase.head.category === "name" || phrase.head.category === "pronoun" || !isAnimate(context.lexicon, phrase);
  const state = predicate.adjective ?? (/^be \w+(?<!ed)$/.test(text) ? text.slice(3) : undefined);
  if (state !== undefined) return !HUMAN_STATES.has(state) && !(phrase.link && /^(?:young|small|little)$/.test(state));
  return IMPERSONAL_VERBS.has(firstWord(text)) || predicate.frame.subject === "it";
}

/** What can or will happen on some condition is mostly told to the hearer: 急げば間に合うよ. */
export function isAdvice({ features, linked }: Plan): boolean {
  const isOffered = features.endings.some(({ rule }) => /^(?:potential|conjecture|final particle)$/.test(rule.name));
  return isOffered && !features.past && linked.some(({ endings }) => endings.at(-1)?.rule.name === "condition");
}

function guessPerson(context: Context, plan: Plan, nearby?: NounPhrase): Person {
  const { predicate, features, setting, roles } = plan;
  const isAsked = features.question || setting.addressed === true || isAdvice(plan);
  const impersonal =
    isImpersonal(context, plan) &&
    !(features.isVerb && (features.subject || features.endings.some(({ rule }) => rule.name === "advice")));
  if (features.mood) return features.mood === "proposal" ? "we" : "you";
  // A request or a question is put to the hearer, whoever came before.
  const turnsToHearer = ((setting.main && features.question) || features.beneficiary) && nearby?.person === "I";
  if (nearby && nearby.kind !== "clause" && !turnsToHearer) {
    const isSpeakerOrHearer = nearby.person === "I" || nearby.person === "you";
    const fits =
      nearby.kind === "person" ? !(impersonal && isSpeakerOrHearer) : impersonal || context.formal || features.voice;
    if (fits) return personOf(nearby);
  }
  if (context.formal) {
    const isQuoting = predicate.dependents.some(({ link }) => link?.place === "object");
    return (features.past || setting.past) && !impersonal && !(features.voice && isQuoting) ? "he" : "it";
  }
  if (impersonal || (features.voice === "passive" && !features.past && !setting.past)) return "it";
  if (roles.causee) return isAsked ? "you" : "I";
  const hinted = features.subject ?? predicate.frame.subject;
  if (features.question && features.endings.some(({ rule }) => /^(?:advice|permission|obligation)$/.test(rule.name)))
    return "I";
  if (
    hinted === "I" &&
    (features.question || setting.addressed) &&
    !features.endings.some(({ rule }) => rule.question && rule.subject)
  )
    return "you";
  return hinted ?? (features.beneficiary || isAsked ? "you" : "I");
}

/** `nearby` is the subject of the clause that this one belongs to or follows. */
export function guessSubject(context: Context, plan: Plan, nearby?: NounPhrase): NounPhrase {
  const person = guessPerson(context, plan, nearby);
  context.note?.("dropped subject", plan.phrase.head, person);
  return pronoun(person);
}
