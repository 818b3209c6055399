// Trains a system with the command line and scores it on a test set.
import { statSync } from "node:fs";
import { join } from "node:path";
import { score } from "../src/evaluate/score.ts";
import { runtime } from "../src/node.ts";
import { CLI, fileLines, shared, timeCommand } from "./harness.ts";

export interface Task {
  corpus: string;
  from: string;
  to: string;
  /** Further options of `train`. */
  flags?: string;
}

export interface Trained {
  model: string;
  seconds: number;
  megabytes: number;
}

export interface Tested {
  bleu: number;
  chrf: number;
  ribes: number;
  /** CPU seconds on one thread, without starting and loading. */
  seconds: number;
  outputs: string[];
}

let models = 0;

export function trainSystem({ corpus, from, to, flags = "" }: Task, folder: string): Trained {
  const model = join(folder, `${models++}.kkh`);
  const data = shared(`data/${corpus}`);
  const { seconds } = timeCommand(
    `${CLI} train ${data}/train --dev ${data}/dev --from ${from} --to ${to} --threads 1 ${flags} -o ${model}`,
  );
  return { model, seconds, megabytes: statSync(model).size / 1e6 };
}

/** `translate` is that command's options, and `stem` the test set's path in the data folder. */
export async function testSystem(
  translate: string,
  { corpus, from, to, flags = "" }: Task,
  stem = `${corpus}/test`,
): Promise<Tested> {
  const run = (input: string) => timeCommand(`${CLI} translate ${translate} --threads 1 -i ${input}`);
  const { stdout, seconds } = run(shared(`data/${stem}.${from}`));
  const outputs = stdout.split("\n").slice(0, -1);
  const scores = await scoreOutputs(
    outputs,
    fileLines(shared(`data/${stem}.${to}`)),
    to,
    flags.includes("--tokenized"),
  );
  return { ...scores, seconds: seconds - run("/dev/null").seconds, outputs };
}

export async function scoreOutputs(
  outputs: string[],
  references: string[],
  language: string,
  tokenized = false,
): Promise<Pick<Tested, "bleu" | "chrf" | "ribes">> {
  const { bleu, chrf, ribes } = await score(runtime, outputs, references, {
    metrics: ["bleu", "chrf", "ribes"],
    language,
    tokenized,
  });
  return { bleu: bleu.score, chrf: chrf.score, ribes: ribes.score };
}

export function formatScores({ bleu, chrf, ribes }: Pick<Tested, "bleu" | "chrf" | "ribes">): string {
  return `BLEU ${bleu.toFixed(2)}, chrF ${chrf.toFixed(1)}, RIBES ${ribes.toFixed(3)}`;
}

/** Trains and tests a system, and says all that was measured in one line. */
export async function measureSystem(
  task: Task,
  folder: string,
): Promise<Trained & Tested & { summary: string; training: number }> {
  const trained = trainSystem(task, folder);
  const tested = await testSystem(`-m ${trained.model}`, task);
  const speed = (tested.outputs.length / tested.seconds).toFixed(0);
  const cost = `${trained.seconds.toFixed(1)} CPU s, ${trained.megabytes.toFixed(1)} MB, ${speed} lines/s`;
  return { ...trained, ...tested, training: trained.seconds, summary: `${formatScores(tested)}; ${cost}` };
}
