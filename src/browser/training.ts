// "#training" for pages: each training has a worker of its own, so ending it frees all its memory.
import { allAssets } from "../browser.ts";
import type * as local from "../training.ts";
import { Caller } from "./caller.ts";

export const runTraining: typeof local.runTraining = async (pairs, options) => {
  const caller = new Caller(allAssets);
  // An iterator crosses in batches, where a long array would hold up the page.
  const job = { ...options, pairs: Array.isArray(pairs) ? pairs.values() : pairs };
  return caller.call<Uint8Array<ArrayBuffer>>("train", [], job).finally(() => caller.stop());
};
