import { BeamNode } from "../beam";
import { Charges } from "./menu";

/** A partial translation, with all that the features need to continue it. */
@unmanaged
@final
export class Hypothesis extends BeamNode {
  /** A bit for each source word that is still to translate. */
  openLow: u64;
  openHigh: u64;
  /** The part of `outlook` that is for the open words alone. */
  future: f32;
  state: i32;
  toNext: Charges;
  /** The last phrase. */
  start: i32;
  end: i32;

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
