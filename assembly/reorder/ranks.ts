import { countsToOffsets } from "../collections/sort";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";

export const UNRANKED = -1;

/** A link is its source index << 16 | its target index. */
export class Link {
  @inline static source(link: i32): i32 {
    return link >>> 16;
  }

  @inline static target(link: i32): i32 {
    return link & 0xffff;
  }
}

/**
 * Ranks source words by their place in the target, from 0 and with ties, as Neubig, Watanabe and Mori (2012) do.
 * Words that share a target word tie, with every word between them. An unaligned word ties with the next word.
 */
export function rankWords(links: Span<i32>, linkCount: i32, length: i32, scratch: Arena): List<i32> {
  let targetLength = 0;
  for (let i = 0; i < linkCount; i++) targetLength = max(targetLength, Link.target(links[i]) + 1);
  const lastTarget = scratch.span<i32>(length);
  const firstSource = scratch.unclearedSpan<i32>(targetLength);
  const sourceEnd = scratch.span<i32>(targetLength);
  for (let i = 0; i < linkCount; i++) {
    const source = Link.source(links[i]);
    const target = Link.target(links[i]);
    lastTarget[source] = target;
    if (!sourceEnd[target]) firstSource[target] = source;
    sourceEnd[target] = source + 1;
  }

  // Each block starts at a target word, and grows until no word in it has a link to a later one outside.
  const ranks = List.create<i32>(scratch, length);
  ranks.items.fill(UNRANKED, length);
  for (let target = 0; target < targetLength; target++) {
    if (!sourceEnd[target]) continue;
    const block = target;
    let from = firstSource[target];
    let to = from;
    for (let last = target; ; target++) {
      if (sourceEnd[target]) {
        while (from > firstSource[target]) last = max(last, lastTarget[--from]);
        while (to < sourceEnd[target]) last = max(last, lastTarget[to++]);
      }
      if (target == last) break;
    }
    ranks.items.from(from).fill(block, to - from);
  }

  const rankOfBlock = scratch.span<i32>(targetLength + 1);
  for (let i = 0; i < length; i++) if (ranks[i] != UNRANKED) rankOfBlock[ranks[i]] = 1;
  countsToOffsets(rankOfBlock, targetLength);
  for (let i = 0; i < length; i++) if (ranks[i] != UNRANKED) ranks[i] = rankOfBlock[ranks[i]];
  for (let i = length - 2; i >= 0; i--) if (ranks[i] == UNRANKED) ranks[i] = ranks[i + 1];
  for (let i = 0; i < length; i++) if (ranks[i] == UNRANKED) ranks[i] = i ? ranks[i - 1] : 0;
  return ranks;
}

/** What `addLosses` sums. src/reorder/score.ts reads them in this order. */
export enum Tally {
  SwappedPairs,
  Pairs,
  BrokenJoins,
  Joins,
  Count,
}

/** Adds Kendall's loss and chunk loss of an order, and the most that they could be. */
export function addLosses(ranks: List<i32>, order: Span<i32>, tallies: List<f64>, scratch: Arena): void {
  let highest = 0;
  for (let i = 0; i < ranks.length; i++) highest = max(highest, ranks[i]);
  // Where all words tie, no order is better than another.
  if (highest == 0) return;

  const seen = scratch.span<i32>(highest + 1);
  let previous = -1;
  for (let place = 0; place < ranks.length; place++) {
    const rank = ranks[order[place]];
    for (let higher = rank + 1; higher <= highest; higher++) tallies[Tally.SwappedPairs] += seen[higher];
    tallies[Tally.Pairs] += place - seen[rank];
    if (rank != previous && rank != previous + 1) tallies[Tally.BrokenJoins]++;
    seen[rank]++;
    previous = rank;
  }
  if (previous != highest) tallies[Tally.BrokenJoins]++;
  tallies[Tally.Joins] += ranks.length + 1;
}
