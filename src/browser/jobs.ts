// "#jobs" for pages: each translator and each training has a worker of its own, so ending one frees all its memory.
import { assets } from "#assets";
import { runtime } from "#runtime";
import type * as local from "../jobs.ts";
import { isBundled, isLocation, readModel } from "../translate/locate.ts";
import type { LanguagePair } from "../translate/session.ts";
import { Caller } from "./caller.ts";
import { absolute } from "./runtime.ts";

export const openSession: typeof local.openSession = async (source, options) => {
  const caller = new Caller(assets);
  try {
    let model = source;
    if (!isLocation(source)) model = await readModel(runtime, source, options);
    else if (!isBundled(source)) model = absolute(source);
    return {
      languages: await caller.call<LanguagePair>("open", [model], options),
      translate: (texts, options) => caller.call("translate", [texts], options),
      alternatives: (lines, count, options) => caller.call("alternatives", [lines, count], options),
      stop: () => caller.stop(),
    };
  } catch (error) {
    caller.stop();
    throw error;
  }
};

export const train: typeof local.train = async (pairs, options) => {
  const caller = new Caller(assets);
  // An iterator crosses in batches, where a long array would hold up the page.
  const job = { ...options, pairs: Array.isArray(pairs) ? pairs.values() : pairs };
  return caller.call<Uint8Array<ArrayBuffer>>("train", [], job).finally(() => caller.stop());
};
