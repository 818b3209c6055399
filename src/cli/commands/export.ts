import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { runtime } from "#runtime";
import { exportMoses } from "../../moses/export.ts";
import { checkWritable, writeOutput } from "../files.ts";
import { MODEL_HELP, openModel } from "../model.ts";
import { createCommand } from "../options.ts";

export const command = createCommand("export", "Write a model as a Moses system: text tables, ARPA and moses.ini")
  .argument("<model>", MODEL_HELP)
  .requiredOption("-o, --output <folder>", "where to write the files")
  .action(async (name: string, { output }: { output: string }) => {
    const files = await exportMoses(runtime, await openModel(name));
    if (!existsSync(output)) await checkWritable(output).then(() => mkdir(output));
    for (const [file, text] of Object.entries(files)) await writeOutput(join(output, file), text);
  });
