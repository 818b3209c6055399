// The clauses that depend on a predicate: coordinate, adverbial and quoted.
import { isAdvice } from "./subjects.ts";
import type { Phrase } from "../analysis/phrases.ts";
import { asks, group, word, type Clause, type Constituent, type NounPhrase } from "../generation/structure.ts";
import { firstWord } from "../generation/verbs.ts";
import { TAKES_BARE_CLAUSE } from "../tables/frames.ts";
import { Rank, SEQUENCE, type Link } from "../tables/links.ts";
import type { Plan } from "./arguments.ts";
import { transferClause } from "./clauses.ts";
import type { Context } from "./context.ts";
import { auxiliary } from "./endings.ts";

export const linkOf = (phrase: Phrase): Link => phrase.link ?? (SEQUENCE.link as Link);
export const hasQuestionWord = (clause: Clause): boolean =>
  clause.subject.asks || clause.objects.some(asks) || clause.adjuncts.some(asks);
export const isCondition = ({ link }: Phrase): boolean => link?.conjunction === "if" && link.place === "before";
const hasSubject = ({ dependents }: Phrase): boolean => dependents.some((other) => other.case === "が");

/** A past that is guessed at or regretted, after a condition, did not happen. */
export function isCounterfactual({ features, linked }: Plan): boolean {
  const isUnreal = features.endings.some(
    ({ rule, pattern }) => rule.name === "conjecture" || rule.name === "contrast" || pattern === "のに",
  );
  return features.past && isUnreal && linked.some(isCondition);
}

function transferLinked(
  context: Context,
  plan: Plan,
  linked: Phrase,
  form: Clause["form"] | undefined,
  subject?: NounPhrase,
): Clause {
  const { place, tenseless, rank } = linkOf(linked);
  const { features, setting } = plan;
  const isBackshifted = tenseless || (place === "object" && !linked.endings.some(({ rule }) => rule.verb));
  // What the speaker thinks to be so is seldom the speaker.
  const isOpinion = place === "object" && subject?.person === "I" && linked.kind !== "verb";
  return transferClause(context, linked, {
    subject: isOpinion ? undefined : subject,
    antecedent: place === "coordinate" && tenseless ? setting.antecedent : undefined,
    form: hasSubject(linked) ? undefined : form,
    past: isBackshifted && (features.past || setting.past),
    addressed:
      rank < Rank.reason &&
      (features.mood === "imperative" || features.question || setting.addressed || isAdvice(plan)),
  });
}

/** These come first, since a dropped subject is most often that of the clause before. Returns that subject. */
export function transferCoordinates(
  context: Context,
  plan: Plan,
  form: Clause["form"],
  known?: NounPhrase,
): NounPhrase | undefined {
  let previous: NounPhrase | undefined;
  for (const linked of plan.linked) {
    const { place, tenseless, conjunction } = linkOf(linked);
    if (place !== "coordinate") continue;
    const clause = transferLinked(context, plan, linked, tenseless ? form : undefined, previous ?? known);
    plan.fronted.set(linked, [
      clause,
      word((linked.comma && (context.formal || hasSubject(linked))) || !tenseless ? "," : "", linked.comma),
      word(conjunction, linked.endings.at(-1)),
    ]);
    const isCircumstance =
      hasSubject(linked) && clause.subject.kind !== "person" && !context.formal && plan.predicate.transitive;
    previous = clause.agreesWith || isCircumstance ? undefined : clause.subject;
  }
  return previous;
}

/** "Who do you think he is?": the question word of a quoted clause belongs to the sentence. */
function raiseQuestionWord(quoted: Clause, clause: Clause): void {
  if (quoted.subject.asks) {
    clause.objects.push(quoted.subject);
    quoted.showsSubject = false;
    return;
  }
  const list = quoted.objects.some(asks) ? quoted.objects : quoted.adjuncts;
  clause.objects.push(...list.splice(list.findIndex(asks), 1));
}

function quote(plan: Plan, linked: Phrase, quoted: Clause, clause: Clause): Constituent {
  const { conjunction } = linkOf(linked);
  const isWhQuestion = hasQuestionWord(quoted);
  if (isWhQuestion && conjunction === "that" && plan.features.question) raiseQuestionWord(quoted, clause);
  else if (isWhQuestion) quoted.question = "indirect";
  if (quoted.form === "imperative")
    [quoted.form, quoted.opening] = ["infinitive", quoted.opening.filter((part) => "type" in part)];
  const isBare =
    isWhQuestion ||
    quoted.form !== "finite" ||
    (conjunction === "that" && TAKES_BARE_CLAUSE.has(firstWord(plan.predicate.verb.text)));
  return group([word(isBare ? "" : conjunction, linked.endings.at(-1)), quoted]);
}

/** Sets aside the adverbial clauses that go in front, and returns what goes after the clause's own adjuncts. */
export function addLinkedClauses(context: Context, clause: Clause, plan: Plan): Constituent[] {
  const closing: Constituent[] = [];
  for (const linked of plan.linked) {
    const { place, form, conjunction } = linkOf(linked);
    if (place === "coordinate") continue;
    const span = linked.endings.at(-1);
    const other = transferLinked(context, plan, linked, form, clause.agreesWith ? undefined : clause.subject);
    if (place === "object") closing.unshift(quote(plan, linked, other, clause));
    else if (place === "after")
      closing.push(group([word(form === "infinitive" && hasSubject(linked) ? "so that" : conjunction, span), other]));
    else {
      const isUnreal = conjunction === "if" && isCounterfactual(plan);
      if (isUnreal) other.verbs.unshift({ ...auxiliary("have -en"), negative: other.verbs[0].negative });
      if (isUnreal) other.verbs[1].negative = undefined;
      const english = conjunction === "if" && plan.features.past && !isUnreal ? "when" : conjunction;
      plan.fronted.set(linked, [word(english, span), other, word(",")]);
    }
  }
  return closing;
}
