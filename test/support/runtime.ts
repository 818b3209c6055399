import { readFile } from "node:fs/promises";
import { runtime as release } from "../../src/node.ts";

export { release };

/** The Node runtime with kernels that check their assertions and list bounds. */
export const runtime = {
  ...release,
  loadModule: async (name, sharedMemory) =>
    WebAssembly.compile(await readFile(`build/checked/${name}${sharedMemory ? ".shared" : ""}.wasm`)),
};
