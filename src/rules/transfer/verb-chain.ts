// Completes a clause's verbs with what its endings alone do not say: the future, the perfect and the unreal.
import { isAnimate } from "../analysis/noun-classes.ts";
import { isVerbalNoun } from "./predicates.ts";
import { isWord, pronoun, word, type Clause, type Verb } from "../generation/structure.ts";
import { firstWord, isModal } from "../generation/verbs.ts";
import { IMPERSONAL_VERBS, STATIVE_VERBS } from "../tables/frames.ts";
import { Rank } from "../tables/links.ts";
import { transferArgument, type Plan } from "./arguments.ts";
import type { Context } from "./context.ts";
import { applyEndings, auxiliary } from "./endings.ts";
import { isCondition, isCounterfactual } from "./linked-clauses.ts";
import type { Modifiers } from "./modifiers.ts";

/** The present tense of an event is a future when the speaker promises it, or an adverb or a condition says so. */
function needsFuture(clause: Clause, { phrase, features, setting, linked }: Plan, { time }: Modifiers): boolean {
  const [outermost] = clause.verbs;
  const isAsserted = setting.main || phrase.link?.place === "object" || phrase.link?.rank === Rank.contrast;
  if (!isAsserted || clause.past || clause.form !== "finite" || clause.verbs.length > 1 || isModal(outermost))
    return false;
  if (time === "habit" || phrase.kind !== "verb" || features.endings.some(({ rule }) => rule.continuous || rule.adverb))
    return false;
  if (time === "future" || linked.some(isCondition)) return true;
  if (linked.some(({ link }) => link?.tenseless && link.place === "coordinate")) return false;
  if (STATIVE_VERBS.has(firstWord(outermost.word.text))) return false;
  if (phrase.link?.place === "object") return true;
  return clause.subject.person === "I" && !features.negative && !features.question;
}

/** Puts an auxiliary outside the chain, and moves the negation out to it. */
function wrap(clause: Clause, notation: string): void {
  const [inner] = clause.verbs;
  clause.verbs.unshift({ ...auxiliary(notation), negative: inner.negative });
  inner.negative = undefined;
}

function causeeOf(context: Context, clause: Clause, plan: Plan): Verb["object"] {
  const { features, roles } = plan;
  if (roles.causee) return transferArgument(context, plan, roles.causee, { role: "object", subject: clause.subject });
  if (features.voice === "passive") return word("");
  return features.endings.some(({ rule }) => rule.name === "causative") && (features.mood || features.beneficiary)
    ? pronoun("I")
    : undefined;
}

/** 橋が完成した: a transitive verb in する whose only argument is a thing is passive in English. */
function isUndergone({ lexicon }: Context, { predicate, roles, features, linked }: Plan): boolean {
  if (
    !isVerbalNoun(predicate) ||
    IMPERSONAL_VERBS.has(predicate.verb.text) ||
    !predicate.transitive ||
    features.voice ||
    features.gap ||
    roles.object ||
    roles.complement
  )
    return false;
  return (
    roles.subject !== undefined &&
    !isAnimate(lexicon, roles.subject) &&
    !linked.some(({ link }) => link?.place === "object") &&
    !predicate.verb.text.startsWith("be ")
  );
}

export function buildVerbChain(context: Context, clause: Clause, plan: Plan, modifiers: Modifiers): void {
  const { phrase, predicate, features, setting } = plan;
  const { verbs, middle } = clause;
  const hasEnding = (name: string): boolean => features.endings.some(({ rule }) => rule.name === name);
  const hasAdverb = (text: string): boolean => middle.some((adverb) => isWord(adverb) && adverb.text === text);
  if (predicate.frame.modal) verbs.unshift(auxiliary(predicate.frame.modal, phrase.head));
  if (phrase.head.lemma === "ない" && predicate.exists) verbs[0].negative = word("not", phrase.head);
  if (isUndergone(context, plan)) verbs.unshift(auxiliary("be -en"));
  const openers = applyEndings(context, clause, features, causeeOf(context, clause, plan), modifiers.time);
  if (modifiers.negated) for (const verb of verbs) verb.negative = undefined;
  if (hasEnding("experience") && hasAdverb("never")) middle.splice(0, middle.length - 1);
  else if (hasEnding("experience") && features.question && middle.length === 0) middle.push(word("ever"));
  clause.past ||= setting.past === true && !hasEnding("experience");

  if (isCounterfactual(plan)) {
    if (!isModal(verbs[0])) wrap(clause, "will");
    verbs.splice(1, 0, auxiliary("have -en"));
    context.note?.("counterfactual", phrase.head, "would have");
  } else if (context.formal) {
    // Prose keeps its plain tenses.
  } else if (clause.past && verbs.length === 1 && setting.main && (hasAdverb("already") || hasAdverb("just"))) {
    clause.past = false;
    wrap(clause, "have -en");
  } else if (needsFuture(clause, plan, modifiers)) {
    wrap(clause, "will");
    context.note?.("future", phrase.head, "will");
  }
  if (features.mood === "proposal")
    openers.push(
      word(
        "let's",
        features.endings.findLast(({ rule }) => rule.mood),
      ),
    );
  if (modifiers.please && !openers.some(({ text }) => text.startsWith("please"))) openers.push(modifiers.please);
  clause.opening.push(...openers);
}
