// One judge's saved work. Files of every released version must keep opening.
import { InputError } from "../../engine/errors.ts";

export const FORMAT = "kakehashi-judgements";
export const FORMAT_VERSION = 1;

/** "first" and "second" name the better of `systems`, whichever side it was shown on. */
export const VERDICTS = ["first", "second", "tie", "identical"] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface JudgedSystem {
  name: string;
  /** Of its translations, joined by line feeds, in hexadecimal. */
  sha256: string;
}

export interface Judgements {
  format: typeof FORMAT;
  version: typeof FORMAT_VERSION;
  systems: [JudgedSystem, JudgedSystem];
  seed: number;
  /** The sample in the order shown. Lines count from 1, and the verdict is null until it is given. */
  items: { line: number; verdict: Verdict | null }[];
}

export function formatJudgements(judgements: Judgements): string {
  return JSON.stringify(judgements, null, 2) + "\n";
}

/** `name` is what to call the text in an error. */
export function parseJudgements(text: string, name = "The text"): Judgements {
  let parsed: Judgements | undefined;
  try {
    parsed = JSON.parse(text);
  } catch {
    if (text.includes(FORMAT)) throw damaged(name);
  }
  if (parsed?.format !== FORMAT)
    throw new InputError(`${name} does not hold judgements; name a file that judge saved.`);
  if (parsed.version > FORMAT_VERSION) {
    throw new InputError(`${name} is in version ${parsed.version} of the judgements format; upgrade Kakehashi.`);
  }
  if (!isWhole(parsed)) throw damaged(name);
  return parsed;
}

function damaged(name: string): InputError {
  return new InputError(`${name} is damaged; restore it from a copy, or judge again with another file.`);
}

function isWhole({ version, systems, seed, items }: Judgements): boolean {
  const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0;
  return (
    version === FORMAT_VERSION &&
    isCount(seed) &&
    Array.isArray(systems) &&
    systems.length === 2 &&
    systems.every((system) => typeof system?.name === "string" && typeof system.sha256 === "string") &&
    Array.isArray(items) &&
    items.every(
      (item) => isCount(item?.line) && item.line > 0 && (item.verdict === null || VERDICTS.includes(item.verdict)),
    ) &&
    new Set(items.map(({ line }) => line)).size === items.length
  );
}

/** Whether two pairs are the same two systems, in the same order or the other. */
export function matchSystems(pair: JudgedSystem[], other: JudgedSystem[]): "same" | "swapped" | "different" {
  const equals = (first: number, second: number): boolean =>
    pair[0].sha256 === other[first].sha256 && pair[1].sha256 === other[second].sha256;
  return equals(0, 1) ? "same" : equals(1, 0) ? "swapped" : "different";
}

export function opposite<Value extends Verdict | null>(verdict: Value): Value | "first" | "second" {
  return verdict === "first" ? "second" : verdict === "second" ? "first" : verdict;
}
