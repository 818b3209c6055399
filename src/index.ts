// The public API. Each function is the library's, bound to the runtime that this bundle is for.
import { runtime } from "#runtime";
import type { Runtime } from "./engine/runtime.ts";

/** Loads a tool when it is first called, so that a program pays only for those that it uses. */
/* @__NO_SIDE_EFFECTS__ */
function bind<Args extends unknown[], Result>(
  load: () => Promise<(runtime: Runtime, ...args: Args) => Promise<Result>>,
): (...args: Args) => Promise<Result> {
  return async (...args) => (await load())(runtime, ...args);
}

export { InputError, UsageError } from "./engine/errors.ts";

export { Translator, type AlternativesOptions, type TranslateOptions, type TranslatorOptions } from "./translator.ts";
export type { ModelSource } from "./translate/locate.ts";
export type { Step, TextRange, Translation, WordAlignment } from "./translate/translation.ts";

export { train } from "#jobs";
export type { Pair } from "./formats/corpus.ts";
export type { TrainingProgress, TrainOptions } from "./train/options.ts";

export const importMoses = bind(async () => (await import("./moses/import.ts")).importMoses);
