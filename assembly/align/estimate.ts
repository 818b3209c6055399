// The M-step of the lexicon: from expected counts to probabilities.
import { Arena } from "../memory/arena";
import { Span } from "../memory/span";
import { DIRECTIONS, FORWARD, Lexicon, REVERSE } from "./lexicon";
import { FLOOR } from "./table";

/** As in src/align/recipes.ts. */
export enum Prior {
  /** Relative frequencies. */
  None,
  /** Variational Bayes (Riley and Gildea 2012). */
  Sparse,
  /** Each word keeps some count for translations not yet seen, so rare words cannot claim everything (Moore 2004). */
  Smooth,
}

const UNSEEN_COUNT: f32 = 5;
/** The concentration of the sparse Dirichlet prior, as in fast_align. */
const SPARSITY: f32 = 0.01;
/** Below this, exp(digamma) is less than any probability that is kept. */
const VANISHING: f32 = 0.04;

export function estimateLexicon(lexicon: Lexicon, prior: Prior, scratch: Arena): void {
  const wordPairs = lexicon.wordPairs;
  const targets = wordPairs.items.items;
  const values = lexicon.probabilities.items;
  const targetWords = lexicon.unlinked.length - wordPairs.count;
  const added: f32 = prior == Prior.Sparse ? SPARSITY : 0;
  const sourceTotals = scratch.span<f64>(wordPairs.count);
  const targetTotals = scratch.span<f64>(targetWords);
  for (let word = 0; word < wordPairs.count; word++) {
    let total: f64 = 0;
    for (let entry = wordPairs.starts[word], end = wordPairs.starts[word + 1]; entry < end; entry++) {
      const target = targets[entry];
      total += values[entry * DIRECTIONS + FORWARD] + added;
      targetTotals[target] += values[entry * DIRECTIONS + REVERSE] + added;
    }
    sourceTotals[word] = total;
  }
  const targetScales = scratch.unclearedSpan<f32>(targetWords);
  for (let word = 0; word < targetWords; word++) targetScales[word] = scaleFor(targetTotals[word], prior);
  for (let word = 0; word < wordPairs.count; word++) {
    const scale = scaleFor(sourceTotals[word], prior);
    for (let entry = wordPairs.starts[word], end = wordPairs.starts[word + 1]; entry < end; entry++) {
      const both = values.from(entry * DIRECTIONS);
      both[FORWARD] = probabilityOf(both[FORWARD], scale, prior);
      both[REVERSE] = probabilityOf(both[REVERSE], targetScales[targets[entry]], prior);
    }
  }
  normalize(lexicon.unlinked.items, targetWords, prior);
  normalize(lexicon.unlinked.items.from(targetWords), wordPairs.count, prior);
}

function normalize(counts: Span<f32>, size: i32, prior: Prior): void {
  let total: f64 = prior == Prior.Sparse ? SPARSITY * <f32>size : 0;
  for (let i = 0; i < size; i++) total += counts[i];
  const scale = scaleFor(total, prior);
  for (let i = 0; i < size; i++) counts[i] = probabilityOf(counts[i], scale, prior);
}

function scaleFor(total: f64, prior: Prior): f32 {
  if (prior == Prior.Smooth) return 1 / (<f32>total + UNSEEN_COUNT);
  return 1 / max(prior == Prior.Sparse ? expDigamma(<f32>total) : <f32>total, FLOOR);
}

function probabilityOf(count: f32, scale: f32, prior: Prior): f32 {
  const probability = (prior == Prior.Sparse ? expDigamma(count + SPARSITY) : count) * scale;
  return probability > FLOOR ? probability : FLOOR;
}

/** By ψ(x) = ψ(x + 1) − 1/x and the series exp ψ(x + ½) = x + 1/(24x) − …, to three digits. */
function expDigamma(x: f32): f32 {
  if (x < VANISHING) return 0;
  if (x >= 2) return x - 0.5 + 1 / (24 * x - 12);
  return (x + 1.5 + 1 / (24 * x + 36)) * Mathf.exp(-1 / x - 1 / (x + 1));
}
