// Parallel text as a stream of pairs.
import { InputError } from "../engine/errors.ts";
import type { Languages } from "./columns.ts";
import { extensionOf, refuseWorkbook } from "./file-names.ts";
import { jsonLinePairs } from "./json-lines.ts";
import { lineBatches, type TextSource } from "./lines.ts";
import { tablePairs } from "./pair-table.ts";

export type Pair = readonly [source: string, target: string];
export type { Languages };

/** The pairs of two line-parallel files. Every line gives a pair, even with an empty side. */
export function pairBatches(source: TextSource, target: TextSource): AsyncGenerator<Pair[]>;
/** The pairs of one TMX, CSV, JSON Lines, TSV or `|||` file, by its name's extension. Every row gives a pair. */
export function pairBatches(table: TextSource, languages?: Languages): AsyncGenerator<Pair[]>;
export function pairBatches(first: TextSource, second: TextSource | Languages = {}): AsyncGenerator<Pair[]> {
  return "chunks" in second ? zipLines(first, second) : filePairs(first, second);
}

async function* filePairs(source: TextSource, languages: Languages): AsyncGenerator<Pair[]> {
  const extension = extensionOf(source.name);
  refuseWorkbook(source.name);
  if (extension === "tmx") yield* (await import("./tmx.ts")).tmxPairs(source, languages);
  else if (extension === "csv") yield await (await import("./csv.ts")).csvPairs(source, languages);
  else if (/^(?:jsonl?|ndjson)$/.test(extension)) yield* jsonLinePairs(source, languages);
  else yield* tablePairs(source, languages);
}

async function* zipLines(source: TextSource, target: TextSource): AsyncGenerator<Pair[]> {
  const sides = [source, target].map((side) => ({ batches: lineBatches(side), waiting: [] as string[], count: 0 }));
  const refill = async (side: (typeof sides)[number]): Promise<boolean> => {
    if (side.waiting.length) return true;
    side.waiting = (await side.batches.next()).value ?? [];
    side.count += side.waiting.length;
    return side.waiting.length > 0;
  };
  const [left, right] = sides;
  try {
    while ((await refill(left)) && (await refill(right))) {
      const count = Math.min(left.waiting.length, right.waiting.length);
      const targets = right.waiting.splice(0, count);
      yield left.waiting.splice(0, count).map((line, index) => [line, targets[index]]);
    }
    for (const side of sides) while (await refill(side)) side.waiting = [];
  } finally {
    await Promise.all(sides.map(({ batches }) => batches.return(undefined)));
  }
  if (left.count === right.count) return;
  throw new InputError(
    `${source.name} has ${left.count} lines but ${target.name} has ${right.count}; ` +
      "line n of one must translate line n of the other.",
  );
}
