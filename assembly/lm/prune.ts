import { SortKey, sort } from "../collections/sort";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { NgramCounts } from "./count";
import { TOP_COUNT, estimateDiscounts } from "./kneser-ney";

/** The n-grams above order one, from the most useful to the least. Any first part of them makes a whole model. */
@unmanaged
@final
export class Ranking {
  /** A sort key for each n-gram that may be kept, in order. */
  private keys: List<u64>;
  private counts: NgramCounts;

  /** `counts` has been smoothed. */
  static create(arena: Arena, counts: NgramCounts): Ranking {
    const ranking = arena.make<Ranking>();
    ranking.counts = counts;
    ranking.keys = List.create<u64>(arena);
    const scratch = Arena.create();
    const gains = measureGains(scratch, counts);
    let index = 0;
    for (let order = 2; order < counts.orders.length; order++) {
      for (let i = 0; i < counts.orders[order].size; i++, index++) {
        if (!counts.dropped[order][i]) ranking.keys.push(SortKey.descending(gains[order][i], index));
      }
    }
    scratch.destroy();
    sort<u64>(ranking.keys.items, ranking.size);
    return ranking;
  }

  @inline get size(): i32 {
    return this.keys.length;
  }

  /** By order, flags for all but the `kept` most useful n-grams. */
  dropAllBut(arena: Arena, kept: i32): List<Span<bool>> {
    const orders = this.counts.orders;
    let total = 0;
    for (let order = 2; order < orders.length; order++) total += orders[order].size;
    let flags = arena.unclearedSpan<bool>(total);
    flags.fill(true, total);
    for (let rank = 0; rank < kept; rank++) flags[SortKey.indexOf(this.keys[rank])] = false;

    const dropped = List.create<Span<bool>>(arena, 1);
    dropped.push(this.counts.dropped[1]);
    for (let order = 2; order < orders.length; order++) {
      dropped.push(flags);
      flags = flags.from(orders[order].size);
    }
    return dropped;
  }
}

/**
 * The log-likelihood that each n-gram is expected to add to new text over backing off (Seymore and Rosenfeld 1996),
 * raised to that of any longer n-gram that needs it as its context or suffix.
 */
function measureGains(arena: Arena, counts: NgramCounts): List<Span<f32>> {
  const orders = counts.orders;
  const gains = List.create<Span<f32>>(arena);
  for (let order = 0; order < orders.length; order++) gains.push(arena.span<f32>(orders[order].size));
  for (let order = orders.length - 1; order >= 2; order--) {
    const ngrams = orders[order];
    const lower = orders[order - 1];
    const lowerGains = gains[order - 1];
    const discounts = estimateDiscounts(arena, counts.counts[order], ngrams.size);
    for (let i = 0; i < ngrams.size; i++) {
      if (counts.dropped[order][i]) continue;
      const context = ngrams.contexts[i];
      const suffix = ngrams.suffixes[i];
      const backedOff = lower.backoffs[context] + lower.probabilities[suffix];
      const count = counts.counts[order][i];
      const expectedCount = <f32>count - <f32>discounts[min(count, TOP_COUNT)];
      const gain = max(gains[order][i], expectedCount * (ngrams.probabilities[i] - backedOff));
      gains[order][i] = gain;
      lowerGains[context] = max(lowerGains[context], gain);
      lowerGains[suffix] = max(lowerGains[suffix], gain);
    }
  }
  return gains;
}
