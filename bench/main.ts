// npm run bench [-- SUITE…] measures each suite beside whichever of its peers are on PATH.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { Suite } from "./harness.ts";

const all = readdirSync(new URL("suites", import.meta.url)).map((file) => basename(file, ".ts"));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = chosen.find((name) => !all.includes(name));
if (unknown) throw new Error(`There is no suite "${unknown}"; the suites are ${all.join(", ")}.`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of chosen) {
  const { default: suite } = (await import(`./suites/${name}.ts`)) as { default: Suite };
  const folder = mkdtempSync(join(tmpdir(), "kakehashi-bench-"));
  console.log(`\n## ${name}\n\n| Measure | Kakehashi | Peer | Ratio |\n| --- | --- | --- | --- |`);
  try {
    for await (const { measure, ours, peer = "", ratio } of suite(folder)) {
      console.log(`| ${measure} | ${ours} | ${peer} | ${ratio ? `${ratio.toFixed(1)}×` : ""} |`);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
