// Clauses inside noun phrases: relative clauses, and those that の and こと make nouns of.
import { isPredicate, type Phrase } from "../analysis/phrases.ts";
import { PRONOUN_FORMS } from "../generation/generate.ts";
import { group, nounPhrase, word, type Clause, type Constituent, type NounPhrase } from "../generation/structure.ts";
import { firstWord } from "../generation/verbs.ts";
import { wordSet } from "../patterns.ts";
import { TAKES_GERUND, TAKES_THAT } from "../tables/frames.ts";
import { PERSONAL_PRONOUNS } from "../tables/pronouns.ts";
import { transferClause } from "./clauses.ts";
import type { Context } from "./context.ts";
import type { Position } from "./nouns.ts";
import { lacksObject } from "./predicates.ts";

/** English nouns whose clause says what they are for or about, and has no gap. */
const TAKES_INFINITIVE = wordSet(
  "time way method chance opportunity plan right courage need ability reason money effort promise",
);
const RELATIVE_ADVERBS: Record<string, string | undefined> = {
  place: "where",
  time: "when",
  day: "when",
  date: "when",
};

const hasSubject = ({ dependents }: Phrase): boolean =>
  dependents.some((other) => other.case === "が" || (other.topic && !other.case));
const isTenseless = ({ endings, kind }: Phrase): boolean =>
  kind === "verb" && !endings.some(({ rule }) => rule.past || rule.continuous || rule.negative || rule.subject);

/** `japanese` is the head of `noun` as it was written. A group goes after the noun, and anything else before it. */
export function relativeClause(
  context: Context,
  phrase: Phrase,
  japanese: string,
  noun: NounPhrase,
  { subject }: Position,
): Constituent {
  const english = noun.common?.text ?? "";
  const { link } = phrase;
  const hasGap = lacksObject(context, phrase);
  const introduced = (rule: string, introducer: string, setting: Parameters<typeof transferClause>[2]): Constituent => {
    context.note?.(rule, phrase.head, introducer);
    return group([word(introducer), transferClause(context, phrase, setting)]);
  };
  if (link?.form || (TAKES_INFINITIVE.has(english) && !hasSubject(phrase) && isTenseless(phrase))) {
    return introduced("infinitive after a noun", "", { subject, form: "infinitive" });
  }
  if (link) return introduced("clause in apposition", link.conjunction, { subject });
  const isOwnSubject =
    phrase.dependents.every((other) => other.case !== "が" || !PERSONAL_PRONOUNS.has(other.head.text)) &&
    phrase.kind !== "copula";
  const isActor = noun.kind === "person" || noun.kind === "group" || noun.kind === "animal";
  if (hasGap && (hasSubject(phrase) || !(isActor || context.formal)))
    return introduced("relative clause on the object", "", { subject, gap: true });
  if ((hasSubject(phrase) && !(isActor && isOwnSubject)) || (noun.kind in RELATIVE_ADVERBS && noun.kind !== "place")) {
    const isPlace = /^(?:in|at)$/.test(context.lexicon.get("adjunct", `${japanese}で`) ?? "") || noun.kind === "group";
    const adverb = english === "reason" ? "why" : (RELATIVE_ADVERBS[noun.kind] ?? (isPlace ? "where" : "that"));
    return introduced("relative clause on an adjunct", adverb, { subject });
  }
  context.note?.("relative clause on the subject", phrase.head, noun.kind === "person" ? "who" : "that");
  const clause = transferClause(context, phrase, { antecedent: noun, gap: hasGap });
  const [first] = clause.verbs;
  const isReducible =
    !clause.showsSubject && first.word.text === "be" && first.takes && !first.negative && !clause.opening.length;
  const isBare =
    !clause.showsSubject &&
    !first.negative &&
    clause.objects.length + clause.adjuncts.length + clause.opening.length === 0;
  // "The different opinion", not "the opinion that was different".
  if (isBare && /^be \w+$/.test(first.word.text)) return word(first.word.text.slice("be ".length), first.word);
  if (isReducible) {
    const reduced: Clause = {
      ...clause,
      form: first.takes === "gerund" ? "gerund" : "participle",
      verbs: clause.verbs.slice(1),
    };
    return isBare && reduced.verbs.length === 1 && !reduced.verbs[0].word.text.includes(" ")
      ? reduced
      : group([reduced]);
  }
  return group([word(clause.showsSubject ? "whose" : noun.kind === "person" ? "who" : "that"), clause]);
}

/** Gives nothing unless the phrase is の, こと or もの after something that it makes a noun of. */
export function nominalize(
  context: Context,
  phrase: Phrase,
  content: Phrase | undefined,
  position: Position,
): NounPhrase | undefined {
  const { lemma } = phrase.head;
  if (!content || phrase.tokens.length > 1 || !/^(?:の|こと|もの|ところ)$/.test(lemma)) return undefined;
  const owner = PERSONAL_PRONOUNS.get(content.head.text);
  if (owner && lemma !== "こと" && lemma !== "ところ")
    return nounPhrase(word(PRONOUN_FORMS[owner].alone, content.head));
  const isBareAdjective = content.kind === "adjective" && !hasSubject(content) && !content.link;
  if (!isPredicate(content) || isBareAdjective || lemma === "ところ") return undefined;
  const { subject, role } = position;
  const verb = firstWord(position.verb ?? "");
  if (
    lacksObject(context, content) &&
    !content.link &&
    (hasSubject(content) || !isTenseless(content) || lemma === "もの")
  ) {
    const english =
      role === "object" && /^(?:be|have)$/.test(verb) ? (position.negative ? "anything" : "something") : "what";
    context.note?.("free relative", phrase.head, english);
    return nounPhrase(group([word(english, phrase.head), transferClause(context, content, { subject, gap: true })]));
  }
  if (lemma === "もの") return undefined;
  if (role === "object" && /^(?:see|hear|watch)$/.test(verb) && hasSubject(content) && content.kind === "verb") {
    context.note?.("perception", phrase.head, "gerund");
    const clause = transferClause(context, content, { subject, form: "gerund" });
    if (clause.verbs[0].takes === "gerund") clause.verbs.shift();
    return nounPhrase(group([clause]));
  }
  const isFinite =
    hasSubject(content) ||
    content.link !== undefined ||
    (role === "object" && TAKES_THAT.has(verb)) ||
    content.kind !== "verb";
  const isGerund =
    role === "oblique" ||
    TAKES_GERUND.has(verb) ||
    position.verb?.includes(" ") ||
    (role === "subject" && verb !== "be");
  const form = isFinite ? "finite" : isGerund ? "gerund" : "infinitive";
  context.note?.("nominalizer", phrase.head, form);
  const introducer = word(isFinite ? (role === "oblique" ? "the fact that" : "that") : "", phrase.head);
  return nounPhrase(group([introducer, transferClause(context, content, { subject, form })]), "clause");
}
