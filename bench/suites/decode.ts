// The two decoders on Moses's own models, against the cheapest setting of moses2 that scores as well.
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runtime } from "../../src/node.ts";
import { readTranslatorModel } from "../../src/translate/model.ts";
import { Pipeline } from "../../src/translate/pipeline.ts";
import { CLI, fileLines, shared, timeCall, timeCommand, type Row } from "../harness.ts";
import { binarize, hasMosesDecoder, mosesDecodingTime, mosesScores } from "../moses.ts";

const REPEATS = 3;
const INPUT = shared("data/tanaka/test.ja");

const cube = (limit: number): string => `-search-algorithm 1 -cube-pruning-pop-limit ${limit}`;
/** Each ladder is one of moses2's searches, from cheap to dear. */
const SYSTEMS = [
  {
    name: "phrase",
    ini: "reference/phrase/moses.d16.ini",
    wideBeam: 300,
    ladders: [[400, 800, 1200, 1600, 2000].map(cube), [30, 45, 60, 75, 100].map((size) => `-stack ${size}`)],
  },
  {
    name: "hiero",
    ini: "reference/hiero/moses.ini",
    wideBeam: 150,
    ladders: [[90, 100, 110, 125, 150, 200, 300].map((limit) => `-cube-pruning-pop-limit ${limit}`)],
  },
];

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

async function* measure(
  { name, ini, wideBeam, ladders }: (typeof SYSTEMS)[number],
  folder: string,
): AsyncIterable<Row> {
  mkdirSync(folder);
  timeCommand(`${CLI} import ${shared(ini)} -o ${folder}/model.kkh`);
  const model = readTranslatorModel(readFileSync(join(folder, "model.kkh")));
  const lines = fileLines(INPUT);
  const speed = (seconds: number): string => (lines.join(" ").split(" ").length / seconds).toFixed(0);
  // A new pipeline has nothing in its caches.
  const load = (): Promise<Pipeline> => Pipeline.load(runtime, model, { threads: 1 });
  const meanScore = async (beam?: number): Promise<number> =>
    mean((await (await load()).alternatives(lines, 1, { beam })).map(([{ score }]) => score));

  yield { measure: `${name}: mean score with beam ${wideBeam}`, ours: (await meanScore(wideBeam)).toFixed(3) };
  const score = await meanScore();
  const binarized = hasMosesDecoder() ? binarize(shared(ini), folder).ini : undefined;
  const scoreOf = (settings: string): number => mean(mosesScores(binarized as string, settings, INPUT, folder));
  const matching = binarized
    ? ladders.flatMap((ladder) => ladder.find((settings) => scoreOf(settings) >= score) ?? [])
    : [];

  let ours = Infinity;
  let peer: { settings: string; seconds: number } | undefined;
  for (let round = 0; round < REPEATS; round++) {
    const pipeline = await load();
    ours = Math.min(ours, (await timeCall(() => pipeline.translate(lines))).seconds);
    for (const settings of matching) {
      const seconds = mosesDecodingTime(binarized as string, settings, INPUT);
      if (seconds < (peer?.seconds ?? Infinity)) peer = { settings, seconds };
    }
  }
  yield {
    measure: `${name}: mean score`,
    ours: score.toFixed(3),
    peer: peer && `${scoreOf(peer.settings).toFixed(3)} (${peer.settings})`,
  };
  yield {
    measure: `${name}: words/s, without loading`,
    ours: speed(ours),
    peer: peer && speed(peer.seconds),
    ratio: peer && peer.seconds / ours,
  };
  if (!binarized) return;
  const [[cheapest]] = ladders;
  const seconds = mosesDecodingTime(binarized, cheapest, INPUT);
  yield {
    measure: `${name}: the same, against a worse score`,
    ours: speed(ours),
    peer: `${speed(seconds)} at ${scoreOf(cheapest).toFixed(3)} (${cheapest})`,
    ratio: seconds / ours,
  };
}

export default async function* (folder: string): AsyncIterable<Row> {
  for (const system of SYSTEMS) yield* measure(system, join(folder, system.name));
}
