import { expect, test } from "vitest";
import { openCorpus } from "../../src/cli/corpus.ts";
import { checkSides } from "../../src/train/screen.ts";
import { train } from "../../src/train/train.ts";
import { readTranslatorModel } from "../../src/translate/model.ts";
import { describeWith, shared } from "../support/needs.ts";
import { runtime } from "../support/runtime.ts";
import { TOY_PAIRS } from "../support/toy.ts";

const JA_EN = { from: "ja", to: "en" };
const record = async (pairs, options) =>
  readTranslatorModel(await train(runtime, pairs, { ...JA_EN, threads: 1, ...options })).manifest.training;

const GOOD = [...TOY_PAIRS.slice(0, 20), ["OK", "OK"], [TOY_PAIRS[0][0], "Another way to say it."]];
const BAD = [
  TOY_PAIRS[3],
  ["本", "word ".repeat(30)],
  ["Not yet translated at all", "Not yet translated at all"],
  ["", "a"],
];

test("counts what it drops by reason, and keeps given alignments in step", async () => {
  const alignments = [...BAD.map(([source]) => (source ? "0-0" : "")), ...GOOD.map(() => "0-0")];
  expect(await record([...BAD, ...GOOD], { alignments })).toMatchObject({
    pairs: GOOD.length,
    skipped: { empty: 1, overlong: 0, ratio: 1, script: 1, duplicate: 1 },
  });
  expect(await record([...BAD, ...GOOD], { screen: false })).toMatchObject({ pairs: GOOD.length + 3 });
});

test("stops at swapped sides, by their scripts or their words", async () => {
  await expect(record(GOOD.map((pair) => pair.toReversed()))).rejects.toThrow(/looks swapped, with en as the source/);
  const sides = ["the house is small", "das Haus ist klein"].map((text) => Array(20).fill(text));
  expect(() => checkSides(sides, { from: "de", to: "en" })).toThrow(/looks swapped/);
  expect(() => checkSides(sides, { from: "en", to: "de" })).not.toThrow();
});

test("stops where a lost line has put the sides out of step", () => {
  let seed = 1;
  const lengths = Array.from({ length: 600 }, () => 3 + ((seed = (seed * 48271) % 2147483647) % 40));
  const [sources, targets] = ["あ", "ab "].map((text) => lengths.map((length) => text.repeat(length)));
  expect(() => checkSides([sources, targets], JA_EN)).not.toThrow();
  expect(() => checkSides([sources.slice(0, -1), targets.toSpliced(300, 1)], JA_EN)).toThrow(
    /pair 301, .* 1 line earlier/,
  );
});

describeWith(["data"], "real corpora", () => {
  test.each([
    ["tatoeba/dev", "ja"],
    ["kyoto/dev", "ja"],
    ["lectures/test", "ja"],
    ["hindi/test", "hi"],
    ["tmx/mozilla-pontoon.en-hi.tmx", "hi"],
    ["tmx/omegat-website.en-ja.tmx", "ja"],
    ["tmx/tico19.en-hi.tmx.gz", "hi"],
  ])("%s raises no alarm, whole or twenty pairs at a time", async (path, to) => {
    const languages = { from: "en", to };
    const pairs = [];
    for await (const batch of openCorpus(shared(`data/${path}`), languages)) pairs.push(...batch);
    const check = (some) =>
      checkSides(
        [0, 1].map((side) => some.map((pair) => pair[side])),
        languages,
      );
    expect(() => check(pairs)).not.toThrow();
    for (let first = 0; first < pairs.length; first += 20)
      expect(() => check(pairs.slice(first, first + 20))).not.toThrow();
    expect(() => check(pairs.map((pair) => pair.toReversed()))).toThrow(/swapped/);
  });
});
