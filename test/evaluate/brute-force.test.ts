import fc from "fast-check";
import { expect, test } from "vitest";
import { score } from "../../src/evaluate/score.ts";
import { runtime } from "../support/runtime.ts";

const words = (maxLength, minLength = 0) =>
  fc.array(fc.constantFrom("a", "b", "c", "é", "😀", "lengthie", "lengthiest"), { minLength, maxLength, size: "max" });
/** Short, over several blocks of masks, and long enough to be hashed. */
const anyLength = fc.oneof(words(8), words(140, 50), words(560, 500));

const ngrams = (items, n) => items.slice(n - 1).map((_, i) => items.slice(i, i + n).join(" "));

function clippedMatches(hypothesis, references, n) {
  const counts = (items) => ngrams(items, n).reduce((map, gram) => map.set(gram, (map.get(gram) ?? 0) + 1), new Map());
  const allowed = references.map(counts);
  const clip = ([gram, count]) => Math.min(count, Math.max(...allowed.map((map) => map.get(gram) ?? 0)));
  return [...counts(hypothesis)].reduce((sum, entry) => sum + clip(entry), 0);
}

async function ours(metric, hypothesis, ...references) {
  const lists = references.map((reference) => [reference.join(" ")]);
  return (await score(runtime, [hypothesis.join(" ")], lists, { metrics: [metric], language: "en" }))[metric];
}

const holds = (arbitraries, check, numRuns = 60) => fc.assert(fc.asyncProperty(...arbitraries, check), { numRuns });

test("BLEU clips each n-gram by the reference that has most of it", () =>
  holds([anyLength, anyLength, anyLength], async (hypothesis, ...references) => {
    const precision = (n) => (100 * clippedMatches(hypothesis, references, n)) / ngrams(hypothesis, n).length || 0;
    expect((await ours("bleu", hypothesis, ...references)).precisions).toEqual([1, 2, 3, 4].map(precision));
  }));

test("chrF is the F-score of the mean precision and recall", () =>
  holds([fc.oneof(words(4), words(200)), fc.oneof(words(4), words(260))], async (...sentences) => {
    const [hypothesis, reference] = sentences.map((sentence) => [...sentence.join("")]);
    const orders = [1, 2, 3, 4, 5, 6].filter((n) => n <= Math.min(hypothesis.length, reference.length));
    const mean = (side) =>
      orders.reduce((sum, n) => sum + clippedMatches(hypothesis, [reference], n) / (side.length - n + 1), 0) /
      orders.length;
    const expected = (500 * mean(hypothesis) * mean(reference)) / (4 * mean(hypothesis) + mean(reference)) || 0;
    expect((await ours("chrf", ...sentences)).score).toBeCloseTo(expected, 9);
  }));

function levenshtein([first, ...rest], [other, ...others]) {
  if (!first || !other) return rest.length + others.length + (first || other ? 1 : 0);
  const substitute = levenshtein(rest, others) + (first === other ? 0 : 1);
  return Math.min(substitute, 1 + levenshtein(rest, [other, ...others]), 1 + levenshtein([first, ...rest], others));
}

test("WER is the Levenshtein distance, and TER's shifts never add to it", () =>
  holds([words(6), words(6, 1)], async (hypothesis, reference) => {
    const expected = (100 * levenshtein(hypothesis, reference)) / reference.length;
    expect((await ours("wer", hypothesis, reference)).score).toBeCloseTo(expected, 9);
    expect((await ours("ter", hypothesis, reference)).score).toBeLessThan(expected + 1e-9);
  }));

function ribesLink(hypothesis, reference, word) {
  for (let n = 1; n <= hypothesis.length; n++) {
    for (const start of [word - n + 1, word]) {
      const gram = ngrams(hypothesis, n)[start];
      const once = (items) => ngrams(items, n).filter((other) => other === gram).length === 1;
      if (once(hypothesis) && once(reference)) return [ngrams(reference, n).indexOf(gram) + word - start];
    }
  }
  return [];
}

test("RIBES links words by their shortest unique context and counts ascending pairs", () =>
  holds(
    [words(16, 2), fc.oneof(words(16, 2), words(70, 60))],
    async (hypothesis, reference) => {
      const links = hypothesis.flatMap((_, word) => ribesLink(hypothesis, reference, word));
      const pairs = links.flatMap((link, i) => links.slice(i + 1).map((later) => link < later));
      const brevity = Math.min(1, Math.exp(1 - reference.length / hypothesis.length));
      const tau = pairs.filter(Boolean).length / pairs.length || 0;
      const expected = tau * (links.length / hypothesis.length) ** 0.25 * brevity ** 0.1;
      expect((await ours("ribes", hypothesis, reference)).score).toBeCloseTo(expected, 9);
    },
    200,
  ));
