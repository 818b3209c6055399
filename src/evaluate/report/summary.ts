// The wording that the HTML report and the command line's table share.
import type { ComparedScore } from "../compare.ts";
import { METRICS, formatScore, type MetricName } from "../metrics.ts";
import { SIGNIFICANCE_LEVEL, type Interval } from "../significance.ts";

type Difference = NonNullable<ComparedScore["difference"]>;

export function formatInterval(metric: MetricName, [low, high]: Interval): string {
  return `${formatScore(metric, low)} to ${formatScore(metric, high)}`;
}

export function formatDifference(metric: MetricName, difference: number): string {
  return (difference < 0 ? "" : "+") + formatScore(metric, difference);
}

/** Empty unless the difference is significant. */
export function conclusion(metric: MetricName, { value, p }: Difference): "better" | "worse" | "" {
  if (p >= SIGNIFICANCE_LEVEL) return "";
  return value < 0 === METRICS[metric].lowerIsBetter ? "better" : "worse";
}
