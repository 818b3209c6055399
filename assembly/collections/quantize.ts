import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";

const BINS = 1 << 14;
const LLOYD_ROUNDS = 20;

/**
 * Rounds finite `values`, in place, to at most 2^`bits` distinct levels that keep the squared error low
 * (Lloyd 1982, over a fine histogram). Each level is the mean of the values that it replaces.
 */
export function quantize(values: List<f32>, bits: i32): void {
  let lowest = f32.MAX_VALUE;
  let highest = -f32.MAX_VALUE;
  for (let i = 0; i < values.length; i++) {
    lowest = min(lowest, values[i]);
    highest = max(highest, values[i]);
  }
  if (lowest >= highest) return;

  const scratch = Arena.create();
  const binsPerUnit = <f32>(BINS - 1) / (highest - lowest);
  const counts = scratch.span<f64>(BINS);
  const sums = scratch.span<f64>(BINS);
  for (let i = 0; i < values.length; i++) {
    const bin = <i32>((values[i] - lowest) * binsPerUnit);
    counts[bin] += 1;
    sums[bin] += values[i];
  }
  const levelCount = 1 << bits;
  const levelOf = initialLevels(scratch, counts, levelCount);
  const levels = scratch.span<f64>(levelCount);
  const weights = scratch.span<f64>(levelCount);
  for (let round = 0; round <= LLOYD_ROUNDS; round++) {
    if (round > 0) assignToNearest(counts, sums, levels, weights, levelCount, levelOf);
    levels.clear(levelCount);
    weights.clear(levelCount);
    for (let bin = 0; bin < BINS; bin++) {
      levels[levelOf[bin]] += sums[bin];
      weights[levelOf[bin]] += counts[bin];
    }
    for (let level = 0; level < levelCount; level++) if (weights[level] > 0) levels[level] /= weights[level];
  }
  for (let i = 0; i < values.length; i++) values[i] = <f32>levels[levelOf[<i32>((values[i] - lowest) * binsPerUnit)]];
  scratch.destroy();
}

/** Spaces levels by the cube root of the density, which is best in the limit (Panter and Dite 1951). */
function initialLevels(arena: Arena, counts: Span<f64>, levelCount: i32): Span<i32> {
  const levelOf = arena.span<i32>(BINS);
  let total: f64 = 0;
  for (let bin = 0; bin < BINS; bin++) total += Math.cbrt(counts[bin]);
  let before: f64 = 0;
  for (let bin = 0; bin < BINS; bin++) {
    levelOf[bin] = min(<i32>((before / total) * levelCount), levelCount - 1);
    before += Math.cbrt(counts[bin]);
  }
  return levelOf;
}

function assignToNearest(
  counts: Span<f64>,
  sums: Span<f64>,
  levels: Span<f64>,
  weights: Span<f64>,
  levelCount: i32,
  levelOf: Span<i32>,
): void {
  let nearest = 0;
  for (let bin = 0; bin < BINS; bin++) {
    if (counts[bin] == 0) continue;
    const mean = sums[bin] / counts[bin];
    for (let level = nearest + 1; level < levelCount; level++) {
      if (weights[level] == 0) continue;
      if (abs(levels[level] - mean) >= abs(levels[nearest] - mean)) break;
      nearest = level;
    }
    levelOf[bin] = nearest;
  }
}
