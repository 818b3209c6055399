// "kakehashi/esbuild". Unlike other bundlers, esbuild does not follow `new URL("./file", import.meta.url)`.
import { cp, readFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "esbuild";

const BROWSER_BUILD = fileURLToPath(new URL("browser/", import.meta.url));
const WORKER = join(BROWSER_BUILD, "worker", "worker.js");
const ADDRESS = /new URL\(("\.[^"]+"),\s*import\.meta\.url\)/g;
const MARK = "kakehashi-file:";

/** Emits Kakehashi's worker, WebAssembly and models beside a bundle. */
export function kakehashi(): Plugin {
  return {
    name: "kakehashi",
    setup(build) {
      const options = Object.assign(build.initialOptions, { metafile: true });
      if (options.format !== "esm") throw new Error('Kakehashi finds its files by import.meta.url; set format: "esm".');
      const folder = options.absWorkingDir ?? process.cwd();

      build.onLoad({ filter: /[\\/]browser[\\/][^\\/]+\.js$/ }, async ({ path }) => {
        if (!path.startsWith(BROWSER_BUILD)) return undefined;
        const imports: string[] = [];
        const source = (await readFile(path, "utf8")).replace(ADDRESS, (_, file) => {
          const name = `kakehashiFile${imports.length}`;
          imports.push(`import ${name} from ${JSON.stringify(MARK + JSON.parse(file))};`);
          return `new URL(${name}, import.meta.url)`;
        });
        return { contents: `${imports.join("")}${source}` };
      });
      build.onResolve({ filter: new RegExp(`^${MARK}`) }, ({ path }) => ({
        path: join(BROWSER_BUILD, path.slice(MARK.length)),
        pluginData: MARK,
        sideEffects: false,
      }));
      build.onLoad({ filter: /./ }, async ({ path, pluginData }) =>
        pluginData === MARK ? { contents: await readFile(path), loader: "file" } : undefined,
      );

      // The worker imports its chunks by their names, which already hold hashes.
      build.onEnd(async ({ metafile }) => {
        for (const [output, { inputs }] of Object.entries(metafile?.outputs ?? {})) {
          const sources = Object.keys(inputs).map((input) => resolve(folder, input));
          if (sources.length !== 1 || sources[0] !== WORKER) continue;
          const filter = (path: string): boolean => path !== WORKER;
          await cp(dirname(WORKER), dirname(resolve(folder, output)), { recursive: true, filter });
        }
      });
    },
  };
}
