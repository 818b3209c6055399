import { Command, InvalidArgumentError } from "commander";

export interface CommonOptions {
  threads?: number;
  encoding?: string;
}

export function parseInteger(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

/** A command with the options that every command takes. */
export function createCommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .optionsGroup("Common options:")
    .option("--threads <n>", "threads to use; results are the same for any number (default: all cores)", parseInteger)
    .option("--encoding <name>", "encoding of the text files, such as shift_jis (default: utf-8)")
    .optionsGroup("Options:");
}
