import { induceClasses } from "../align/classes.ts";
import { Engine } from "../engine/engine.ts";
import { UsageError } from "../engine/errors.ts";
import { JOB_OPTIONS, checkInteger, refuseUnknownOptions, type JobOptions } from "../engine/options.ts";
import { pause } from "../engine/pause.ts";
import type { Runtime } from "../engine/runtime.ts";
import { sequenceCount, type Sequences } from "../engine/sequences.ts";
import type { EncodedText } from "../text/encoded.ts";
import { checkSourceLinks } from "./links.ts";

const CLASSES = 128;
const TAGS = 256;
/** Room for the network, the classes and the tags, and a few hundred words. */
export const MIN_PREORDERER_BYTES = 150_000;

/** What bounds the learning, and seeds it. */
export interface LearningOptions {
  seed?: number;
  /** Learns from a random sample of at most this many pairs. */
  maxPairs?: number;
  /** Stops after reading this many words in all, which bounds the time. The default is 3,500,000. */
  maxWords?: number;
  /** Bounds the section's size, by leaving rare words to their classes. The default is 3,000,000. */
  maxBytes?: number;
}

export const LEARNING_OPTIONS = ["seed", "maxPairs", "maxWords", "maxBytes"] as const;

export interface TrainPreordererOptions extends JobOptions, LearningOptions {
  /** A part of speech below 256 for each item of the source. */
  tags?: Int32Array;
  onProgress?(fraction: number): void;
}

export function checkLearningOptions({ seed, maxPairs, maxWords, maxBytes }: LearningOptions): void {
  checkInteger("seed", seed, 0);
  checkInteger("maxPairs", maxPairs, 1);
  checkInteger("maxWords", maxWords, 1);
  checkInteger("maxBytes", maxBytes, MIN_PREORDERER_BYTES);
}

/**
 * Learns the target's word order from each pair's links, `sourceIndex << 16 | targetIndex`, ascending.
 * Returns the bytes of a PREORDERER_SECTION. With no links to learn from, it leaves every order as it is.
 */
export async function trainPreorderer(
  runtime: Runtime,
  source: EncodedText,
  links: Sequences,
  options: TrainPreordererOptions = {},
): Promise<Uint8Array> {
  refuseUnknownOptions(options, [...JOB_OPTIONS, ...LEARNING_OPTIONS, "tags", "onProgress"]);
  checkLearningOptions(options);
  const pairs = sequenceCount(source);
  const { tags, seed = 1, maxPairs = pairs, maxWords = 3_500_000, maxBytes = 3_000_000, signal, onProgress } = options;
  checkSourceLinks(links, source);
  if (tags && (tags.length !== source.items.length || tags.some((tag) => tag < 0 || tag >= TAGS))) {
    throw new UsageError(`tags must hold a number from 0 to ${TAGS - 1} for each word of the source.`);
  }

  const classes = await induceClasses(runtime, source, { classes: CLASSES, signal });
  // Each batch needs the weights of the one before, and takes too little time to share between threads.
  return Engine.run(runtime, "reorder", { threads: 1, signal }, async (engine) => {
    const { kernels, arena } = engine;
    const examples = kernels.createExamples(
      arena,
      engine.putSequences(arena, source),
      engine.put(arena, "i32", tags ?? []),
      engine.put(arena, "i32", classes),
      engine.putSequences(arena, links),
    );
    const trainer = kernels.createTrainer(arena, examples, seed, maxPairs, maxWords, maxBytes);
    const batches = kernels.batchCount(trainer);
    for (let batch = 1; batch <= batches; batch++) {
      kernels.learnBatch(trainer);
      onProgress?.(batch / batches);
      await pause(signal);
    }
    return engine.get("u8", kernels.finishTraining(trainer));
  });
}
