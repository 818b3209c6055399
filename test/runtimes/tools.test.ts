// Each tool has tests of its own. These show that the built package loads and binds them.
import { expect, test } from "vitest";
import * as api from "../../dist/index.js";
import { PAIRS, TOY } from "./toy.ts";

const [SOURCES, TARGETS] = [0, 1].map((side) => PAIRS.map((pair) => pair[side]));

test("text tools", async () => {
  expect((await api.createTokenizer("en")).lines(["Wait, Tom."])).toEqual(["Wait , Tom ."]);
  expect((await api.Segmenter.load()).lines(["猫が寝る"])).toEqual(["猫 が 寝る"]);
});

test("scores and comparisons", async () => {
  expect((await api.score(TARGETS, TARGETS, { metrics: ["chrf"] })).chrf.score).toBeCloseTo(100);
  const systems = [SOURCES, TARGETS].map((lines, index) => ({ name: `system ${index}`, lines }));
  expect(api.comparisonReport(await api.compare(systems, TARGETS, { metrics: ["bleu"] }))).toContain("system 1");
  expect((await api.createJudgingSession(systems, { sources: SOURCES, sample: 3 })).length).toBe(3);
});

test("alignments", async () => {
  const alignment = await api.align(PAIRS, TOY);
  expect(await api.bilingualLexicon(alignment)).toContainEqual(
    expect.objectContaining({ source: "cow", target: "kuh" }),
  );
  expect(await api.Aligner.load(alignment.save())).toHaveProperty("align");
});

test("language models", async () => {
  const built = await api.LanguageModel.build(SOURCES, { language: "en", order: 2 });
  const scores = await (await api.LanguageModel.load(built.toBytes())).score(["the old cow eats", "eats cow old the"]);
  expect(api.perplexity(scores[0])).toBeLessThan(api.perplexity(scores[1]));
});

test("parsing", async () => {
  const [tree] = await (await api.loadParser()).trees([["We", "left", "."]]);
  expect(api.treeBrackets(tree)).toContain("(NP (PRP We))");
});

test("training, and Moses's files", async () => {
  expect(Object.keys(await api.exportMoses(await api.train(PAIRS, TOY)))).toContain("moses.ini");
});
