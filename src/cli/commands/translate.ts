import { Option } from "commander";
import { runtime } from "#runtime";
import { formatOf, FORMATS, translateDocuments, type Format } from "../../documents/formats.ts";
import { InputError, UsageError } from "../../engine/errors.ts";
import { refuseWorkbook } from "../../formats/file-names.ts";
import { lineBatches, readText, type TextSource } from "../../formats/lines.ts";
import type { Glossary } from "../../text/glossary.ts";
import { explain, formatNBest } from "../../translate/report.ts";
import type { LineOptions, Pipeline } from "../../translate/pipeline.ts";
import { LocalSession, type LanguagePair, type Session } from "../../translate/session.ts";
import { commandTranslator } from "../external.ts";
import { openText, writeOutput, type Output } from "../files.ts";
import { MODEL_HELP, openModel } from "../model.ts";
import { createCommand, parseInteger, type CommonOptions } from "../options.ts";

interface Options extends CommonOptions {
  model: string;
  input?: string;
  output?: string;
  format?: Format;
  glossary?: string;
  glossaryEncoding?: string;
  beam?: number;
  nBest?: number;
  explain?: boolean;
  tokenized?: boolean;
  system?: "rules";
  prepareCommand?: string;
}

export const command = createCommand("translate", "Translate text line by line, or a document")
  .argument("[text...]", "lines to translate (default: standard input)")
  .option("-m, --model <model>", MODEL_HELP, "ja-en")
  .option("-i, --input <file>", "read this file")
  .option("-o, --output <file>", "write this file (default: standard output)")
  .addOption(new Option("--format <name>", "what the input is (default: by its extension, or text)").choices(FORMATS))
  .option("--glossary <file>", "a CSV or TSV file of terms with their translations, or alone to leave them as they are")
  .option("--glossary-encoding <name>", "the glossary's encoding, if it differs from the input's")
  .option("--beam <n>", "hypotheses to keep; more is slower and a little better (default: the model's)", parseInteger)
  .option("--n-best <n>", "write up to n translations of each line, in Moses's format", parseInteger)
  .option("--explain", "show the rules behind each translation")
  .addOption(new Option("--system <name>", "translate Japanese to English by the grammar alone").choices(["rules"]))
  .option("--prepare-command <command>", "the translator that the model was trained to post-edit")
  .option("--tokenized", "the text is already split on spaces: leave it as it is, and write words the same way")
  .action(async (texts: string[], options: Options) => {
    if (texts.length && options.input) throw new UsageError("Give text to translate or --input, not both.");
    const format = options.format ?? formatOf(options.input ?? "");
    const isReport = options.nBest !== undefined || options.explain;
    if (isReport && format !== "text")
      throw new UsageError(`--n-best and --explain are for plain text, not ${format}.`);
    const prepareWith = options.prepareCommand === undefined ? undefined : commandTranslator(options.prepareCommand);
    const session = await LocalSession.start(runtime, await openModel(options.model), { ...options, prepareWith });
    const lineOptions = { beam: options.beam, glossary: await openGlossary(options, session.languages) };
    const input = texts.length ? argumentsAsText(texts) : openText(options.input, options.encoding);
    let output: Output;
    if (isReport) output = report(session.pipeline, input, options, lineOptions);
    else if (format === "text") output = translateLines(session, input, lineOptions);
    else output = await translateDocuments(session, [await readText(input)], { ...lineOptions, format }, input.name);
    await writeOutput(options.output, output);
  });

function argumentsAsText(texts: string[]): TextSource {
  return { name: "The text", chunks: [new TextEncoder().encode(`${texts.join("\n")}\n`)] };
}

async function openGlossary(
  { glossary, encoding, glossaryEncoding = encoding }: Options,
  languages: LanguagePair,
): Promise<Glossary | undefined> {
  if (glossary === undefined) return undefined;
  refuseWorkbook(glossary);
  const { parseGlossary } = await import("../../formats/glossary.ts");
  const text = await readText({ ...openText(glossary, glossaryEncoding), encodingOption: "--glossary-encoding" });
  const terms = parseGlossary(glossary, text, { from: languages.sourceLanguage, to: languages.targetLanguage });
  if (terms.length) return terms;
  throw new InputError(
    `${glossary} has no terms in ${languages.sourceLanguage}; check the file, or leave out --glossary.`,
  );
}

/** Plain text is translated as it arrives. */
async function* translateLines(session: Session, input: TextSource, options: LineOptions): AsyncGenerator<string> {
  for await (const lines of lineBatches(input, { keepReturns: true })) {
    yield (await session.translate(lines, options)).join("\n") + "\n";
  }
}

async function* report(
  pipeline: Pipeline,
  input: TextSource,
  options: Options,
  lineOptions: LineOptions,
): AsyncGenerator<string> {
  let number = 0;
  for await (const lines of lineBatches(input)) {
    for (const [index, translations] of (
      await pipeline.alternatives(lines, options.nBest ?? 1, lineOptions)
    ).entries()) {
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
