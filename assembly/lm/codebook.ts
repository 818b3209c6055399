import { IntMap } from "../collections/int-map";
import { quantize } from "../collections/quantize";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { EXACT_BITS } from "./model";

/** Turns a known series of weights into the bits that are stored for them. */
@unmanaged
@final
export class Codebook {
  /** What each code stands for. Empty if the weights are exact. */
  levels: List<f32>;
  /** Empty if the weights are exact. */
  private series: List<f32>;
  private position: i32;
  private codes: IntMap;
  private bits: i32;

  static create(arena: Arena, bits: i32): Codebook {
    const codebook = arena.make<Codebook>();
    codebook.bits = bits;
    codebook.levels = List.create<f32>(arena, bits == EXACT_BITS ? 0 : 1 << bits);
    codebook.series = List.create<f32>(arena);
    codebook.codes = IntMap.create(arena, codebook.levels.length);
    return codebook;
  }

  /** Each weight is announced, then the levels are chosen, and then each is encoded in the same order. */
  @inline announce(weight: f32): void {
    if (this.bits != EXACT_BITS) this.series.push(weight);
  }

  chooseLevels(): void {
    if (this.bits != EXACT_BITS) quantize(this.series, this.bits);
  }

  @inline encode(weight: f32): u32 {
    if (this.bits == EXACT_BITS) return reinterpret<u32>(weight);
    // Adding zero makes one level of 0 and −0.
    const level = this.series[this.position++] + 0;
    const code = this.codes.intern(reinterpret<u32>(level));
    this.levels[code] = level;
    return code;
  }
}
