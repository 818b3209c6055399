import type { Kernels } from "#kernels";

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
  readAsset(path: string): Promise<Uint8Array>;
  /** Reads a file that the user named by a path or URL. */
  open(location: string | URL, signal?: AbortSignal): Promise<Response | Uint8Array>;
}
