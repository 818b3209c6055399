import { instantiateSync } from "@assemblyscript/loader";
import { faultError } from "./errors.ts";

/** As in asconfig.json. */
const MEMORY_PAGES = { initial: 4, maximum: 65535 };

export type Exports = Record<string, (...args: number[]) => number>;

export function createMemory(shared: boolean): WebAssembly.Memory {
  return new WebAssembly.Memory({ ...MEMORY_PAGES, shared });
}

export function createInstance(module: WebAssembly.Module, memory: WebAssembly.Memory): Exports {
  const fail = (fault: number): never => {
    throw faultError(fault);
  };
  // The asynchronous form looks at `Response`, which makes Node load its whole HTTP client.
  const { instance } = instantiateSync(module, { env: { memory }, host: { fail } });
  return instance.exports as Exports;
}
