import { Arena } from "../memory/arena";
import { Span } from "../memory/span";

/** Leaves room for totals up to 2^35. */
const ONE: f64 = 0x10000000;
const CACHE_LINE_ITEMS = 8;

/** Expected counts that each thread adds up on its own, in fixed point, so that their order cannot matter. */
@unmanaged
@final
export class Tally {
  private lanes: i32;
  private stride: i32;
  private counts: Span<i64>;

  static create(arena: Arena, size: i32, lanes: i32): Tally {
    const tally = arena.make<Tally>();
    tally.lanes = lanes;
    tally.stride = size + CACHE_LINE_ITEMS;
    tally.counts = arena.span<i64>(tally.stride * lanes);
    return tally;
  }

  @inline add(lane: i32, index: i32, count: f64): void {
    const place = lane * this.stride + index;
    this.counts[place] += <i64>(count * ONE);
  }

  /** Returns the total over all threads, and starts it again from zero. */
  take(index: i32): f64 {
    let total: i64 = 0;
    for (let place = index, end = this.lanes * this.stride; place < end; place += this.stride) {
      total += this.counts[place];
      this.counts[place] = 0;
    }
    return <f64>total / ONE;
  }
}
