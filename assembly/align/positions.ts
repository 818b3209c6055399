import { Arena } from "../memory/arena";
import { smooth, Table, uniform } from "./table";

/** With more positions than this to choose from, there is too little data, and all are equally likely. */
const MAX_CHOICES = 64;
const PRIOR_COUNT: f64 = 1e-6;

/**
 * The absolute positions of IBM 2 and 3: p(position | number of choices, anchor). The anchor is the other word's
 * position scaled to those choices, which ties the parameters of pairs that differ only in that other length.
 */
@unmanaged
@final
export class Positions {
  table: Table;

  static create(arena: Arena, lanes: i32): Positions {
    const positions = arena.make<Positions>();
    positions.table = Table.create(arena, rowOf(MAX_CHOICES + 1, 0), 0, lanes);
    // Without counts, this makes every distribution uniform.
    positions.maximize(arena);
    return positions;
  }

  @inline static anchor(position: i32, length: i32, choices: i32): i32 {
    return ((2 * position + 1) * choices) / (2 * length);
  }

  @inline probability(choices: i32, anchor: i32, position: i32): f32 {
    return choices > MAX_CHOICES ? 1 / <f32>choices : this.table.probabilities[rowOf(choices, anchor) + position];
  }

  @inline count(lane: i32, choices: i32, anchor: i32, position: i32, count: f64): void {
    if (choices <= MAX_CHOICES) this.table.counts.add(lane, rowOf(choices, anchor) + position, count);
  }

  maximize(scratch: Arena): void {
    const counts = this.table.takeCounts(scratch);
    const prior = uniform(scratch, MAX_CHOICES);
    for (let choices = 1; choices <= MAX_CHOICES; choices++) {
      for (let anchor = 0; anchor < choices; anchor++) {
        smooth(counts.from(rowOf(choices, anchor)), prior, PRIOR_COUNT, choices);
      }
    }
    this.table.set(0, counts, this.table.probabilities.length);
  }
}

/** The square tables for 1, 2, 3 … choices lie one after another. */
function rowOf(choices: i32, anchor: i32): i32 {
  return ((choices - 1) * choices * (2 * choices - 1)) / 6 + anchor * choices;
}
