// Interpolated modified Kneser-Ney smoothing (Chen and Goodman 1998), as estimated by Heafield et al. (2013).
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { SENTENCE_START } from "../text/vocabulary";
import { NgramCounts } from "./count";
import { Ngrams } from "./ngrams";

/** Counts from here up share a discount. */
export const TOP_COUNT = 3;

/** Sets the probabilities and back-off weights. The whole mass of a `dropped` n-gram goes to the back-off. */
export function smooth(counts: NgramCounts, dropped: List<Span<bool>>): void {
  const orders = counts.orders;
  const scratch = Arena.create();
  orders[0].probabilities[0] = uniformProbability(orders[1], dropped[1]);
  for (let order = 1; order < orders.length; order++) {
    const adjusted = adjustedCounts(scratch, counts, order);
    const discounts = estimateDiscounts(scratch, adjusted, orders[order].size);
    interpolate(orders[order], orders[order - 1], adjusted, discounts, dropped[order]);
    scratch.reset();
  }
  scratch.destroy();
  orders[1].probabilities[SENTENCE_START] = 1;
  for (let order = 1; order < orders.length; order++) {
    const probabilities = orders[order].probabilities;
    for (let i = 0; i < probabilities.length; i++) probabilities[i] = min(Mathf.log(probabilities[i]), 0);
  }
}

/** Over every word but the start of a sentence, which is never predicted. */
function uniformProbability(unigrams: Ngrams, dropped: Span<bool>): f32 {
  let words = 0;
  for (let i = 0; i < unigrams.size; i++) words += i32(!dropped[i] && i != SENTENCE_START);
  return 1 / <f32>words;
}

/** How many distinct words precede each n-gram. Those that nothing can precede keep their plain counts. */
function adjustedCounts(arena: Arena, counts: NgramCounts, order: i32): Span<i32> {
  const size = counts.orders[order].size;
  const adjusted = arena.span<i32>(size);
  if (order + 1 < counts.orders.length) {
    const suffixes = counts.orders[order + 1].suffixes;
    for (let i = 0; i < suffixes.length; i++) adjusted[suffixes[i]] += 1;
  }
  const plain = counts.counts[order];
  for (let i = 0; i < size; i++) if (adjusted[i] == 0) adjusted[i] = plain[i];
  if (order == 1) adjusted[SENTENCE_START] = 0;
  return adjusted;
}

/** Item k is the discount of count k: Chen and Goodman's equation 26, or k / 2 where the text is too small for it. */
export function estimateDiscounts(arena: Arena, counts: Span<i32>, size: i32): Span<f64> {
  const n = arena.span<i32>(TOP_COUNT + 3);
  for (let i = 0; i < size; i++) n[min(counts[i], TOP_COUNT + 2)] += 1;
  const y = <f64>n[1] / (<f64>n[1] + 2 * <f64>n[2]);
  const discounts = arena.span<f64>(TOP_COUNT + 1);
  let defined = true;
  for (let k = 1; k <= TOP_COUNT; k++) {
    discounts[k] = <f64>k - (<f64>(k + 1) * y * <f64>n[k + 1]) / <f64>n[k];
    defined = defined && n[k] > 0 && discounts[k] > 0;
  }
  if (!defined) for (let k = 1; k <= TOP_COUNT; k++) discounts[k] = <f64>k / 2;
  return discounts;
}

/** Leaves plain probabilities, which the next order builds on. */
function interpolate(
  ngrams: Ngrams,
  lower: Ngrams,
  counts: Span<i32>,
  discounts: Span<f64>,
  dropped: Span<bool>,
): void {
  const probabilities = ngrams.probabilities;
  for (let i = 0; i < ngrams.size; i++) probabilities[i] = lower.probabilities[ngrams.suffixes[i]];
  let first = 0;
  while (first < ngrams.size) {
    const context = ngrams.contexts[first];
    const end = ngrams.endOfRun(first, context);
    let total: f64 = 0;
    let reserved: f64 = 0;
    for (let i = first; i < end; i++) {
      total += counts[i];
      reserved += dropped[i] ? <f64>counts[i] : discounts[min(counts[i], TOP_COUNT)];
    }
    const backoff = total > 0 ? reserved / total : 1;
    lower.backoffs[context] = Mathf.log(<f32>backoff);
    for (let i = first; i < end; i++) {
      const discounted = <f64>counts[i] - discounts[min(counts[i], TOP_COUNT)];
      probabilities[i] = <f32>(discounted / max(total, 1) + backoff * probabilities[i]);
    }
    first = end;
  }
}
