// RIBES: Isozaki et al. 2010, "Automatic Evaluation of Translation Quality for Distant Language Pairs".
import { ABSENT } from "../collections/int-map";
import { Span } from "../memory/span";
import { brevityPenalty } from "./formulas";
import { SharedNgrams } from "./ngrams";
import { MASK_BITS, Pair } from "./pair";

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
 * occurs once on each side fixes it. On a tie, the one that ends with it wins.
 */
function linkWords(pair: Pair): Span<i32> {
  const links = pair.scratch.unclearedSpan<i32>(pair.hypothesisLength);
  links.fill(ABSENT, pair.hypothesisLength);
  if (max(pair.hypothesisLength, pair.referenceLength) <= MASK_BITS) linkByMasks(pair, links);
  else linkByHashing(pair, links);
  return links;
}

/** Each mask has a bit for every copy of the word that has the same context so far. */
function linkByMasks(pair: Pair, links: Span<i32>): void {
  const length = pair.hypothesisLength;
  const inReference = pair.scratch.unclearedSpan<u64>(length);
  const inHypothesis = pair.scratch.unclearedSpan<u64>(length);
  pair.findPlaces(pair.reference, pair.referenceLength, inReference);
  pair.findPlaces(pair.hypothesis, length, inHypothesis);
  for (let i = 0; i < length; i++) {
    let leftThere = inReference[i];
    let leftHere = inHypothesis[i];
    let rightThere = leftThere;
    let rightHere = leftHere;
    for (let window = 1; leftThere | rightThere; window++) {
      const byLeft = popcnt(leftThere) * popcnt(leftHere) == 1;
      if (byLeft || popcnt(rightThere) * popcnt(rightHere) == 1) {
        links[i] = <i32>ctz(byLeft ? leftThere : rightThere);
        break;
      }
      leftThere &= window <= i ? inReference[i - window] << window : 0;
      leftHere &= window <= i ? inHypothesis[i - window] << window : 0;
      rightThere &= i + window < length ? inReference[i + window] >> window : 0;
      rightHere &= i + window < length ? inHypothesis[i + window] >> window : 0;
    }
  }
}

/** For lines of any length. An n-gram that ends with a word starts earlier, so it is met first. */
function linkByHashing(pair: Pair, links: Span<i32>): void {
  const shared = SharedNgrams.of(pair);
  // A longer context can only help a word that starts or ends a shared n-gram which is still ambiguous.
  for (let ambiguous = true; ambiguous;) {
    shared.nextOrder();
    ambiguous = false;
    for (let i = 0; i < shared.count; i++) {
      const first = shared.occurrences[i].start;
      const last = first + shared.order - 1;
      if (links[first] != ABSENT && links[last] != ABSENT) continue;
      const ngram = shared.ngrams[shared.occurrences[i].ngram];
      if (ngram.hypothesisCount > 1 || ngram.referenceCount > 1) {
        ambiguous = true;
        continue;
      }
      if (links[first] == ABSENT) links[first] = ngram.referenceStart;
      if (links[last] == ABSENT) links[last] = ngram.referenceStart + shared.order - 1;
    }
  }
}

/** Kendall's concordant pairs in O(n log n), with a Fenwick (1994) tree of the ranks seen so far. */
function ascendingPairs(ranks: Span<i32>, count: i32, pair: Pair): f64 {
  const last = pair.referenceLength;
  const seen = pair.scratch.span<i32>(last + 1);
  let pairs: i64 = 0;
  for (let i = 0; i < count; i++) {
    for (let node = ranks[i]; node > 0; node &= node - 1) pairs += seen[node];
    for (let node = ranks[i] + 1; node <= last; node += node & -node) seen[node]++;
  }
  return <f64>pairs;
}
