// "#translating" for pages: each translator has a worker of its own, so ending it frees all its memory.
import { assets } from "#assets";
import type * as local from "../translating.ts";
import { isFixed, type Glossary } from "../text/glossary.ts";
import { bytesOf, isBundled, isLocation } from "../translate/locate.ts";
import type { LineOptions } from "../translate/pipeline.ts";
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
    const call = withGlossaryKept(caller);
    return {
      languages: await caller.call<LanguagePair>("open", [model], options),
      translate: (texts, options) => call("translate", [texts], options),
      align: (lines, options) => call("align", [lines], options),
      alternatives: (lines, count, options) => call("alternatives", [lines, count], options),
      stop: () => caller.stop(),
    };
  } catch (error) {
    caller.stop();
    throw error;
  }
};

/** A glossary that cannot change crosses to the worker once, and is not cloned and indexed again for each call. */
function withGlossaryKept(
  caller: Caller,
): <Result>(method: string, args: unknown[], options: LineOptions) => Promise<Result> {
  let kept: Glossary | undefined;
  return async (method, args, options) => {
    const { glossary, ...others } = options;
    if (!glossary || typeof glossary !== "object" || !isFixed(glossary)) return caller.call(method, args, options);
    const change = { usesKeptGlossary: true, glossary: glossary === kept ? undefined : glossary };
    options.signal?.throwIfAborted();
    kept = glossary;
    return caller.call(method, args, { ...others, ...change });
  };
}
