// The public API. Each function is the library's, bound to the runtime that this bundle is for.
import { runtime } from "#runtime";
import type { Runtime } from "./engine/runtime.ts";
import { importMoses as importMosesOn } from "./moses/import.ts";
import { train as trainOn } from "./train/train.ts";

/* @__NO_SIDE_EFFECTS__ */
function bind<Args extends unknown[], Result>(
  call: (runtime: Runtime, ...args: Args) => Result,
): (...args: Args) => Result {
  return (...args) => call(runtime, ...args);
}

export { InputError, UsageError } from "./engine/errors.ts";

export { Translator, type AlternativesOptions, type TranslateOptions, type TranslatorOptions } from "./translator.ts";
export type { ModelSource } from "./translate/locate.ts";
export type { Step, TextRange, Translation, WordAlignment } from "./translate/translation.ts";

export const train = bind(trainOn);
export type { Pair } from "./formats/corpus.ts";
export type { TrainingProgress, TrainOptions } from "./train/options.ts";

export const importMoses = bind(importMosesOn);
