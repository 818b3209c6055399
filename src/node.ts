// The runtime of Node, and of Deno, whose own workers would keep a finished program alive.
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { download, request } from "./engine/download.ts";
import { InputError } from "./engine/errors.ts";
import { moduleLoader, type Runtime, type WorkerThread } from "./engine/runtime.ts";

/** This file is one folder below the package's root, both as source and when bundled. */
const ROOT = new URL("../", import.meta.url);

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
  loadModule: moduleLoader(readAsset),
  startWorker,
  readAsset,
  async open(location, options = {}) {
    const { signal } = options;
    if (/^https?:\/\//.test(String(location))) return download(await request(location, { signal }), location, options);
    return readFile(String(location).startsWith("file:") ? new URL(location) : location, { signal }).catch((cause) => {
      signal?.throwIfAborted();
      throw new InputError(`${location} cannot be read (${cause.code ?? cause.message}); check its path.`, { cause });
    });
  },
};
