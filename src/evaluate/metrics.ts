import { UsageError } from "../engine/errors.ts";

/** In the order of `Metric` in assembly/metrics/formulas.ts. */
export const METRIC_NAMES = ["bleu", "chrf", "chrf++", "ter", "ribes", "meteor", "wer"] as const;
export type MetricName = (typeof METRIC_NAMES)[number];

export type DefaultMetric = Exclude<MetricName, "chrf++">;
export const DEFAULT_METRICS = METRIC_NAMES.filter((name) => name !== "chrf++");

interface MetricTraits {
  label: string;
  /** Enough to tell systems apart on the metric's scale. */
  decimals: number;
  lowerIsBetter: boolean;
  ignoresCase: boolean;
  /** Whether punctuation is parted from words first. If not, only text written without spaces is tokenized. */
  partsPunctuation: boolean;
  /** Whether its time can grow with the square of a line's length. */
  aligns: boolean;
}

const PLAIN = { decimals: 2, lowerIsBetter: false, ignoresCase: false, partsPunctuation: false, aligns: false };

export const METRICS: Record<MetricName, MetricTraits> = {
  bleu: { ...PLAIN, label: "BLEU", partsPunctuation: true },
  chrf: { ...PLAIN, label: "chrF" },
  "chrf++": { ...PLAIN, label: "chrF++" },
  ter: { ...PLAIN, label: "TER", lowerIsBetter: true, ignoresCase: true, aligns: true },
  ribes: { ...PLAIN, label: "RIBES", decimals: 4, ignoresCase: true, partsPunctuation: true, aligns: true },
  meteor: { ...PLAIN, label: "METEOR", decimals: 4, ignoresCase: true, partsPunctuation: true, aligns: true },
  wer: { ...PLAIN, label: "WER", lowerIsBetter: true, aligns: true },
};

/** Takes a name in any case, as in "chrF". */
export function parseMetricName(text: string): MetricName {
  const name = METRIC_NAMES.find((known) => known === String(text).trim().toLowerCase());
  if (!name) throw new UsageError(`There is no metric "${text}"; the metrics are ${METRIC_NAMES.join(", ")}.`);
  return name;
}

export function formatScore(metric: MetricName, score: number): string {
  return score.toFixed(METRICS[metric].decimals);
}
