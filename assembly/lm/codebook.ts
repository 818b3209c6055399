import { IntMap } from "../collections/int-map";
import { quantize } from "../collections/quantize";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { EXACT_BITS } from "./model";

/** Turns weights into the bits that are stored: announce each, choose the levels, then encode them in that order. */
@unmanaged
@final
export class Codebook {
  private bits: i32;
  /** The weights, and then their codes. Empty if they are exact. */
  private series: List<f32>;
  private position: i32;

  static create(arena: Arena, bits: i32): Codebook {
    const codebook = arena.make<Codebook>();
    codebook.bits = bits;
    codebook.series = List.create<f32>(arena);
    return codebook;
  }

  @inline announce(weight: f32): void {
    if (this.bits != EXACT_BITS) this.series.push(weight);
  }

  /** Returns what each code stands for. */
  chooseLevels(arena: Arena): List<f32> {
    if (this.bits == EXACT_BITS) return List.create<f32>(arena);
    const series = this.series;
    quantize(series, this.bits);
    const levels = List.create<f32>(arena, 1 << this.bits);
    const codes = IntMap.create(arena, levels.length);
    for (let i = 0; i < series.length; i++) {
      const code = codes.intern(reinterpret<u32>(series[i]));
      levels[code] = series[i];
      series[i] = <f32>code;
    }
    return levels;
  }

  @inline encode(weight: f32): u32 {
    return this.bits == EXACT_BITS ? reinterpret<u32>(weight) : <u32>this.series[this.position++];
  }
}
