import { readContainer } from "../../model/container.ts";
import { readBytes, writeOutput } from "../files.ts";
import { createCommand } from "../options.ts";

export const command = createCommand("info", "Check a model and describe it")
  .argument("<model>", "a .kkh file")
  .action(async (path: string) => {
    const { manifest } = readContainer(await readBytes(path), { name: path });
    await writeOutput(undefined, JSON.stringify(manifest, null, 2) + "\n");
  });
