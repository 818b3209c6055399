import type { Arena, Engine } from "../engine/engine.ts";
import type { Pointer } from "../engine/runtime.ts";
import type { Scorer } from "./scorer.ts";
import { range } from "./texts.ts";

const SAMPLES_PER_TASK = 50;

/** The statistics of each sentence of one system under one metric, from which all its scores follow. */
export class Measurement {
  private readonly rows: Pointer<"List<f64>">;

  constructor(
    private readonly engine: Engine<"evaluate">,
    readonly scorer: Scorer,
    private readonly sentences: number,
  ) {
    this.rows = engine.kernels.createZeros(engine.arena, sentences * scorer.width);
  }

  record(firstSentence: number, statistics: Float64Array): void {
    this.engine.view("f64", this.rows).set(statistics, firstSentence * this.scorer.width);
  }

  /** The score of the whole corpus, or of the sentences in `chosen`. */
  corpusScore(chosen: ArrayLike<number> = range(this.sentences)): number {
    return this.withArena((arena) => this.engine.kernels.scoreTotals(this.scorer.code, this.sum(arena, chosen)));
  }

  totals(): number[] {
    return this.withArena((arena) => [...this.engine.view("f64", this.sum(arena, range(this.sentences)))]);
  }

  sentenceScores(): number[] {
    const { engine, scorer, rows } = this;
    return this.withArena((arena) => [...engine.view("f64", engine.kernels.scoreSentences(arena, scorer.code, rows))]);
  }

  /** On how many sentences the statistics differ from another system's. */
  countDifferences(other: Measurement): number {
    const [own, others] = [this.rows, other.rows].map((rows) => this.engine.view("f64", rows));
    const { width } = this.scorer;
    const differs = (start: number): boolean =>
      own.subarray(start, start + width).some((value, k) => value !== others[start + k]);
    return range(this.sentences).filter((sentence) => differs(sentence * width)).length;
  }

  /** The corpus score of each bootstrap sample. A seed draws the same sentences for every measurement. */
  async resample(samples: number, seed: number, signal?: AbortSignal): Promise<Float64Array> {
    const { engine, scorer, rows } = this;
    const scores = engine.kernels.createZeros(engine.arena, samples);
    const tasks = Math.ceil(samples / SAMPLES_PER_TASK);
    await engine.parallel("resampleBatch", [scorer.code, rows, seed, scores, SAMPLES_PER_TASK], tasks, { signal });
    return engine.get("f64", scores);
  }

  private sum(arena: Arena, chosen: ArrayLike<number>): Pointer<"List<f64>"> {
    return this.engine.kernels.sumStatistics(arena, this.scorer.code, this.rows, this.engine.put(arena, "i32", chosen));
  }

  private withArena<Result>(work: (arena: Arena) => Result): Result {
    const arena = this.engine.createArena();
    const result = work(arena);
    this.engine.kernels.destroyArena(arena);
    return result;
  }
}
