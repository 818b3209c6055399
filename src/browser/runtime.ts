import { download, request, type ReadOptions } from "../engine/download.ts";
import { moduleLoader, type Runtime, type WorkerThread } from "../engine/runtime.ts";
import { assetKey, readCached } from "./cache.ts";

/** The runtime of a page or a worker. `assets` has the address of each of the package's files. */
export function webRuntime(assets: Record<string, string>, spawn: () => Worker): Runtime {
  async function readAsset(path: string, options: ReadOptions = {}): Promise<Uint8Array> {
    const url = assets[path];
    if (!url) throw new Error(`This build of Kakehashi lacks ${path}.`);
    if (path.endsWith(".kkh")) return readCached(url, assetKey(path), options);
    return download(await request(url, { signal: options.signal }), url, options);
  }
  return {
    cores: globalThis.navigator?.hardwareConcurrency ?? 1,
    loadModule: moduleLoader(readAsset),
    startWorker: globalThis.crossOriginIsolated ? () => laneThread(spawn()) : undefined,
    readAsset,
    open: (location, options = {}) => readCached(absolute(location), absolute(location), options),
  };
}

export function absolute(address: string | URL): string {
  return new URL(address, globalThis.document?.baseURI ?? location.href).href;
}

function laneThread(worker: Worker): WorkerThread {
  const end = new Promise<null>((resolve, reject) => {
    // A script that did not load, as when the page has gone offline, took no task; the other lanes do them all.
    worker.onerror = (event) => (event instanceof ErrorEvent ? reject(new Error(event.message)) : resolve(null));
  });
  let stop: (reason: unknown) => void;
  return {
    request: (lane) =>
      new Promise((resolve, reject) => {
        end.then(resolve, (stop = reject));
        worker.onmessage = ({ data }) => resolve(data);
        worker.postMessage({ type: "lane", lane });
      }),
    terminate() {
      worker.terminate();
      stop?.(new Error("A worker thread stopped before it had finished."));
    },
  };
}
