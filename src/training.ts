// "#training", on the calling thread. Browsers get browser/training.ts instead.
import { runtime } from "#runtime";
import type { Pair } from "./formats/corpus.ts";
import type { Stream, TrainOptions } from "./train/options.ts";

export async function runTraining(pairs: Stream<Pair>, options: TrainOptions): Promise<Uint8Array<ArrayBuffer>> {
  return (await import("./train/train.ts")).train(runtime, pairs, options);
}
