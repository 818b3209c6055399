// The M-step of the lexicon: from expected counts to probabilities.
import { Arena } from "../memory/arena";
import { Span } from "../memory/span";
import { DIRECTIONS, FORWARD, Lexicon, REVERSE } from "./lexicon";
import { FLOOR } from "./table";

/** The concentration of the sparse Dirichlet prior, as in fast_align. */
const SPARSITY: f32 = 0.01;
/** Below this, exp(digamma) is less than any probability that is kept. */
const VANISHING: f32 = 0.04;

/** Relative frequencies or, if `sparse`, variational Bayes (Riley and Gildea 2012). */
export function estimateLexicon(lexicon: Lexicon, sparse: bool, scratch: Arena): void {
  const wordPairs = lexicon.wordPairs;
  const targets = wordPairs.items.items;
  const values = lexicon.probabilities.items;
  const targetWords = lexicon.unlinked.length - wordPairs.count;
  const prior: f32 = sparse ? SPARSITY : 0;
  const sourceTotals = scratch.span<f64>(wordPairs.count);
  const targetTotals = scratch.span<f64>(targetWords);
  for (let word = 0; word < wordPairs.count; word++) {
    let total: f64 = 0;
    for (let entry = wordPairs.starts[word], end = wordPairs.starts[word + 1]; entry < end; entry++) {
      const target = targets[entry];
      total += values[entry * DIRECTIONS + FORWARD] + prior;
      targetTotals[target] += values[entry * DIRECTIONS + REVERSE] + prior;
    }
    sourceTotals[word] = total;
  }
  const targetScales = scratch.unclearedSpan<f32>(targetWords);
  for (let word = 0; word < targetWords; word++) targetScales[word] = scaleFor(targetTotals[word], sparse);
  for (let word = 0; word < wordPairs.count; word++) {
    const scale = scaleFor(sourceTotals[word], sparse);
    for (let entry = wordPairs.starts[word], end = wordPairs.starts[word + 1]; entry < end; entry++) {
      const both = values.from(entry * DIRECTIONS);
      both[FORWARD] = probabilityOf(both[FORWARD], scale, sparse);
      both[REVERSE] = probabilityOf(both[REVERSE], targetScales[targets[entry]], sparse);
    }
  }
  normalize(lexicon.unlinked.items, targetWords, sparse);
  normalize(lexicon.unlinked.items.from(targetWords), wordPairs.count, sparse);
}

function normalize(counts: Span<f32>, size: i32, sparse: bool): void {
  let total: f64 = sparse ? SPARSITY * <f32>size : 0;
  for (let i = 0; i < size; i++) total += counts[i];
  const scale = scaleFor(total, sparse);
  for (let i = 0; i < size; i++) counts[i] = probabilityOf(counts[i], scale, sparse);
}

function scaleFor(total: f64, sparse: bool): f32 {
  return 1 / max(sparse ? expDigamma(<f32>total) : <f32>total, FLOOR);
}

function probabilityOf(count: f32, scale: f32, sparse: bool): f32 {
  const probability = (sparse ? expDigamma(count + SPARSITY) : count) * scale;
  return probability > FLOOR ? probability : FLOOR;
}

/** By ψ(x) = ψ(x + 1) − 1/x and the series exp ψ(x + ½) = x + 1/(24x) − …, to three digits. */
function expDigamma(x: f32): f32 {
  if (x < VANISHING) return 0;
  if (x >= 2) return x - 0.5 + 1 / (24 * x - 12);
  return (x + 1.5 + 1 / (24 * x + 36)) * Mathf.exp(-1 / x - 1 / (x + 1));
}
