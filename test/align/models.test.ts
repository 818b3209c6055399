import fc from "fast-check";
import { expect, test } from "vitest";
import { trainAligner } from "../../src/align/align.ts";
import { Model } from "../../src/align/recipes.ts";
import { sequenceAt } from "../../src/engine/sequences.ts";
import { linkSource, linkTarget } from "../../src/formats/links.ts";
import { release, runtime } from "../support/runtime.ts";
import { encodePairs } from "./corpus.ts";
import { everyAlignment, readTables, sum } from "./definitions.ts";

function randomPairs(count, minLength, maxLength, seed) {
  const sentence = fc.array(fc.constantFrom(..."abcdef"), { minLength, maxLength }).map((words) => words.join(" "));
  return fc.sample(fc.tuple(sentence, sentence), { numRuns: count, seed, unbiased: true });
}

/** For each pair and direction, the kernel's score and links beside every alignment's probability. */
async function compare(model, pairs) {
  const texts = await encodePairs(runtime, pairs);
  const { scores, links, write } = await trainAligner(runtime, ...texts, { model, symmetrize: "forward", threads: 1 });
  const tables = readTables(write(), model);
  return pairs.flatMap((_, pair) =>
    [0, 1].map((direction) => {
      const [e, f] = [texts[direction], texts[1 - direction]].map((text) => [...sequenceAt(text, pair)]);
      const found = f.map(() => 0);
      for (const link of sequenceAt(links, pair)) found[linkTarget(link)] = linkSource(link) + 1;
      const alignments = everyAlignment(model, tables[direction], e, f);
      return { score: scores[2 * pair + direction], alignments, found: direction === 0 ? found : [] };
    }),
  );
}

test.each(["ibm1", "ibm2", "fast", "hmm", "ibm3", "ibm4", "ibm5"])(
  "%s equals a sum over all alignments",
  async (model) => {
    for (const { score, alignments, found } of await compare(model, randomPairs(30, 1, 3, 1))) {
      const total = sum(alignments.map(({ p }) => p));
      // The HMM's beam may drop a little.
      expect(score).toBeCloseTo(Math.log(total), model === "hmm" ? 2 : 4);
      found.forEach((link, j) => {
        const posterior = (i) => sum(alignments.filter(({ a }) => a[j] === i).map(({ p }) => p)) / total;
        expect(posterior(link)).toBeGreaterThan(Math.max(...[0, 1, 2, 3].map(posterior)) - 1e-3);
      });
    }
  },
);

test.each(["ibm3", "ibm4", "ibm5"])("%s sums a local best and its neighbours on longer pairs", async (model) => {
  const areNeighbours = (a, b) => {
    const [j, k, ...more] = a.flatMap((i, j) => (i === b[j] ? [] : [j]));
    return k === undefined || (more.length === 0 && a[j] === b[k] && a[k] === b[j]);
  };
  for (const { score, alignments } of await compare(model, randomPairs(3, 4, 4, 2))) {
    const likeliest = alignments.sort((x, y) => y.p - x.p).slice(0, 60);
    const gaps = likeliest.map(({ a }) => {
      const neighbours = alignments.filter((other) => areNeighbours(a, other.a));
      const isLocalBest = model === "ibm5" || neighbours[0].p < 1.0001 * neighbours.find((other) => other.a === a).p;
      return isLocalBest ? Math.abs(Math.log(sum(neighbours.map(({ p }) => p))) - score) : Infinity;
    });
    expect(Math.min(...gaps)).toBeLessThan(0.02);
  }
});

test.each(["ibm1", "ibm2"])("EM never lowers the likelihood of %s", async (name) => {
  const texts = await encodePairs(release, randomPairs(25, 1, 7, 3));
  let before = [-Infinity, -Infinity];
  for (let rounds = 1; rounds <= 8; rounds++) {
    const recipe = { stages: [{ model: Model[name], rounds }], symmetrize: "union" };
    const { scores } = await trainAligner(release, ...texts, { threads: 1 }, recipe);
    const likelihoods = [0, 1].map((direction) => sum(scores.filter((_, index) => index % 2 === direction)));
    likelihoods.forEach((likelihood, direction) => expect(likelihood).toBeGreaterThan(before[direction]));
    before = likelihoods;
  }
});
