import { basename, resolve } from "node:path";
import { build, type BuildOptions } from "esbuild";
import { Miniflare } from "miniflare";

/** Bundles a Worker as Wrangler does, and runs it on loopback with models/ as its static assets. */
export async function startWorkerd(source: BuildOptions, unsafeEvalBinding?: string): Promise<Miniflare> {
  const { outputFiles } = await build({
    ...source,
    bundle: true,
    format: "esm",
    conditions: ["workerd", "worker", "browser"],
    external: ["cloudflare:*"],
    loader: { ".wasm": "copy" },
    outfile: "index.js",
    write: false,
    logLevel: "error",
  });
  const modules = outputFiles.map(({ path, contents, text }) =>
    path.endsWith(".js")
      ? { type: "ESModule" as const, path: basename(path), contents: text }
      : { type: "CompiledWasm" as const, path: basename(path), contents: contents as Uint8Array<ArrayBuffer> },
  );
  const workerd = new Miniflare({
    modules: modules.sort((a, b) => Number(b.type === "ESModule") - Number(a.type === "ESModule")),
    compatibilityDate: "2026-04-01",
    assets: { directory: resolve("models"), binding: "ASSETS", routerConfig: { has_user_worker: true } },
    unsafeEvalBinding,
    host: "127.0.0.1",
    port: 0,
    cf: false,
    telemetry: { enabled: false },
  });
  await workerd.ready;
  return workerd;
}
