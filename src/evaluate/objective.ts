import { Engine } from "../engine/engine.ts";
import { UsageError } from "../engine/errors.ts";
import type { Runtime } from "../engine/runtime.ts";
import { createScorers } from "./measure.ts";
import { parseMetricName, type MetricName } from "./metrics.ts";
import type { Scorer } from "./scorer.ts";

interface Term {
  metric: MetricName;
  weight: number;
}

/** Reads "bleu", "bleu+ribes" or "bleu:2,chrf++:1". The weights that it returns sum to 1. */
function parseMetricSpec(spec: string): Term[] {
  // A plus sign joins two metrics only if a name follows it, which keeps "chrf++" whole.
  const terms = String(spec)
    .split(/,|(?<!chrf\+)\+(?=\s*[a-z])/i)
    .map((term) => {
      const [name, ...rest] = term.split(":");
      const weight = rest.length ? Number(rest.join(":")) : 1;
      const metric = parseMetricName(name);
      if (weight > 0 && weight < Infinity) return { metric, weight };
      throw new UsageError(`The weight in "${term}" must be a number above 0, as in bleu:2,chrf:1.`);
    });
  const total = terms.reduce((sum, { weight }) => sum + weight, 0);
  return terms.map(({ metric, weight }) => ({ metric, weight: weight / total }));
}

/** Throws a UsageError unless `spec` names a metric or a mix, such as "bleu", "bleu+ribes" or "bleu:2,chrf:1". */
export function checkMetricSpec(spec: string): void {
  parseMetricSpec(spec);
}

/** Turns a tuner's hypotheses into the statistics that `Objective` in assembly/metrics/objective.ts scores. */
export class TuningMetric {
  /** Statistics per hypothesis. */
  readonly width: number;

  private constructor(
    private readonly scorers: Scorer[],
    private readonly segment: (lines: readonly string[]) => readonly string[],
    /** For `Objective.create`. */
    readonly description: Float64Array,
  ) {
    this.width = scorers.reduce((sum, { width }) => sum + width, 0);
  }

  /** Takes one reference per sentence. Text is scored as `score` would by default. */
  static async create(
    runtime: Runtime,
    spec: string,
    references: readonly string[],
    options: { language: string; tokenized: boolean },
  ): Promise<TuningMetric> {
    const terms = parseMetricSpec(spec);
    const engine = await Engine.start(runtime, "evaluate", { threads: 1 });
    const metrics = terms.map(({ metric }) => metric);
    const tuningSet = [{ name: "the tuning set", lines: references }];
    const { scorers, segment } = await createScorers(runtime, engine, metrics, tuningSet, options);
    const segmented = segment(references);
    for (const scorer of scorers) scorer.setReferences(segmented);
    const description = scorers.flatMap(({ code }, index) => [code, terms[index].weight]);
    return new TuningMetric(scorers, segment, Float64Array.from(description));
  }

  /** `width` numbers for each hypothesis, which translates the sentence that `sentenceOf` gives for it. */
  statistics(hypotheses: readonly string[], sentenceOf: Int32Array): Float64Array {
    const rows = new Float64Array(hypotheses.length * this.width);
    const segmented = this.segment(hypotheses);
    let offset = 0;
    for (const scorer of this.scorers) {
      const part = scorer.statistics(segmented, sentenceOf);
      for (let i = 0; i < hypotheses.length; i++) {
        for (let k = 0; k < scorer.width; k++) rows[i * this.width + offset + k] = part[i * scorer.width + k];
      }
      offset += scorer.width;
    }
    return rows;
  }
}
