// Nouns that are not arguments: which preposition each particle becomes.
import type { Phrase } from "../analysis/phrases.ts";
import { group, isWord, word, type Group, type NounPhrase } from "../generation/structure.ts";
import { DEFAULT_PREPOSITIONS } from "../tables/particles.ts";
import type { Context } from "./context.ts";
import { transferNoun, type Position } from "./nouns.ts";

/** By the kind of noun, after に or no particle at all. */
const TIME_PREPOSITIONS: Record<string, string | undefined> = {
  clock: "at",
  day: "on",
  date: "in",
  age: "at",
  time: "in",
};
const isPreposition = (role: string | undefined): role is string =>
  role !== undefined && !/^(?:subject|object|compound|'s)$/.test(role);

export const isTime = ({ kind }: NounPhrase): boolean =>
  kind in TIME_PREPOSITIONS || kind === "duration" || kind === "frequency";

function choosePreposition(context: Context, phrase: Phrase, noun: NounPhrase, governed?: string): string {
  const marker = phrase.case;
  const usual = context.lexicon.get("adjunct", phrase.head.text + (marker || "に"));
  if (noun.adverbial && /^[にでへを]?$/.test(marker)) return "";
  if (marker === "まで") return isTime(noun) ? "until" : "to";
  if (marker === "に" || !marker) {
    const time = TIME_PREPOSITIONS[noun.kind];
    if (
      noun.kind === "time" &&
      noun.determiner &&
      isWord(noun.determiner) &&
      /^(?:this|that|every|the next)$/.test(noun.determiner.text)
    )
      return "";
    if (time) return noun.kind === "time" ? (usual ?? time) : time;
    if (!marker) return noun.kind === "duration" ? "for" : "";
    if (noun.kind === "duration") return "in";
  }
  const choices = marker === "で" ? [usual, governed] : [governed, usual];
  if (marker === "で" && !usual && noun.kind === "place") return "in";
  return choices.find(isPreposition) ?? DEFAULT_PREPOSITIONS[marker] ?? "";
}

/**
 * The group's first part is the noun. `governed` is the preposition that the verb usually takes, and `fixed` one that
 * a frame or a collocation demands.
 */
export function prepositionalPhrase(
  context: Context,
  phrase: Phrase,
  position: Position,
  { governed, fixed }: { governed?: string; fixed?: string } = {},
): Group {
  const [usual, usualArticle] = context.lexicon.fields("adjunct", phrase.head.text + phrase.case) ?? [];
  const isUsual = (fixed ?? (phrase.case === "で" ? usual : (governed ?? usual))) === usual;
  if (isUsual) position.article ??= usualArticle;
  const noun = transferNoun(context, phrase, position);
  const postposition = phrase.particles.findLast(({ rule }) => rule.preposition);
  const span = postposition ?? phrase.particles.findLast(({ rule }) => rule.case);
  const { afterDuration, preposition } = postposition?.rule ?? {};
  if (afterDuration && noun.kind === "duration") return group([noun, word(afterDuration, span)], noun.asks);
  let english =
    preposition ??
    (fixed !== undefined && !isTime(noun) && !noun.adverbial
      ? fixed
      : choosePreposition(context, phrase, noun, governed));
  if (
    noun.common?.text === "house" &&
    !phrase.dependents.length &&
    phrase.tokens.length === 1 &&
    /^(?:to|at|in)$/.test(english)
  ) {
    [noun.head, noun.determiner, english] = [word("home", noun.common), undefined, english === "to" ? "" : "at"];
  }
  if (english === "between" && !noun.plural) english = noun.kind === "duration" ? "for" : "during";
  if (english === "in" && postposition && noun.kind === "time") english = "during";
  if (preposition && phrase.case === "から") english = preposition === "in" ? "from" : `from ${english}`;
  if (span) context.note?.("particle", span, english);
  const before =
    noun.before.length && isWord(noun.before[0]) && /^(?:only|even)$/.test(noun.before[0].text)
      ? noun.before.shift()
      : undefined;
  const text = before && isWord(before) ? `${before.text} ${english}` : english;
  return group([noun], noun.asks, word(text, span));
}
