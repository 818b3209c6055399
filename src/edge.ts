// The runtime of workerd. It has no threads, and reads the package's files from the Worker's static assets.
import { env } from "cloudflare:workers";
import { modules } from "#modules";
import { download, request } from "./engine/download.ts";
import { UsageError } from "./engine/errors.ts";
import type { Runtime } from "./engine/runtime.ts";

async function readStatic(path: string): Promise<Uint8Array> {
  if (!env.ASSETS) throw new UsageError(`${path} is read from the Worker's static assets; bind them as ASSETS.`);
  return download(await env.ASSETS.fetch(new URL(path, "https://assets.invalid").href), `The static asset ${path}`);
}

export const runtime: Runtime = {
  cores: 1,
  loadModule: async (name) => modules[name],
  readAsset: (path) => readStatic(path.slice(path.lastIndexOf("/") + 1)),
  async open(location, options = {}) {
    if (!/^https?:\/\//.test(String(location))) return readStatic(String(location));
    return download(await request(location, { signal: options.signal }), location, options);
  },
};
