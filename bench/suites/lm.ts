// A 5-gram model of Kyoto's English, beside KenLM's lmplz, build_binary and kenlm_benchmark.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Engine } from "../../src/engine/engine.ts";
import { toSequences } from "../../src/engine/sequences.ts";
import { readContainer, requireSection } from "../../src/model/container.ts";
import { runtime } from "../../src/node.ts";
import { Vocabulary, WordId } from "../../src/text/encoded.ts";
import { CLI, fileLines, onPath, shared, timeCall, timeCommand, type Row } from "../harness.ts";

const LAYOUTS = ["probing", "trie"];
/** The held-out text is short, so it is scored this many times over. */
const COPIES = 10;
const ROUNDS = 5;

const seconds = (value: number): string => `${value.toFixed(1)} CPU s`;
const nanoseconds = (value: number): string => `${(value * 1e9).toFixed(0)} ns`;
const megabytes = (value: number): string => `${(value / 1e6).toFixed(0)} MB`;

function compare(measure: string, format: (value: number) => string, ours: number, peer?: number): Row {
  return { measure, ours: format(ours), ...(peer && { peer: format(peer), ratio: peer / ours }) };
}

/** Ways to score `lines`, each returning the CPU seconds of a query. Neither side counts looking up word ids. */
async function ourQueries(path: string, lines: string[]): Promise<Record<string, () => Promise<number>>> {
  const container = readContainer(readFileSync(path), { name: path });
  const text = (await Vocabulary.read(runtime, requireSection(container, "vocabulary"))).encode(lines);
  const engine = await Engine.start(runtime, "lm", { threads: 1 });
  const { kernels, arena } = engine;
  const model = kernels.readLanguageModel(arena, engine.put(arena, "u8", requireSection(container, "lm")));
  // In one long sentence each query waits for the one before. Its start markers are not counted as queries.
  const chain = lines.flatMap((_, i) => [
    ...text.items.subarray(text.starts[i], text.starts[i + 1]),
    WordId.sentenceEnd,
    WordId.sentenceStart,
  ]);
  const timer = (sentences: ReturnType<typeof engine.putSequences>) => async (): Promise<number> =>
    (await timeCall(() => kernels.scoreSentences(arena, model, sentences))).seconds /
    (text.items.length + lines.length);
  return {
    "scoring a text": timer(engine.putSequences(arena, text)),
    "one at a time": timer(engine.putSequences(arena, toSequences([chain]))),
  };
}

export default async function* suite(folder: string): AsyncGenerator<Row> {
  const run = (command: string): ReturnType<typeof timeCommand> => timeCommand(command, folder);
  const size = (name: string): number => statSync(join(folder, name)).size;
  const hasPeer = onPath("lmplz", "build_binary", "kenlm_benchmark");
  const heldOut = ["dev", "test"].flatMap((part) => fileLines(shared(`data/kyoto/${part}.en`)));
  const queries = Array.from({ length: COPIES }, () => heldOut).flat();
  writeFileSync(join(folder, "train"), fileLines(shared("data/kyoto/train.en.gz")).join("\n") + "\n");
  writeFileSync(join(folder, "queries"), queries.join("\n") + "\n");

  const building = run(`${CLI} lm build train --tokenized -o ours.kkh`).seconds;
  const estimating = hasPeer ? run("lmplz -o 5 -S 4G -T . --skip_symbols <train >peer.arpa").seconds : 0;
  const timers = await ourQueries(join(folder, "ours.kkh"), queries);
  const ours = Object.keys(timers);
  for (const layout of LAYOUTS) {
    const converting = hasPeer ? run(`build_binary ${layout} peer.arpa ${layout}`).seconds : 0;
    yield compare(`Building, against lmplz + build_binary ${layout}`, seconds, building, estimating + converting);
    yield compare(`Size, against ${layout}`, megabytes, size("ours.kkh"), hasPeer ? size(layout) : undefined);
    if (!hasPeer) continue;
    run(`kenlm_benchmark vocab ${layout} <queries >${layout}.ids`);
    timers[layout] = async () =>
      Number(/CPU_per_query: (\S+)/.exec(run(`kenlm_benchmark query ${layout} <${layout}.ids`).stdout)?.[1]);
  }

  const best: Record<string, number> = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, time] of Object.entries(timers)) best[name] = Math.min(await time(), best[name] ?? Infinity);
  }
  for (const way of ours) {
    for (const layout of LAYOUTS)
      yield compare(`A query, ${way}, against ${layout}`, nanoseconds, best[way], best[layout]);
  }

  const { log10Probability } = JSON.parse(run(`${CLI} lm perplexity ours.kkh -i queries`).stdout);
  const peerSum = hasPeer ? /sum is (\S+)/.exec(run("kenlm_benchmark query trie <trie.ids").stderr)?.[1] : undefined;
  yield { measure: "Log probability of the queries", ours: log10Probability.toPrecision(6), peer: peerSum };
}
