// The runtime of a page. Translating and training do not use it: they run in worker.ts.
import { assets } from "#assets";
import { assets as toolAssets } from "#tool-assets";
import { webRuntime } from "./browser/runtime.ts";
import { spawnWorker } from "./browser/spawn.ts";
import type { Runtime } from "./engine/runtime.ts";

export const allAssets = { ...assets, ...toolAssets };

export const runtime: Runtime = webRuntime(allAssets, spawnWorker);
