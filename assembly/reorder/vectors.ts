import { Span } from "../memory/span";

/** Floats in a SIMD vector. */
export const VECTOR = 4;

export class Vectors {
  /** tanh by its Padé approximant x(27 + x²) / (27 + 9x²), which meets ±1 smoothly at ±3. */
  @inline static tanh(vector: v128): v128 {
    const x = f32x4.pmax(f32x4.pmin(vector, f32x4.splat(3)), f32x4.splat(-3));
    const square = f32x4.mul(x, x);
    const above = f32x4.mul(x, f32x4.add(f32x4.splat(27), square));
    return f32x4.div(above, Vectors.addScaled(f32x4.splat(27), f32x4.splat(9), square));
  }

  @inline static sigmoid(vector: v128): v128 {
    const half = f32x4.splat(0.5);
    return Vectors.addScaled(half, half, Vectors.tanh(f32x4.mul(vector, half)));
  }

  @inline static complement(vector: v128): v128 {
    return f32x4.sub(f32x4.splat(1), vector);
  }

  @inline static addScaled(sum: v128, factor: v128, vector: v128): v128 {
    return f32x4.add(sum, f32x4.mul(factor, vector));
  }

  @inline static total(vector: v128): f32 {
    const halves = f32x4.add(vector, v128.shuffle<f32>(vector, vector, 2, 3, 0, 1));
    return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
  }

  @inline static addAt(sums: Span<f32>, index: i32, vector: v128): void {
    sums.storeVector(index, f32x4.add(sums.loadVector(index), vector));
  }

  @inline static add(sums: Span<f32>, values: Span<f32>, count: i32): void {
    for (let i = 0; i < count; i += VECTOR) Vectors.addAt(sums, i, values.loadVector(i));
  }

  @inline static multiply(values: Span<f32>, factors: Span<f32>, count: i32): void {
    for (let i = 0; i < count; i += VECTOR) {
      values.storeVector(i, f32x4.mul(values.loadVector(i), factors.loadVector(i)));
    }
  }
}
