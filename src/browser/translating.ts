// "#translating" for pages: each translator has a worker of its own, so ending it frees all its memory.
import { assets } from "#assets";
import type * as local from "../translating.ts";
import { bytesOf, isBundled, isLocation } from "../translate/locate.ts";
import type { LanguagePair } from "../translate/session.ts";
import { assetKey, isCached } from "./cache.ts";
import { Caller } from "./caller.ts";
import { absolute } from "./runtime.ts";

export const mustDownload: typeof local.mustDownload = async (path) => !(await isCached(assetKey(path)));

export const openSession: typeof local.openSession = async (source, options) => {
  const caller = new Caller(assets);
  try {
    let model = source;
    // The caller keeps its own bytes.
    if (!isLocation(source)) model = new Uint8Array(await bytesOf(source, options));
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
