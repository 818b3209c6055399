import { InputError } from "../engine/errors.ts";
import { findSides, type Languages } from "./columns.ts";
import type { Pair } from "./corpus.ts";
import { lineBatches, type TextSource } from "./lines.ts";

/** A pair for each line that is not blank: `{"ja": …, "en": …}`, alone or under a key, or `[…, …]`. */
export async function* jsonLinePairs(source: TextSource, languages: Languages): AsyncGenerator<Pair[]> {
  let number = 0;
  const refuse = (problem: string): never => {
    throw new InputError(`${source.name}, line ${number}, ${problem}.`);
  };
  const parse = (line: string): unknown => {
    try {
      return JSON.parse(line);
    } catch {
      return refuse("is not a whole JSON value; write JSON Lines, with one object on each line");
    }
  };
  const finder = new PairFinder(languages);
  const keys = `"${languages.from}" and "${languages.to}", or "source" and "target"`;
  for await (const lines of lineBatches(source)) {
    yield lines.flatMap((line) => {
      number++;
      return line.trim() ? [finder.find(parse(line)) ?? refuse(`has no pair; give it strings named ${keys}`)] : [];
    });
  }
}

class PairFinder {
  /** Nearly every line has the keys of the one before. */
  private last: { keys: string; sides?: number[] } = { keys: "" };

  constructor(private readonly languages: Languages) {}

  find(record: unknown): Pair | undefined {
    if (typeof record !== "object" || record === null) return undefined;
    const values: unknown[] = Object.values(record);
    if (Array.isArray(record)) return values.length === 2 ? asPair(values) : undefined;
    const own = asPair(this.sidesOf(Object.keys(record))?.map((side) => values[side]));
    return own ?? values.map((value) => (Array.isArray(value) ? undefined : this.find(value))).find(Boolean);
  }

  private sidesOf(keys: string[]): number[] | undefined {
    if (keys.length < 2) return undefined;
    if (keys.join() !== this.last.keys) this.last = { keys: keys.join(), sides: findSides(keys, this.languages) };
    return this.last.sides;
  }
}

function asPair(values?: unknown[]): Pair | undefined {
  const [source, target] = values?.map((value) => value ?? "") ?? [];
  return typeof source === "string" && typeof target === "string" ? [source, target] : undefined;
}
