import { refuseUnknownOptions } from "../engine/options.ts";
import type { Runtime } from "../engine/runtime.ts";
import { METRIC_OPTIONS, measure, type MetricOptions } from "./measure.ts";
import type { Measurement } from "./measurement.ts";
import type { DefaultMetric, MetricName } from "./metrics.ts";
import { nameReferences, type NamedText, type References } from "./texts.ts";

export interface ScoreOptions<Name extends MetricName = MetricName> extends MetricOptions<Name> {
  /** Also score each sentence. */
  sentences?: boolean;
}

export interface Score {
  /** From 0 to 1 for RIBES and METEOR, and a percentage for the others. */
  score: number;
  /** The settings behind the score. Scores are comparable only if these agree. */
  signature: string;
  sentences?: { scores: number[]; signature: string };
}

export interface BleuScore extends Score {
  /** The percentage of the 1- to 4-grams that match, before smoothing. */
  precisions: number[];
  hypothesisLength: number;
  referenceLength: number;
}

export type Scores<Name extends MetricName> = { [Metric in Name]: Metric extends "bleu" ? BleuScore : Score };

/** Scores translations against one list of references, or against several lists. */
export async function score<Name extends MetricName = DefaultMetric>(
  runtime: Runtime,
  hypotheses: readonly string[],
  references: References,
  options: ScoreOptions<Name> = {},
): Promise<Scores<Name>> {
  return scoreText(runtime, { name: "the translation", lines: hypotheses }, nameReferences(references), options);
}

/** Like `score`, with names for its errors to use. */
export async function scoreText<Name extends MetricName>(
  runtime: Runtime,
  hypotheses: NamedText,
  references: readonly NamedText[],
  options: ScoreOptions<Name>,
): Promise<Scores<Name>> {
  refuseUnknownOptions(options, [...METRIC_OPTIONS, "sentences"]);
  return measure(runtime, [hypotheses], references, options, ([measurements]) => {
    const entries = measurements.map((measured) => [measured.scorer.metric, summarize(measured, options)]);
    return Object.fromEntries(entries);
  });
}

function summarize(measurement: Measurement, { sentences }: ScoreOptions): Score {
  const { scorer } = measurement;
  return {
    score: measurement.corpusScore(),
    signature: scorer.signature("corpus"),
    ...(scorer.metric === "bleu" && bleuDetails(measurement.totals())),
    ...(sentences && { sentences: { scores: measurement.sentenceScores(), signature: scorer.signature("sentence") } }),
  };
}

/** The totals are laid out as `Bleu` in assembly/metrics/formulas.ts. */
function bleuDetails([hypothesisLength, referenceLength, ...counts]: number[]): Omit<BleuScore, keyof Score> {
  const matches = counts.splice(0, counts.length / 2);
  return {
    precisions: matches.map((count, n) => count && (100 * count) / counts[n]),
    hypothesisLength,
    referenceLength,
  };
}
