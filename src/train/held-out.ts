import CRC32 from "crc-32";

const MOST_PAIRS = 1000;
const LARGEST_SHARE = 0.1;
/** Weights tuned on fewer pairs are worse than the defaults. */
export const LEAST_TUNING_PAIRS = 50;

/**
 * Chooses pairs to tune on, or none if the corpus is too small. The rest leave out every pair that shares a sentence
 * with them, since weights tuned on sentences that the tables have seen trust long rules far too much.
 */
export function holdOut(
  sources: readonly string[],
  targets: readonly string[],
  seed: number,
): { held: number[]; rest: number[] } | undefined {
  const firstOfSource = new Map<string, number>();
  sources.forEach((source, pair) => firstOfSource.has(source) || firstOfSource.set(source, pair));
  const count = Math.min(MOST_PAIRS, Math.floor(LARGEST_SHARE * firstOfSource.size));
  if (count < LEAST_TUNING_PAIRS) return undefined;
  const lots = sources.map((source) => CRC32.str(`${source} ${seed} ${source}`));
  const held = [...firstOfSource.values()].sort((a, b) => lots[a] - lots[b]).slice(0, count);
  const [heldSources, heldTargets] = [sources, targets].map((side) => new Set(held.map((pair) => side[pair])));
  const rest = Array.from(sources.keys()).filter(
    (pair) => !heldSources.has(sources[pair]) && !heldTargets.has(targets[pair]),
  );
  return rest.length >= count ? { held, rest } : undefined;
}
