// A predicate with all its dependents → an English clause.
import { isPredicate, type Phrase } from "../analysis/phrases.ts";
import { isNoun, personOf, word, type Clause, type NounPhrase } from "../generation/structure.ts";
import { addObjects, extrapose, negateNoun, settleExistence, there, transferArgument, type Plan } from "./arguments.ts";
import type { Context } from "./context.ts";
import { readFeatures } from "./endings.ts";
import { addLinkedClauses, hasQuestionWord, linkOf, transferCoordinates } from "./linked-clauses.ts";
import { addModifiers } from "./modifiers.ts";
import { choosePredicate } from "./predicates.ts";
import { assignRoles } from "./roles.ts";
import { transferAsides } from "./sentences.ts";
import { guessSubject } from "./subjects.ts";
import { buildVerbChain } from "./verb-chain.ts";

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
  /** Whether the sentence is a question or a command, whose dropped subjects are the hearer. */
  addressed?: boolean;
}

function planClause(context: Context, phrase: Phrase, setting: Setting): Plan {
  const features = readFeatures(context, phrase, setting.asked ?? false, setting.gap ?? false);
  const predicate = choosePredicate(context, phrase, features);
  const roles = assignRoles(context, predicate, features);
  const linked = predicate.dependents.filter((other) => isPredicate(other) && !(predicate.nominal && other.adnominal));
  return { phrase, setting, predicate, features, roles, linked, fronted: new Map() };
}

function markQuestion(clause: Clause, { features, setting }: Plan): void {
  const wonders = features.endings.some(({ rule }) => rule.name === "wondering");
  const isAsked = features.question || (setting.main === true && hasQuestionWord(clause));
  if (!isAsked || clause.form !== "finite") return;
  const last = features.endings.at(-1);
  const seeksAgreement =
    last &&
    (last.rule.name === "conjecture" || last.rule.name === "agreement") &&
    !features.endings.some(({ rule }) => rule.question);
  if (setting.main && seeksAgreement && !hasQuestionWord(clause)) clause.question = "tag";
  else clause.question = setting.main && !features.endings.some(({ rule }) => rule.opener) ? "direct" : "indirect";
  if (wonders && !hasQuestionWord(clause)) clause.opening.push(word("if"));
}

export function transferClause(context: Context, phrase: Phrase, setting: Setting): Clause {
  const plan = planClause(context, phrase, setting);
  const { features, predicate, roles } = plan;
  const { antecedent } = setting;
  const isExistential = predicate.exists === true && settleExistence(context, plan);
  // As a subject, 自分 is whoever the sentence is about.
  const isReflexive = roles.subject?.head.text === "自分" && roles.subject.dependents.length === 0;
  const overt =
    roles.subject && !isReflexive
      ? transferArgument(context, plan, roles.subject, { role: "subject", subject: setting.subject })
      : undefined;
  const form = features.mood ? "imperative" : (setting.form ?? "finite");
  const previous = transferCoordinates(context, plan, form, overt ?? antecedent ?? setting.subject);
  const subject = isExistential
    ? there()
    : (overt ?? antecedent ?? guessSubject(context, plan, previous ?? setting.subject));
  const clause: Clause = {
    type: "clause",
    form,
    question: undefined,
    past: false,
    subject,
    showsSubject: true,
    agreesWith: undefined,
    verbs: [{ word: predicate.verb, takes: undefined, negative: undefined, object: undefined }],
    opening: [],
    middle: [],
    objects: [],
    adjuncts: [],
  };
  // "Whose" takes the place of the determiner.
  if (overt && antecedent) overt.determiner = undefined;
  addObjects(context, clause, plan);
  if (isExistential) clause.agreesWith = clause.objects.find(isNoun);
  const closing = addLinkedClauses(context, clause, plan);
  buildVerbChain(context, clause, plan, addModifiers(context, clause, plan));
  clause.adjuncts.push(...closing);

  const lastCoordinate = plan.linked.findLast((other) => linkOf(other).place === "coordinate");
  const continues = lastCoordinate && linkOf(lastCoordinate).conjunction === "and" && !features.question;
  const isUnderstood = antecedent !== undefined || (continues && previous && personOf(previous) === subject.person);
  clause.showsSubject = overt !== undefined || isExistential || (!isUnderstood && clause.form === "finite");
  if (overt && predicate.verb.text === "be") extrapose(clause);
  negateNoun(clause, isExistential);
  markQuestion(clause, plan);
  clause.adjuncts.push(...transferAsides(context, phrase));
  return clause;
}
