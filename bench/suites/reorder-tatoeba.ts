// What pre-ordering does to the default system's quality and speed.
import { readFileSync } from "node:fs";
import { runtime } from "../../src/node.ts";
import { readTranslatorModel } from "../../src/translate/model.ts";
import { Pipeline } from "../../src/translate/pipeline.ts";
import { fileLines, shared, timeCall, type Row } from "../harness.ts";
import { measureSystem } from "../systems.ts";

const REPEATS = 3;

/** Each model's best time for the lines, in turns. A new pipeline has nothing in its caches. */
async function race(paths: string[], lines: string[]): Promise<number[]> {
  const models = paths.map((path) => readTranslatorModel(readFileSync(path)));
  const best = models.map(() => Infinity);
  for (let round = 0; round < REPEATS; round++) {
    for (const [index, model] of models.entries()) {
      const pipeline = await Pipeline.load(runtime, model, { threads: 1 });
      best[index] = Math.min(best[index], (await timeCall(() => pipeline.translate(lines))).seconds);
    }
  }
  return best;
}

export default async function* (folder: string): AsyncIterable<Row> {
  for (const [from, to] of [
    ["ja", "en"],
    ["en", "ja"],
  ]) {
    const plain = await measureSystem({ corpus: "tatoeba", from, to }, folder);
    const reordered = await measureSystem({ corpus: "tatoeba", from, to, flags: "--prepare reorder" }, folder);
    yield { measure: `${from}→${to}`, ours: plain.summary };
    yield { measure: `${from}→${to}, pre-ordered`, ours: reordered.summary };
    const lines = fileLines(shared(`data/tatoeba/test.${from}`));
    const times = await race([plain.model, reordered.model], lines);
    const speeds = times.map((seconds) => (lines.length / seconds).toFixed(0)).join(" and ");
    yield { measure: `${from}→${to}, lines/s of the two in a warm process`, ours: speeds, ratio: times[0] / times[1] };
  }
}
