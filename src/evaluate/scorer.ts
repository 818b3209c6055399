import type { Arena, Engine } from "../engine/engine.ts";
import type { Pointer } from "../engine/runtime.ts";
import { METRICS, METRIC_NAMES, type MetricName } from "./metrics.ts";

const BATCH_SIZE = 512;
/** Python's white space, which the peers split on, less the space and the line feed. */
// eslint-disable-next-line no-control-regex
const OTHER_SPACES = /[\t\v\f\r\x1c-\x1f\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/g;

/** One metric with its references prepared. */
export class Scorer {
  readonly width: number;
  private readonly code: number;
  private readonly scratch: Arena;
  private readonly vocabulary: Pointer<"Vocabulary">;
  private readonly pointer: Pointer<"Scorer">;

  constructor(
    private readonly engine: Engine<"evaluate">,
    private readonly metric: MetricName,
    references: readonly string[],
    private readonly tokenized: boolean,
  ) {
    const { kernels, arena } = engine;
    this.code = METRIC_NAMES.indexOf(metric);
    this.width = kernels.statisticsWidth(this.code);
    this.scratch = engine.createArena();
    this.vocabulary = kernels.createVocabulary(arena);
    this.pointer = kernels.createScorer(arena, this.code, this.encode(arena, references), 1, 0);
  }

  statistics(hypotheses: readonly string[], sentenceOf: Int32Array): Float64Array {
    const { engine, scratch } = this;
    engine.kernels.resetArena(scratch);
    const rows = engine.kernels.createZeros(scratch, hypotheses.length * this.width);
    const args = [
      this.pointer,
      this.encode(scratch, hypotheses),
      engine.put(scratch, "i32", sentenceOf),
      rows,
    ] as const;
    for (let batch = 0; batch * BATCH_SIZE < hypotheses.length; batch++) {
      engine.kernels.countBatch(...args, BATCH_SIZE, 0, batch);
    }
    return engine.get("f64", rows);
  }

  private encode(arena: Arena, lines: readonly string[]): Pointer<"Lines"> {
    const { kernels } = this.engine;
    const { ignoresCase, partsPunctuation } = METRICS[this.metric];
    const text = (lines.map((line) => line.replaceAll("\n", " ")).join("\n") + "\n").replace(OTHER_SPACES, " ");
    let bytes = this.engine.putText(arena, ignoresCase ? text.toLowerCase() : text);
    if (partsPunctuation && !this.tokenized) bytes = kernels.tokenize13a(arena, bytes, true);
    return kernels.encodeLines(arena, this.code, this.vocabulary, bytes);
  }
}
