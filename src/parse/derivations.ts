// Turns trees into the actions of assembly/parse/state.ts.
import { InputError } from "../engine/errors.ts";
import { toSequences, type Sequences } from "../engine/sequences.ts";
import { ROOT_LABEL } from "../formats/treebank.ts";
import type { BareTree } from "./constituents.ts";
import { headChild } from "./heads.ts";

const Action = { headLeft: 0, headRight: 1, shift: 2 } as const;
/** As MAX_CHOICES in assembly/parse/features.ts, less room for the chains. */
const MAX_LABELS = 900;
/** Each one slows every step, and the rest are very rare. */
const LONG_CHAINS = 36;

/** A shift or a join, and the labels to put over its result, innermost first. */
interface Step {
  action: number;
  chain: number[];
}

export interface Derivations {
  /** The root, the tags, and then the phrases. */
  labels: string[];
  tagCount: number;
  chains: Sequences;
  actions: Sequences;
}

function numberLabels(kind: string, labels: string[], first: number): Map<string, number> {
  const distinct = [...new Set(labels)].sort();
  if (distinct.length > MAX_LABELS) {
    throw new InputError(
      `The treebank has ${distinct.length} different ${kind}; merge them into ${MAX_LABELS} or fewer.`,
    );
  }
  return new Map(distinct.map((label, index) => [label, first + index]));
}

/** A head gathers the children on its left, and then those on its right. */
function derive({ tags, phrases }: BareTree, tagIds: Map<string, number>, phraseIds: Map<string, number>): Step[] {
  const stepsAtWord = tags.map((tag): Step[] => [{ action: Action.shift + (tagIds.get(tag) as number), chain: [] }]);
  const stack: { label: string; end: number }[] = [];
  let shifted = 0;
  for (const { label, start, end } of [...phrases, { label: ROOT_LABEL, start: 0, end: tags.length }]) {
    while (shifted < end) stack.push({ label: tags[shifted], end: ++shifted });
    const children = stack.splice(stack.findLastIndex((node) => node.end <= start) + 1);
    const head = headChild(
      label,
      children.map((child) => child.label),
    );
    children.forEach((child, index) => {
      if (index < head) stepsAtWord[children[head].end - 1].push({ action: Action.headRight, chain: [] });
      if (index > head) stepsAtWord[child.end - 1].push({ action: Action.headLeft, chain: [] });
    });
    if (label !== ROOT_LABEL) stepsAtWord[end - 1].at(-1)?.chain.push(phraseIds.get(label) as number);
    stack.push({ label, end });
  }
  return stepsAtWord.flat();
}

/** The empty chain, each label alone, and the commonest longer chains. */
function chooseChains(steps: Step[], phraseIds: Iterable<number>): number[][] {
  const counts = new Map<string, number>();
  for (const { chain } of steps) if (chain.length > 1) counts.set(chain.join(), (counts.get(chain.join()) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, LONG_CHAINS);
  return [[], ...Array.from(phraseIds, (id) => [id]), ...commonest.map(([key]) => key.split(",").map(Number))];
}

/** Every tree must have a word. */
export function deriveTrees(trees: readonly BareTree[]): Derivations {
  const tagIds = numberLabels(
    "tags",
    trees.flatMap(({ tags }) => tags),
    1,
  );
  const phraseLabels = trees.flatMap(({ phrases }) => phrases.map(({ label }) => label));
  const phraseIds = numberLabels("phrase labels", phraseLabels, 1 + tagIds.size);
  const derivations = trees.map((tree) => derive(tree, tagIds, phraseIds));
  const chains = chooseChains(derivations.flat(), phraseIds.values());
  const chainIds = new Map(chains.map((chain, id) => [chain.join(), id]));
  const longest = Math.max(...chains.map((chain) => chain.length));
  // A rare chain loses its outer labels.
  const idOf = (chain: number[]): number =>
    chainIds.get(chain.join()) ?? idOf(chain.slice(0, Math.min(chain.length - 1, longest)));
  return {
    labels: [ROOT_LABEL, ...tagIds.keys(), ...phraseIds.keys()],
    tagCount: tagIds.size,
    chains: toSequences(chains),
    actions: toSequences(derivations.map((steps) => steps.flatMap(({ action, chain }) => [action, idOf(chain)]))),
  };
}
