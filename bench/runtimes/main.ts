// npm run bench:runtimes [-- --total 100000] runs one suite in each runtime, on one thread, and prints one table.
// CPU time stands beside the clock's: edge functions are billed by it, and a busy machine changes it little.
import { cpus, loadavg } from "node:os";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import lodash from "lodash";
import { fileLines, shared } from "../harness.ts";
import { withCpuTime } from "./cpu.ts";
import { inRuntime, RUNTIMES, type RuntimeName } from "./hosts.ts";

const COLD_STARTS = 3;
/** Long enough for a runtime to finish its own start. */
const SETTLING_MILLISECONDS = 2000;

const { values } = parseArgs({ options: { total: { type: "string", default: "10000" } } });
const sentences = fileLines(shared("data/tatoeba/test.ja")).slice(0, 1000);
const median = (numbers: number[]): number => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const printRow = (cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);

function coldStart(runtime: RuntimeName): Promise<[clock: number, cpu: number]> {
  return inRuntime(runtime, async (call) => {
    await call("fetchModel");
    await setTimeout(SETTLING_MILLISECONDS);
    return withCpuTime(() => call("start", sentences[0], 1));
  });
}

async function measure(runtime: RuntimeName): Promise<Record<string, string>> {
  const starts: [number, number][] = [];
  while (starts.length < COLD_STARTS) starts.push(await coldStart(runtime));
  return inRuntime(runtime, async (call) => {
    await call("start", sentences[0], 1);
    const hash = await call("hashOutputs", sentences);
    const samples = Math.ceil(Number(values.total) / sentences.length);
    const [{ seconds, batches }, batchCpu] = await withCpuTime(() => call("timeBatches", sentences, samples));
    const [calls, callCpu] = await withCpuTime(() => call("timeCalls", lodash.chunk(sentences, 10)));
    const both = (clock: number, cpu: number, digits = 0): string =>
      `${clock.toFixed(digits)} (${cpu.toFixed(digits)})`;
    return {
      Runtime: runtime,
      "Sentences/s": both(sentences.length / median(seconds), (1000 * batches * sentences.length) / batchCpu),
      "One sentence, ms": both(median(calls), callCpu / sentences.length, 2),
      "Cold start, ms": both(median(starts.map(([clock]) => clock)), median(starts.map(([, cpu]) => cpu))),
      "WASM memory, MB": ((await call("wasmBytes")) / 1e6).toFixed(1),
      Outputs: hash.slice(0, 12),
    };
  });
}

console.log(`${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}. In brackets: by CPU time.\n`);
for (const runtime of RUNTIMES) {
  const row = await measure(runtime);
  if (runtime === RUNTIMES[0]) for (const cells of [Object.keys(row), Object.keys(row).fill("---")]) printRow(cells);
  printRow(Object.values(row));
}
