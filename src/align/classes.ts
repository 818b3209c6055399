import { Engine } from "../engine/engine.ts";
import { checkInteger, JOB_OPTIONS, refuseUnknownOptions, type JobOptions } from "../engine/options.ts";
import { pause } from "../engine/pause.ts";
import type { Runtime } from "../engine/runtime.ts";
import type { EncodedText } from "../text/encoded.ts";

const MAX_CLASSES = 4096;
const MAX_ROUNDS = 10;
/** A round that moves less than this share of the text is the last. */
const SETTLED = 0.01;

/** Groups words that keep similar company. Returns each word id's class, from 0; words not in the text get 0. */
export async function induceClasses(
  runtime: Runtime,
  text: EncodedText,
  options: JobOptions & { classes: number },
): Promise<Int32Array> {
  refuseUnknownOptions(options, [...JOB_OPTIONS, "classes"]);
  const { classes = NaN, signal } = options;
  checkInteger("classes", classes, 1, MAX_CLASSES);
  return Engine.run(runtime, "align", { threads: 1, signal }, async (engine) => {
    const { kernels, arena } = engine;
    const clustering = kernels.createClustering(arena, engine.putSequences(arena, text), text.vocabularySize, classes);
    for (let round = 0; round < MAX_ROUNDS && kernels.exchangeWords(clustering) >= SETTLED; round++)
      await pause(signal);
    return engine.get("i32", kernels.wordClasses(clustering));
  });
}
