// RIBES: Isozaki et al. 2010, "Automatic Evaluation of Translation Quality for Distant Language Pairs".
import { ABSENT } from "../collections/int-map";
import { Span } from "../memory/span";
import { brevityPenalty } from "./formulas";
import { SharedNgrams } from "./ngrams";
import { Pair } from "./pair";

const ALPHA = 0.25;
const BETA = 0.1;

export function ribes(pair: Pair): f64 {
  const length = pair.hypothesisLength;
  if (length == 0) return f64(pair.referenceLength == 0);
  const ranks = linkWords(pair);
  let links = 0;
  for (let i = 0; i < length; i++) if (ranks[i] != ABSENT) ranks[links++] = ranks[i];
  if (links < min(2, max(1, pair.referenceLength))) return 0;

  const pairs = (<f64>links * <f64>(links - 1)) / 2;
  const normalizedTau = links == 1 ? 1.0 : ascendingPairs(ranks, links, pair) / pairs;
  const precision = <f64>links / <f64>length;
  return normalizedTau * Math.pow(precision, ALPHA) * Math.pow(brevityPenalty(length, pair.referenceLength), BETA);
}

/**
 * Each hypothesis word's place in the reference, or ABSENT. The shortest n-gram that ends or starts with the word and
 * occurs once on each side fixes it. One that ends with it starts earlier, so it is met first and wins a tie.
 */
function linkWords(pair: Pair): Span<i32> {
  const links = pair.scratch.unclearedSpan<i32>(pair.hypothesisLength);
  links.fill(ABSENT, pair.hypothesisLength);
  const shared = SharedNgrams.of(pair);
  shared.nextOrder();
  for (let unlinked = shared.count; unlinked > 0 && shared.count > 0; shared.nextOrder()) {
    for (let i = 0; i < shared.count; i++) {
      const start = shared.occurrences[i].start;
      const ngram = shared.ngrams[shared.occurrences[i].ngram];
      if (ngram.hypothesisCount != 1 || ngram.referenceCount != 1) continue;
      unlinked -= linkOnce(links, start, ngram.referenceStart);
      unlinked -= linkOnce(links, start + shared.order - 1, ngram.referenceStart + shared.order - 1);
    }
  }
  return links;
}

function linkOnce(links: Span<i32>, word: i32, place: i32): i32 {
  if (links[word] != ABSENT) return 0;
  links[word] = place;
  return 1;
}

/** Kendall's concordant pairs in O(n log n), with a Fenwick (1994) tree of the ranks seen so far. */
function ascendingPairs(ranks: Span<i32>, count: i32, pair: Pair): f64 {
  const seen = pair.scratch.span<i32>(pair.referenceLength + 1);
  let pairs: f64 = 0;
  for (let i = 0; i < count; i++) {
    for (let node = ranks[i]; node > 0; node &= node - 1) pairs += seen[node];
    for (let node = ranks[i] + 1; node <= pair.referenceLength; node += node & -node) seen[node]++;
  }
  return pairs;
}
