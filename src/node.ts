import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Runtime, WorkerThread } from "./engine/runtime.ts";

/** This file is one folder below the package's root, both as source and when bundled. */
const ROOT = new URL("../", import.meta.url);
const modules = new Map<string, Promise<WebAssembly.Module>>();

function readAsset(path: string): Promise<Uint8Array<ArrayBuffer>> {
  return readFile(new URL(path, ROOT)) as Promise<Uint8Array<ArrayBuffer>>;
}

function startWorker(): WorkerThread {
  const worker = new Worker(new URL("dist/node-worker.js", ROOT), { execArgv: [] });
  let pending: { resolve(reply: unknown): void; reject(error: unknown): void } | undefined;
  let death: unknown;
  const die = (error: unknown): void => pending?.reject((death ??= error));
  worker.on("message", (reply) => pending?.resolve(reply));
  worker.on("error", die).on("exit", () => die(new Error("A worker thread stopped before it had finished.")));
  return {
    // An idle worker must not keep the process alive.
    request: (message) =>
      new Promise((resolve, reject) => {
        if (death) return reject(death);
        pending = { resolve, reject };
        worker.ref();
        worker.postMessage(message);
      }).finally(() => worker.unref()),
    terminate: () => void worker.terminate(),
  };
}

export const runtime: Runtime = {
  cores: availableParallelism(),
  loadModule(name, sharedMemory) {
    const path = `dist/wasm/${name}${sharedMemory ? ".shared" : ""}.wasm`;
    const module = modules.get(path) ?? readAsset(path).then((bytes) => WebAssembly.compile(bytes));
    modules.set(path, module);
    return module;
  },
  startWorker,
  readAsset,
  open(location, signal) {
    if (/^https?:\/\//.test(String(location))) return fetch(location, { signal });
    return readFile(String(location).startsWith("file:") ? new URL(location) : location, { signal });
  },
};
