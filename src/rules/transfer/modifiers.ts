// The adverbs and adjuncts of a clause, each in its English place.
import { isPredicate, type Phrase } from "../analysis/phrases.ts";
import { group, isWord, word, type Clause, type Constituent } from "../generation/structure.ts";
import type { Adverb } from "../tables/adverbs.ts";
import { SET_PHRASES } from "../tables/set-phrases.ts";
import { grade, isCompared, isDegreeAdverb, listedAdverb } from "./adjectives.ts";
import { isTime, prepositionalPhrase } from "./adjuncts.ts";
import { transferCompound } from "./compound-nouns.ts";
import type { Context } from "./context.ts";
import type { Features } from "./endings.ts";
import { isResult, type Predicate } from "./predicates.ts";
import { USED, type Roles } from "./roles.ts";
import { transferAsides, transferSymbol } from "./sentences.ts";
import { adverbFor } from "./vocabulary.ts";

/** A phrase that is neither a noun nor a predicate. `siblings` may hold a standard of comparison. */
export function transferAdverb(context: Context, phrase: Phrase, siblings: readonly Phrase[] = []): Constituent {
  const { head, tokens } = phrase;
  if (head.category === "symbol" || head.category === "comma" || head.category === "stop")
    return transferSymbol(context, head);
  if (phrase.kind === "interjection") {
    const english =
      SET_PHRASES.get(head.lemma) ?? context.lexicon.get("greeting", head.lemma) ?? adverbFor(context, head);
    return group([word(english, head), ...transferAsides(context, phrase)]);
  }
  if (tokens.length > 1) return transferCompound(context, tokens);
  const listed = listedAdverb(phrase);
  const english = listed?.withVerb ?? listed?.english ?? adverbFor(context, head);
  const isGradable = head.category === "adjective" || head.category === "noun" || english === "well";
  return grade(english, phrase, [...phrase.dependents, ...(isGradable ? siblings.filter(isCompared) : [])]).english;
}

export interface Modifiers {
  time?: Adverb["time"];
  /** Whether an adverb such as "never" says the negation. */
  negated: boolean;
}

/** Adds all the dependents that are not arguments or clauses. Adjuncts come out in mirror order, with times last. */
export function addModifiers(
  context: Context,
  clause: Clause,
  phrase: Phrase,
  predicate: Predicate,
  roles: Roles,
  features: Features,
): Modifiers {
  const modifiers: Modifiers = { time: undefined, negated: false };
  const [manners, places, times]: Constituent[][] = [[], [], []];
  const { subject, object, recipient, complement, causee } = roles;
  const addListed = (adverb: Adverb, dependent: Phrase): void => {
    const { head } = dependent;
    modifiers.time ??= adverb.time;
    if (features.negative && adverb.negative) times.push(word(adverb.negative, head));
    else if (features.negative && adverb.negating) {
      clause.middle.push(word(adverb.negating, head));
      modifiers.negated = true;
    } else if (adverb.place === "question")
      manners.push(
        group(
          [
            word(
              adverb.english === "how" && predicate.verb.text.match(/^(?:do|think)$/) ? "what" : adverb.english,
              head,
            ),
          ],
          true,
        ),
      );
    else if (adverb.place === "degree" && predicate.adjective === undefined && !adverb.withVerb)
      clause.middle.push(word(adverb.english, head));
    else if (adverb.place === "opening") clause.opening.push(word(adverb.english, head));
    else if (adverb.place === "middle") clause.middle.push(word(adverb.english, head));
    else (adverb.place === "time" ? times : manners).push(transferAdverb(context, dependent, predicate.dependents));
  };
  for (const dependent of predicate.dependents) {
    const fixed = roles.prepositions.get(dependent);
    if (
      isPredicate(dependent) ||
      fixed === USED ||
      [subject, object, recipient, complement, causee].includes(dependent)
    )
      continue;
    if ((predicate.nominal && (dependent.adnominal || dependent.conjunction)) || isResult(dependent, phrase)) continue;
    if (predicate.adjective !== undefined && isDegreeAdverb(dependent)) continue;
    const adverb = dependent.dependents.every(isDegreeAdverb) ? listedAdverb(dependent) : undefined;
    if (adverb) addListed(adverb, dependent);
    else if (dependent.kind === "interjection" || dependent.head.category === "conjunction")
      clause.opening.push(transferAdverb(context, dependent), word(","));
    else if (dependent.kind !== "noun") manners.push(transferAdverb(context, dependent, predicate.dependents));
    else {
      const governed = context.lexicon.get(
        "government",
        `${predicate.adjective ?? predicate.verb.text} ${dependent.case}`,
      );
      const { english, article } =
        predicate.collocation?.phrase === dependent
          ? predicate.collocation
          : { english: undefined, article: undefined };
      const position = {
        role: "oblique",
        subject: clause.subject,
        negative: features.negative,
        english,
        article,
        extra: roles.extras.get(dependent),
      } as const;
      const isLocation = dependent.case === "に" && (predicate.exists || predicate.nominal);
      const usual = isLocation ? context.lexicon.get("adjunct", `${dependent.head.text}に`) : undefined;
      const adjunct = prepositionalPhrase(context, dependent, position, {
        governed: isLocation ? (usual && usual !== "to" ? usual : "in") : governed,
        fixed,
      });
      const isAddressed = !dependent.particles.length && dependent.comma && !isTime(adjunct.noun);
      const isFronted =
        (dependent.comma || dependent.topic) &&
        context.formal &&
        (isTime(adjunct.noun) || dependent.topic) &&
        !phrase.adnominal;
      if (adjunct.noun.kind === "duration" && adjunct.preposition?.text === "for") modifiers.time ??= "perfect";
      if (isAddressed || isFronted) clause.opening.push(adjunct, word(","));
      else if (isTime(adjunct.noun)) times.unshift(adjunct);
      else if (fixed && fixed !== "by") manners.unshift(adjunct);
      else places.unshift(adjunct);
    }
  }
  const isComparing =
    predicate.adjective === undefined &&
    predicate.dependents.some(isCompared) &&
    !predicate.dependents.some(({ kind }) => kind === "adverb");
  if (isComparing) manners.push(word(/^(?:like|love)$/.test(predicate.verb.text) ? "better" : "more"));
  const comparesLast = places.some(
    (place) => !isWord(place) && "preposition" in place && place.preposition?.text === "than",
  );
  clause.adjuncts.push(
    ...(comparesLast || places.length > 1 ? [...manners, ...places] : [...places, ...manners]),
    ...times,
  );
  return modifiers;
}
