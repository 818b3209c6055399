// Labelled bracket scores (Black et al. 1991), by the conventions of evalb with its COLLINS.prm settings.
import { InputError } from "../engine/errors.ts";
import type { Tree } from "../formats/tree-svg.ts";
import { bareTree, type BareTree } from "./constituents.ts";

const PUNCTUATION_TAGS = new Set([",", ":", "``", "''", "."]);

/** All but the count of sentences are percentages. */
export interface BracketScore {
  sentences: number;
  precision: number;
  recall: number;
  f1: number;
  /** Sentences with every bracket right. */
  exactMatch: number;
  tagAccuracy: number;
}

/** `positions` gives, for each gap between words, how many words before it count. */
function brackets({ phrases }: BareTree, positions: number[]): string[] {
  return phrases
    .filter(({ start, end }) => positions[start] < positions[end])
    .map(({ label, start, end }) => `${label === "PRT" ? "ADVP" : label} ${positions[start]} ${positions[end]}`);
}

function countShared(found: string[], wanted: string[]): number {
  const unmatched = new Map<string, number>();
  for (const bracket of wanted) unmatched.set(bracket, (unmatched.get(bracket) ?? 0) + 1);
  return found.filter((bracket) => {
    const count = unmatched.get(bracket) ?? 0;
    unmatched.set(bracket, count - 1);
    return count > 0;
  }).length;
}

function checkSameWords(parsed: BareTree, gold: BareTree, number: number): void {
  const longer = parsed.words.length > gold.words.length ? parsed : gold;
  const index = longer.words.findIndex((_, i) => parsed.words[i] !== gold.words[i]);
  if (index < 0) return;
  const [found, wanted] = [parsed, gold].map(({ words }) => (index < words.length ? `"${words[index]}"` : "nothing"));
  throw new InputError(
    `Tree ${number} has ${found} as word ${index + 1}, but the gold tree has ${wanted}; parse the same words.`,
  );
}

/** Words that the gold tree tags as punctuation do not count, whatever the parser took them for. */
export function scoreTrees(parsedTrees: readonly Tree[], goldTrees: readonly Tree[]): BracketScore {
  if (parsedTrees.length !== goldTrees.length) {
    throw new InputError(
      `There are ${parsedTrees.length} parsed trees and ${goldTrees.length} gold trees; give as many of each.`,
    );
  }
  const total = { shared: 0, found: 0, wanted: 0, exact: 0, words: 0, rightTags: 0 };
  goldTrees.forEach((goldTree, index) => {
    const gold = bareTree(goldTree);
    const parsed = bareTree(parsedTrees[index]);
    checkSameWords(parsed, gold, index + 1);
    const positions = [0];
    gold.tags.forEach((tag, i) => {
      const counts = !PUNCTUATION_TAGS.has(tag);
      positions.push(positions[i] + Number(counts));
      total.rightTags += Number(counts && tag === parsed.tags[i]);
    });
    const found = brackets(parsed, positions);
    const wanted = brackets(gold, positions);
    const shared = countShared(found, wanted);
    total.words += positions[gold.words.length];
    total.shared += shared;
    total.found += found.length;
    total.wanted += wanted.length;
    total.exact += Number(shared === found.length && shared === wanted.length);
  });
  const percent = (part: number, whole: number): number => (whole ? (100 * part) / whole : 0);
  return {
    sentences: goldTrees.length,
    precision: percent(total.shared, total.found),
    recall: percent(total.shared, total.wanted),
    f1: percent(2 * total.shared, total.found + total.wanted),
    exactMatch: percent(total.exact, goldTrees.length),
    tagAccuracy: percent(total.rightTags, total.words),
  };
}
