import { Arena } from "../memory/arena";
import { EMPTY, Grid } from "./grid";
import { smooth, Table, uniform } from "./table";

const FERTILITIES = 10;
/** p₁, the chance that a word brings a spurious one. Deficient models would inflate it, so Moses fixes it too. */
const SPURIOUS: f64 = 0.001;
/** The cost of each word beyond what the models allow. It leaves hill climbing a way back. */
const EXCESS: f64 = 1e-12;
/** How many observations the distribution over all words is worth. */
const BACK_OFF_COUNT: f64 = 4;

/** How many words each word generates: n(φ | e), and the binomial model of the empty word (Brown et al. 1993). */
@unmanaged
@final
export class Fertility {
  table: Table;

  static create(arena: Arena, vocabularySize: i32, lanes: i32): Fertility {
    const fertility = arena.make<Fertility>();
    fertility.table = Table.create(arena, vocabularySize * FERTILITIES, <f32>1 / <f32>FERTILITIES, lanes);
    return fertility;
  }

  /** The probability that e_i generates nothing. */
  barren(grid: Grid, i: i32): f64 {
    if (i == EMPTY) return Math.pow(1 - SPURIOUS, grid.generatedLength);
    return this.table.probabilities[grid.givenWords[i - 1] * FERTILITIES];
  }

  /** The factor by which the probability changes when e_i, having `fertility` words, gains one. */
  growth(grid: Grid, i: i32, fertility: i32): f64 {
    if (i == EMPTY) {
      const free = <f64>(grid.generatedLength - 2 * fertility);
      if (free < 2) return EXCESS;
      const choices = (free * (free - 1)) / ((fertility + 1) * (grid.generatedLength - fertility));
      return (choices * SPURIOUS) / ((1 - SPURIOUS) * (1 - SPURIOUS));
    }
    if (fertility + 1 >= FERTILITIES) return EXCESS;
    const row = this.table.probabilities.items.from(grid.givenWords[i - 1] * FERTILITIES);
    return <f64>row[fertility + 1] / row[fertility];
  }

  @inline count(grid: Grid, i: i32, fertility: i32, count: f64): void {
    this.table.counts.add(grid.lane, grid.givenWords[i - 1] * FERTILITIES + min(fertility, FERTILITIES - 1), count);
  }

  maximize(scratch: Arena): void {
    const size = this.table.probabilities.length;
    const counts = this.table.takeCounts(scratch);
    const overall = uniform(scratch, FERTILITIES);
    for (let event = 0; event < size; event++) overall[event % FERTILITIES] += counts[event];
    for (let row = 0; row < size; row += FERTILITIES) smooth(counts.from(row), overall, BACK_OFF_COUNT, FERTILITIES);
    this.table.set(0, counts, size);
  }
}
