// A clause's case frame: which noun is its subject, which its object, and which are adjuncts.
import { isAdverbialNoun, isAnimate, isPerson } from "../analysis/noun-classes.ts";
import { isPredicate, type Phrase } from "../analysis/phrases.ts";

import { PRONOUNS } from "../tables/pronouns.ts";
import { listedAdverb } from "./adjectives.ts";
import { quantifierOf } from "./compound-nouns.ts";
import type { Context } from "./context.ts";
import type { Features } from "./endings.ts";
import { modifiesNoun } from "./nouns.ts";
import { isVerbalNoun, type Predicate } from "./predicates.ts";

/** The causee is who is made or asked to act. */
const ARGUMENTS = ["subject", "object", "recipient", "complement", "causee"] as const;
type Argument = (typeof ARGUMENTS)[number];

export type Roles = Partial<Record<Argument, Phrase>> & {
  /** The arguments, and the phrases that have become part of another. All the rest are adjuncts. */
  placed: Set<Phrase>;
  /** A word such as みんな that says "all" of the subject. */
  stress?: Phrase;
  /** The preposition that a frame demands for an adjunct. */
  prepositions: Map<Phrase, string>;
  /** The possessors and numbers that belong to a noun although they stand apart from it. */
  extras: Map<Phrase, Phrase[]>;
};

const isArgument = (role: string): role is Argument => ARGUMENTS.includes(role as Argument);
const isOblique = ({ particles }: Phrase): boolean => particles.some(({ rule }) => rule.preposition);
export const ENDS_IN_PREPOSITION =
  / (?:to|at|for|with|of|about|into|from|(?<!(?:put|turn|go|come|get|hand|try) )[io]n)$/;

function roleOfCase(context: Context, phrase: Phrase, predicate: Predicate, features: Features): string | undefined {
  const marker = phrase.case;
  const { frame, collocation, dependents } = predicate;
  const { voice } = features;
  const framed = frame.cases?.[marker];
  const hasObject = dependents.some((other) => other.case === "を");
  if (isOblique(phrase) && marker !== "が") return undefined;
  if (marker === "と" && phrase.head.inside && !hasObject) return voice ? "complement" : "object";
  if (marker === "に" && isAdverbialNoun(phrase) && framed !== "complement") return undefined;
  if (marker === "に" && voice && isAnimate(context.lexicon, phrase))
    return voice !== "passive" ? "causee" : framed === "recipient" && !hasObject ? "to" : "by";
  if (marker === "を" && voice === "causative" && (!predicate.transitive || isPerson(phrase))) return "causee";
  if (marker === "が" && (voice === "passive" || features.gap)) return "subject";
  if (
    marker === "が" &&
    features.objectTakesGa &&
    predicate.transitive &&
    (dependents.some(({ topic }) => topic) || !isAnimate(context.lexicon, phrase))
  )
    return "object";
  if (framed === "subject" && marker === "に" && !isAnimate(context.lexicon, phrase)) return undefined;
  if (collocation?.phrase === phrase && !(framed && isArgument(framed)) && !voice) {
    if (marker === "が" ? isArgument(collocation.role) : collocation.role !== "subject") return collocation.role;
  }
  if (framed || marker === "が") return framed ?? "subject";
  const governed =
    collocation || (frame.verb && marker === "を" && frame.cases?.に !== "to")
      ? undefined
      : context.lexicon.get("government", marker + predicate.key);
  if (marker === "を") return governed && governed !== "subject" ? governed : "object";
  if (marker === "で" || voice || (isAdverbialNoun(phrase) && marker !== "と")) return undefined;
  if (/^[にとへ]$/.test(marker) && ENDS_IN_PREPOSITION.test(predicate.verb.text) && !hasObject) return "object";
  if (governed !== "object") return undefined;
  return hasObject ? (isAnimate(context.lexicon, phrase) ? "recipient" : undefined) : "object";
}

/** 象は鼻が長い: the first of two subjects has the second, or owns it. */
function placeSecondSubject(
  context: Context,
  phrase: Phrase,
  subject: Phrase,
  roles: Roles,
  predicate: Predicate,
): void {
  const [owner, owned] = phrase.head.start < subject.head.start ? [phrase, subject] : [subject, phrase];
  // みんな and 誰も after a subject only stress it.
  if (owned === phrase && /^(?:みんな|みな|皆|全員|すべて|全て|全部|誰|だれ)$/.test(phrase.head.text)) {
    roles.placed.add(phrase);
    roles.stress = phrase;
  } else if (predicate.exists && !roles.object) [roles.subject, roles.object] = [owner, owned];
  else if (predicate.adjective && isPerson(owner) && isPerson(owned)) {
    roles.subject = owner;
    roles.prepositions.set(owned, "of");
  } else if (owned.head.category === "pronoun" || isPerson(owned) || !isAnimate(context.lexicon, owner)) {
    roles.subject = owned;
    roles.prepositions.set(owner, owner.topic ? (isAnimate(context.lexicon, owned) ? "as for" : "in") : "");
  } else {
    roles.subject = owned;
    roles.extras.set(owned, [{ ...owner, particles: [], case: "" }, ...(roles.extras.get(owned) ?? [])]);
    roles.placed.add(owner);
  }
}

/** Places the nouns whose case は, も or the lack of any particle hides. */
function placeUnmarked(
  context: Context,
  unmarked: Phrase[],
  roles: Roles,
  predicate: Predicate,
  features: Features,
): void {
  const isQuoting = predicate.dependents.some(({ link }) => link?.place === "object");
  const isState = predicate.verb.text.startsWith("be ") && !ENDS_IN_PREPOSITION.test(predicate.verb.text);
  const takesObject = predicate.transitive && !isState && features.voice !== "passive" && !features.gap && !isQuoting;
  unmarked.forEach((phrase, at) => {
    const isActor =
      (phrase.particles.length || phrase.comma || phrase.head.category !== "noun"
        ? isAnimate(context.lexicon, phrase)
        : isPerson(phrase)) ||
      (isVerbalNoun(predicate) && features.past && !features.question) ||
      (context.formal && predicate.frame.cases?.が !== "object");
    const isVocative =
      phrase.particles.length === 0 && phrase.comma !== undefined && (features.mood || at < unmarked.length - 1);
    const isLast = at === unmarked.length - 1;
    if (isVocative) return;
    if (
      takesObject &&
      !roles.object &&
      (isLast || (!isActor && isAnimate(context.lexicon, unmarked[at + 1]))) &&
      (roles.subject || !isActor || features.mood)
    )
      roles.object = phrase;
    else if (features.mood === "imperative") roles.prepositions.set(phrase, phrase.topic && !isActor ? "for" : "");
    else if (!roles.subject) roles.subject = phrase;
    else placeSecondSubject(context, phrase, roles.subject, roles, predicate);
  });
}

/** A number or a word of quantity counts the subject or object beside it: 本を三冊, たくさん本を. */
function findCounted(
  context: Context,
  phrase: Phrase,
  neighbours: (Phrase | undefined)[],
  features: Features,
): Phrase | undefined {
  if (phrase.case || phrase.topic || isPredicate(phrase) || isOblique(phrase) || !features.isVerb) return undefined;
  if (/^(?:ほとんど|たいてい|一部)$/.test(phrase.head.text) || !quantifierOf(context, phrase.tokens)) return undefined;
  return neighbours.find((other) => {
    const isArgument =
      other?.kind === "noun" && (phrase.head.text === "少し" ? /^[がを]$/ : /^[がを]?$/).test(other.case);
    return (
      isArgument &&
      !isOblique(other) &&
      !isAdverbialNoun(other) &&
      other.head.category !== "pronoun" &&
      !isPerson(other)
    );
  });
}

/** Whether a noun without a case says when or where rather than who or what. */
function isCircumstance(phrase: Phrase, predicate: Predicate, features: Features): boolean {
  const pronoun = PRONOUNS.get(phrase.head.text);
  if (pronoun) return pronoun.adverbial === true && !predicate.nominal;
  return (
    isAdverbialNoun(phrase) &&
    !/^(?:人|名|つ)$/.test(phrase.head.text) &&
    (features.isVerb || !phrase.topic || predicate.exists === true)
  );
}

export function assignRoles(context: Context, predicate: Predicate, features: Features): Roles {
  const roles: Roles = {
    subject: undefined,
    object: undefined,
    recipient: undefined,
    complement: undefined,
    causee: undefined,
    stress: undefined,
    placed: new Set(),
    prepositions: new Map(),
    extras: new Map(),
  };
  const unmarked: Phrase[] = [];
  predicate.dependents.forEach((phrase, at, all) => {
    if (modifiesNoun(phrase)) return;
    const counted = findCounted(context, phrase, [all[at - 1], all[at + 1]], features);
    if (counted) {
      roles.extras.set(counted, [{ ...phrase, kind: "noun" }]);
      roles.placed.add(phrase);
    } else if (
      phrase.kind !== "noun" ||
      (listedAdverb(phrase) &&
        !(predicate.nominal && phrase.topic && all.every((other) => other === phrase || !other.topic)))
    ) {
      return;
    } else if (!phrase.case && !isOblique(phrase)) {
      if (!isCircumstance(phrase, predicate, features)) unmarked.push(phrase);
    } else if (predicate.exists && phrase.case === "に" && !isOblique(phrase) && isPerson(phrase)) {
      unmarked.push(phrase);
    } else {
      const role = roleOfCase(context, phrase, predicate, features);
      if (role && !isArgument(role)) roles.prepositions.set(phrase, role);
      else if (role && isArgument(role)) roles[role === "object" && roles.object ? "complement" : role] ??= phrase;
    }
  });
  placeUnmarked(context, unmarked, roles, predicate, features);
  for (const role of ARGUMENTS) if (roles[role]) roles.placed.add(roles[role]);
  return roles;
}
