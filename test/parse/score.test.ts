import { describe, expect, it } from "vitest";
import { treesFromBrackets } from "../../src/formats/treebank.ts";
import { scoreTrees } from "../../src/parse/score.ts";

const score = (parsed, gold) => scoreTrees(treesFromBrackets(parsed), treesFromBrackets(gold));

describe("scoreTrees", () => {
  it("counts labelled brackets above the tags", () => {
    const gold = "(S (NP (PRP I)) (VP (VBD saw) (NP (NP (NNS cats)) (PP (IN with) (NP (NNS hats))))))";
    const parsed = "(S (NP (PRP I)) (VP (VBD saw) (NP (NN cats)) (PP (IN with) (ADVP (NNS hats)))))";
    expect(score(parsed, gold)).toEqual({
      sentences: 1,
      precision: 500 / 6,
      recall: 500 / 7,
      f1: 1000 / 13,
      exactMatch: 0,
      tagAccuracy: 80,
    });
  });

  it("ignores roots, traces, function tags and punctuation, and takes PRT for ADVP", () => {
    const gold = "( (S (NP-SBJ-1 (-NONE- *)) (VP=2 (VB Sit) (PRT (RP down))) (. !)))";
    const parsed = "(TOP (S (VP (VB Sit) (ADVP (RP down) (NP (NN !))))))";
    expect(score(parsed, gold)).toMatchObject({ f1: 100, exactMatch: 100, tagAccuracy: 100 });
  });

  it("matches a repeated bracket once", () => {
    expect(score("(NP (NP (NN tea)))", "(NP (NN tea))")).toMatchObject({ precision: 50, recall: 100 });
  });

  it("gives zeros, not NaN, for nothing", () => {
    expect(Object.values(score("", ""))).toEqual([0, 0, 0, 0, 0, 0]);
  });

  it("refuses trees over other words", () => {
    expect(() => score("(X (A a))", "(X (A a)) (X (A a))")).toThrow("1 parsed trees and 2 gold trees");
    expect(() => score("(X (A a))", "(X (A a) (B b))")).toThrow(
      'Tree 1 has nothing as word 2, but the gold tree has "b"',
    );
  });
});
