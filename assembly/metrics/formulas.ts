// Every metric reduces a sentence to a few numbers that add up over a corpus. This file lays them out and scores them.
import { Span } from "../memory/span";

/** In the order of METRIC_NAMES in src/evaluate/metrics.ts. */
export enum Metric {
  Bleu,
  Chrf,
  ChrfPlusPlus,
  Ter,
  Ribes,
  Meteor,
  Wer,
}

export const BLEU_ORDER = 4;
export const CHRF_CHARACTER_ORDER = 6;
export const CHRF_WORD_ORDER = 2;
const CHRF_BETA: f64 = 2;

/** BLEU's statistics. `Matches` and `Ngrams` each have one place per order. */
export enum Bleu {
  HypothesisLength,
  ReferenceLength,
  Matches,
  Ngrams = 6,
  Width = 10,
}

/** chrF's statistics for one order. Character orders come before word orders. */
export enum Chrf {
  HypothesisNgrams,
  ReferenceNgrams,
  Matches,
  Width,
}

/** Edits over reference words for TER and WER; summed scores over sentences for RIBES and METEOR. */
export enum Ratio {
  Numerator,
  Denominator,
  Width,
}

export function widthOf(metric: Metric): i32 {
  if (metric == Metric.Bleu) return Bleu.Width;
  if (metric == Metric.Chrf) return Chrf.Width * CHRF_CHARACTER_ORDER;
  if (metric == Metric.ChrfPlusPlus) return Chrf.Width * (CHRF_CHARACTER_ORDER + CHRF_WORD_ORDER);
  return Ratio.Width;
}

export function isErrorRate(metric: Metric): bool {
  return metric == Metric.Ter || metric == Metric.Wer;
}

/** These run from 0 to 1, and the others from 0 to 100. */
export function isSentenceMean(metric: Metric): bool {
  return metric == Metric.Ribes || metric == Metric.Meteor;
}

export function corpusScore(metric: Metric, totals: Span<f64>): f64 {
  if (metric == Metric.Bleu) return bleu(totals, BLEU_ORDER);
  if (metric == Metric.Chrf || metric == Metric.ChrfPlusPlus) return chrf(totals, widthOf(metric));
  const numerator = totals[Ratio.Numerator];
  const denominator = totals[Ratio.Denominator];
  const ratio = denominator > 0 ? numerator / denominator : f64(numerator > 0);
  return isErrorRate(metric) ? 100 * ratio : ratio;
}

/** Differs from the corpus score only in that BLEU leaves out the orders that the sentence is too short for. */
export function sentenceScore(metric: Metric, statistics: Span<f64>): f64 {
  if (metric != Metric.Bleu) return corpusScore(metric, statistics);
  return bleu(statistics, min(BLEU_ORDER, <i32>statistics[Bleu.HypothesisLength]));
}

export function brevityPenalty(hypothesisLength: f64, referenceLength: f64): f64 {
  return hypothesisLength < referenceLength ? Math.exp(1 - referenceLength / hypothesisLength) : 1;
}

/** Papineni et al. 2002, with NIST's exponential smoothing (method 3 of Chen and Cherry 2014). */
function bleu(totals: Span<f64>, orders: i32): f64 {
  if (totals[Bleu.Matches] <= 0) return 0;
  let matches: f64 = 1;
  let ngrams: f64 = 1;
  let pseudoCount: f64 = 1;
  for (let n = 0; n < orders; n++) {
    const count = totals[Bleu.Matches + n];
    matches *= count > 0 ? count : (pseudoCount /= 2);
    ngrams *= totals[Bleu.Ngrams + n];
  }
  if (ngrams <= 0) return 0;
  const product = matches / ngrams;
  const geometricMean = orders == 4 ? sqrt(sqrt(product)) : Math.pow(product, 1.0 / orders);
  return 100 * brevityPenalty(totals[Bleu.HypothesisLength], totals[Bleu.ReferenceLength]) * geometricMean;
}

/** Popović 2015 and 2017: the F-score of precision and recall, each averaged over the orders that both sides have. */
function chrf(totals: Span<f64>, width: i32): f64 {
  let precision: f64 = 0;
  let recall: f64 = 0;
  let orders: f64 = 0;
  for (let offset = 0; offset < width; offset += Chrf.Width) {
    const order = totals.from(offset);
    if (order[Chrf.HypothesisNgrams] <= 0 || order[Chrf.ReferenceNgrams] <= 0) continue;
    precision += order[Chrf.Matches] / order[Chrf.HypothesisNgrams];
    recall += order[Chrf.Matches] / order[Chrf.ReferenceNgrams];
    orders++;
  }
  if (precision <= 0) return 0;
  precision /= orders;
  recall /= orders;
  const weight = CHRF_BETA * CHRF_BETA;
  return 100 * (((1 + weight) * precision * recall) / (weight * precision + recall));
}
