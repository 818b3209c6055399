import type { Kernels } from "#kernels";
import type { ReadOptions } from "./download.ts";

export type { Kernels, Pointer } from "#kernels";

/** The name of an entry file in assembly/. */
export type ModuleName = keyof Kernels;

/** A thread that runs `serveLane` on the messages posted to it. */
export interface WorkerThread {
  /** Posts a message and resolves with the reply. Rejects if the thread dies. */
  request(message: unknown): Promise<unknown>;
  terminate(): void;
}

/** What differs between Node, browsers and edge functions. Only the entry files know which one this is. */
export interface Runtime {
  /** How many threads a job uses unless told otherwise. */
  cores: number;
  loadModule(name: ModuleName, sharedMemory: boolean): Promise<WebAssembly.Module>;
  /** Absent where threads cannot share memory. */
  startWorker?: () => WorkerThread;
  /** Reads a file that ships with the package, by its path from the package's root. */
  readAsset(path: string, options?: ReadOptions): Promise<Uint8Array>;
  /** Reads a file that the user named by a path or URL. */
  open(location: string | URL, options?: ReadOptions): Promise<Uint8Array>;
}

/** A `loadModule` that compiles each of the package's modules once. */
export function moduleLoader(readAsset: Runtime["readAsset"]): Runtime["loadModule"] {
  const modules = new Map<string, Promise<WebAssembly.Module>>();
  return (name, sharedMemory) => {
    const path = `dist/wasm/${name}${sharedMemory ? ".shared" : ""}.wasm`;
    const module = modules.get(path) ?? readAsset(path).then((bytes) => WebAssembly.compile(bytes as BufferSource));
    modules.set(path, module);
    module.catch(() => modules.delete(path));
    return module;
  };
}
