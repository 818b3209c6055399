import { Option } from "commander";
import { runtime } from "#runtime";
import { UsageError } from "../../engine/errors.ts";
import { lineBatches } from "../../formats/lines.ts";
import { explain, formatNBest } from "../../translate/report.ts";
import { Pipeline } from "../../translate/pipeline.ts";
import { commandTranslator } from "../external.ts";
import { openText, writeOutput } from "../files.ts";
import { MODEL_HELP, openModel } from "../model.ts";
import { createCommand, parseInteger, type CommonOptions } from "../options.ts";

interface Options extends CommonOptions {
  model: string;
  input?: string;
  output?: string;
  beam?: number;
  nBest?: number;
  explain?: boolean;
  tokenized?: boolean;
  system?: "rules";
  prepareCommand?: string;
}

export const command = createCommand("translate", "Translate text, line by line")
  .argument("[text...]", "lines to translate (default: standard input)")
  .option("-m, --model <model>", MODEL_HELP, "ja-en")
  .option("-i, --input <file>", "read this file")
  .option("-o, --output <file>", "write this file (default: standard output)")
  .option("--beam <n>", "hypotheses to keep; more is slower and a little better (default: the model's)", parseInteger)
  .option("--n-best <n>", "write up to n translations of each line, in Moses's format", parseInteger)
  .option("--explain", "show the rules behind each translation")
  .addOption(new Option("--system <name>", "translate Japanese to English by the grammar alone").choices(["rules"]))
  .option("--prepare-command <command>", "the translator that the model was trained to post-edit")
  .option("--tokenized", "the text is already split on spaces: leave it as it is, and write words the same way")
  .action(async (texts: string[], options: Options) => {
    if (texts.length && options.input) throw new UsageError("Give text to translate or --input, not both.");
    const prepareWith = options.prepareCommand === undefined ? undefined : commandTranslator(options.prepareCommand);
    const pipeline = await Pipeline.load(runtime, await openModel(options.model), { ...options, prepareWith });
    const batches = texts.length
      ? [texts.flatMap((text) => text.split(/\r?\n/))]
      : lineBatches(openText(options.input, options.encoding));
    await writeOutput(options.output, translateBatches(pipeline, batches, options));
  });

async function* translateBatches(
  pipeline: Pipeline,
  batches: Iterable<string[]> | AsyncIterable<string[]>,
  options: Options,
): AsyncGenerator<string> {
  const { beam, nBest } = options;
  let number = 0;
  for await (const lines of batches) {
    if (nBest === undefined && !options.explain) {
      yield (await pipeline.translate(lines, { beam })).join("\n") + "\n";
      continue;
    }
    for (const [index, translations] of (await pipeline.alternatives(lines, nBest ?? 1, { beam })).entries()) {
      const reports = translations.map((translation) =>
        options.explain
          ? explain(lines[index], translation, pipeline.reader.explain(lines[index]))
          : formatNBest(number, translation),
      );
      yield reports.join("");
      number++;
    }
  }
}
