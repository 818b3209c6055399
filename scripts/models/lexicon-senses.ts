// Chooses each headword's translation: the candidate that its training sentences have most often, beyond chance.
import type { English } from "./lexicon-english.ts";
import { findMatch, Tally, type EnglishWord, type Pair } from "./lexicon-corpus.ts";
import type { Candidate, Headword } from "./lexicon-edict.ts";

export interface Sense extends Candidate {
  /** The weight of the headword's occurrences. */
  seen: number;
  /** The share of them that had any of its candidates. */
  confirmed: number;
  /** Whether English says it in the passive: 負傷する, "be injured". */
  passive: boolean;
}

/** What one step down the dictionary's own order costs, in sentences. */
const RANK_WEIGHT = 0.02;
/** A word that the dictionary does not offer needs this much evidence. Names need less, having no rival. */
const Stranger = { weight: 3, share: 0.3, discount: 0.5, fullName: 1.2, nameWeight: 0.4, nameShare: 0.4 };

const isCapitalized = (word: string): boolean => /^[A-Z][a-z]/.test(word);

/** The names in a sentence: each capitalized word that does not merely start it, and each run of them. */
function namesIn(words: EnglishWord[], unexplained: EnglishWord[], english: English): string[] {
  const names: string[] = [];
  let run: string[] = [];
  words.forEach((word, at) => {
    const isName =
      isCapitalized(word.written) && unexplained.includes(word) && (at > 0 || !english.isCommonWord(word.written));
    run = isName ? [...run, word.written] : [];
    if (isName) names.push(word.written);
    if (run.length === 2) names.push(run.join(" "));
  });
  return names;
}

export function chooseSenses(headwords: Iterable<Headword>, pairs: Pair[], english: English): Map<Headword, Sense> {
  const seen = new Map<Headword, number>();
  const confirmed = new Map<Headword, number>();
  const withObject = new Map<Headword, number>();
  const voices = new Tally<Headword>();
  const hits = new Tally<Headword>();
  const strangers = new Tally<Headword>();
  const total = pairs.reduce((sum, { weight }) => sum + weight, 0);
  const chances = new Map<string, number>();
  for (const { weight, words, occurrences } of pairs) {
    const matches = occurrences.map(({ headword }) => findMatch(headword, words));
    const unexplained = words.filter(
      (word, at) => word.lemmas && !matches.some((match) => match && match.from <= at && at < match.to),
    );
    const names = namesIn(words, unexplained, english);
    occurrences.forEach(({ headword, from, to, hasObject, isName, isInflected }, index) => {
      if (hasObject) withObject.set(headword, (withObject.get(headword) ?? 0) + weight);
      const match = matches[index];
      // Inside a longer headword that is translated, a word shows nothing of its own sense.
      const isInside = occurrences.some(
        (other, at) => matches[at] && other.from <= from && to <= other.to && other.to - other.from > to - from,
      );
      const share = isInside ? weight / 10 : weight;
      seen.set(headword, (seen.get(headword) ?? 0) + share);
      if (match) {
        hits.add(headword, match.english, share);
        const isPassive =
          words[match.from].lower.endsWith("ed") &&
          words.slice(Math.max(0, match.from - 2), match.from).some(({ verb }) => verb === "be");
        if (headword.table === "verb" && !isInflected)
          voices.add(headword, match.english + (isPassive ? " passive" : ""), share);
        confirmed.set(headword, (confirmed.get(headword) ?? 0) + share);
        if (match.to - match.from === 1) chances.set(match.english, words[match.from].frequency.weight / total);
      } else if (to - from === 1 || headword.key.endsWith("する")) {
        const mayBeName =
          headword.table === "noun" &&
          (isName || !headword.candidates.length || /^[ァ-ー]+$|[国人語]$/.test(headword.key));
        const others = isName ? [] : unexplained.flatMap(({ lemmas }) => lemmas?.[headword.table] ?? []);
        for (const word of new Set(mayBeName ? [...names, ...others] : others)) strangers.add(headword, word, share);
      }
    });
  }

  const senses = new Map<Headword, Sense>();
  for (const headword of headwords) {
    const occurrences = seen.get(headword) ?? 0;
    let best: Candidate | undefined;
    let bestScore = -Infinity;
    const consider = (candidate: Candidate, evidence: number): void => {
      const score = evidence - occurrences * (chances.get(candidate.english) ?? 0) - candidate.rank * RANK_WEIGHT;
      if (score > bestScore) [best, bestScore] = [candidate, score];
    };
    for (const candidate of headword.candidates)
      consider(candidate, hits.counts.get(headword)?.get(candidate.english) ?? 0);

    for (const [word, weight] of strangers.counts.get(headword) ?? []) {
      const isName = isCapitalized(word);
      // 渋谷 is often seen with "Station", which is no part of its name.
      if (
        isName &&
        !/^[ァ-ー]+$|[国人語]$/.test(headword.key) &&
        word.split(" ").some((part) => english.isCommonWord(part))
      )
        continue;
      const least = isName && !headword.candidates.length ? Stranger.nameWeight : Stranger.weight;
      if (weight < least || weight < occurrences * (isName ? Stranger.nameShare : Stranger.share)) continue;
      consider(
        { english: word, rank: 0, transitive: false },
        weight * Stranger.discount * (word.includes(" ") ? Stranger.fullName : 1),
      );
    }
    const share = (confirmed.get(headword) ?? 0) / (occurrences || 1);
    const objects = (withObject.get(headword) ?? 0) / (occurrences || 1);
    // EDICT does not say whether a verb in する is transitive.
    const isTransitive = headword.key.endsWith("する")
      ? occurrences < 5 || objects > 0.1
      : headword.candidates.some(({ transitive }) => transitive) || objects > 0.4;
    const passive =
      objects < 0.1 && voices.best(headword, 1.5) === `${best?.english} passive` && !best?.english.startsWith("be ");
    if (best)
      senses.set(headword, {
        ...best,
        passive,
        transitive: isTransitive && (occurrences < 20 || objects > 0.03),
        seen: occurrences,
        confirmed: share,
      });
  }
  return senses;
}
