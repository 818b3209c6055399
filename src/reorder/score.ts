import { Engine } from "../engine/engine.ts";
import { InputError } from "../engine/errors.ts";
import type { Runtime } from "../engine/runtime.ts";
import { sequenceAt, sequenceCount, type Sequences } from "../engine/sequences.ts";
import { checkSourceLinks } from "./links.ts";

/** How near a text's word order is to its translation's, from 0 to 1, as Neubig, Watanabe and Mori (2012) define it. */
export interface OrderScores {
  /** The share of pairs of words that are in the target's order. */
  tau: number;
  /** The share of neighbouring words that are neighbours in the target's order too. */
  chunk: number;
}

/** The permutations that leave `sentences` as they are. */
export function originalOrders({ items, starts }: Sequences): Sequences {
  const orders = { items: new Int32Array(items.length), starts };
  for (let i = 0; i < sequenceCount(orders); i++) sequenceAt(orders, i).forEach((_, k, order) => (order[k] = k));
  return orders;
}

/** Scores a permutation of each sentence against its links, `sourceIndex << 16 | targetIndex`, ascending. */
export async function scoreOrders(runtime: Runtime, permutations: Sequences, links: Sequences): Promise<OrderScores> {
  checkSourceLinks(links, permutations);
  for (let i = 0; i < sequenceCount(permutations); i++) {
    const sorted = sequenceAt(permutations, i).slice().sort();
    if (sorted.some((word, index) => word !== index)) {
      throw new InputError(`Order ${i + 1} is not a permutation; give each word's index once, counting from 0.`);
    }
  }
  return Engine.run(runtime, "reorder", { threads: 1 }, (engine) => {
    const { kernels, arena } = engine;
    const tallies = kernels.tallyLosses(
      arena,
      engine.putSequences(arena, permutations),
      engine.putSequences(arena, links),
    );
    const [swappedPairs, pairs, brokenJoins, joins] = engine.get("f64", tallies);
    return { tau: 1 - swappedPairs / (pairs || 1), chunk: 1 - brokenJoins / (joins || 1) };
  });
}
