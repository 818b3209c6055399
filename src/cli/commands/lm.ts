import { Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { runtime } from "#runtime";
import { Command, InvalidArgumentError } from "commander";
import { InputError, UsageError } from "../../engine/errors.ts";
import { lineBatches } from "../../formats/lines.ts";
import { DEFAULT_ORDER, MAX_ORDER } from "../../lm/build.ts";
import { LanguageModel, type TextOptions } from "../../lm/language-model.ts";
import { perplexity, perplexityOfKnownWords, totalScore, type TextScore } from "../../lm/perplexity.ts";
import { checkWritable, openText, readBytes, writeOutput } from "../files.ts";
import { createCommand, parseInteger, type CommonOptions } from "../options.ts";
import { withProgressBar } from "../progress.ts";
import { parseSize } from "../size.ts";

interface Options extends CommonOptions {
  lang?: string;
  tokenized?: boolean;
  input?: string;
  output?: string;
  order?: number;
  prune?: number[];
  quantize?: number;
  maxSize?: number;
}

const MODEL = "a .kkh file, or any other name for ARPA, which may be gzipped";
const QUANTIZE = ["--quantize <bits>", "bits for each weight, from 1 to 16 (default: exact)", parseInteger] as const;

const isContainer = (path?: string): boolean => /\.kkh$/i.test(path ?? "");

function parseThresholds(text: string): number[] {
  if (!/^\d+([, ]+\d+)*$/.test(text)) throw new InvalidArgumentError("Give whole numbers, such as 0,0,1.");
  return text.split(/[, ]+/).map(Number);
}

function subcommand(name: string, description: string): Command {
  return createCommand(name, description)
    .option("--lang <language>", "split raw text in this language into words, such as ja or en")
    .option("--tokenized", "take text as it is, already split on spaces");
}

function scoringCommand(name: string, description: string): Command {
  return subcommand(name, description)
    .argument("<model>", MODEL)
    .option("-i, --input <file>", "sentences, one on each line (default: standard input)")
    .option("-o, --output <file>", "file to write (default: standard output)");
}

/** A guess would score raw text as a string of unknown words, or split tokens that are already right. */
function textOptions({ lang, tokenized }: Options): TextOptions {
  if (!lang && !tokenized) throw new UsageError("Say how to find the words: --lang for raw text, or --tokenized.");
  return { language: lang, tokenized };
}

async function open(path: string, options: Options): Promise<LanguageModel> {
  const { lang, tokenized, encoding, quantize: quantizeBits } = options;
  if (!isContainer(path)) {
    return LanguageModel.fromArpa(runtime, openText(path, encoding), { ...textOptions(options), quantizeBits });
  }
  const model = await LanguageModel.load(runtime, await readBytes(path), { language: lang, tokenized, name: path });
  if (quantizeBits === undefined) return model;
  const { language } = model;
  const arpa = { name: path, chunks: model.toArpa() };
  return LanguageModel.fromArpa(runtime, arpa, { language, tokenized: !language, quantizeBits });
}

function save(model: LanguageModel, path?: string): Promise<void> {
  if (isContainer(path)) return writeOutput(path, model.toBytes());
  return writeOutput(
    path,
    path?.endsWith(".gz") ? Readable.from(model.toArpa()).compose(createGzip()) : model.toArpa(),
  );
}

async function* scoreBatches(path: string, options: Options): AsyncGenerator<TextScore[]> {
  const model = await open(path, options);
  for await (const lines of lineBatches(openText(options.input, options.encoding))) yield model.score(lines);
}

const build = subcommand("build", "Estimate a modified Kneser-Ney model")
  .argument("[text...]", "files with one sentence on each line (default: standard input)")
  .option("-o, --output <model>", `${MODEL} (default: ARPA on standard output)`)
  .option("--order <n>", `words in the longest n-grams, up to ${MAX_ORDER}`, parseInteger, DEFAULT_ORDER)
  .option("--prune <counts>", "drop n-grams seen at most this often, by order, such as 0,0,1", parseThresholds)
  .option(...QUANTIZE)
  .option("--max-size <size>", "quantize and prune until the .kkh file fits, such as 10MB", parseSize)
  .action(async (paths: string[], options: Options) => {
    const { output, order, prune, quantize: quantizeBits, maxSize: maxBytes } = options;
    if (maxBytes !== undefined && !isContainer(output)) build.error("error: --max-size needs a .kkh file as --output");
    if (output) await checkWritable(output);
    async function* sentences(): AsyncGenerator<string[]> {
      for (const path of paths.length ? paths : [undefined]) yield* lineBatches(openText(path, options.encoding));
    }
    const settings = { ...textOptions(options), order, prune, quantizeBits, maxBytes, threads: options.threads };
    const model = await withProgressBar((report) => {
      report({ stage: "reading", fraction: 0 });
      const onProgress = (fraction: number): void => report({ stage: "estimating", fraction });
      return LanguageModel.build(runtime, sentences(), { ...settings, onProgress });
    });
    await save(model, output);
  });

const score = scoringCommand(
  "score",
  "Write each sentence's log10 probability, perplexity, words and unknown words",
).action(async (path: string, options: Options) => {
  const row = (score: TextScore): string => {
    const { log10Probability, words, unknownWords } = score;
    return `${log10Probability.toFixed(6)}\t${perplexity(score).toFixed(4)}\t${words}\t${unknownWords}\n`;
  };
  async function* rows(): AsyncGenerator<string> {
    for await (const scores of scoreBatches(path, options)) yield scores.map(row).join("");
  }
  await writeOutput(options.output, rows());
});

const summarize = scoringCommand("perplexity", "Write the perplexity of a whole text, as JSON").action(
  async (path: string, options: Options) => {
    let total = totalScore([]);
    for await (const scores of scoreBatches(path, options)) total = totalScore([total, ...scores]);
    if (!total.sentences) throw new InputError(`${options.input ?? "Standard input"} is empty; give some sentences.`);
    const summary = { perplexity: perplexity(total), perplexityOfKnownWords: perplexityOfKnownWords(total), ...total };
    await writeOutput(options.output, JSON.stringify(summary, null, 2) + "\n");
  },
);

const convert = subcommand("convert", "Convert between ARPA and .kkh")
  .argument("<model>", MODEL)
  .option("-o, --output <model>", `${MODEL} (default: ARPA on standard output)`)
  .option(...QUANTIZE)
  .action(async (path: string, options: Options) => {
    if (options.output) await checkWritable(options.output);
    // Only a .kkh file records how text is split.
    const tokenized = options.tokenized || !isContainer(options.output);
    await save(await open(path, { ...options, tokenized }), options.output);
  });

export const command = new Command("lm").description("Build, query and convert n-gram language models");
for (const action of [build, score, summarize, convert]) command.addCommand(action);
