import { IntMap } from "../../collections/int-map";
import { SortKey, sortSmallest } from "../../collections/sort";
import { Arena } from "../../memory/arena";
import { List } from "../../memory/list";
import { Span } from "../../memory/span";
import { Node } from "../hypergraph";
import { Charges } from "./menu";

/** A partial translation, with all that the features need to continue it. */
@unmanaged
@final
export class Hypothesis extends Node {
  /** An estimate of all that is still to be scored. */
  outlook: f32;
  /** A bit for each source word that is still to translate. */
  openLow: u64;
  openHigh: u64;
  /** Hypotheses with equal keys have equal futures. */
  key: u64;
  /** The part of `outlook` that is for the open words alone. */
  future: f32;
  state: i32;
  toNext: Charges;
  /** The last phrase. */
  start: i32;
  end: i32;

  @inline get total(): f32 {
    return this.score + this.outlook;
  }

  /** The first position from `from` on that is open, or MAX_SENTENCE_WORDS. */
  @inline nextOpen(from: i32): i32 {
    return Hypothesis.nextBit(this.openLow, this.openHigh, from);
  }

  @inline nextClosed(from: i32): i32 {
    return Hypothesis.nextBit(~this.openLow, ~this.openHigh, from);
  }

  @inline private static nextBit(low: u64, high: u64, from: i32): i32 {
    const lowBits = low & ~Hypothesis.lowMask(from);
    return lowBits ? <i32>ctz(lowBits) : 64 + <i32>ctz(high & ~Hypothesis.highMask(from));
  }

  /** The two halves of a mask of the positions before `end`. */
  @inline static lowMask(end: i32): u64 {
    return end >= 64 ? u64.MAX_VALUE : ((<u64>1) << (<u64>end)) - 1;
  }

  @inline static highMask(end: i32): u64 {
    return end <= 64 ? 0 : Hypothesis.lowMask(end - 64);
  }
}

/** The best hypotheses that cover one number of source words. */
@unmanaged
@final
export class Stack {
  /** A hypothesis whose total is no higher cannot be among the best. It only rises. */
  threshold: f32;
  hypotheses: List<Hypothesis>;
  private beam: i32;
  private width: f32;
  private index: IntMap;
  private ranking: Span<u64>;
  private spare: Span<Hypothesis>;

  /** It keeps at most `beam` hypotheses, none more than `width` below the best. */
  static create(arena: Arena, beam: i32, width: f32): Stack {
    const stack = arena.make<Stack>();
    stack.threshold = -Infinity;
    stack.beam = beam;
    stack.width = width;
    stack.hypotheses = List.create<Hypothesis>(arena, 2 * beam);
    stack.hypotheses.clear();
    stack.index = IntMap.create(arena, 2 * beam);
    stack.ranking = arena.unclearedSpan<u64>(2 * beam);
    stack.spare = arena.unclearedSpan<Hypothesis>(2 * beam);
    return stack;
  }

  /** The hypothesis with this key. If it has no edges it is new, and the caller fills it in. */
  @inline hypothesisFor(arena: Arena, key: u64): Hypothesis {
    const index = this.index.intern(key);
    if (index < this.hypotheses.length) return this.hypotheses[index];
    const hypothesis = arena.makeUncleared<Hypothesis>();
    hypothesis.key = key;
    hypothesis.edges = null;
    hypothesis.ranking = 0;
    this.hypotheses.push(hypothesis);
    return hypothesis;
  }

  /** Call after adding to a hypothesis. Pruning waits until the stack is twice too full. */
  @inline update(total: f32): void {
    if (total - this.width > this.threshold) this.threshold = total - this.width;
    if (this.hypotheses.length < 2 * this.beam) return;
    this.prune();
    this.index.clear();
    for (let i = 0; i < this.hypotheses.length; i++) this.index.intern(this.hypotheses[i].key);
  }

  /** Leaves the best hypotheses, best first. */
  prune(): void {
    const hypotheses = this.hypotheses;
    let count = 0;
    for (let i = 0; i < hypotheses.length; i++) {
      this.spare[i] = hypotheses[i];
      this.ranking[count] = SortKey.descending(hypotheses[i].total, i);
      count += i32(!(hypotheses[i].total < this.threshold));
    }
    sortSmallest<u64>(this.ranking, count, this.beam);
    hypotheses.length = min(count, this.beam);
    for (let i = 0; i < hypotheses.length; i++) hypotheses[i] = this.spare[SortKey.indexOf(this.ranking[i])];
    if (count >= this.beam) this.threshold = hypotheses[this.beam - 1].total;
  }
}
