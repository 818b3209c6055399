import { spawn } from "node:child_process";
import { once } from "node:events";
import { InputError } from "../engine/errors.ts";
import { readLines } from "../formats/lines.ts";
import type { ExternalTranslator } from "../translate/external.ts";

/** Runs a shell command on each batch of lines. The text reaches it on standard input alone. */
export function commandTranslator(command: string): ExternalTranslator {
  return async (lines) => {
    const child = spawn(command, { shell: true, stdio: ["pipe", "pipe", "inherit"] });
    // A command that stops reading early shows in its status or in its count of lines.
    child.stdin.on("error", () => undefined).end(lines.map((line) => `${line}\n`).join(""));
    const [output, [status]] = await Promise.all([
      readLines({ name: "The output of --prepare-command", chunks: child.stdout }),
      once(child, "close"),
    ]);
    if (status !== 0)
      throw new InputError(`The command "${command}" failed with status ${status}; check that it runs on its own.`);
    return output;
  };
}
