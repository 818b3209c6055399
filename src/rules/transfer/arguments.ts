// The subject, objects and complement of a clause.
import { isCountable } from "../generation/articles.ts";
import { ADVERBS } from "../tables/adverbs.ts";
import { isAnimate, isPerson } from "../analysis/noun-classes.ts";
import type { Setting } from "./clauses.ts";
import { isPredicate, type Phrase } from "../analysis/phrases.ts";
import { PRONOUN_FORMS } from "../generation/generate.ts";
import {
  group,
  isNoun,
  isWord,
  nounPhrase,
  pronoun,
  word,
  type Clause,
  type Constituent,
  type NounPhrase,
} from "../generation/structure.ts";
import { NEEDS_OBJECT, NEEDS_PERSON } from "../tables/frames.ts";
import { PERSONAL_PRONOUNS, PRONOUNS } from "../tables/pronouns.ts";
import { adjectivePhrase, grade } from "./adjectives.ts";
import { prepositionalPhrase } from "./adjuncts.ts";
import type { Context } from "./context.ts";
import type { Features } from "./endings.ts";
import { modifiesNoun, transferNoun, type Position } from "./nouns.ts";
import { isResult, type Predicate } from "./predicates.ts";
import { ENDS_IN_PREPOSITION, type Roles } from "./roles.ts";
import { adjectiveFor } from "./vocabulary.ts";

/** All that is known of a clause before its nouns are translated. */
export interface Plan {
  phrase: Phrase;
  setting: Setting;
  predicate: Predicate;
  features: Features;
  roles: Roles;
  /** The clauses that depend on it, and the English of those that come before it. */
  linked: Phrase[];
  fronted: Map<Phrase, Constituent[]>;
}

export function transferArgument(context: Context, plan: Plan, phrase: Phrase, position: Position): NounPhrase {
  const { predicate, features, roles } = plan;
  const collocation = predicate.collocation?.phrase === phrase ? predicate.collocation : undefined;
  context.note?.("case frame", phrase.head, position.role);
  return transferNoun(context, phrase, {
    role: position.role,
    subject: position.subject,
    definite: position.definite,
    verb: predicate.verb.text,
    negative: features.negative,
    extra: roles.extras.get(phrase),
    english: collocation?.english,
    article: collocation?.article,
  });
}

/**
 * ある and いる are "have" with an owner, "be" with a topic and a place, and otherwise "there is".
 * Returns whether the clause needs "there".
 */
export function settleExistence(context: Context, { predicate, roles, phrase, setting, features }: Plan): boolean {
  const { subject, object } = roles;
  const hasPlace = predicate.dependents.some(
    (other) => (other.case === "に" && other !== subject) || PRONOUNS.get(other.head.text)?.adverbial,
  );
  if (!subject) return false;
  const isKnown = (isPerson(subject) || subject.head.category === "name") && !PRONOUNS.has(subject.head.text);
  if (
    !object &&
    !predicate.amount &&
    (isKnown || (hasPlace && subject.topic && !features.negative && !subject.dependents.some(isPredicate)))
  ) {
    if (!hasPlace) predicate.verb = word("be there", predicate.verb);
    return false;
  }
  const isHappening = features.past && !features.negative;
  const isPersonal =
    !hasPlace &&
    !predicate.amount &&
    !context.formal &&
    !isHappening &&
    !/^(?:いる|いらっしゃる|おる)$/.test(phrase.head.lemma) &&
    !phrase.adnominal;
  const isOwned = setting.antecedent !== undefined || isPersonal;
  if (!object) [roles.subject, roles.object] = [undefined, subject];
  if (object || isOwned) predicate.verb = word("have", predicate.verb);
  return !object && !isOwned;
}

/** "They are doctors." */
function agree(complement: NounPhrase, subject: NounPhrase): NounPhrase {
  const { common, determiner } = complement;
  if (subject.plural && common && determiner && isWord(determiner) && determiner.text === "a")
    [complement.plural, complement.determiner] = [true, undefined];
  return complement;
}

function nominalComplement(context: Context, plan: Plan, subject: NounPhrase): Constituent {
  const { phrase } = plan;
  const last = phrase.particles.at(-1)?.rule;
  const position = { role: "predicate", subject, negative: plan.features.negative } as const;
  if (phrase.case || phrase.particles.some(({ rule }) => rule.preposition))
    return prepositionalPhrase(context, phrase, { ...position, role: "oblique" });
  const adverb = ADVERBS.get(phrase.head.text);
  if (adverb && adverb.place !== "time" && !phrase.dependents.some(modifiesNoun))
    return group([word(adverb.withVerb ?? adverb.english, phrase.head)], adverb.place === "question");
  const owner = last?.adnominal ? PERSONAL_PRONOUNS.get(phrase.head.text) : undefined;
  if (owner) return word(PRONOUN_FORMS[owner].alone, phrase.head);
  const adjective =
    phrase.tokens.length === 1 &&
    phrase.dependents.every(({ adnominal }) => !adnominal) &&
    phrase.head.category === "noun";
  const english =
    adjective &&
    (context.lexicon.get("adjective", phrase.head.text) ?? context.lexicon.get("adjective", `${phrase.head.text}の`));
  if (english && !/^[A-Z]/.test(english) && !isAnimate(context.lexicon, phrase))
    return grade(english, phrase, []).english;
  const noun = agree(transferNoun(context, phrase, position), subject);
  return last?.adnominal ? group([noun, word("'s")]) : noun;
}

export function addObjects(context: Context, clause: Clause, plan: Plan): void {
  const { phrase, predicate, features, roles } = plan;
  const { subject, objects } = clause;
  const verb = predicate.verb.text;
  if (roles.recipient) objects.push(transferArgument(context, plan, roles.recipient, { role: "object", subject }));
  else if (
    predicate.frame.cases?.に === "recipient" &&
    (features.beneficiary || predicate.frame.recipient) &&
    subject.person !== "I"
  )
    objects.push(pronoun("I"));
  const isQuoting = predicate.dependents.some(({ link }) => link?.place === "object" || link?.form === "infinitive");
  if (roles.object) {
    const definite = predicate.exists ? false : undefined;
    const object = transferArgument(context, plan, roles.object, { role: "object", subject, definite });
    if (predicate.amount && object.common) {
      object.plural = isCountable(context.lexicon, object.common.text);
      object.determiner =
        predicate.amount.text === "few" && !object.plural ? word("little", predicate.amount) : predicate.amount;
    } else if (predicate.amount) object.before.unshift(predicate.amount);
    if (object.isPronoun && object.person === subject.person && /^(?:I|you)$/.test(object.person) && !roles.subject) {
      clause.subject = pronoun(object.person === "I" ? "you" : "I");
    }
    objects.push(object);
  } else if (!features.gap && !isQuoting && features.voice !== "passive" && !roles.complement && !objects.length) {
    const asksWhat = verb === "do" && predicate.dependents.some(({ kind }) => kind === "adverb");
    if (NEEDS_OBJECT.has(verb) && predicate.transitive && !asksWhat && !roles.prepositions.size)
      objects.push(pronoun("it"));
    else if (NEEDS_PERSON.has(verb) && (features.beneficiary || /^(?:I|you)$/.test(subject.person)))
      objects.push(pronoun(subject.person === "I" ? "you" : "I"));
  }
  // "Stay at" loses its preposition when nothing follows, or only "there".
  if (
    objects.every((object) => isNoun(object) && object.adverbial) &&
    !features.gap &&
    features.voice !== "passive" &&
    !roles.complement
  ) {
    const [innermost] = clause.verbs;
    innermost.word = word(verb.replace(ENDS_IN_PREPOSITION, ""), innermost.word);
  }
  if (roles.complement) {
    const complement = transferArgument(context, plan, roles.complement, { role: "predicate", subject });
    objects.push(roles.object ? complement : agree(complement, subject));
  }
  const result = predicate.dependents.find((other) => isResult(other, phrase));
  if (result)
    objects.push(
      grade(adjectiveFor(context, result.head), result, [
        ...result.dependents,
        ...predicate.dependents.filter(({ kind }) => kind === "noun"),
      ]).english,
    );
  if (predicate.nominal) objects.push(nominalComplement(context, plan, subject));
  else if (predicate.adjective !== undefined) {
    const isIdiom = predicate.dependents !== phrase.dependents;
    const graded = isIdiom
      ? grade(predicate.adjective, phrase, predicate.dependents)
      : adjectivePhrase(context, phrase, false);
    if (graded) objects.push(graded.superlative ? group([word("the"), graded.english]) : graded.english);
  }
}

/** "It is hard to read this", for a clause that is the subject of an adjective. */
export function extrapose(clause: Clause): void {
  if (clause.subject.kind !== "clause" || clause.objects.some((object) => "asks" in object && object.asks)) return;
  clause.adjuncts.push(clause.subject);
  clause.subject = pronoun("it");
}

/** "There is no time" and "nobody came", rather than "there isn't time" and "anybody didn't come". */
export function negateNoun(clause: Clause, isExistential: boolean): void {
  const [outermost] = clause.verbs;
  const noun = isExistential ? clause.agreesWith : clause.subject;
  if (!noun || !outermost.negative) return;
  const { head, determiner } = noun;
  if (isWord(head) && /^any(?:one|thing)$/.test(head.text))
    noun.head = word(head.text === "anyone" ? "no one" : "nothing", head);
  else if (isExistential && noun.common && (!determiner || (isWord(determiner) && determiner.text === "a")))
    noun.determiner = word("no", outermost.negative);
  else return;
  outermost.negative = undefined;
}

export const there = (): NounPhrase => nounPhrase(word("there"));
