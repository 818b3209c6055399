// npm run bench:runtimes [-- --total 100000] runs one suite in each runtime, on one thread, and prints one table.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { fileLines, shared } from "../harness.ts";
import { runIn, RUNTIMES } from "./hosts.ts";

const COLD_STARTS = 5;

const { values } = parseArgs({ options: { total: { type: "string", default: "10000" } } });
const job = { sentences: fileLines(shared("data/tatoeba/test.ja")).slice(0, 1000), threads: 1 };
const median = (numbers: number[]): number => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const printRow = (cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);

const HEADINGS = ["Runtime", "Sentences/s", "Time ÷ Node's", "Median sentence", "WASM memory", "Cold start", "Outputs"];
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
printRow(HEADINGS);
printRow(HEADINGS.map(() => "---"));
let nodeSeconds: number | undefined;
for (const runtime of RUNTIMES) {
  const starts: number[] = [];
  while (starts.length < COLD_STARTS) starts.push(await runIn(runtime, "coldStart", job));
  const { batches, latencies, wasmBytes, hash } = await runIn(runtime, "measure", { ...job, total: +values.total });
  const seconds = median(batches);
  nodeSeconds ??= seconds;
  printRow([
    runtime,
    Math.round(job.sentences.length / seconds).toLocaleString("en"),
    (seconds / nodeSeconds).toFixed(2),
    `${median(latencies).toFixed(2)} ms`,
    `${(wasmBytes / 1e6).toFixed(1)} MB`,
    `${median(starts).toFixed(0)} ms`,
    hash.slice(0, 12),
  ]);
}
