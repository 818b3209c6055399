import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, posix } from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { SYNONYMS_ASSET } from "../../src/evaluate/meteor/wordnet.ts";
import { BUNDLED_PARSER } from "../../src/parse/parser.ts";
import { PACKAGED_DICTIONARY } from "../../src/text/segmenter.ts";
import { compileSynonyms } from "./synonyms.ts";

const SHARED = { bundle: true, splitting: true, format: "esm", charset: "utf8", logLevel: "warning" } as const;
const WEB = {
  ...SHARED,
  platform: "browser",
  target: "es2023",
} satisfies BuildOptions;

/** Code, notices and what the build makes of them; any other file in dist/ or models/ is one that the library reads. */
const NOT_ASSETS = /^dist\/(browser|edge|playground|types)\/|\.(js|md)$|\/[A-Z]+$/;

/** A model holds all that it needs of these, so a page that only translates does without them. */
const TOOL_ASSETS = [PACKAGED_DICTIONARY, BUNDLED_PARSER, SYNONYMS_ASSET];
const LIBRARY = ["index", "translator", "tools", "polyfill"];

/** Bundles the package for Node and Deno (dist/), browsers (dist/browser/) and workerd (dist/edge/). */
export async function bundle(): Promise<void> {
  compileSynonyms();
  for (const file of readdirSync("dist")) {
    if (/\.js$|^(browser|edge)$/.test(file)) rmSync(`dist/${file}`, { recursive: true });
  }
  const assets = ["dist", "models"].flatMap(filesUnder).filter((path) => !NOT_ASSETS.test(path));
  await Promise.all([bundleForNode(), bundleForPages(assets), bundleWorker(), bundleForEdge(assets)]);
}

function filesUnder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  if (statSync(folder).isFile()) return [folder];
  return readdirSync(folder).flatMap((name) => filesUnder(`${folder}/${name}`));
}

function entries(...names: string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, `src/${name}.ts`]));
}

/** What differs between the builds: the runtime, and where translating and training happen. */
function aliases(runtime: string, jobs: string): Record<string, string> {
  return {
    "#runtime": `./src/${runtime}.ts`,
    "#translating": `./${jobs}/translating.ts`,
    "#training": `./${jobs}/training.ts`,
  };
}

function bundleForNode(): Promise<unknown> {
  return build({
    ...SHARED,
    entryPoints: { ...entries(...LIBRARY, "server", "node-worker", "node-esbuild"), cli: "src/cli/main.ts" },
    outdir: "dist",
    platform: "node",
    target: "node20",
    packages: "external",
    alias: aliases("node", "src"),
    define: { COMMAND_NAMES: JSON.stringify(readdirSync("src/cli/commands").map((file) => basename(file, ".ts"))) },
  });
}

function bundleForPages(assets: string[]): Promise<unknown> {
  return build({
    ...WEB,
    entryPoints: entries(...LIBRARY),
    outdir: "dist/browser",
    // With names and layout kept, so are the annotations by which a user's bundler drops what is unused.
    minifySyntax: true,
    alias: aliases("browser", "src/browser"),
    plugins: [
      addressesOf(
        "#assets",
        assets.filter((path) => !TOOL_ASSETS.includes(path)),
      ),
      addressesOf("#tool-assets", TOOL_ASSETS),
    ],
  });
}

/** Each address is spelled out, which is how a user's bundler learns to copy the file. */
function addressesOf(name: string, paths: string[]): Plugin {
  const addresses = paths.map((path) => `"${path}": new URL("${fromBundle(path)}", import.meta.url).href`);
  return generated(name, `export const assets = { ${addresses.join(", ")} };`);
}

/** It shares no chunk with the page, since bundlers treat a worker as a program of its own. */
function bundleWorker(): Promise<unknown> {
  return build({ ...WEB, entryPoints: entries("worker"), outdir: "dist/browser/worker", minify: true });
}

function bundleForEdge(assets: string[]): Promise<unknown> {
  const paths = assets.filter((path) => /(?<!\.shared)\.wasm$/.test(path));
  const imports = paths.map((path, index) => `import module${index} from "${fromBundle(path)}";`);
  const names = paths.map((path, index) => `"${basename(path, ".wasm")}": module${index}`);
  return build({
    ...WEB,
    entryPoints: entries(...LIBRARY, "server"),
    outdir: "dist/edge",
    external: ["cloudflare:workers", "*.wasm"],
    alias: aliases("edge", "src"),
    plugins: [generated("#modules", `${imports.join("\n")}\nexport const modules = { ${names.join(", ")} };`)],
  });
}

/** A path from the package's root, as seen from a folder in dist/. */
function fromBundle(path: string): string {
  return posix.relative("dist/bundle", path);
}

/** One of the modules of src/generated.d.ts. */
function generated(name: string, contents: string): Plugin {
  return {
    name,
    setup(build) {
      build.onResolve({ filter: new RegExp(`^${name}$`) }, () => ({ path: name.slice(1), namespace: name }));
      build.onLoad({ filter: /./, namespace: name }, () => ({ contents }));
    },
  };
}
