// The adverbs and adjuncts of a clause, each in its English place.
import { firstWord } from "../generation/verbs.ts";
import { DONE_WELL, QUOTING } from "../tables/frames.ts";
import type { Word } from "../../text/words.ts";
import { isAdverbialNoun } from "../analysis/noun-classes.ts";
import { isPredicate, type Phrase } from "../analysis/phrases.ts";
import { group, word, type Clause, type Constituent, type NounPhrase } from "../generation/structure.ts";
import type { Adverb } from "../tables/adverbs.ts";
import { PRONOUNS } from "../tables/pronouns.ts";
import { SET_PHRASES } from "../tables/set-phrases.ts";
import { grade, isCompared, isDegreeAdverb, listedAdverb } from "./adjectives.ts";
import { isTime, prepositionalPhrase } from "./adjuncts.ts";
import type { Plan } from "./arguments.ts";
import { transferCompound } from "./compound-nouns.ts";
import type { Context } from "./context.ts";
import { modifiesNoun } from "./nouns.ts";
import { isResult } from "./predicates.ts";
import { transferAsides, transferSymbol } from "./sentences.ts";
import { adverbFor } from "./vocabulary.ts";

/** A phrase that is neither a noun nor a predicate. `siblings` may hold a standard of comparison. */
export function transferAdverb(context: Context, phrase: Phrase, siblings: readonly Phrase[] = []): Constituent {
  const { head, tokens } = phrase;
  const asides = transferAsides(context, phrase);
  if (head.category === "symbol" || head.category === "comma" || head.category === "stop")
    return group([transferSymbol(context, head), ...asides]);
  if (phrase.kind === "interjection") {
    const english =
      SET_PHRASES.get(head.lemma) ?? context.lexicon.get("greeting", head.lemma) ?? adverbFor(context, head);
    return group([word(english, head), ...asides]);
  }
  if (tokens.length > 1) return group([word("in"), transferCompound(context, tokens), ...asides]);
  const listed = listedAdverb(phrase);
  const english = listed?.withVerb ?? listed?.english ?? adverbFor(context, head);
  const isGradable = head.category === "adjective" || head.category === "noun" || english === "well";
  const standards = isGradable && listed?.place !== "time" ? siblings.filter(isCompared) : [];
  return group(
    [grade(english, phrase, [...phrase.dependents, ...standards]).english, ...asides],
    listed?.place === "question",
  );
}

export interface Modifiers {
  time?: Adverb["time"];
  /** Whether a word such as "never" or "only" says the negation. */
  negated: boolean;
  please?: Word;
}

class ModifierSorter implements Modifiers {
  time?: Adverb["time"];
  negated = false;
  please?: Word;
  /** Those that the verb governs, then the others, in the mirror image of their Japanese order. */
  readonly governed: Constituent[] = [];
  readonly places: Constituent[] = [];
  readonly manners: Constituent[] = [];
  readonly times: Constituent[] = [];

  constructor(
    private readonly context: Context,
    private readonly clause: Clause,
    private readonly plan: Plan,
  ) {}

  add(dependent: Phrase): void {
    const { context, clause, plan } = this;
    const adverb = dependent.dependents.every(isDegreeAdverb) ? listedAdverb(dependent) : undefined;
    if (adverb) this.addListed(adverb, dependent);
    else if (dependent.kind === "noun") this.addNoun(dependent);
    else if (dependent.kind === "interjection" || dependent.head.category === "conjunction") {
      clause.opening.push(transferAdverb(context, dependent), word(","));
    } else this.manners.push(transferAdverb(context, dependent, plan.predicate.dependents));
  }

  private addListed(adverb: Adverb, dependent: Phrase): void {
    const { context, clause } = this;
    const { features, predicate } = this.plan;
    const { english, place } = adverb;
    const { head } = dependent;
    const isState =
      predicate.verb.text.startsWith("be ") ||
      (predicate.verb.text.startsWith("get ") && features.endings.some(({ rule }) => rule.continuous));
    this.time ??= adverb.time;
    if (features.negative && adverb.negative) this.times.push(word(adverb.negative, head));
    else if (features.negative && adverb.negating) {
      clause.middle.push(word(adverb.negating, head));
      this.negated = true;
    } else if (
      english === "already" &&
      features.isVerb &&
      !features.past &&
      !features.endings.some(({ rule }) => rule.continuous)
    ) {
      this.times.push(word("now", head));
    } else if (
      head.text === "よく" &&
      features.isVerb &&
      !features.negative &&
      !DONE_WELL.has(firstWord(predicate.verb.text))
    ) {
      clause.middle.push(word("often", head));
      this.time ??= "habit";
    } else if (/^(?:なん|何)[とて]$/.test(head.text) && QUOTING.has(predicate.key))
      this.manners.push(group([word("what", head)], true));
    else if (english === "please") this.please = word(english, head);
    else if (place === "question") {
      const asksWhat = head.text === "どう" && /^(?:do|think)$/.test(predicate.verb.text);
      this.manners.push(group([word(asksWhat ? "what" : english, head)], true));
    } else if (place === "opening") clause.opening.push(word(english, head));
    else if (place === "middle" || (place === "degree" && english && (!adverb.withVerb || isState)))
      clause.middle.push(word(english, head));
    else (place === "time" ? this.times : this.manners).push(transferAdverb(context, dependent, predicate.dependents));
  }

  /** The preposition that the verb usually takes. Being somewhere depends on the place instead. */
  private usualPreposition({ case: marker, head }: Phrase): string | undefined {
    const { lexicon } = this.context;
    const { predicate } = this.plan;
    if (marker !== "に" || !(predicate.exists || predicate.nominal))
      return lexicon.get("government", marker + predicate.key);
    const usual = lexicon.get("adjunct", `${head.text}に`);
    return usual && usual !== "to" ? usual : "in";
  }

  private addNoun(dependent: Phrase): void {
    const { context, clause } = this;
    const { phrase, predicate, features, roles } = this.plan;
    const collocation = predicate.collocation?.phrase === dependent ? predicate.collocation : undefined;
    const [fixed, governed] = [roles.prepositions.get(dependent), this.usualPreposition(dependent)];
    const adjunct = prepositionalPhrase(
      context,
      dependent,
      {
        role: "oblique",
        subject: clause.subject,
        negative: features.negative,
        english: collocation?.english,
        article: collocation?.article,
        extra: roles.extras.get(dependent),
      },
      { governed, fixed },
    );
    const noun = adjunct.parts[0] as NounPhrase;
    const preposition = adjunct.preposition?.text;
    const isSetOff = dependent.comma !== undefined && !phrase.adnominal && !noun.asks;
    const isFronted =
      isSetOff && (dependent.particles.length === 0 ? !isTime(noun) || context.formal : context.formal && !fixed);
    if (noun.kind === "duration" && preposition === "for") this.time ??= "perfect";
    const isOngoing =
      features.endings.some(({ rule }) => rule.continuous) &&
      !predicate.dependents.some((other) => other.case === "まで");
    if (preposition === "from" && isTime(noun) && isOngoing) adjunct.preposition = word("since", adjunct.preposition);
    if (adjunct.preposition?.text === "since") this.time ??= "perfect";
    if (isFronted || (dependent.topic && context.formal)) clause.opening.push(adjunct, word(","));
    else if (dependent.case === "より") this.times.unshift(adjunct);
    else if (dependent.case === "まで") (isTime(noun) ? this.times : this.manners).push(adjunct);
    else if (isTime(noun)) this.times.unshift(adjunct);
    else if (dependent.case === "から" && predicate.dependents.some((other) => /^[へに]$/.test(other.case)))
      this.governed.push(adjunct);
    else if (preposition !== "by" && (fixed ?? governed) === preposition && dependent.case !== "で")
      this.governed.push(adjunct);
    else this.places.unshift(adjunct);
  }
}

/** も is "also" unless it lists things, or stresses a number or a question word. */
function addAlso(context: Context, clause: Clause, { predicate, features }: Plan): void {
  const marked = predicate.dependents.filter(({ particles }) => particles.some(({ rule }) => rule.focus === "also"));
  if (marked.length !== 1 || isAdverbialNoun(marked[0]) || PRONOUNS.get(marked[0].head.text)?.indefinite) return;
  if (marked[0].case === "より" || marked[0].particles.some(({ rule }) => rule.before)) return;
  const span = marked[0].particles.at(-1);
  if (marked[0].head.category !== "pronoun" || context.formal)
    clause.middle.push(word(features.negative ? "" : "also", span));
  else clause.adjuncts.push(word(features.negative ? "either" : ", too", span));
}

/** Adds all the dependents that are not arguments. What goes in front keeps its Japanese order. */
export function addModifiers(context: Context, clause: Clause, plan: Plan): Modifiers {
  const { phrase, predicate, roles, fronted } = plan;
  const { dependents } = predicate;
  const sorter = new ModifierSorter(context, clause, plan);
  for (const dependent of dependents) {
    sorter.negated ||= dependent.particles.some(({ rule }) => rule.focus === "only");
    if (isPredicate(dependent)) clause.opening.push(...(fronted.get(dependent) ?? []));
    else if (roles.placed.has(dependent) || isResult(dependent, phrase)) continue;
    else if (
      predicate.nominal ? !modifiesNoun(dependent) : predicate.adjective === undefined || !isDegreeAdverb(dependent)
    )
      sorter.add(dependent);
  }
  const needsDegree =
    predicate.adjective === undefined && !predicate.nominal && !dependents.some(({ kind }) => kind === "adverb");
  if (needsDegree && dependents.some(isCompared))
    sorter.manners.unshift(word(/^(?:like|love)$/.test(predicate.verb.text) ? "better" : "more"));
  clause.adjuncts.push(...sorter.governed, ...sorter.places, ...sorter.manners, ...sorter.times);
  if (roles.stress && !plan.features.negative) clause.middle.unshift(word("all", roles.stress.head));
  addAlso(context, clause, plan);
  return sorter;
}
