import { Option } from "commander";
import { runtime } from "#runtime";
import { alignmentError } from "../../align/error-rate.ts";
import { alignmentSvg } from "../../align/grid-svg.ts";
import { bilingualLexicon, formatLexicon } from "../../align/lexicon.ts";
import { align, Aligner, type Alignment } from "../../align/pairs.ts";
import { ALIGNMENT_MODELS, SYMMETRIZATIONS, type AlignmentModel, type Symmetrization } from "../../align/recipes.ts";
import { InputError, UsageError } from "../../engine/errors.ts";
import type { Pair } from "../../formats/corpus.ts";
import { readLines } from "../../formats/lines.ts";
import { writeLinks } from "../../formats/links.ts";
import { baseLanguage } from "../../text/language.ts";
import { openCorpus } from "../corpus.ts";
import { checkWritable, openText, readBytes, writeOutput } from "../files.ts";
import { createCommand, parseInteger, type CommonOptions } from "../options.ts";
import { withProgressBar } from "../progress.ts";

interface Options extends CommonOptions {
  from?: string;
  to?: string;
  tokenized?: boolean;
  model?: AlignmentModel;
  symmetrize?: Symmetrization;
  output?: string;
  save?: string;
  aligner?: string;
  tokens?: string;
  scores?: string;
  lexicon?: string;
  svg?: string;
  pair: number;
  gold?: string;
  goldBase?: "0" | "1";
}

export const command = createCommand("align", "Link the words of a parallel corpus, as a line of i-j for each pair")
  .argument("<corpus>", "a stem (data/train finds train.ja and train.en), or one TSV or ||| file")
  .option("--from <language>", "the source language")
  .option("--to <language>", "the target language")
  .option("--tokenized", "the text is already split on spaces")
  .addOption(new Option("--model <name>", "the alignment model (default: best)").choices(ALIGNMENT_MODELS))
  .addOption(new Option("--symmetrize <method>", "how to combine the two directions").choices(SYMMETRIZATIONS))
  .option("-o, --output <file>", "write the links here (default: standard output)")
  .option("--save <file>", "save the aligner")
  .addOption(new Option("--aligner <file>", "use a saved aligner rather than train one").conflicts(["model", "save"]))
  .option("--tokens <file>", "write the words that the links count, as source ||| target")
  .option("--scores <file>", "write each pair's log probability in the two directions")
  .option("--lexicon <file>", "write a bilingual lexicon as TSV")
  .option("--svg <file>", "draw one pair's alignment grid")
  .option("--pair <n>", "the pair to draw, counted from 1", parseInteger, 1)
  .option("--gold <file>", "report the error rate against these links for the first pairs")
  .addOption(new Option("--gold-base <n>", "the number of the first word in the gold links").choices(["0", "1"]))
  .action(run);

async function run(corpus: string, options: Options): Promise<void> {
  const { tokenized, model, symmetrize, threads, encoding } = options;
  const outputs = [options.output, options.save, options.tokens, options.scores, options.lexicon, options.svg];
  const paths = outputs.filter((path) => path !== undefined);
  if (new Set(paths).size < paths.length) throw new UsageError("Two outputs name the same file; give each its own.");
  for (const path of paths) await checkWritable(path);
  const gold = options.gold === undefined ? undefined : await readLines(openText(options.gold, encoding));
  const aligner = options.aligner === undefined ? undefined : await loadAligner(options.aligner, options);
  const { from = aligner?.settings.from, to = aligner?.settings.to } = options;
  if (!aligner && !tokenized && !(from && to))
    throw new UsageError("Give the languages with --from and --to, or say --tokenized.");

  const batches: Pair[][] = [];
  for await (const batch of openCorpus(corpus, { from: from ?? "src", to: to ?? "trg", encoding })) batches.push(batch);
  const pairs = batches.flat();
  if (options.svg && !pairs[options.pair - 1]) {
    throw new UsageError(`There is no pair ${options.pair} to draw; ${corpus} has ${pairs.length}, counted from 1.`);
  }
  const alignment: Alignment & { save?(): Uint8Array } = await withProgressBar((report) => {
    const job = { symmetrize, threads, onProgress: (fraction: number) => report({ stage: "aligning", fraction }) };
    return aligner?.align(pairs, job) ?? align(runtime, pairs, { ...job, from, to, tokenized, model });
  });

  if (options.save && alignment.save) await writeOutput(options.save, alignment.save());
  await writeReports(alignment, options);
  await writeOutput(options.output, writeLinks(alignment.links));
  if (gold) reportError(alignment, gold, options);
}

async function loadAligner(path: string, { from, to, tokenized }: Options): Promise<Aligner> {
  const aligner = await Aligner.load(runtime, await readBytes(path), path);
  const { settings } = aligner;
  const differs = (asked?: string, own?: string): boolean =>
    asked !== undefined && own !== undefined && baseLanguage(asked) !== baseLanguage(own);
  if (differs(from, settings.from) || differs(to, settings.to)) {
    throw new InputError(`${path} aligns ${settings.from} with ${settings.to}; give those languages, in that order.`);
  }
  if (tokenized && !settings.tokenized) throw new InputError(`${path} was trained on raw text; leave out --tokenized.`);
  return aligner;
}

async function writeReports(alignment: Alignment, { tokens, scores, lexicon, svg, pair }: Options): Promise<void> {
  const lines = (line: (index: number) => string): string =>
    alignment.source.map((_, index) => line(index) + "\n").join("");
  const score = (index: number): string => alignment.scores[index].toFixed(4);
  if (tokens)
    await writeOutput(
      tokens,
      lines((index) => `${alignment.source[index]} ||| ${alignment.target[index]}`),
    );
  if (scores)
    await writeOutput(
      scores,
      lines((index) => `${score(2 * index)}\t${score(2 * index + 1)}`),
    );
  if (lexicon) await writeOutput(lexicon, formatLexicon(await bilingualLexicon(runtime, alignment)));
  if (svg) await writeOutput(svg, alignmentSvg(alignment, pair - 1));
}

function reportError(alignment: Alignment, gold: string[], { gold: name, goldBase }: Options): void {
  const base = goldBase && (Number(goldBase) as 0 | 1);
  const { errorRate, precision, recall, pairs } = alignmentError(alignment, gold, { name, base });
  const [rate, ...parts] = [errorRate, precision, recall].map((figure) => figure.toFixed(1));
  console.error(`Alignment error rate ${rate} (precision ${parts[0]}, recall ${parts[1]}) on ${pairs} pairs.`);
}
