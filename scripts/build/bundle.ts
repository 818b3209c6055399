import { readdirSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { compileSynonyms } from "./synonyms.ts";

/** Bundles the library, the command line and the worker for Node. */
export async function bundle(): Promise<void> {
  compileSynonyms();
  for (const file of readdirSync("dist")) if (file.endsWith(".js")) rmSync(`dist/${file}`);
  await build({
    entryPoints: { index: "src/index.ts", cli: "src/cli/main.ts", "node-worker": "src/node-worker.ts" },
    outdir: "dist",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
    alias: { "#runtime": "./src/node.ts" },
    define: { COMMAND_NAMES: JSON.stringify(readdirSync("src/cli/commands").map((file) => basename(file, ".ts"))) },
    charset: "utf8",
    logLevel: "warning",
  });
}
