// Parallel text as a stream of pairs. A reader for another format is one more generator of Pair[].
import { InputError } from "../engine/errors.ts";
import { lineBatches, type TextSource } from "./lines.ts";
import { tablePairs, type Languages } from "./pair-table.ts";

export type Pair = readonly [source: string, target: string];
export type { Languages };

/** The pairs of two line-parallel files. Every line gives a pair, even with an empty side. */
export function pairBatches(source: TextSource, target: TextSource): AsyncGenerator<Pair[]>;
/** The pairs of one TSV or `|||` file. Every line below the header, if there is one, gives a pair. */
export function pairBatches(table: TextSource, languages?: Languages): AsyncGenerator<Pair[]>;
export function pairBatches(first: TextSource, second: TextSource | Languages = {}): AsyncGenerator<Pair[]> {
  return "chunks" in second ? zipLines(first, second) : tablePairs(first, second);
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
