import { UsageError } from "../engine/errors.ts";
import { checkInteger, refuseUnknownOptions } from "../engine/options.ts";
import type { Runtime } from "../engine/runtime.ts";
import { groupByLength, measureLengths } from "./lengths.ts";
import { METRIC_OPTIONS, measure, type MetricOptions } from "./measure.ts";
import type { Measurement } from "./measurement.ts";
import { METRICS, type MetricName } from "./metrics.ts";
import { bootstrapPValue, percentileInterval, type Interval } from "./significance.ts";
import { checkParallel, nameReferences, sameWords, type NamedText, type References } from "./texts.ts";
import { untranslatedTest } from "./untranslated.ts";

const MAX_SAMPLES = 1_000_000;

export interface CompareOptions extends MetricOptions {
  /** The sentences that were translated. They are shown in examples, and help to find untranslated words. */
  sources?: readonly string[];
  /** Bootstrap samples. The default is 1000. */
  samples?: number;
  /** The default is 12345. */
  seed?: number;
  /** How many of its greatest gains, and of its greatest losses, to keep for each system. The default is 10. */
  examples?: number;
}

export interface ComparedScore {
  score: number;
  /** The 95% confidence interval. */
  interval: Interval;
  /** This score less the baseline's. The baseline has none. */
  difference?: { value: number; interval: Interval; p: number };
  /** The score within each of the comparison's `lengths`. */
  byLength: number[];
}

/** A sentence that a system and the baseline translate differently, scored by the first metric. */
export interface Example {
  /** Counted from 1. */
  line: number;
  source?: string;
  references: string[];
  baseline: { text: string; score: number };
  system: { text: string; score: number };
}

export interface ComparedSystem {
  name: string;
  scores: Partial<Record<MetricName, ComparedScore>>;
  /** How many translations differ from the baseline's. */
  changed: number;
  /** How many translations still have a word of the source language. */
  untranslated: number;
  gains: Example[];
  losses: Example[];
}

export interface Comparison {
  sentences: number;
  samples: number;
  seed: number;
  metrics: { name: MetricName; signature: string }[];
  /** Groups of sentences by the first reference's length in words, or characters where words are not spaced. */
  lengths: { shortest: number; longest: number; sentences: number }[];
  /** The baseline comes first. */
  systems: ComparedSystem[];
}

/** Compares systems with the first of them, the baseline, by paired bootstrap resampling. */
export async function compare(
  runtime: Runtime,
  systems: readonly NamedText[],
  references: References,
  options: CompareOptions = {},
): Promise<Comparison> {
  return compareTexts(runtime, systems, nameReferences(references), options);
}

/** Like `compare`, with names for its errors to use. */
export async function compareTexts(
  runtime: Runtime,
  systems: readonly NamedText[],
  references: readonly NamedText[],
  options: CompareOptions,
): Promise<Comparison> {
  refuseUnknownOptions(options, [...METRIC_OPTIONS, "sources", "samples", "seed", "examples"]);
  const { sources, samples = 1000, seed = 12345, examples = 10, signal } = options;
  checkInteger("samples", samples, 100, MAX_SAMPLES);
  checkInteger("seed", seed, 0);
  checkInteger("examples", examples, 0);
  if (!Array.isArray(systems) || systems.length < 2 || systems.some((system) => typeof system?.name !== "string")) {
    throw new UsageError("Give a baseline and at least one other system, each as { name, lines }.");
  }
  if (sources) checkParallel([systems[0], { name: "the source", lines: sources }]);

  return measure(runtime, systems, references, options, async (measurements) => {
    const lengths = measureLengths(references[0].lines);
    const groups = groupByLength(lengths);
    const allReferences = references.flatMap(({ lines }) => lines);
    const isUntranslated = untranslatedTest(allReferences, sources);
    const baseline = await resampleAll(measurements[0], samples, seed, signal);
    const compared: ComparedSystem[] = [];
    for (const [index, system] of systems.entries()) {
      const resampled = index ? await resampleAll(measurements[index], samples, seed, signal) : baseline;
      const changed = [...system.lines.keys()].filter((i) => !sameWords(system.lines[i], systems[0].lines[i]));
      const scores = resampled.map((own, metric): [MetricName, ComparedScore] => [
        own.measurement.scorer.metric,
        {
          score: own.score,
          interval: percentileInterval(own.samples),
          ...(index > 0 && { difference: testDifference(own, baseline[metric]) }),
          byLength: groups.map(({ members }) => own.measurement.corpusScore(members)),
        },
      ]);
      const toExample = (i: number): Example => ({
        line: i + 1,
        ...(sources && { source: sources[i] }),
        references: references.map(({ lines }) => lines[i]),
        baseline: { text: systems[0].lines[i], score: baseline[0].sentenceScores[i] },
        system: { text: system.lines[i], score: resampled[0].sentenceScores[i] },
      });
      compared.push({
        name: system.name,
        scores: Object.fromEntries(scores),
        changed: changed.length,
        untranslated: system.lines.filter(isUntranslated).length,
        gains: rankGains(resampled[0], baseline[0], changed, lengths).slice(0, examples).map(toExample),
        losses: rankGains(baseline[0], resampled[0], changed, lengths).slice(0, examples).map(toExample),
      });
    }
    return {
      sentences: systems[0].lines.length,
      samples,
      seed,
      metrics: measurements[0].map(({ scorer }) => ({
        name: scorer.metric,
        signature: scorer.signature("corpus").replace("|", `|bs:${samples}|seed:${seed}|`),
      })),
      lengths: groups.map(({ shortest, longest, members }) => ({ shortest, longest, sentences: members.length })),
      systems: compared,
    };
  });
}

interface Resampled {
  measurement: Measurement;
  score: number;
  sentenceScores: number[];
  samples: Float64Array;
}

async function resampleAll(
  measurements: Measurement[],
  ...settings: Parameters<Measurement["resample"]>
): Promise<Resampled[]> {
  const all: Resampled[] = [];
  for (const measurement of measurements) {
    const samples = await measurement.resample(...settings);
    all.push({ measurement, score: measurement.corpusScore(), sentenceScores: measurement.sentenceScores(), samples });
  }
  return all;
}

function testDifference(own: Resampled, baseline: Resampled): ComparedScore["difference"] {
  const value = own.score - baseline.score;
  const differences = own.samples.map((score, i) => score - baseline.samples[i]);
  const p = bootstrapPValue(value, differences, own.measurement.countDifferences(baseline.measurement));
  return { value, interval: percentileInterval(differences), p };
}

/**
 * Those of the `candidates` on which `own` does better than `other`, the greatest gain first. Gains are weighted by
 * length, or one-word sentences, whose scores swing between the extremes, would fill the list.
 */
function rankGains(own: Resampled, other: Resampled, candidates: number[], lengths: Int32Array): number[] {
  const direction = METRICS[own.measurement.scorer.metric].lowerIsBetter ? -1 : 1;
  const gain = (index: number): number =>
    direction * Math.max(lengths[index], 1) * (own.sentenceScores[index] - other.sentenceScores[index]);
  return candidates.filter((index) => gain(index) > 0).sort((a, b) => gain(b) - gain(a));
}
