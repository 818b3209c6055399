// A predicate with all its dependents → an English clause, with the clauses that are linked to it.
import { isPredicate, type Phrase } from "../analysis/phrases.ts";
import { asks, group, isNoun, personOf, pronoun, word, type Clause, type NounPhrase } from "../generation/structure.ts";
import { firstWord, isModal } from "../generation/verbs.ts";
import type { Adverb } from "../tables/adverbs.ts";
import { STATIVE_VERBS } from "../tables/frames.ts";
import { SEQUENCE, type Link } from "../tables/links.ts";
import { addObjects, extrapose, negateNoun, settleExistence, there, transferArgument, type Plan } from "./arguments.ts";
import type { Context } from "./context.ts";
import { applyEndings, auxiliary, readFeatures } from "./endings.ts";
import { addModifiers } from "./modifiers.ts";
import { choosePredicate } from "./predicates.ts";
import { assignRoles } from "./roles.ts";
import { transferAsides } from "./sentences.ts";
import { guessSubject } from "./subjects.ts";

/** What a clause takes from the words around it. */
export interface Setting {
  /** Whether it is a sentence of its own, and whether that sentence ends in a question mark. */
  main?: boolean;
  asked?: boolean;
  /** The subject of the clause above, for when it has none. */
  subject?: NounPhrase;
  /** The noun that is its subject, or whether one is its object. */
  antecedent?: NounPhrase;
  gap?: boolean;
  form?: Clause["form"];
  past?: boolean;
  /** The mood of the sentence, which guides the guess at a subject. */
  addressed?: boolean;
}

const linkOf = (phrase: Phrase): Link => phrase.link ?? (SEQUENCE.link as Link);

function transferLinked(
  context: Context,
  clause: Clause,
  plan: Plan,
  linked: Phrase,
  setting: Setting,
  nearby?: NounPhrase,
): Clause {
  const { place, form, tenseless, conjunction } = linkOf(linked);
  const { features } = plan;
  const hasSubject = linked.dependents.some((other) => other.case === "が");
  const isSequence = place === "coordinate" && tenseless;
  const past =
    (tenseless || (place === "object" && !linked.endings.some(({ rule }) => rule.verb))) &&
    (features.past || setting.past);
  const result = transferClause(context, linked, {
    subject: place === "object" && nearby?.person === "I" && linked.kind !== "verb" ? undefined : nearby,
    antecedent: isSequence ? setting.antecedent : undefined,
    form: isSequence && !hasSubject ? clause.form : hasSubject ? undefined : form,
    past,
    addressed: features.mood === "imperative" || features.question || setting.addressed,
  });
  const span = linked.endings.at(-1);
  const isWhQuestion = result.subject.asks || result.objects.some(asks) || result.adjuncts.some(asks);
  if (place === "coordinate")
    clause.opening.push(result, word(linked.comma || !isSequence ? "," : "", linked.comma), word(conjunction, span));
  else if (place === "before")
    clause.opening.push(
      word(conjunction === "if" && past && linked.endings.at(-1)?.pattern ? "when" : conjunction, span),
      result,
      word(","),
    );
  else if (place === "after")
    clause.adjuncts.push(group([word(form === "infinitive" && hasSubject ? "so that" : conjunction, span), result]));
  else {
    if (isWhQuestion) result.question = "indirect";
    const isBare =
      isWhQuestion ||
      result.form !== "finite" ||
      (conjunction === "that" && !context.formal && /^(?:think|hope|hear|say)$/.test(plan.predicate.verb.text));
    clause.adjuncts.push(group([word(isBare ? "" : conjunction, span), result]));
  }
  return result;
}

/** The present tense of an event is a future when the speaker promises it or an adverb says so. */
function needsFuture(clause: Clause, { phrase, features }: Plan, time: Adverb["time"]): boolean {
  const [outermost] = clause.verbs;
  if (clause.past || clause.form !== "finite" || clause.verbs.length > 1 || isModal(outermost) || time === "habit")
    return false;
  if (features.endings.some(({ rule }) => rule.continuous || rule.adverb) || phrase.kind !== "verb") return false;
  if (time === "future") return true;
  if (STATIVE_VERBS.has(firstWord(outermost.word.text)) || features.question) return false;
  return (
    (clause.subject.person === "I" && !features.negative) ||
    phrase.dependents.some(({ link }) => link?.conjunction === "if")
  );
}

function finishVerbs(context: Context, clause: Clause, plan: Plan, setting: Setting): void {
  const { phrase, predicate, features, roles } = plan;
  const { time, negated } = addModifiers(context, clause, phrase, predicate, roles, features);
  const causee =
    roles.causee && transferArgument(context, plan, roles.causee, { role: "object", subject: clause.subject });
  if (predicate.frame.modal) clause.verbs.unshift(auxiliary(predicate.frame.modal, phrase.head));
  if (phrase.head.lemma === "ない" && predicate.exists) clause.verbs[0].negative = word("not", phrase.head);
  const impliedCausee =
    features.voice === "causative" && (features.mood || features.beneficiary) ? pronoun("I") : undefined;
  const isPassiveCausative =
    features.voice === "passive" && features.endings.some(({ rule }) => rule.voice === "causative");
  const openers = applyEndings(
    context,
    clause,
    features,
    causee ?? impliedCausee ?? (isPassiveCausative ? word("") : undefined),
    time,
  );
  const isExclusive = predicate.dependents.some(({ particles }) => particles.some(({ rule }) => rule.focus === "only"));
  if (negated || isExclusive) for (const verb of clause.verbs) verb.negative = undefined;
  if (clause.middle.length > 1 && features.endings.some(({ rule }) => rule.adverb === "never"))
    clause.middle = clause.middle.slice(-1);
  if (
    features.question &&
    features.endings.some(({ rule }) => rule.name === "experience" && !rule.adverb) &&
    !clause.middle.length
  )
    clause.middle.push(word("ever"));
  clause.past ||= setting.past === true && !features.endings.some(({ rule }) => rule.verb === "have -en");
  const isRecent =
    clause.past &&
    clause.verbs.length === 1 &&
    clause.middle.some((adverb) => "text" in adverb && adverb.text === "already");
  if (isRecent && !context.formal) [clause.past, clause.verbs] = [false, [auxiliary("have -en"), ...clause.verbs]];
  if (
    !context.formal &&
    !setting.antecedent &&
    (setting.main || phrase.link?.place === "object" || phrase.link?.rank === 5) &&
    needsFuture(clause, plan, time)
  ) {
    const [verb] = clause.verbs;
    clause.verbs.unshift({ ...auxiliary("will"), negative: verb.negative });
    verb.negative = undefined;
    context.note?.("future", phrase.head, "will");
  }
  if (features.mood === "proposal")
    openers.push(
      word(
        "let's",
        features.endings.findLast(({ rule }) => rule.mood),
      ),
    );
  const hasPlease = clause.opening.some((opener) => "text" in opener && opener.text === "please");
  clause.opening.push(...openers.filter(({ text }) => !(hasPlease && text === "please")));
}

export function transferClause(context: Context, phrase: Phrase, setting: Setting): Clause {
  const features = readFeatures(context, phrase, setting.asked ?? false, setting.gap ?? false);
  const predicate = choosePredicate(context, phrase);
  const roles = assignRoles(context, predicate, features);
  const plan: Plan = { phrase, predicate, features, roles };
  const isExistential =
    predicate.exists === true && settleExistence(context, plan, setting.antecedent?.kind === "person");
  const overt =
    roles.subject && transferArgument(context, plan, roles.subject, { role: "subject", subject: setting.subject });
  const isIndirect = !setting.main || features.endings.some(({ rule }) => rule.name === "wondering");
  const clause: Clause = {
    type: "clause",
    form: features.mood ? "imperative" : (setting.form ?? "finite"),
    question: features.question && !features.mood ? (isIndirect ? "indirect" : "direct") : undefined,
    past: false,
    subject: overt ?? setting.antecedent ?? pronoun("it"),
    showsSubject: true,
    agreesWith: undefined,
    verbs: [{ word: predicate.verb }],
    ...{ opening: [], middle: [], objects: [], adjuncts: [] },
  };

  // A subject that is dropped is most often that of the clause before.
  const linked = predicate.dependents.filter((other) => isPredicate(other) && !(predicate.nominal && other.adnominal));
  const earlier = linked.filter((other) => linkOf(other).place === "coordinate");
  let nearby = overt ?? setting.antecedent ?? setting.subject;
  let continues = false;
  for (const other of earlier) {
    const { subject, agreesWith } = transferLinked(context, clause, plan, other, setting, nearby);
    const isOwn = other.dependents.some(({ case: marker }) => marker === "が") && subject.kind !== "person";
    if (!overt && !agreesWith && !(isOwn && !context.formal && predicate.transitive)) nearby = subject;
    continues = linkOf(other).conjunction === "and" && nearby === subject;
  }
  const coordinated = clause.opening.splice(0);
  if (isExistential) clause.subject = there();
  else if (!overt && !setting.antecedent) {
    clause.subject = guessSubject(
      context,
      phrase,
      predicate,
      features,
      features.question || (setting.addressed ?? false),
      nearby,
    );
  }
  const isElided =
    setting.antecedent || (continues && nearby && personOf(nearby) === clause.subject.person && !features.question);
  clause.showsSubject = overt !== undefined || isExistential || (!isElided && clause.form === "finite");
  if (overt && setting.antecedent) overt.determiner = undefined;

  addObjects(context, clause, plan);
  if (isExistential) clause.agreesWith = clause.objects.find(isNoun);
  for (const other of linked)
    if (linkOf(other).place === "before")
      transferLinked(context, clause, plan, other, setting, isExistential ? undefined : clause.subject);
  const subordinate = clause.opening.splice(0);
  finishVerbs(context, clause, plan, setting);
  const connectives =
    predicate.dependents[0] && !isPredicate(predicate.dependents[0])
      ? clause.opening.splice(
          0,
          clause.opening.length - features.endings.filter(({ rule }) => rule.opener || rule.mood === "proposal").length,
        )
      : [];
  clause.opening.unshift(...connectives, ...coordinated, ...subordinate);
  for (const other of linked.toReversed()) {
    if (/^(?:after|object)$/.test(linkOf(other).place))
      transferLinked(context, clause, plan, other, setting, isExistential ? undefined : clause.subject);
  }
  if (predicate.verb.text === "be") extrapose(clause);
  negateNoun(clause, isExistential);
  const hasQuestionWord = clause.subject.asks || clause.objects.some(asks) || clause.adjuncts.some(asks);
  if (hasQuestionWord && clause.form === "finite" && (setting.main || clause.question))
    clause.question ??= isIndirect ? "indirect" : "direct";
  if (isIndirect && setting.main && !hasQuestionWord) clause.opening.push(word("if"));
  clause.adjuncts.push(...transferAsides(context, phrase));
  return clause;
}
