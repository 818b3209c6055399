import type { Runtime } from "../engine/runtime.ts";
import type { JobOptions } from "../engine/options.ts";
import type { Tree } from "../formats/tree-svg.ts";
import { ROOT_LABEL } from "../formats/treebank.ts";
import { splitSentences } from "../text/sentences.ts";
import { createTokenizer, splitOnSpaces } from "../text/tokenizer.ts";
import type { Parser } from "./parser.ts";

/** Gives the words of each sentence of each line. */
export type LineSplitter = (lines: readonly string[]) => string[][][];

/** Tokenized text has one sentence a line, and its words are left as they are. */
export async function createLineSplitter(runtime: Runtime, language: string, tokenized = false): Promise<LineSplitter> {
  if (tokenized) return (lines) => lines.map((line) => [splitOnSpaces(line).map(({ text }) => text)]);
  const tokenizer = await createTokenizer(runtime, language);
  return (lines) =>
    lines.map((line) => {
      const sentences = splitSentences(line, language).map(({ start, end }) => line.slice(start, end));
      return tokenizer.words(sentences).map((words) => words.map(({ text }) => text));
    });
}

/** One tree for each line, with all its sentences under one root. */
export async function parseLines(
  parser: Parser,
  lines: readonly string[][][],
  options?: Pick<JobOptions, "signal">,
): Promise<Tree[]> {
  const trees = await parser.trees(lines.flat(), options);
  let next = 0;
  return lines.map(({ length }) => ({
    label: ROOT_LABEL,
    children: trees.slice(next, (next += length)).flatMap(({ children = [] }) => children),
  }));
}
