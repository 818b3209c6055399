import { expect, it } from "vitest";
import { describeWith, sharedLines } from "../support/needs.ts";
import { release } from "../support/runtime.ts";
import { build, fromArpa, largestDifference, parseArpa } from "./support.ts";

const sharedText = (path) => sharedLines(path).join("\n");

function expectScores(model, path) {
  const expected = sharedLines(path).map(parseFloat);
  const scores = model.score(sharedLines("data/tanaka/test.en"));
  expect(Math.max(...scores.map((score, index) => Math.abs(score - expected[index])))).toBeLessThan(2e-5);
}

describeWith(["data"], "KenLM's reference output", () => {
  it("has the n-grams and weights of our 3-gram model", async () => {
    const model = await build(sharedLines("reference/train2k/train.en"), { order: 3 }, release);
    const expected = parseArpa(sharedText("reference/train2k/en.3gram.arpa.gz"));
    expect(largestDifference(parseArpa(await model.arpa()), expected)).toBeLessThan(1e-6);
    expectScores(model, "reference/train2k/test.en.3gram.scores.tsv");
  });

  it("has the scores of our 5-gram model", async () => {
    const model = await build(sharedLines("data/tanaka/train.en.gz"), {}, release);
    expectScores(model, "reference/lm/test.en.5gram.scores.tsv");
  });

  it("has the scores that we give its ARPA file", async () => {
    const model = await fromArpa(sharedText("reference/lm/en.5gram.arpa.gz"), release);
    expectScores(model, "reference/lm/test.en.5gram.scores.tsv");
  });
});
