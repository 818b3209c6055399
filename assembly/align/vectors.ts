import { Span } from "../memory/span";

export const LANES = 4;

/** Sums over rows of floats whose width is a multiple of LANES. */
export class Vectors {
  @inline static widthFor(count: i32): i32 {
    return (count + LANES - 1) & -LANES;
  }

  @inline static total(vector: v128): f32 {
    const pairs = f32x4.add(vector, v128.shuffle<f32>(vector, vector, 2, 3, 0, 1));
    return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
  }

  @inline static sum(row: Span<f32>, width: i32): f32 {
    let sums = f32x4.splat(0);
    for (let i = 0; i < width; i += LANES) sums = f32x4.add(sums, row.loadVector(i));
    return Vectors.total(sums);
  }

  @inline static dot(left: Span<f32>, right: Span<f32>, width: i32): f32 {
    let sums = f32x4.splat(0);
    for (let i = 0; i < width; i += LANES) sums = f32x4.add(sums, f32x4.mul(left.loadVector(i), right.loadVector(i)));
    return Vectors.total(sums);
  }

  @inline static clear(row: Span<f32>, width: i32): void {
    for (let i = 0; i < width; i += LANES) row.storeVector(i, f32x4.splat(0));
  }

  /** result = row × factor */
  @inline static scale(result: Span<f32>, row: Span<f32>, factor: f32, width: i32): void {
    const factors = f32x4.splat(factor);
    for (let i = 0; i < width; i += LANES) result.storeVector(i, f32x4.mul(row.loadVector(i), factors));
  }

  /** result += row × factor */
  @inline static addScaled(result: Span<f32>, row: Span<f32>, factor: f32, width: i32): void {
    const factors = f32x4.splat(factor);
    for (let i = 0; i < width; i += LANES) {
      result.storeVector(i, f32x4.add(result.loadVector(i), f32x4.mul(row.loadVector(i), factors)));
    }
  }

  /** result = left × right, item by item. Returns its sum. */
  @inline static multiply(result: Span<f32>, left: Span<f32>, right: Span<f32>, width: i32): f32 {
    let sums = f32x4.splat(0);
    for (let i = 0; i < width; i += LANES) {
      const product = f32x4.mul(left.loadVector(i), right.loadVector(i));
      result.storeVector(i, product);
      sums = f32x4.add(sums, product);
    }
    return Vectors.total(sums);
  }

  /** Lists the places whose value exceeds `threshold`, and returns how many there are. */
  @inline static findAbove(places: Span<i32>, row: Span<f32>, threshold: f32, width: i32): i32 {
    const thresholds = f32x4.splat(threshold);
    let count = 0;
    for (let start = 0; start < width; start += 32) {
      let mask = 0;
      for (let i = start, end = min(width, start + 32); i < end; i += LANES) {
        mask |= i32x4.bitmask(f32x4.gt(row.loadVector(i), thresholds)) << (i - start);
      }
      for (; mask; mask &= mask - 1) places[count++] = start + ctz(mask);
    }
    return count;
  }
}
