import { Option } from "commander";
import { runtime } from "#runtime";
import { lineBatches } from "../../formats/lines.ts";
import type { TrainOptions } from "../../train/options.ts";
import { describeSkipped } from "../../train/skipped.ts";
import { train } from "../../train/train.ts";
import {
  PREPARATIONS,
  readTranslatorModel,
  SYSTEMS,
  UNKNOWN_WORD_POLICIES,
  type TrainingRecord,
} from "../../translate/model.ts";
import { openCorpus } from "../corpus.ts";
import { commandTranslator } from "../external.ts";
import { checkWritable, openText, writeOutput } from "../files.ts";
import { createCommand, parseInteger, type CommonOptions } from "../options.ts";
import { withProgressBar } from "../progress.ts";
import { parseSize } from "../size.ts";

interface Options extends CommonOptions, Omit<TrainOptions, "dev" | "monolingual" | "alignments"> {
  output: string;
  dev?: string;
  monolingual?: string[];
  alignments?: string;
  prepareCommand?: string;
}

export const command = createCommand("train", "Train a translator on parallel text")
  .argument(
    "<corpus...>",
    "a stem (data/train finds train.ja and train.en, gzipped or not), or a TSV, CSV, TMX, JSON Lines or ||| file",
  )
  .requiredOption("--from <language>", "the source language, such as ja")
  .requiredOption("--to <language>", "the target language, such as en")
  .requiredOption("-o, --output <model>", "the .kkh file to write")
  .option("--dev <corpus>", "pairs to tune on (default: hold some out)")
  .addOption(new Option("--system <name>", "the kind of rules").choices(SYSTEMS).default("phrase"))
  .addOption(new Option("--prepare <step>", "what is done to the source first").choices(PREPARATIONS).default("none"))
  .addOption(
    new Option("--unknown <policy>", "what becomes of unknown words")
      .choices(UNKNOWN_WORD_POLICIES)
      .default("romanize"),
  )
  .option("--distortion-limit <n>", 'how far phrases may jump, or "none" (default: chosen from the corpus)', (text) =>
    text === "none" ? Infinity : parseInteger(text),
  )
  .option("--max-size <size>", "prune the model to fit, such as 20MB", parseSize)
  .option("--monolingual <file>", "more target-language text; may be repeated", (file, files?: string[]) => [
    ...(files ?? []),
    file,
  ])
  .option("--alignments <file>", "your own word links, a line of i-j for each pair")
  .option("--metric <name>", "what tuning maximises, such as chrf or bleu+ribes", "bleu")
  .option("--seed <n>", "for the random choices of tuning", parseInteger, 1)
  .option("--reorder-pairs <n>", "let the pre-orderer learn from at most this many pairs (default: all)", parseInteger)
  .option("--prepare-command <command>", "learn to post-edit this line-by-line translator; it is not stored")
  .option("--no-guard", "do not penalize rules that drop content words")
  .option("--no-screen", "keep repeated and doubtful pairs, and a corpus that looks swapped or out of step")
  .option("--statistics-only", "keep no phrase of over three words that only one sentence has")
  .option("--tokenized", "the text is already split on spaces: leave it as it is")
  .action(
    async (
      corpora: string[],
      { output, encoding, dev, monolingual, alignments, prepareCommand, ...options }: Options,
    ) => {
      await checkWritable(output);
      const pairsOf = (paths: string[]) =>
        itemsOf(paths, (path) => openCorpus(path, { from: options.from, to: options.to, encoding }));
      const linesOf = (paths: string[]) => itemsOf(paths, (path) => lineBatches(openText(path, encoding)));
      const inputs = {
        prepareWith: prepareCommand === undefined ? undefined : commandTranslator(prepareCommand),
        dev: dev === undefined ? undefined : pairsOf([dev]),
        monolingual: monolingual && linesOf(monolingual),
        alignments: alignments === undefined ? undefined : linesOf([alignments]),
      };
      const model = await withProgressBar((onProgress) =>
        train(runtime, pairsOf(corpora), { ...options, ...inputs, onProgress }),
      );
      await writeOutput(output, model);
      console.error(summarize(readTranslatorModel(model).manifest.training as TrainingRecord));
      console.error(`Wrote ${output} (${(model.length / 1e6).toFixed(1)} MB).`);
    },
  );

async function* itemsOf<Item>(paths: string[], open: (path: string) => AsyncIterable<Item[]>): AsyncGenerator<Item> {
  for (const path of paths) for await (const batch of open(path)) yield* batch;
}

function summarize({ pairs, skipped, tuning }: TrainingRecord): string {
  const skips = describeSkipped(skipped);
  const trained = `Trained on ${pairs} pairs${skips && `; skipped ${skips}`}.`;
  if (!tuning) return `${trained}\nToo few to hold any out for tuning, so the weights are the defaults.`;
  const kind = tuning.heldOut ? "held-out pairs" : "pairs";
  return `${trained}\nTuned on ${tuning.pairs} ${kind}: ${tuning.metric} ${tuning.score.toFixed(2)}.`;
}
