// The source trees of a tree-to-string system: from its parser, or from the user, one to a line in Penn brackets.
import { InputError } from "../engine/errors.ts";
import type { JobOptions } from "../engine/options.ts";
import type { Runtime } from "../engine/runtime.ts";
import { toSequences, type Sequences } from "../engine/sequences.ts";
import type { Tree } from "../formats/tree-svg.ts";
import { ROOT_LABEL, treesFromBrackets } from "../formats/treebank.ts";
import { Parser } from "../parse/parser.ts";
import type { Word } from "../text/words.ts";

/** Some or all of the words of a line. */
export interface TreeInput {
  line: string;
  words: string[];
  firstWord: number;
}

export interface TreeSource {
  /** As assembly/rules/span-labels.ts takes them. */
  trees(inputs: TreeInput[], signal?: AbortSignal): Promise<Sequences>;
  stop(): void;
}

/** Labels are the even symbols above the words. */
function labelSymbol(label: number, vocabularySize: number): number {
  return 2 * (Math.ceil(vocabularySize / 2) + label);
}

export async function parsedTrees(
  runtime: Runtime,
  file: Uint8Array,
  vocabularySize: number,
  { threads }: JobOptions,
): Promise<TreeSource> {
  const parser = await Parser.load(runtime, file, { threads });
  return {
    async trees(inputs, signal) {
      const trees = await parser.parse(
        inputs.map(({ words }) => words),
        { signal },
      );
      for (let node = 0; node < trees.items.length; node += 3)
        trees.items[node] = labelSymbol(trees.items[node], vocabularySize);
      return trees;
    },
    stop: () => parser.stop(),
  };
}

export function givenTrees(labels: readonly string[], vocabularySize: number): TreeSource {
  const ids = new Map(labels.map((label, id) => [label, id]));
  const triples = ({ line, words, firstWord }: TreeInput): number[] =>
    readTree(line, "The line").nodes.flatMap(({ label, start, end }) => {
      const [from, to] = [Math.max(start - firstWord, 0), Math.min(end - firstWord, words.length)];
      return from < to ? [labelSymbol(ids.get(label) ?? labels.length, vocabularySize), from, to] : [];
    });
  return { trees: async (inputs) => toSequences(inputs.map(triples)), stop: () => undefined };
}

export function labelsOfTrees(lines: readonly string[]): string[] {
  const labels = new Set([ROOT_LABEL]);
  for (const line of lines) for (const { label } of readTree(line, "The line").nodes) labels.add(label);
  return [...labels];
}

/** The words of a line's tree, with where they stand in the line. */
export function wordsOfTree(line: string, name: string): Word[] {
  const { words } = readTree(line, name);
  const leaves = [...line.matchAll(/(?<=\([^ \t()]+[ \t]+)[^ \t()]+(?=[ \t]*\))/g)];
  return words.map((text, index) => {
    const start = leaves[index]?.index ?? line.length;
    return { text, start, end: start + (leaves[index]?.[0].length ?? 0) };
  });
}

/** The nodes are in post-order. A blank line has none. */
function readTree(
  line: string,
  name: string,
): { words: string[]; nodes: { label: string; start: number; end: number }[] } {
  const trees = line.trim() ? treesFromBrackets(line, name) : [];
  if (trees.length > 1) throw new InputError(`${name} has ${trees.length} trees; give one to a line.`);
  const result: ReturnType<typeof readTree> = { words: [], nodes: [] };
  const visit = ({ label, children }: Tree): void => {
    const start = result.words.length;
    if (!children) return void result.words.push(label);
    children.forEach(visit);
    result.nodes.push({ label, start, end: result.words.length });
  };
  trees.forEach(visit);
  return result;
}
