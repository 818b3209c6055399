import { Arena } from "../memory/arena";
import { Records, Span } from "../memory/span";
import { MAX_TOKENS } from "./weights";

/** The best tree over a span of tokens. */
@unmanaged
class Cell {
  gain: f32;
  /** What swapping every pair inside the span would gain. */
  swapGain: f32;
  /** The tokens that it puts first and last, on which its neighbours' gains depend. */
  first: i32;
  last: i32;
  /** Where its right child starts. */
  split: i32;
  inverted: bool;
}

/**
 * CKY parsing with a bracketing transduction grammar (Wu 1997), for the order with the greatest gain. Token 0 is the
 * start mark and the last is the end mark. Like Neubig, Watanabe and Mori (2012), it keeps one tree for each span,
 * which is exact for the gains of swaps and nearly so for those of neighbours.
 */
@unmanaged
@final
export class Chart {
  private tokens: i32;
  private cells: Records<Cell>;
  private swapGains: Span<f32>;
  private followGains: Span<f32>;

  static create(arena: Arena): Chart {
    const chart = arena.make<Chart>();
    chart.cells = arena.records<Cell>(MAX_TOKENS * MAX_TOKENS);
    chart.swapGains = arena.span<f32>(MAX_TOKENS * MAX_TOKENS);
    chart.followGains = arena.span<f32>(MAX_TOKENS * MAX_TOKENS);
    return chart;
  }

  /** Starts a sentence, for whose every pair of tokens the caller then calls `setGains`. */
  start(tokens: i32): void {
    this.tokens = tokens;
  }

  @inline setGains(left: i32, right: i32, swapped: f32, rightFollows: f32, leftFollows: f32): void {
    this.swapGains[left * this.tokens + right] = swapped;
    this.followGains[left * this.tokens + right] = rightFollows;
    this.followGains[right * this.tokens + left] = leftFollows;
  }

  /** Writes the words' indices, from 0 and without the marks, in the best order. */
  parse(order: Span<i32>): void {
    const end = this.tokens - 1;
    for (let from = end - 1; from > 0; from--) {
      const word = this.cell(from, from + 1);
      word.gain = word.swapGain = 0;
      word.first = word.last = from;
      let swapsOfFirst: f32 = 0;
      for (let to = from + 2; to <= end; to++) {
        swapsOfFirst += this.swapGains[from * this.tokens + to - 1];
        this.cell(from, to).swapGain = this.cell(from + 1, to).swapGain + swapsOfFirst;
        this.fill(from, to);
      }
    }
    this.writeOrder(1, end, order);
  }

  @inline private fill(from: i32, to: i32): void {
    const cell = this.cell(from, to);
    const isRoot = to - from == this.tokens - 2;
    let best = -f32.MAX_VALUE;
    let bestSplit = from + 1;
    let inverted = false;
    for (let split = from + 1; split < to; split++) {
      const left = this.cell(from, split);
      const right = this.cell(split, to);
      const children = left.gain + right.gain;
      const swaps = cell.swapGain - left.swapGain - right.swapGain;
      let straightGain = children + this.followGain(left.last, right.first);
      let invertedGain = children + this.followGain(right.last, left.first) + swaps;
      if (isRoot) {
        straightGain += this.followGain(0, left.first) + this.followGain(right.last, to);
        invertedGain += this.followGain(0, right.first) + this.followGain(left.last, to);
      }
      const gain = straightGain >= invertedGain ? straightGain : invertedGain;
      if (gain > best) {
        best = gain;
        bestSplit = split;
        inverted = invertedGain > straightGain;
      }
    }
    const leading = inverted ? this.cell(bestSplit, to) : this.cell(from, bestSplit);
    const trailing = inverted ? this.cell(from, bestSplit) : this.cell(bestSplit, to);
    cell.gain = best;
    cell.first = leading.first;
    cell.last = trailing.last;
    cell.split = bestSplit;
    cell.inverted = inverted;
  }

  private writeOrder(from: i32, to: i32, order: Span<i32>): void {
    if (to - from == 1) {
      order[0] = from - 1;
      return;
    }
    const cell = this.cell(from, to);
    this.writeOrder(from, cell.split, order.from(cell.inverted ? to - cell.split : 0));
    this.writeOrder(cell.split, to, order.from(cell.inverted ? 0 : cell.split - from));
  }

  @inline private cell(from: i32, to: i32): Cell {
    return this.cells[from * this.tokens + to];
  }

  @inline private followGain(before: i32, after: i32): f32 {
    return this.followGains[before * this.tokens + after];
  }
}
