// A predicate's endings → the chain of English verbs, with its tense and polarity.
import { PERSONAL_PRONOUNS } from "../tables/pronouns.ts";
import { isPerson } from "../analysis/noun-classes.ts";
import type { Word } from "../../text/words.ts";
import type { Phrase } from "../analysis/phrases.ts";
import { word, type Clause, type Span, type Verb } from "../generation/structure.ts";
import { firstWord, isModal } from "../generation/verbs.ts";
import type { Found } from "../patterns.ts";
import type { Adverb } from "../tables/adverbs.ts";
import type { Ending } from "../tables/endings.ts";
import { RESULTATIVE_VERBS, STATIVE_VERBS } from "../tables/frames.ts";
import type { Context } from "./context.ts";

/** What the rest of the clause needs to know of its endings. */
export interface Features {
  endings: Found<Ending>[];
  negative: boolean;
  past: boolean;
  question: boolean;
  mood?: Ending["mood"];
  voice?: Ending["voice"];
  subject?: Ending["subject"];
  beneficiary?: "I";
  /** Whether the object may take が, as with desire and potential. */
  objectTakesGa: boolean;
  isVerb: boolean;
  /** Whether a noun outside the clause is its object. */
  gap: boolean;
}

const POTENTIAL: Ending = { name: "potential", verb: "can" };
const REQUEST: Ending = { name: "request", verb: "can", question: true, subject: "you", beneficiary: "I" };
const INVITATION: Ending = { name: "invitation", verb: "would like to", subject: "you" };
const CONJECTURE: Ending = { name: "conjecture", verb: "will" };
const INTENTION: Ending = { name: "intention", verb: "will", subject: "I" };

const DELIBERATION: Ending = { name: "deliberation", verb: "shall", question: true, subject: "I" };

const isSpeaker = ({ topic, case: marker, head }: Phrase): boolean =>
  (topic || marker === "が") && PERSONAL_PRONOUNS.get(head.text) === "I";

/** Settles the endings that mean different things in different clauses. */
function disambiguate(context: Context, phrase: Phrase, found: Found<Ending>, isAsked: boolean): Ending {
  const { rule } = found;
  const has = (test: (ending: Ending) => unknown): boolean => phrase.endings.some((other) => test(other.rule));
  if (
    rule.voice === "passive" &&
    rule.name === "passive" &&
    !context.formal &&
    /^(?:一段|カ変)/.test(phrase.head.conjugation)
  ) {
    const hasAgent = phrase.dependents.some(
      (other) => other.case === "によって" || (other.case === "に" && other.head.category !== "noun"),
    );
    const hasPatient = phrase.dependents.some((other) => other.topic && !isPerson(other));
    const isAbility =
      has(({ negative }) => negative) ||
      (!hasPatient && !has(({ past, continuous, link }) => past || continuous || link));
    if (isAbility && !hasAgent && !phrase.adnominal) return POTENTIAL;
  }
  if (
    isAsked &&
    (rule.name === "request" || rule.name === "favour received") &&
    !has(({ past }) => past) &&
    !rule.verb &&
    !rule.negative
  )
    return REQUEST;
  if (rule.mood === "proposal" && (phrase.kind !== "verb" || /^(?:ある|なる)$/.test(phrase.head.lemma)))
    return CONJECTURE;
  if (
    rule.mood === "proposal" &&
    (phrase.link || has(({ name }) => name === "favour given") || phrase.dependents.some(isSpeaker))
  )
    return INTENTION;
  if (rule.mood === "proposal" && (isAsked || phrase.dependents.some(({ head }) => /^(?:どう|何)$/.test(head.text))))
    return DELIBERATION;
  if (
    isAsked &&
    rule.name === "negation" &&
    phrase.kind === "verb" &&
    phrase.endings.every(({ rule }) => /^(?:negation|question)$/.test(rule.name))
  ) {
    if (/^(?:行く|来る|食べる|飲む|する)$/.test(phrase.head.lemma)) return INVITATION;
  }
  return rule;
}

export function readFeatures(context: Context, phrase: Phrase, isAsked: boolean, gap: boolean): Features {
  const asked = isAsked || phrase.endings.some(({ rule }) => rule.question && !rule.link);
  let endings = phrase.endings.map((found) => {
    const rule = disambiguate(context, phrase, found, asked);
    return rule === found.rule ? found : { ...found, rule };
  });
  if (endings.some(({ rule }) => rule === REQUEST)) endings = endings.filter(({ rule }) => !rule.negative);
  const features: Features = {
    endings,
    negative: phrase.head.lemma === "ない",
    past: false,
    question: asked,
    mood: undefined,
    voice: undefined,
    subject: undefined,
    beneficiary: undefined,
    objectTakesGa: false,
    isVerb: phrase.kind === "verb",
    gap,
  };
  for (const { rule } of endings) {
    features.negative ||= rule.negative === true || rule.name === "lack";
    features.past ||= rule.past === true;
    features.question ||= rule.question === true;
    features.mood = rule.mood ?? features.mood;
    features.voice = rule.voice ?? features.voice;
    features.subject = rule.subject ?? features.subject;
    features.beneficiary ??= rule.beneficiary;
    features.objectTakesGa ||= rule.name === "desire" || rule.name === "potential";
  }
  return features;
}

/** Reads the table's notation: "want to", "keep -ing", "have -en", or a bare modal. */
export function auxiliary(notation: string, span?: Span): Verb {
  const [, text, mark] = /^(.*?) ?( to|-ing|-en)?$/.exec(notation) as RegExpExecArray;
  const takes = mark === "-ing" ? "gerund" : mark === "-en" ? "participle" : mark ? "infinitive" : "base";
  return { word: word(text, span), takes, negative: undefined, object: undefined };
}

function addContinuous(clause: Clause, span: Span, time: Adverb["time"], isNegative: boolean): void {
  const verb = firstWord(clause.verbs[0].word.text);
  if (/^(?:get|become) \w+(?:ed|y)\b/.test(clause.verbs[0].word.text)) {
    clause.verbs[0].word = word(clause.verbs[0].word.text.replace(verb, "be"), clause.verbs[0].word);
  } else if (STATIVE_VERBS.has(verb) || isModal(clause.verbs[0])) {
    if (time === "perfect" && !isModal(clause.verbs[0])) clause.verbs.unshift(auxiliary("have -en", span));
  } else if (RESULTATIVE_VERBS.has(verb) || time === "perfect" || (isNegative && time !== "habit"))
    clause.verbs.unshift(auxiliary("have -en", span));
  else if (time !== "habit") clause.verbs.unshift(auxiliary("be -ing", span));
}

function addVerb(clause: Clause, notation: string, span: Span, time: Adverb["time"]): void {
  const verb = auxiliary(notation, span);
  if (!verb.word.text) return void (clause.form = "gerund");
  const [inner] = clause.verbs;
  // What is guessed about the past or the present is no future.
  const isState = STATIVE_VERBS.has(firstWord(inner.word.text)) && time !== "future";
  if (verb.word.text === "will" && (isModal(inner) || clause.past || isState)) return;
  if (verb.word.text === inner.word.text) return;
  // The past of what is guessed at becomes a perfect: 行ったかもしれない, "may have gone".
  if (clause.past) clause.verbs.unshift(auxiliary("have -en"));
  clause.past = false;
  if (inner.negative && clause.verbs[0] === inner && (isModal(verb) || verb.word.text === "seem"))
    [verb.negative, inner.negative] = [inner.negative, undefined];
  clause.verbs.unshift(verb);
}

function negate(clause: Clause, negation: Word): void {
  const [outermost] = clause.verbs;
  outermost.negative = outermost.negative ? undefined : negation;
}

/** Wraps the clause's verb in its endings, from the innermost out. Returns the words that open the clause. */
export function applyEndings(
  context: Context,
  clause: Clause,
  features: Features,
  causee: Verb["object"],
  time: Adverb["time"],
): Word[] {
  const openers: Word[] = [];
  for (const found of features.endings) {
    const { rule } = found;
    const [outermost] = clause.verbs;
    context.note?.(rule.name, found, rule.verb ?? rule.link?.conjunction ?? rule.opener ?? rule.adverb ?? "");
    if (rule.voice === "passive") {
      if (outermost.takes === "base" && outermost.object) [outermost.takes, outermost.object] = ["infinitive", causee];
      if (firstWord(outermost.word.text) !== "be") clause.verbs.unshift(auxiliary("be -en", found));
    } else if (rule.voice === "causative") {
      const verb = rule.verb ?? (features.mood || features.beneficiary ? "let" : "make");
      if (causee) clause.verbs.unshift({ ...auxiliary(verb, found), object: causee });
    } else if (rule.verb) addVerb(clause, rule.verb, found, time);
    if (rule.continuous) addContinuous(clause, found, time, features.negative && !features.past);
    if (rule.negative) negate(clause, word("not", found));
    if (rule.past && /^(?:should|may|must)$/.test(clause.verbs[0].word.text))
      clause.verbs.splice(1, 0, auxiliary("have -en", found));
    else if (rule.past) clause.past = true;
    if (rule.opener) openers.unshift(word(rule.opener, found));
    if (rule.adverb) clause.middle.push(word(rule.adverb, found));
    const closer = rule.closer ?? (features.isVerb ? rule.degree?.[1] : undefined);
    if (closer) clause.adjuncts.unshift(word(closer, found));
  }
  return openers;
}
