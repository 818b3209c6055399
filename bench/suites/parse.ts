import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { treesFromBrackets } from "../../src/formats/treebank.ts";
import { runtime } from "../../src/node.ts";
import { bareTree } from "../../src/parse/constituents.ts";
import { BUNDLED_PARSER, Parser } from "../../src/parse/parser.ts";
import { scoreTrees } from "../../src/parse/score.ts";
import { CLI, fileLines, shared, timeCall, timeCommand, type Row } from "../harness.ts";

const GUM = shared("data/treebank/gum");
const COMMAND_LINES = 50000;

const rate = (count: number, seconds: number, unit: string): string =>
  `${(100 * Math.round(count / seconds / 100)).toLocaleString("en")} ${unit}/s`;

export default async function* (folder: string): AsyncIterable<Row> {
  const files = readdirSync(GUM).filter((file) => file.endsWith(".test.ptb"));
  const gold = files.flatMap((file) => treesFromBrackets(readFileSync(join(GUM, file), "utf8"), file));
  const sentences = gold.map((tree) => bareTree(tree).words);
  const parser = await Parser.load(runtime, undefined, { threads: 1 });

  const { f1, tagAccuracy } = scoreTrees(await parser.trees(sentences), gold);
  yield { measure: `Labelled F1, GUM test (${gold.length} sentences)`, ours: f1.toFixed(2) };
  yield { measure: "Tag accuracy", ours: tagAccuracy.toFixed(2) };
  yield { measure: "Model", ours: `${(statSync(BUNDLED_PARSER).size / 1e6).toFixed(2)} MB` };

  const { seconds } = await timeCall(() => parser.parse(sentences), 3);
  const words = sentences.flat();
  yield {
    measure: "Tagging and parsing them, one thread",
    ours: `${rate(sentences.length, seconds, "sentences")}, ${rate(words.length, seconds, "words")}`,
  };
  const unpunctuated = words.filter((word) => /^\w+$/.test(word));
  for (const length of [2000, 20000]) {
    const line = await timeCall(() => parser.parse([unpunctuated.slice(0, length)]), 3);
    yield { measure: `One line of ${length} words`, ours: `${(1000 * line.seconds).toFixed(0)} ms` };
  }

  const text = join(folder, "text.en");
  writeFileSync(text, fileLines(shared("data/tatoeba/train.en.gz")).slice(0, COMMAND_LINES).join("\n"));
  const many = timeCommand(`${CLI} parse --threads 1 -i ${text} -o ${text}.trees`);
  yield { measure: "The command, on raw Tatoeba text", ours: rate(COMMAND_LINES, many.seconds, "lines") };
  const one = timeCommand(`${CLI} parse "Where is the station?"`);
  yield { measure: "The command, on one sentence", ours: `${one.seconds.toFixed(2)} s` };
}
