import { expect, test } from "vitest";
import { excerpt, quote, ruleTree, runsOf, slice, variants } from "../../src/web/translate/analysis.ts";

const wordsOf = (text) =>
  Array.from(text.matchAll(/\S+/g), ({ 0: word, index }) => ({ start: index, end: index + word.length }));

const INPUT = "je ne le vois pas";
const SOURCE = wordsOf(INPUT);

/** `links` has the source words of each target word. A step is its depth, and then its two spans in words. */
function translation(text, links, steps = []) {
  const target = wordsOf(text);
  return {
    text,
    alignment: links.map((sources, word) => ({ target: target[word], sources: sources.map((at) => SOURCE[at]) })),
    derivation: steps.map(([depth, sourceStart, sourceEnd, start, end]) => ({
      kind: "rule",
      depth,
      sources: SOURCE.slice(sourceStart, sourceEnd),
      target: { start: start < end ? target[start].start : target[end - 1].end, end: target[end - 1].end },
    })),
  };
}

const LINKS = [[0], [], [1, 4], [3], [2]];
const NESTED = translation("I do not see it", LINKS, [
  [0, 0, 1, 0, 1],
  [0, 1, 5, 1, 5],
  [1, 2, 4, 3, 5],
  [2, 2, 3, 4, 5],
]);
const brackets = ({ label, children }) => (children.length ? `(${label}: ${children.map(brackets).join(" ")})` : label);

test("a quotation is in reading order, and marks what it leaves out", () => {
  expect(quote(INPUT, [SOURCE[4], SOURCE[1], SOURCE[0], SOURCE[1]])).toBe("je ne … pas");
  expect(quote(INPUT, [])).toBe("");
});

test("each word belongs to the deepest rule that covers it", () => {
  const { source, target } = runsOf(NESTED);
  const describe = (text) => (run) => `${slice(text, run)} ${NESTED.derivation.indexOf(run.step)}`;
  expect(source.map(describe(INPUT))).toEqual(["je 0", "ne 1", "le 3", "vois 2", "pas 1"]);
  expect(target.map(describe(NESTED.text))).toEqual(["I 0", "do not 1", "see 2", "it 3"]);
});

test("the tree's leaves read as the translation", () => {
  expect(brackets(ruleTree(INPUT, NESTED))).toBe("(•: (je: I) (ne … pas: do not (vois: see (le: it))))");
  const dropping = translation("I do not see", LINKS.slice(0, 4), [
    [0, 0, 5, 0, 4],
    [1, 2, 3, 4, 4],
  ]);
  expect(brackets(ruleTree(INPUT, dropping))).toBe("(je ne … vois pas: I do not see (le: ∅))");
});

test("an excerpt keeps the outermost rule at the word, with all that is in its gaps", () => {
  expect(excerpt(NESTED, 1).derivation).toEqual(NESTED.derivation.slice(0, 1));
  expect(excerpt(NESTED, 1, NESTED.alignment[3]).derivation).toEqual(NESTED.derivation.slice(1));
  expect(excerpt(NESTED, 2, NESTED.alignment[3])).toEqual(NESTED);
});

test("a word's variants differ in more than case, and keep the best translation of each", () => {
  const others = ["I do not see him", "I do not see It", "I do never see him"].map((text) => translation(text, LINKS));
  const found = variants([NESTED, ...others], [SOURCE[2]]);
  expect(found).toEqual([
    { text: "it", translation: NESTED },
    { text: "him", translation: others[0] },
  ]);
});
