#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { description, version } from "../../package.json";
import { UsageError } from "../engine/errors.ts";

const EXIT = { badInput: 1, badUsage: 2 };

/** The files in commands/, listed by the build. */
declare const COMMAND_NAMES: string[];

/** Loaded on demand, so that one command does not pay for the libraries of another. */
async function loadCommand(name: string): Promise<Command> {
  return (await import(`./commands/${name}.ts`)).command;
}

function throwInsteadOfExiting(command: Command): Command {
  command.commands.forEach(throwInsteadOfExiting);
  return command.exitOverride();
}

async function main(): Promise<void> {
  const program = new Command("kakehashi").description(description).version(version);
  const name = process.argv[2];
  const names = COMMAND_NAMES.includes(name) ? [name] : COMMAND_NAMES;
  for (const command of await Promise.all(names.map(loadCommand))) program.addCommand(command);
  await throwInsteadOfExiting(program).parseAsync();
}

// A reader such as `head` may close the pipe once it has enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit(0);
  console.error(`kakehashi: Cannot write to standard output: ${error.message}.`);
  process.exit(EXIT.badInput);
});

main().catch((error: Error) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode && EXIT.badUsage;
    return;
  }
  console.error(`kakehashi: ${error.message}`);
  process.exitCode = error instanceof UsageError ? EXIT.badUsage : EXIT.badInput;
});
