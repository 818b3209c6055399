// The statistics of the two metrics that count shared n-grams.
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { BLEU_ORDER, Bleu, Chrf } from "./formulas";
import { SharedNgrams, ngramCount } from "./ngrams";
import { Pair } from "./pair";

/** An n-gram counts as often as any one reference has it. The reference length is the closest, or shorter on a tie. */
export function countBleu(pairs: List<Pair>, statistics: Span<f64>): void {
  const length = pairs[0].hypothesisLength;
  const matched = pairs[0].scratch.span<u8>(BLEU_ORDER * length);
  let closest = pairs[0].referenceLength;
  for (let i = 0; i < pairs.length; i++) {
    const candidate = pairs[i].referenceLength;
    const nearerBy = abs(closest - length) - abs(candidate - length);
    if (nearerBy > 0 || (nearerBy == 0 && candidate < closest)) closest = candidate;

    const shared = SharedNgrams.of(pairs[i]);
    for (let n = 0; n < BLEU_ORDER && shared.count > 0; n++) {
      shared.nextOrder();
      for (let k = 0; k < shared.count; k++) {
        const occurrence = shared.occurrences[k];
        const flag = n * length + occurrence.start;
        if (!occurrence.matched || matched[flag]) continue;
        matched[flag] = 1;
        statistics[Bleu.Matches + n] += 1;
      }
    }
  }
  statistics[Bleu.HypothesisLength] = length;
  statistics[Bleu.ReferenceLength] = closest;
  for (let n = 0; n < BLEU_ORDER; n++) statistics[Bleu.Ngrams + n] = ngramCount(length, n + 1);
}

export function countChrf(pair: Pair, orders: i32, statistics: Span<f64>): void {
  const shared = SharedNgrams.of(pair);
  for (let order = 1; order <= orders; order++) {
    shared.nextOrder();
    const counts = statistics.from((order - 1) * Chrf.Width);
    const referenceNgrams = ngramCount(pair.referenceLength, order);
    counts[Chrf.HypothesisNgrams] = referenceNgrams ? ngramCount(pair.hypothesisLength, order) : 0;
    counts[Chrf.ReferenceNgrams] = referenceNgrams;
    counts[Chrf.Matches] = shared.matches;
  }
}
