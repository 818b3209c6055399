import { runtime } from "#runtime";
import { Option } from "commander";
import { InputError, UsageError } from "../../engine/errors.ts";
import { lineBatches, readLines } from "../../formats/lines.ts";
import { treeSvg, type Tree } from "../../formats/tree-svg.ts";
import { readTreebank, treeBrackets } from "../../formats/treebank.ts";
import { bareTree } from "../../parse/constituents.ts";
import { learnLexicon } from "../../parse/lexicon.ts";
import { Parser } from "../../parse/parser.ts";
import { scoreTrees } from "../../parse/score.ts";
import { createLineSplitter, parseLines } from "../../parse/text.ts";
import { trainParser } from "../../parse/train.ts";
import { checkWritable, openText, readBytes, writeOutput } from "../files.ts";
import { createCommand, parseInteger, type CommonOptions } from "../options.ts";
import { withProgressBar } from "../progress.ts";

interface Options extends CommonOptions {
  model?: string;
  input?: string;
  output?: string;
  format?: "brackets" | "svg";
  tokenized?: boolean;
  train?: string[];
  lang?: string;
  monolingual?: string;
  epochs?: number;
  score?: string[];
  parsed?: string;
  json?: boolean;
}

/** Few enough that their trees die young, which is when they are cheap to collect. */
const BATCH_LINES = 512;

/** The options that mean something only beside another. */
const NEEDS = { lang: "train", monolingual: "train", epochs: "train", parsed: "score", json: "score" } as const;

async function readTreebanks(paths: string[], encoding?: string): Promise<Tree[]> {
  const treebanks: Tree[][] = [];
  for (const path of paths) {
    const source = openText(path, encoding);
    const trees = await readTreebank(source);
    if (trees.length === 0) throw new InputError(`${source.name} has no trees; give trees in Penn brackets.`);
    treebanks.push(trees);
  }
  return treebanks.flat();
}

async function loadParser({ model, threads }: Options): Promise<Parser> {
  return Parser.load(runtime, model === undefined ? undefined : await readBytes(model), { threads });
}

async function parse(texts: string[], options: Options): Promise<void> {
  const { input, output, encoding, format = /\.svg$/i.test(output ?? "") ? "svg" : "brackets" } = options;
  const parser = await loadParser(options);
  const split = await createLineSplitter(runtime, parser.language, options.tokenized);
  if (format === "svg") {
    const lines = (texts.length ? texts : await readLines(openText(input, encoding))).filter((line) => line.trim());
    if (lines.length !== 1) throw new InputError(`An SVG shows one line of text, not ${lines.length}; give just one.`);
    return writeOutput(output, treeSvg((await parseLines(parser, split(lines)))[0]));
  }
  async function* brackets(): AsyncGenerator<string> {
    for await (const lines of texts.length ? [texts] : lineBatches(openText(input, encoding))) {
      for (let start = 0; start < lines.length; start += BATCH_LINES) {
        const trees = await parseLines(parser, split(lines.slice(start, start + BATCH_LINES)));
        yield trees.map(treeBrackets).join("\n") + "\n";
      }
    }
  }
  await writeOutput(output, brackets());
}

async function train(paths: string[], options: Options): Promise<void> {
  const { output, encoding, threads, lang: language = "en", monolingual, epochs } = options;
  if (output === undefined) throw new UsageError("--train needs a file for the model; name one with -o.");
  await checkWritable(output);
  const treebank = await readTreebanks(paths, encoding);
  const model = await withProgressBar(async (onProgress) => {
    if (monolingual === undefined) return trainParser(runtime, treebank, { language, epochs, threads, onProgress });
    onProgress({ stage: "word classes", fraction: 0 });
    const split = await createLineSplitter(runtime, language, options.tokenized);
    const text = split(await readLines(openText(monolingual, encoding))).flat();
    const lexicon = await learnLexicon(runtime, [...treebank.map((tree) => bareTree(tree).words), ...text]);
    return trainParser(runtime, treebank, { language, lexicon, epochs, threads, onProgress });
  });
  await writeOutput(output, model);
}

async function score(paths: string[], options: Options): Promise<void> {
  const { parsed, output, encoding, json } = options;
  const gold = await readTreebanks(paths, encoding);
  const trees = parsed
    ? await readTreebanks([parsed], encoding)
    : await (await loadParser(options)).trees(gold.map((tree) => bareTree(tree).words));
  const result = scoreTrees(trees, gold);
  const { f1, precision, recall, exactMatch, tagAccuracy, sentences } = result;
  const figures = Object.entries({ F1: f1, precision, recall, "exact match": exactMatch, tags: tagAccuracy });
  const summary = [...figures.map(([name, value]) => `${name} ${value.toFixed(2)}`), `sentences ${sentences}`];
  await writeOutput(output, (json ? JSON.stringify(result) : summary.join(", ")) + "\n");
}

const TRAIN = new Option("--train <treebank...>", "train a parser on files of Penn brackets, and write it to -o");
const SCORE = new Option("--score <treebank...>", "score labelled brackets against these gold trees");
const PARSED = new Option("--parsed <file>", "score these trees (default: parse the gold trees' words)");
const FORMAT = new Option("--format <name>", "what to write (default: svg for -o FILE.svg, otherwise brackets)");

export const command = createCommand("parse", "Parse text into phrase-structure trees, or train or score a parser")
  .argument("[text...]", "lines to parse (default: the input file)")
  .option("-m, --model <file>", "a parser made with --train (default: the bundled English one)")
  .option("-i, --input <file>", "file to read (default: standard input)")
  .option("-o, --output <file>", "file to write (default: standard output)")
  .addOption(FORMAT.choices(["brackets", "svg"]))
  .option("--tokenized", "the text has one sentence a line, already split on spaces")
  .optionsGroup("Training:")
  .addOption(TRAIN.conflicts(["score", "model", "input", "format"]))
  .option("--lang <language>", "language of the treebank (default: en)")
  .option("--monolingual <file>", "plain text from which to learn word classes")
  .option("--epochs <n>", "passes over the treebank (default: 10)", parseInteger)
  .optionsGroup("Scoring:")
  .addOption(SCORE.conflicts(["input", "format"]))
  .addOption(PARSED.conflicts("model"))
  .option("--json", "write the scores as JSON")
  .action((texts: string[], options: Options) => {
    for (const [option, needed] of Object.entries(NEEDS)) {
      if (option in options && !options[needed]) throw new UsageError(`--${option} works only with --${needed}.`);
    }
    if (texts.length && (options.input || options.train || options.score)) {
      throw new UsageError("Text to parse does not go with --input, --train or --score; give one or the other.");
    }
    if (options.train) return train(options.train, options);
    return options.score ? score(options.score, options) : parse(texts, options);
  });
