// A clause's case frame: which noun is its subject, which its object, and which are adjuncts.
import { isAdverbialNoun, isPerson } from "../analysis/dependencies.ts";
import type { Phrase } from "../analysis/phrases.ts";
import { usageOf } from "../generation/articles.ts";
import { PERSONAL_PRONOUNS, PRONOUNS } from "../tables/pronouns.ts";
import { listedAdverb } from "./adjectives.ts";
import { quantifierOf } from "./compound-nouns.ts";
import type { Context } from "./context.ts";
import type { Features } from "./endings.ts";
import { modifiesNoun } from "./nouns.ts";
import type { Predicate } from "./predicates.ts";

export interface Roles {
  subject?: Phrase;
  object?: Phrase;
  recipient?: Phrase;
  complement?: Phrase;
  /** Who is made or asked to act. */
  causee?: Phrase;
  /** The preposition that a frame demands for an adjunct. */
  prepositions: Map<Phrase, string>;
  /** The possessors and numbers that belong to a noun although they stand apart from it. */
  extras: Map<Phrase, Phrase[]>;
}
type Argument = "subject" | "object" | "recipient" | "complement" | "causee";
const isArgument = (role: string): role is Argument => /^(?:subject|object|recipient|complement|causee)$/.test(role);

function kindOf({ lexicon }: Context, { head, tokens }: Phrase): string {
  const noun = head.category === "suffix" && tokens.length > 1 ? tokens[tokens.length - 2] : head;
  return usageOf(lexicon, lexicon.get("noun", noun.text) ?? "").kind;
}

export function isAnimate(context: Context, phrase: Phrase): boolean {
  if (phrase.head.category === "pronoun") {
    const { text } = phrase.head;
    return (
      (PERSONAL_PRONOUNS.get(text) ?? "it") !== "it" || /^who$|one$|^oneself/.test(PRONOUNS.get(text)?.english ?? "")
    );
  }
  const isName = phrase.head.category === "name" && !phrase.head.detail.includes("地域");
  return isPerson(phrase) || isName || /^(?:person|animal|group)$/.test(kindOf(context, phrase));
}

function roleOfCase(context: Context, phrase: Phrase, predicate: Predicate, features: Features): string | undefined {
  const marker = phrase.case;
  const { frame, collocation, verb, adjective } = predicate;
  const { voice } = features;
  if (phrase.particles.some(({ rule }) => rule.preposition) && marker !== "が") return marker === "を" ? "" : undefined;
  if (marker === "に" && isAdverbialNoun(phrase) && frame.cases?.に !== "complement") return undefined;
  if (marker === "に" && voice && isAnimate(context, phrase)) return voice === "passive" ? "by" : "causee";
  if (marker === "を" && voice === "causative" && !predicate.transitive) return "causee";
  if (marker === "が" && voice === "passive") return "subject";
  if (marker === "が" && features.objectTakesGa && predicate.transitive && !isAnimate(context, phrase)) return "object";
  const framed = frame.cases?.[marker];
  if (framed === "subject" && !isAnimate(context, phrase)) return undefined;
  if (framed === "object" && marker === "が" && features.gap) return "subject";
  if (collocation?.phrase === phrase && !(framed && isArgument(framed)) && !voice) {
    const isPlausible = marker === "が" ? isArgument(collocation.role) : collocation.role !== "subject";
    if (isPlausible) return collocation.role;
  }
  if (framed) return framed;
  if (marker === "が") return "subject";
  const governed = context.lexicon.get("government", `${adjective ?? verb.text} ${marker}`);
  if (marker === "を") return governed && governed !== "subject" ? governed : "object";
  if (
    /^[にとへ]$/.test(marker) &&
    / (?:to|at|for|with|on|in|of|about|into)$/.test(verb.text) &&
    !predicate.dependents.some((other) => other.case === "を")
  )
    return "object";
  if (governed !== "object" || marker === "で" || voice) return undefined;
  return predicate.dependents.some((other) => other.case === "を")
    ? isAnimate(context, phrase)
      ? "recipient"
      : undefined
    : "object";
}

/** Places the nouns whose case は, も or the lack of any particle hides. */
function placeUnmarked(
  context: Context,
  unmarked: Phrase[],
  roles: Roles,
  predicate: Predicate,
  features: Features,
): void {
  const takesObject = (predicate.transitive || predicate.exists) && features.voice !== "passive" && !features.gap;
  const isQuoting = predicate.dependents.some(({ link }) => link?.place === "object");
  unmarked.forEach((phrase, at) => {
    const isLast = at === unmarked.length - 1;
    const isActor =
      features.mood !== "imperative" &&
      (isAnimate(context, phrase) || (context.formal && predicate.frame.cases?.が !== "object"));
    const wantsObject = takesObject && !roles.object && !isQuoting && !predicate.exists;
    if (wantsObject && isLast && (roles.subject || !isActor)) roles.object = phrase;
    else if (!roles.subject && (isLast || isActor || !wantsObject)) roles.subject = phrase;
    else if (wantsObject) roles.object = phrase;
    else if (roles.subject && predicate.exists && !roles.object) {
      const isEarlier = phrase.head.start < roles.subject.head.start;
      [roles.subject, roles.object] = isEarlier ? [phrase, roles.subject] : [roles.subject, phrase];
    } else if (roles.subject && phrase.topic) {
      // 象は鼻が長い: the first of two subjects owns the second.
      const [owner, owned] =
        phrase.head.start < roles.subject.head.start ? [phrase, roles.subject] : [roles.subject, phrase];
      if (owned.head.category === "pronoun" || isPerson(owned)) return;
      roles.subject = owned;
      roles.extras.set(owned, [{ ...owner, particles: [], case: "" }, ...(roles.extras.get(owned) ?? [])]);
      roles.prepositions.set(owner, USED);
    }
  });
}

/** Marks a phrase that has become part of another. */
export const USED = "(used)";

export function assignRoles(context: Context, predicate: Predicate, features: Features): Roles {
  const roles: Roles = { prepositions: new Map(), extras: new Map() };
  const unmarked: Phrase[] = [];
  predicate.dependents.forEach((phrase, at, all) => {
    if (modifiesNoun(phrase)) return;
    const counted = all[at - 1];
    const canFloat =
      counted?.kind === "noun" &&
      /^[がを]?$/.test(counted.case) &&
      !isAdverbialNoun(counted) &&
      counted.head.category !== "pronoun";
    if (
      canFloat &&
      !phrase.case &&
      !phrase.topic &&
      !phrase.endings.length &&
      phrase.head.text !== "少し" &&
      phrase.particles.every(({ rule }) => !rule.preposition) &&
      quantifierOf(context, phrase.tokens)
    ) {
      roles.extras.set(counted, [{ ...phrase, kind: "noun" }]);
      roles.prepositions.set(phrase, USED);
      return;
    }
    if (phrase.kind !== "noun" || (listedAdverb(phrase) && !(predicate.nominal && phrase.topic))) return;
    const isOblique = phrase.particles.some(({ rule }) => rule.preposition);
    if (!phrase.case && !isOblique) {
      const isPlace = PRONOUNS.get(phrase.head.text)?.adverbial && !predicate.nominal;
      const isWhen =
        isAdverbialNoun(phrase) &&
        !/^(?:count|person)$/.test(kindOf(context, phrase)) &&
        !(phrase.topic && !features.isVerb);
      if (!isPlace && (!isWhen || PRONOUNS.has(phrase.head.text) || phrase.head.text === "人")) unmarked.push(phrase);
      return;
    }
    const isHolder = predicate.exists && phrase.case === "に" && !isOblique && isPerson(phrase);
    const role = isHolder ? undefined : roleOfCase(context, phrase, predicate, features);
    if (isHolder) unmarked.push(phrase);
    else if (role && isArgument(role) && !roles[role]) roles[role] = phrase;
    else if (role === "object" && !roles.complement) roles.complement = phrase;
    else if (role && !isArgument(role)) roles.prepositions.set(phrase, role);
  });
  placeUnmarked(context, unmarked, roles, predicate, features);
  return roles;
}
