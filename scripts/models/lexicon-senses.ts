// Chooses each headword's translation: the candidate that its training sentences have most often, beyond chance.
import { findMatch, Tally, type EnglishWord, type Pair } from "./lexicon-corpus.ts";
import type { Candidate, Headword } from "./lexicon-edict.ts";

export interface Sense extends Candidate {
  /** The weight of the headword's occurrences. */
  seen: number;
  /** The share of them that had any of its candidates. */
  confirmed: number;
}

/** What one step down the dictionary's own order costs, in sentences. */
const RANK_WEIGHT = 0.02;
/** A word that the dictionary does not offer needs this much evidence. Names need less, having no rival. */
const Stranger = { weight: 2.5, share: 0.25, discount: 0.6, nameWeight: 0.4, nameShare: 0.4 };

const isCapitalized = (word: string): boolean => /^[A-Z][a-z]/.test(word);

/** The form in which a word that no dictionary entry explains could translate a headword. */
function strangerFor({ table, key, candidates }: Headword, word: EnglishWord): string | undefined {
  const mayBeName = table === "noun" && word.lemmas && isCapitalized(word.written);
  return mayBeName && (!candidates.length || /^[ァ-ー]+$/.test(key)) ? word.written : word.lemmas?.[table];
}

export function chooseSenses(headwords: Iterable<Headword>, pairs: Pair[]): Map<Headword, Sense> {
  const seen = new Map<Headword, number>();
  const confirmed = new Map<Headword, number>();
  const hits = new Tally<Headword>();
  const strangers = new Tally<Headword>();
  const total = pairs.reduce((sum, { weight }) => sum + weight, 0);
  const chances = new Map<string, number>();
  for (const { weight, words, occurrences } of pairs) {
    const matches = occurrences.map(({ headword }) => findMatch(headword, words));
    const unexplained = words.filter(
      (word, at) => word.lemmas && !matches.some((match) => match && match.from <= at && at < match.to),
    );
    occurrences.forEach(({ headword, from, to }, index) => {
      const match = matches[index];
      // Inside a longer headword that is translated, a word shows nothing of its own sense.
      const isInside = occurrences.some(
        (other, at) => matches[at] && other.from <= from && to <= other.to && other.to - other.from > to - from,
      );
      const share = isInside ? weight / 10 : weight;
      seen.set(headword, (seen.get(headword) ?? 0) + share);
      if (match) {
        hits.add(headword, match.english, share);
        confirmed.set(headword, (confirmed.get(headword) ?? 0) + share);
        if (match.to - match.from === 1) chances.set(match.english, words[match.from].frequency.weight / total);
      } else if (to - from === 1 || headword.key.endsWith("する")) {
        for (const word of new Set(unexplained.map((word) => strangerFor(headword, word)))) {
          if (word) strangers.add(headword, word, share);
        }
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
    const transitive = best?.transitive ?? true;
    for (const [word, weight] of strangers.counts.get(headword) ?? []) {
      const isName = isCapitalized(word);
      const least = isName && !headword.candidates.length ? Stranger.nameWeight : Stranger.weight;
      if (weight < least || weight < occurrences * (isName ? Stranger.nameShare : Stranger.share)) continue;
      consider({ english: word, rank: 0, transitive }, weight * Stranger.discount);
    }
    const share = (confirmed.get(headword) ?? 0) / (occurrences || 1);
    if (best) senses.set(headword, { ...best, seen: occurrences, confirmed: share });
  }
  return senses;
}
