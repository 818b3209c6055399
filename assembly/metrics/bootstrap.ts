// Koehn 2004, "Statistical Significance Tests for Machine Translation Evaluation".
import { Random } from "../collections/random";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { Metric, corpusScore, widthOf } from "./formulas";

/**
 * The corpus score of sentences drawn with replacement. The draw depends only on `seed` and the number of sentences,
 * so every system and metric is scored on the same one.
 */
export function resampledScore(metric: Metric, statistics: List<f64>, seed: u64, scratch: Arena): f64 {
  const width = widthOf(metric);
  const sentences = statistics.length / width;
  const random = Random.create(scratch, seed);
  const totals = scratch.span<f64>(width);
  for (let i = 0; i < sentences; i++) addRow(totals, statistics.items.from(random.below(sentences) * width), width);
  return corpusScore(metric, totals);
}

/** Every metric's width is even. */
export function addRow(totals: Span<f64>, row: Span<f64>, width: i32): void {
  for (let k = 0; k < width; k += 2) totals.storeVector(k, f64x2.add(totals.loadVector(k), row.loadVector(k)));
}
