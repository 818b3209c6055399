// The word-based, hierarchical and tree-to-string systems.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, fileLines, shared, timeCommand, type Row } from "../harness.ts";
import { measureSystem, type Task } from "../systems.ts";

const TASKS: Task[] = [
  { corpus: "tanaka", from: "ja", to: "en", flags: "--tokenized --system word" },
  { corpus: "tanaka", from: "ja", to: "en", flags: "--tokenized --system hiero" },
  { corpus: "tatoeba", from: "en", to: "ja", flags: "--system tree" },
  { corpus: "tatoeba", from: "ja", to: "en", flags: "--system hiero --max-size 150MB" },
];

/** CPU seconds for one line of so many words without punctuation, without starting and loading. */
function timeLongLine(model: string, { corpus, from }: Task, words: number, folder: string): number {
  const text = fileLines(shared(`data/${corpus}/test.${from}`))
    .join(" ")
    .replace(/\p{P}/gu, "");
  // Raw Japanese has about 1.7 characters a word.
  const line =
    corpus === "tatoeba" && from === "ja"
      ? text.replaceAll(" ", "").slice(0, 1.7 * words)
      : text.split(/ +/, words).join(" ");
  writeFileSync(join(folder, "line"), line);
  const run = (input: string): number =>
    timeCommand(`${CLI} translate -m ${model} --threads 1 -i ${input}`, folder).seconds;
  return run("line") - run("/dev/null");
}

export default async function* (folder: string): AsyncIterable<Row> {
  for (const task of TASKS) {
    const { summary, model } = await measureSystem(task, folder);
    yield { measure: `${task.corpus} ${task.from}→${task.to} ${task.flags}`, ours: summary };
    const times = [2000, 4000].map((words) => timeLongLine(model, task, words, folder).toFixed(2));
    yield { measure: "a line of 2,000 and of 4,000 words, CPU s", ours: times.join(", ") };
  }
}
