// Chooses the English verb of a clause: by idiom, by collocation, by frame, or else from the lexicon.
import { isCompared } from "./adjectives.ts";
import type { Features } from "./endings.ts";
import type { Word } from "../../text/words.ts";
import { isPerson } from "../analysis/noun-classes.ts";
import type { Phrase } from "../analysis/phrases.ts";
import { word } from "../generation/structure.ts";
import { AMOUNTS, APPEARANCES, EXISTENCE, FRAMES, SENSATIONS, type Frame } from "../tables/frames.ts";
import { PRONOUNS } from "../tables/pronouns.ts";
import type { Context } from "./context.ts";
import { adjectiveFor, verbFor } from "./vocabulary.ts";

export interface Collocation {
  phrase: Phrase;
  role: string;
  english: string;
  article: string;
}

export interface Predicate {
  verb: Word;
  /** The Japanese by which the lexicon knows what it governs. */
  key: string;
  transitive: boolean;
  frame: Frame;
  /** What follows "be": an English adjective, or the phrase's own noun. */
  adjective?: string;
  nominal?: true;
  exists?: true;
  /** How much of it there is. */
  amount?: Word;
  /** The dependents that an idiom has not used up. */
  dependents: Phrase[];
  collocation?: Collocation;
}

const NO_FRAME: Frame = {};
const ABLE: Frame = { modal: "can" };
const EXPERIENCES = /^(?:be|get|have|feel|become|rain|snow|notice|realize|take|lose|smell)\b/;
const hasCase = (phrases: readonly Phrase[], marker: string): boolean =>
  phrases.some((phrase) => phrase.case === marker);
const isQuotation = ({ link }: Phrase): boolean => link?.place === "object";
const isTransitive = (frame?: Frame): boolean => frame?.cases?.が === "object" || frame?.transitive === true;
const isExistence = (phrase: Phrase): boolean => phrase.kind !== "copula" && EXISTENCE.has(phrase.head.lemma);

export const isVerbalNoun = ({ key }: Predicate): boolean => key.length > 3 && key.endsWith("する");
const copula = ({ endings }: Phrase): Word =>
  word(
    "be",
    endings.find(({ rule }) => rule.name === "copula"),
  );

function createPredicate(verb: Word, phrase: Phrase, fields: Partial<Predicate>): Predicate {
  const { key = phrase.head.lemma, transitive = false, frame = NO_FRAME, dependents = phrase.dependents } = fields;
  const { adjective, nominal, exists, amount, collocation } = fields;
  return { verb, key, transitive, frame, adjective, nominal, exists, amount, dependents, collocation };
}

/** The cases that a noun may have: は, も and no particle at all can hide が or を. */
function casesOf({ case: marker, kind, particles }: Phrase): string[] {
  if (kind !== "noun" || particles.some(({ rule }) => rule.preposition)) return [];
  return marker ? [marker] : ["を", "が"];
}

/** 風邪を引く is "catch a cold", and 勉強をする is 勉強する. */
function findIdiom(context: Context, phrase: Phrase): Predicate | undefined {
  const { lexicon } = context;
  const { head, dependents } = phrase;
  for (const noun of dependents.slice(-3).reverse()) {
    if (
      noun.tokens.length > 1 ||
      noun.head.word ||
      noun.head.category === "pronoun" ||
      noun.particles.some(({ rule }) => rule.before)
    )
      continue;
    for (const marker of casesOf(noun)) {
      const key = noun.head.text + marker + head.lemma;
      const isAble = head.lemma === "できる" && marker === "が";
      const isLight = isAble || (head.lemma === "する" && marker === "を" && !lexicon.get("collocation", key));
      const idiom = lexicon.fields("verb", key);
      const verb =
        isLight && (!idiom || idiom[0].startsWith("be "))
          ? (lexicon.fields("verb", `${noun.head.text}する`) ?? idiom)
          : idiom;
      const adjective = verb ? undefined : lexicon.get("adjective", key);
      const [modifier, ...others] = noun.dependents;
      const isOwned =
        modifier?.kind === "noun" &&
        modifier.adnominal &&
        !modifier.case &&
        others.length === 0 &&
        (marker !== "が" || isAble);
      if (
        (!verb && !adjective) ||
        (modifier && !isOwned) ||
        (adjective && head.lemma === "ない" && !hasTopic(dependents, noun))
      )
        continue;
      if (isOwned && verb && verb !== idiom && verb[1] !== "t" && isPerson(modifier)) continue;
      // In 花が咲く the noun is a real subject, unlike in 腹が立つ.
      if (verb && marker === "が" && !isAble && !hasTopic(dependents, noun) && !EXPERIENCES.test(verb[0])) continue;
      // 彼の世話をする looks after him.
      const owner = isOwned ? [{ ...modifier, adnominal: false, case: "を" }] : [];
      const rest = dependents.flatMap((other) => (other === noun ? owner : [other]));
      const span = { start: noun.head.start, end: head.end };
      context.note?.("idiom", span, verb?.[0] ?? adjective ?? "");
      return createPredicate(word(verb?.[0] ?? "be", span), phrase, {
        key: isLight ? `${noun.head.text}する` : key,
        adjective,
        dependents: rest,
        frame: isAble ? ABLE : NO_FRAME,
      });
    }
  }
  return undefined;
}

const hasTopic = (dependents: readonly Phrase[], except: Phrase): boolean =>
  dependents.some((other) => other.topic && other !== except);

/** 薬を飲む takes medicine. */
function findCollocation(context: Context, { head, dependents }: Phrase): [string, Collocation] | undefined {
  for (const phrase of dependents.slice(-3).reverse()) {
    for (const marker of casesOf(phrase)) {
      const fields = context.lexicon.fields("collocation", phrase.head.text + marker + head.lemma);
      if (!fields || isPerson(phrase) || phrase.head.category === "pronoun") continue;
      const [verb, role, english, article] = fields;
      context.note?.("collocation", phrase.head, `${verb} ${english}`);
      return [verb, { phrase, role, english, article }];
    }
  }
  return undefined;
}

/** なる and する with an adjective or a noun for their result. */
export function isResult(dependent: Phrase, predicate: Phrase): boolean {
  const takesResult = /^(?:なる|する|見える|感じる|思う|思える|聞こえる)$/.test(predicate.head.lemma);
  const isAdjective = dependent.head.category === "adjective" || dependent.head.detail.includes("形容動詞");
  return takesResult && dependent.kind === "adverb" && isAdjective && dependent === predicate.dependents.at(-1);
}

function verbOfFrame(phrase: Phrase, frame: Frame, features: Features): [verb: string | undefined, frame: Frame] {
  const { head, dependents } = phrase;
  const hasResult = dependents.some((other) => isResult(other, phrase));
  if (head.lemma === "する" && (hasResult || hasCase(dependents, "に") || hasCase(dependents, "と"))) {
    if (hasResult || hasCase(dependents, "に"))
      return [hasResult || hasCase(dependents, "を") ? "make" : "decide on", frame];
    return ["regard", FRAMES.get("みなす") ?? frame];
  }
  if (hasResult && /^(?:見える|聞こえる)$/.test(head.lemma))
    return [head.lemma === "見える" ? "look" : "sound", NO_FRAME];
  if (dependents.some(({ link }) => link?.form === "infinitive") && frame.withInfinitive)
    return [frame.withInfinitive, { cases: { に: "recipient" } }];
  if (head.lemma === "なる" && hasResult && features.endings.every(({ rule }) => !rule.past)) return ["get", frame];
  if (frame.verb === "take" && dependents.some(({ head }) => /^(?:いくら|円|ドル|お?金|費用)$/.test(head.text)))
    return ["cost", frame];
  if (head.lemma === "する" && dependents.some((other) => other.case === "を" && APPEARANCES.has(other.head.text)))
    return ["have", NO_FRAME];
  const sensation =
    head.lemma === "する" && dependents.find((other) => other.case === "が" && SENSATIONS.has(other.head.text));
  if (sensation) return [SENSATIONS.get(sensation.head.text), { cases: { が: "object" } }];
  if (
    head.lemma === "教える" &&
    dependents.some((other) => other.case === "を" && /(?:語|学|史)$/.test(other.head.text))
  )
    return ["teach", frame];
  if (frame.continuous && features.endings.some(({ rule }) => rule.continuous)) return [frame.continuous, NO_FRAME];
  if (dependents.some(isQuotation)) return [frame.withClause ?? frame.verb, frame];
  const hasObject =
    hasCase(dependents, "を") || features.gap || (frame.cases?.が === "object" && hasCase(dependents, "が"));
  return [(hasObject && frame.withObject) || frame.verb, frame];
}

export function choosePredicate(context: Context, phrase: Phrase, features: Features): Predicate {
  const { head, dependents, kind } = phrase;
  if (kind === "copula") return createPredicate(copula(phrase), phrase, { nominal: true });
  const idiom = findIdiom(context, phrase);
  if (idiom) return idiom;
  const amount =
    dependents.some((other) => other.case === "が" && other.head.lemma !== "の") && !dependents.some(isCompared)
      ? AMOUNTS.get(head.lemma)
      : undefined;
  if (amount) return createPredicate(word("be"), phrase, { exists: true, amount: word(amount, head) });
  if (isExistence(phrase)) return createPredicate(word("be", head), phrase, { exists: true });
  const [framed, frame] = verbOfFrame(
    phrase,
    (phrase.tokens.length === 1 && FRAMES.get(head.lemma)) || NO_FRAME,
    features,
  );
  if (kind === "adjective" && !framed) {
    const adjective = head.word || head.inside ? "" : adjectiveFor(context, head);
    return createPredicate(copula(phrase), phrase, { frame: hasCase(dependents, "が") ? NO_FRAME : frame, adjective });
  }
  const [collocated, collocation] =
    (kind === "verb" && !frame.modal && framed !== "have" && findCollocation(context, phrase)) || [];
  const listed = kind === "verb" ? verbFor(context, head) : undefined;
  const verb = word((collocated || framed) ?? listed?.english ?? "be", head);
  context.note?.(framed && !collocated ? "frame" : "verb", head, verb.text);
  const transitive = isTransitive(frame) || (listed?.transitive ?? false);
  return createPredicate(verb, phrase, { transitive, frame, collocation });
}

/** Whether a clause has a transitive verb and nothing to be its object, so that a noun outside it can be. */
export function lacksObject(context: Context, phrase: Phrase): boolean {
  const { dependents, endings, head } = phrase;
  if (phrase.kind === "copula" || endings.some(({ rule }) => rule.voice === "passive")) return false;
  if (hasCase(dependents, "を") || dependents.some(isQuotation) || dependents.some((other) => isResult(other, phrase)))
    return false;
  const frame = FRAMES.get(head.lemma);
  if (frame?.cases?.が === "object") return dependents.every((other) => other.case !== "が" || isPerson(other));
  if (dependents.some((other) => PRONOUNS.has(other.head.text) && !other.case && !other.topic)) return false;
  return phrase.kind === "verb" && (isTransitive(frame) || context.lexicon.fields("verb", head.lemma)?.[1] === "t");
}
