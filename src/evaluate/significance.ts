// The tests use only the four operations, whose results are the same in every runtime.

export type Interval = [low: number, high: number];

/** The middle 95% of the values. */
export function percentileInterval(samples: Float64Array): Interval {
  const sorted = samples.slice().sort();
  const tail = Math.floor(sorted.length / 40);
  return [sorted[tail], sorted[sorted.length - 1 - tail]];
}

/**
 * The two-sided p-value of a difference, by the shift method (Noreen 1989): moved to a mean of zero, the bootstrap's
 * differences stand for those that chance would give.
 *
 * The bootstrap is overconfident when only a few sentences differ, so the value is never below that of the best case
 * for an exact test: all of the `differing` sentences favouring one system.
 */
export function bootstrapPValue(observed: number, resampled: Float64Array, differing: number): number {
  const mean = resampled.reduce((sum, difference) => sum + difference, 0) / resampled.length;
  const asExtreme = resampled.filter((difference) => Math.abs(difference - mean) >= Math.abs(observed)).length;
  return Math.max((asExtreme + 1) / (resampled.length + 1), signTest(differing, 0));
}

/** The exact two-sided probability of a split at least this uneven if each side were as likely to win. */
export function signTest(wins: number, losses: number): number {
  const trials = wins + losses;
  const fewer = Math.min(wins, losses);
  // Binomial coefficients as multiples of the middle one, so that none overflows.
  let weight = 1;
  let tails = 0;
  let total = 0;
  for (let k = Math.floor(trials / 2); k >= 0; k--) {
    const bothSides = 2 * k === trials ? weight : 2 * weight;
    total += bothSides;
    if (k <= fewer) tails += bothSides;
    weight *= k / (trials - k + 1);
  }
  return tails / total;
}

export interface Agreement {
  /** How many items had two or more raters. */
  items: number;
  /** The share of pairs of raters who gave the same answer, averaged over those items. */
  observed: number;
  /** Fleiss's (1971) kappa; null if every answer was the same. */
  kappa: number | null;
}

/** `votes` has, for each item, how many raters chose each category. Null if no item had two raters. */
export function agreement(votes: readonly (readonly number[])[]): Agreement | null {
  const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
  const items = votes.filter((counts) => sum(counts) > 1);
  if (!items.length) return null;
  const pairs = (count: number): number => count * (count - 1);
  const observed = sum(items.map((counts) => sum(counts.map(pairs)) / pairs(sum(counts)))) / items.length;
  const totals = items[0].map((_, category) => sum(items.map((counts) => counts[category])));
  const byChance = sum(totals.map((total) => total * total)) / (sum(totals) * sum(totals));
  return { items: items.length, observed, kappa: byChance < 1 ? (observed - byChance) / (1 - byChance) : null };
}

export const SIGNIFICANCE_LEVEL = 0.05;

export function formatPValue(p: number): string {
  return p < 0.0005 ? "p < 0.001" : `p = ${p.toFixed(3)}`;
}
