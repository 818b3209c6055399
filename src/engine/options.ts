import { UsageError } from "./errors.ts";

/** What every long job accepts. */
export interface JobOptions {
  /** Defaults to the number of cores. Results are the same for any number. */
  threads?: number;
  signal?: AbortSignal;
}

export const JOB_OPTIONS = ["threads", "signal"] as const;

export function refuseUnknownOptions<Options extends object>(
  options: Options,
  known: readonly (keyof Options & string)[],
): void {
  const unknown = Object.keys(options).find((name) => !(known as readonly string[]).includes(name));
  if (unknown) throw new UsageError(`There is no option "${unknown}"; the options are ${known.join(", ")}.`);
}

export function checkInteger(name: string, value: number | undefined, lowest: number, highest = 2 ** 31 - 1): void {
  if (value === undefined || (Number.isInteger(value) && value >= lowest && value <= highest)) return;
  throw new UsageError(`${name} must be a whole number from ${lowest} to ${highest}, not ${value}.`);
}

export function checkChoice(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw new UsageError(`${name} must be one of ${choices.join(", ")}, not "${value}".`);
}
