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
    if (text.includes(FORMAT)) throw damaged(name, "it is not valid JSON");
  }
  if (parsed?.format !== FORMAT)
    throw new InputError(`${name} does not hold judgements; name a file that judge saved.`);
  if (parsed.version > FORMAT_VERSION) {
    throw new InputError(`${name} is in version ${parsed.version} of the judgements format; upgrade Kakehashi.`);
  }
  const fault = findFault(parsed);
  if (fault) throw damaged(name, fault);
  return parsed;
}

function damaged(name: string, fault: string): InputError {
  return new InputError(`${name} is damaged: ${fault}; mend it, or restore it from a copy.`);
}

function findFault({ version, systems, seed, items }: Judgements): string | undefined {
  const isSystem = (system: JudgedSystem): boolean =>
    typeof system?.name === "string" && typeof system.sha256 === "string";
  if (version !== FORMAT_VERSION) return "its version is not valid";
  if (!Number.isInteger(seed) || seed < 0) return "its seed is not a whole number";
  if (!Array.isArray(systems) || systems.length !== 2 || !systems.every(isSystem)) return "it lacks its two systems";
  if (!Array.isArray(items)) return "it has no items";
  const lines = new Set<number>();
  for (const [index, item] of items.entries()) {
    if (!Number.isInteger(item?.line) || item.line < 1 || lines.has(item.line)) {
      return `item ${index + 1} lacks a line number of its own`;
    }
    if (item.verdict !== null && !VERDICTS.includes(item.verdict)) {
      return `the verdict of item ${index + 1} is not null or one of ${VERDICTS.join(", ")}`;
    }
    lines.add(item.line);
  }
  return undefined;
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
