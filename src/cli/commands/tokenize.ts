import { runtime } from "#runtime";
import { lineBatches } from "../../formats/lines.ts";
import { createTokenizer } from "../../text/tokenizer.ts";
import { openText, writeOutput } from "../files.ts";
import { createCommand, type CommonOptions } from "../options.ts";

interface Options extends CommonOptions {
  lang: string;
  input?: string;
  output?: string;
}

export const command = createCommand("tokenize", "Split text into words, a line for each line")
  .argument("[text...]", "lines to split (default: the input file)")
  .requiredOption("--lang <language>", "language of the text, such as ja or en")
  .option("-i, --input <file>", "file to read (default: standard input)")
  .option("-o, --output <file>", "file to write (default: standard output)")
  .action(async (texts: string[], { lang, input, output, encoding }: Options) => {
    if (texts.length && input) command.error("error: give either text or --input, not both");
    const tokenizer = await createTokenizer(runtime, lang);
    async function* tokenized(): AsyncGenerator<string> {
      for await (const lines of texts.length ? [texts] : lineBatches(openText(input, encoding))) {
        yield tokenizer.lines(lines).join("\n") + "\n";
      }
    }
    await writeOutput(output, tokenized());
  });
