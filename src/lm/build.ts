import { Engine } from "../engine/engine.ts";
import { UsageError } from "../engine/errors.ts";
import { checkInteger, JOB_OPTIONS, refuseUnknownOptions, type JobOptions } from "../engine/options.ts";
import { pause } from "../engine/pause.ts";
import type { Pointer, Runtime } from "../engine/runtime.ts";
import type { SectionKind } from "../model/container.ts";
import type { EncodedText } from "../text/encoded.ts";

export const LM_SECTION: SectionKind = { kind: "language-model", version: 1 };

/** As in assembly/lm/model.ts. */
export const MAX_ORDER = 7;
export const EXACT_BITS = 32;
const MAX_QUANTIZED_BITS = 16;

export const DEFAULT_ORDER = 5;
/** Raises perplexity by under 0.1%. */
const BUDGET_BITS = 8;
/** A first guess, which the sizes of real attempts correct. */
const BYTES_PER_NGRAM = 8;
/** A model that fills this share of its budget is not worth another attempt. */
const FULL_ENOUGH = 0.98;

export interface LanguageModelOptions extends JobOptions {
  /** From 1 to 7. The default is 5. */
  order?: number;
  /** From order 1 up, the count at or below which an n-gram is dropped. The last holds for all higher orders. */
  prune?: number[];
  /** From 1 to 16 bits for each weight. By default they are exact. */
  quantizeBits?: number;
  /** Quantizes, and then drops the least useful n-grams, as far as is needed to fit. */
  maxBytes?: number;
  /** Keeps no n-gram of over three words that only one distinct sentence contains. */
  statisticsOnly?: boolean;
  onProgress?(fraction: number): void;
}

export const LANGUAGE_MODEL_OPTIONS = [
  ...JOB_OPTIONS,
  ...(["order", "prune", "quantizeBits", "maxBytes", "statisticsOnly", "onProgress"] as const),
];

export function checkQuantizeBits(bits: number | undefined): void {
  checkInteger("quantizeBits", bits, 1, MAX_QUANTIZED_BITS);
}

export function checkLanguageModelOptions(options: LanguageModelOptions): void {
  const { order = DEFAULT_ORDER, prune = [] } = options;
  checkInteger("order", order, 1, MAX_ORDER);
  checkQuantizeBits(options.quantizeBits);
  checkInteger("maxBytes", options.maxBytes, 1, Number.MAX_SAFE_INTEGER);
  for (const threshold of prune) checkInteger("Each threshold of prune", threshold, 0);
  if (prune.length > order) throw new UsageError(`prune has ${prune.length} thresholds, but the order is ${order}.`);
  if (prune.some((threshold, index) => threshold < prune[index - 1])) {
    throw new UsageError(`The thresholds of prune must not fall as the order rises, as ${prune.join(",")} do.`);
  }
}

/** Estimates a modified Kneser-Ney model and returns the bytes of an LM_SECTION. */
export async function buildLanguageModel(
  runtime: Runtime,
  text: EncodedText,
  options: LanguageModelOptions = {},
): Promise<Uint8Array> {
  refuseUnknownOptions(options, LANGUAGE_MODEL_OPTIONS);
  checkLanguageModelOptions(options);
  const { order = DEFAULT_ORDER, prune = [], quantizeBits, maxBytes, statisticsOnly = false, signal } = options;
  const engine = await Engine.start(runtime, "lm", { threads: 1, signal });
  const { kernels, arena } = engine;
  const thresholdOf = (n: number): number => prune[n - 1] ?? prune.at(-1) ?? 0;
  // Packing takes about as long as counting and smoothing together.
  const report = (steps: number): Promise<void> => {
    options.onProgress?.(steps / (2 * (order + 1)));
    return pause(signal);
  };

  const input = engine.createArena();
  const sentences = engine.putSequences(input, text);
  const counts = kernels.countWords(arena, sentences, text.vocabularySize, thresholdOf(1));
  if (statisticsOnly) kernels.dropQuotations(counts, sentences);
  kernels.destroyArena(input);
  for (let n = 2; n <= order; n++) {
    await report(n - 1);
    kernels.countNextOrder(counts, thresholdOf(n));
  }
  await report(order);
  kernels.estimate(counts);
  await report(order + 1);

  const pruned = statisticsOnly || thresholdOf(order) > 0;
  const section =
    maxBytes === undefined
      ? engine.get("u8", kernels.packEstimate(arena, counts, pruned, quantizeBits ?? EXACT_BITS))
      : await fitBudget(engine, counts, maxBytes, options);
  options.onProgress?.(1);
  return section;
}

/** Searches for the most n-grams that fit, guessing from the bytes that each has taken so far. */
async function fitBudget(
  engine: Engine<"lm">,
  counts: Pointer<"NgramCounts">,
  maxBytes: number,
  { quantizeBits, signal }: LanguageModelOptions,
): Promise<Uint8Array> {
  const { kernels } = engine;
  const ranking = kernels.rankNgrams(engine.arena, counts);
  const all = kernels.rankedCount(ranking);
  const scratch = engine.createArena();
  const attempt = async (kept: number, bits: number): Promise<Uint8Array> => {
    await pause(signal);
    kernels.resetArena(scratch);
    return engine.get("u8", kernels.packMostUseful(scratch, counts, ranking, kept, bits));
  };

  if (quantizeBits === undefined && all * BYTES_PER_NGRAM < maxBytes) {
    const exact = await attempt(all, EXACT_BITS);
    if (exact.length <= maxBytes) return exact;
  }
  const bits = quantizeBits ?? BUDGET_BITS;
  let best = await attempt(0, bits);
  if (best.length > maxBytes) {
    throw new UsageError(
      `The language model's words alone do not fit; allow at least ${best.length - maxBytes} more bytes.`,
    );
  }
  let [fitting, tooMany, bytesPerNgram] = [0, all + 1, BYTES_PER_NGRAM];
  const [smallest, aim] = [best.length, (maxBytes * (1 + FULL_ENOUGH)) / 2];
  while (best.length < FULL_ENOUGH * maxBytes && fitting + 1 < tooMany) {
    const guess = Math.min(Math.round((aim - smallest) / bytesPerNgram), all);
    const kept = guess > fitting && guess < tooMany ? guess : Math.floor((fitting + tooMany) / 2);
    const section = await attempt(kept, bits);
    bytesPerNgram = (section.length - smallest) / kept;
    if (section.length <= maxBytes) [best, fitting] = [section, kept];
    else tooMany = kept;
  }
  return best;
}
