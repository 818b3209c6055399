// The statistics of the two metrics that count shared n-grams.
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { BLEU_ORDER, Bleu, Chrf } from "./formulas";
import { countMatches, matchNgrams } from "./matches";
import { Pair } from "./pair";

/** An n-gram counts as often as any one reference has it. The reference length is the closest, or shorter on a tie. */
export function countBleu(pairs: List<Pair>, statistics: Span<f64>): void {
  const length = pairs[0].hypothesisLength;
  const matched = matchNgrams(pairs[0], BLEU_ORDER);
  let closest = pairs[0].referenceLength;
  for (let i = 1; i < pairs.length; i++) {
    const candidate = pairs[i].referenceLength;
    const nearerBy = abs(closest - length) - abs(candidate - length);
    if (nearerBy > 0 || (nearerBy == 0 && candidate < closest)) closest = candidate;
    const alsoMatched = matchNgrams(pairs[i], BLEU_ORDER);
    for (let start = 0; start < length; start++) matched[start] |= alsoMatched[start];
  }
  statistics[Bleu.HypothesisLength] = length;
  statistics[Bleu.ReferenceLength] = closest;
  for (let n = 0; n < BLEU_ORDER; n++) {
    statistics[Bleu.Matches + n] = countMatches(matched, length, n + 1);
    statistics[Bleu.Ngrams + n] = ngramCount(length, n + 1);
  }
}

export function countChrf(pair: Pair, orders: i32, statistics: Span<f64>): void {
  const matched = matchNgrams(pair, orders);
  for (let order = 1; order <= orders; order++) {
    const counts = statistics.from((order - 1) * Chrf.Width);
    const referenceNgrams = ngramCount(pair.referenceLength, order);
    counts[Chrf.HypothesisNgrams] = referenceNgrams ? ngramCount(pair.hypothesisLength, order) : 0;
    counts[Chrf.ReferenceNgrams] = referenceNgrams;
    counts[Chrf.Matches] = countMatches(matched, pair.hypothesisLength, order);
  }
}

function ngramCount(length: i32, order: i32): i32 {
  return max(0, length - order + 1);
}
