import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { runtime } from "#runtime";
import type { TextSource } from "../../formats/lines.ts";
import { importMoses } from "../../moses/import.ts";
import { checkWritable, openText, writeOutput } from "../files.ts";
import { createCommand, type CommonOptions } from "../options.ts";

interface Options extends CommonOptions {
  output: string;
  from?: string;
  to?: string;
}

export const command = createCommand("import", "Make a model of a Moses system")
  .argument("<moses.ini>", "a system with text tables and an ARPA language model")
  .requiredOption("-o, --output <model>", "the .kkh file to write")
  .option("--from <language>", "the source language, to record in the model")
  .option("--to <language>", "the target language, to record in the model")
  .action(async (ini: string, { output, encoding, ...options }: Options) => {
    await checkWritable(output);
    const open = (name: string): TextSource => {
      // Moses's training script leaves the .gz off the names that it writes.
      const path = resolve(dirname(ini), name);
      return openText(existsSync(`${path}.gz`) && !existsSync(path) ? `${path}.gz` : path, encoding);
    };
    await writeOutput(output, await importMoses(runtime, openText(ini, encoding), { ...options, open }));
  });
