import { Command, Option } from "commander";
import { runtime } from "#runtime";
import { InputError, UsageError } from "../../engine/errors.ts";
import { toSequences } from "../../engine/sequences.ts";
import type { Pair } from "../../formats/corpus.ts";
import { lineBatches, readLines } from "../../formats/lines.ts";
import { treeSvg } from "../../formats/tree-svg.ts";
import { readSourceLinks } from "../../reorder/links.ts";
import { Reorderer, trainReorderer, type Reordering, type ReorderingData } from "../../reorder/reorderer.ts";
import { originalOrders, scoreOrders } from "../../reorder/score.ts";
import type { LearningOptions } from "../../reorder/train.ts";
import { permutationTree } from "../../reorder/tree.ts";
import { openCorpus } from "../corpus.ts";
import { checkWritable, openText, readBytes, writeOutput } from "../files.ts";
import { createCommand, parseInteger, type CommonOptions } from "../options.ts";
import { withProgressBar } from "../progress.ts";
import { parseSize } from "../size.ts";

interface TrainOptions extends CommonOptions, Omit<LearningOptions, "maxBytes"> {
  from?: string;
  to?: string;
  tokenized?: boolean;
  alignments?: string;
  maxSize?: number;
  output: string;
}

interface UseOptions extends CommonOptions {
  model: string;
  input?: string;
  output?: string;
}

const FORMATS = {
  text: ({ words, permutation }: Reordering): string => Array.from(permutation, (index) => words[index]).join(" "),
  order: ({ permutation }: Reordering): string => permutation.join(" "),
  json: ({ words, spans, permutation }: Reordering): string =>
    JSON.stringify({ words, spans, permutation: [...permutation] }),
};

/** A line may go on with its translation or its annotations, after a tab or |||. */
async function readSentences(path: string, encoding?: string): Promise<string[]> {
  return (await readLines(openText(path, encoding))).map((line) => line.split(/\t|\|\|\|/, 1)[0]);
}

async function readData(path: string, { from, to, alignments, encoding }: TrainOptions): Promise<ReorderingData> {
  const links = alignments === undefined ? undefined : await readSourceLinks(openText(alignments, encoding));
  if (links && to === undefined) return { sentences: await readSentences(path, encoding), links };
  const batches: Pair[][] = [];
  for await (const batch of openCorpus(path, { from: from ?? "src", to: to ?? "trg", encoding })) batches.push(batch);
  const pairs = batches.flat();
  return links ? { sentences: pairs.map(([source]) => source), links } : { pairs };
}

async function train(path: string, options: TrainOptions): Promise<void> {
  const { from, to, tokenized, alignments, seed, maxPairs, maxWords, maxSize, threads, output } = options;
  if (!tokenized && !(from && (to || alignments))) {
    throw new UsageError("Give the languages with --from and --to, or say --tokenized.");
  }
  await checkWritable(output);
  const data = await readData(path, options);
  const settings = { from, to, tokenized, seed, maxPairs, maxWords, maxBytes: maxSize, threads };
  await writeOutput(
    output,
    await withProgressBar((onProgress) => trainReorderer(runtime, data, { ...settings, onProgress })),
  );
}

/** An idle reorderer does not keep the process alive, so commands need not stop it. */
async function load({ model, threads }: UseOptions): Promise<Reorderer> {
  return Reorderer.load(runtime, await readBytes(model), { name: model, threads });
}

async function apply(texts: string[], options: UseOptions & { format: keyof typeof FORMATS }): Promise<void> {
  if (texts.length && options.input) throw new UsageError("Give either sentences or --input, not both.");
  const reorderer = await load(options);
  async function* output(): AsyncGenerator<string> {
    for await (const lines of texts.length ? [texts] : lineBatches(openText(options.input, options.encoding))) {
      yield (await reorderer.reorder(lines)).map((reordering) => FORMATS[options.format](reordering) + "\n").join("");
    }
  }
  await writeOutput(options.output, output());
}

async function score(text: string, alignments: string, options: UseOptions & { json?: boolean }): Promise<void> {
  const reorderer = await load(options);
  const links = await readSourceLinks(openText(alignments, options.encoding));
  if (links.items.length === 0) throw new InputError(`${alignments} has no links to score against; check the file.`);
  const reorderings = await reorderer.reorder(await readSentences(text, options.encoding));
  const permutations = toSequences(reorderings.map(({ permutation }) => permutation));
  const scores = {
    original: await scoreOrders(runtime, originalOrders(permutations), links),
    reordered: await scoreOrders(runtime, permutations, links),
  };
  const lines = Object.entries(scores).map(
    ([name, { tau, chunk }]) => `${name.padEnd(10)} tau ${tau.toFixed(4)}  chunk ${chunk.toFixed(4)}`,
  );
  await writeOutput(undefined, (options.json ? JSON.stringify(scores) : lines.join("\n")) + "\n");
}

async function draw(sentence: string, options: UseOptions): Promise<void> {
  const [{ words, permutation }] = await (await load(options)).reorder([sentence]);
  if (words.length === 0) throw new InputError("The sentence is blank; give one with words to draw.");
  await writeOutput(options.output, treeSvg(permutationTree(words, permutation)));
}

const withModel = (name: string, description: string): Command =>
  createCommand(name, description).requiredOption("-m, --model <file>", 'a pre-orderer from "reorder train"');

export const command = new Command("reorder")
  .description("Put sentences into the word order of another language")
  .addCommand(
    createCommand("train", "Learn a pre-orderer from a parallel corpus")
      .argument("<corpus>", "a stem, or one TSV or ||| file; with --alignments and no --to, a file of source sentences")
      .requiredOption("-o, --output <file>", "where to save it")
      .option("--from <language>", "the source language")
      .option("--to <language>", "the target language")
      .option("--tokenized", "the text is already split on spaces")
      .option("--alignments <file>", "use these links, a line of i-j for each sentence, rather than align")
      .option("--max-pairs <n>", "learn from a random sample of this many pairs (default: all)", parseInteger)
      .option("--max-words <n>", "stop after reading this many words in all (default: 3500000)", parseInteger)
      .option("--max-size <size>", "the most that the learned weights may take (default: 3MB)", parseSize)
      .option("--seed <n>", "seeds the random numbers (default: 1)", parseInteger)
      .action(train),
  )
  .addCommand(
    withModel("apply", "Reorder sentences, one on each line")
      .argument("[sentences...]", "sentences to reorder (default: --input or standard input)")
      .option("-i, --input <file>", "read the sentences from here")
      .option("-o, --output <file>", "write here (default: standard output)")
      .addOption(
        new Option("--format <name>", "words, their indices, or both").choices(Object.keys(FORMATS)).default("text"),
      )
      .action(apply),
  )
  .addCommand(
    withModel("score", "Report Kendall's tau and the chunk score, before and after reordering")
      .argument("<sentences>", "a file of source sentences")
      .argument("<alignments>", "their links, a line of i-j for each")
      .option("--json", "write the scores as JSON")
      .action(score),
  )
  .addCommand(
    withModel("draw", "Draw a sentence's tree as SVG")
      .argument("<sentence>", "the sentence to draw")
      .option("-o, --output <file>", "write here (default: standard output)")
      .action(draw),
  );
