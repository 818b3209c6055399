// The site is dist/playground/ with the library's files beside it, at their paths from the package's root.
// `serve` answers for those from the package, which so holds each file once.
import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";

const PAGE = "dist/playground";
const OPTIONS = {
  outdir: PAGE,
  bundle: true,
  minify: true,
  target: ["es2023", "safari17"],
  charset: "utf8",
  logLevel: "warning",
} satisfies BuildOptions;

/** What is built for other runtimes, or for tools that the page does not have. */
const NOT_FOR_THE_SITE = /^dist\/((edge|playground|types|wordnet)\/|[^/]+\.js$)/;
/** The library keeps .kkh files itself, once they are used. The rest are notices. */
const NOT_FOR_THE_SERVICE_WORKER = /\.(kkh|md)$|\/[A-Z]+$/;

/** The page loads the package's browser build as it is, as a user's own page would. */
const libraryOutside: Plugin = {
  name: "library",
  setup: (build) =>
    build.onResolve({ filter: /^(\.\.\/)+index\.ts$/ }, () => ({ path: "./dist/browser/index.js", external: true })),
};

/** Needs the library's bundles. */
export async function buildPlayground(): Promise<void> {
  rmSync(PAGE, { recursive: true, force: true });
  await build({
    ...OPTIONS,
    entryPoints: [
      { in: "src/web/index.html", out: "index" },
      { in: "src/web/icon.svg", out: "icon" },
      { in: "src/web/main.ts", out: "playground" },
      { in: "src/web/styles/index.css", out: "playground" },
    ],
    format: "esm",
    splitting: true,
    loader: { ".html": "copy", ".svg": "copy" },
    plugins: [libraryOutside],
  });
  const kept = [...siteFiles()].filter(([path]) => !NOT_FOR_THE_SERVICE_WORKER.test(path));
  const version = kept.reduce((hash, [, file]) => hash.update(readFileSync(file)), createHash("sha256")).digest("hex");
  const SITE = JSON.stringify({ files: kept.map(([path]) => path), version });
  await build({ ...OPTIONS, entryPoints: ["src/web/service-worker.ts"], define: { SITE } });
}

/** Copies the built playground, and all that it loads, into `folder`. */
export function writeSite(folder: string): void {
  for (const [path, file] of siteFiles()) cpSync(file, join(folder, path));
}

/** For each path of the site, the file in the package. */
function siteFiles(): Map<string, string> {
  const library = ["dist", "models"].flatMap(filesIn).filter((file) => !NOT_FOR_THE_SITE.test(file));
  return new Map([...filesIn(PAGE), ...library].map((file) => [file.replace(`${PAGE}/`, ""), file]));
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => posix.join(folder, ...path.split(sep)))
    .filter((path) => statSync(path).isFile())
    .sort();
}
