import { Span } from "../memory/span";
import { Pair } from "./pair";

const UNREACHABLE: i32 = 1 << 29;
const BAND: i32 = 25;

/** Wagner and Fischer's (1974) recurrence for columns `low` to `high` − 1. Both rows are readable at `low` − 1. */
function fillRow(row: Span<i32>, above: Span<i32>, word: i32, reference: Span<i32>, low: i32, high: i32): void {
  let left = UNREACHABLE;
  if (low == 0) row[low++] = left = above[0] + 1;
  for (let j = low; j < high; j++) {
    left = min(left + 1, min(above[j] + 1, above[j - 1] + i32(word != reference[j - 1])));
    row[j] = left;
  }
}

/** The exact Levenshtein distance in words. */
export function editDistance(pair: Pair): i32 {
  const columns = pair.referenceLength + 1;
  let above = pair.scratch.unclearedSpan<i32>(columns);
  let row = pair.scratch.unclearedSpan<i32>(columns);
  for (let j = 0; j < columns; j++) above[j] = j;
  for (let i = 0; i < pair.hypothesisLength; i++) {
    fillRow(row, above, pair.hypothesis[i], pair.reference, 0, columns);
    const filled = row;
    row = above;
    above = filled;
  }
  return above[columns - 1];
}

/** Edit distances within a band around the diagonal, as TER computes them. Row i follows i hypothesis words. */
@unmanaged
@final
export class BandedTable {
  /** Each is indexed by column, and is UNREACHABLE wherever the next row looks outside its band. */
  rows: Span<Span<i32>>;
  private lows: Span<i32>;
  private highs: Span<i32>;
  private pair: Pair;

  static create(pair: Pair): BandedTable {
    const scratch = pair.scratch;
    const last = pair.hypothesisLength;
    const columns = pair.referenceLength + 1;
    const table = scratch.makeUncleared<BandedTable>();
    table.pair = pair;
    const lows = (table.lows = scratch.unclearedSpan<i32>(last + 1));
    const highs = (table.highs = scratch.unclearedSpan<i32>(last + 1));
    const slope = <f64>pair.referenceLength / <f64>max(last, 1);
    const band = slope / 2 > BAND ? <i32>ceil(slope / 2 + BAND) : BAND;
    for (let i = 0; i <= last; i++) {
      const diagonal = <i32>floor(slope * i);
      lows[i] = max(0, diagonal - band);
      highs[i] = i == 0 || i == last ? columns : min(columns, diagonal + band);
    }
    table.rows = scratch.unclearedSpan<Span<i32>>(last + 1);
    for (let i = 0; i <= last; i++) {
      const size = max(highs[i], highs[min(i + 1, last)]) - lows[i] + 1;
      const cells = scratch.unclearedSpan<i32>(size);
      cells.fill(UNREACHABLE, size);
      table.rows[i] = cells.from(1 - lows[i]);
    }
    const top = table.rows[0];
    for (let j = 0; j < columns; j++) top[j] = j;
    return table;
  }

  /** The distance of `words`, whose first `known` words are those that `prefix` was last filled with. */
  fill(words: Span<i32>, prefix: BandedTable, known: i32): i32 {
    const pair = this.pair;
    let above = prefix.rows[known];
    for (let i = known + 1; i <= pair.hypothesisLength; i++) {
      fillRow(this.rows[i], above, words[i - 1], pair.reference, this.lows[i], this.highs[i]);
      above = this.rows[i];
    }
    return above[pair.referenceLength];
  }
}
