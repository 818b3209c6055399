import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";

/** Candidates to a block: one vector of floats. */
export const BLOCK = 4;

/** The translations of one sentence that tuning has seen. */
@unmanaged
@final
export class Candidates {
  count: i32;
  /** For each block of candidates, a vector per feature. The last block is filled up with copies of its first. */
  private blocks: List<f32>;
  private statistics: List<f64>;
  private dimensions: i32;
  private width: i32;

  static create(arena: Arena, dimensions: i32, width: i32): Candidates {
    const candidates = arena.make<Candidates>();
    candidates.blocks = List.create<f32>(arena);
    candidates.statistics = List.create<f64>(arena);
    candidates.dimensions = dimensions;
    candidates.width = width;
    return candidates;
  }

  add(values: Span<f32>, statistics: Span<f64>): void {
    const place = this.count % BLOCK;
    if (!place) this.blocks.extend(BLOCK * this.dimensions);
    const block = this.blocks.items.from((this.count - place) * this.dimensions);
    for (let d = 0; d < this.dimensions; d++) {
      if (place) block[BLOCK * d + place] = values[d];
      else block.storeVector(BLOCK * d, f32x4.splat(values[d]));
    }
    this.statistics.append(statistics, this.width);
    this.count++;
  }

  @inline statisticsOf(candidate: i32): Span<f64> {
    return this.statistics.items.from(candidate * this.width);
  }

  /** Writes each candidate's dot products with two vectors, up to the end of the last block. */
  project(point: Span<f32>, direction: Span<f32>, intercepts: Span<f32>, slopes: Span<f32>): void {
    const dimensions = this.dimensions;
    for (let first = 0; first < this.count; first += BLOCK) {
      const block = this.blocks.items.from(first * dimensions);
      let intercept = f32x4.splat(0);
      let slope = f32x4.splat(0);
      for (let d = 0; d < dimensions; d++) {
        const values = block.loadVector(BLOCK * d);
        intercept = f32x4.add(intercept, f32x4.mul(values, f32x4.splat(point[d])));
        slope = f32x4.add(slope, f32x4.mul(values, f32x4.splat(direction[d])));
      }
      intercepts.storeVector(first, intercept);
      slopes.storeVector(first, slope);
    }
  }
}
