import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { compare } from "../../src/evaluate/compare.ts";
import { score } from "../../src/evaluate/score.ts";
import { agreement, signTest } from "../../src/evaluate/significance.ts";
import { untranslatedTest } from "../../src/evaluate/untranslated.ts";
import { kakehashi, scratchFolder } from "../support/cli.ts";
import { runtime } from "../support/runtime.ts";

const references = Array.from({ length: 400 }, () => "yes");
/** A system of one-word translations, whose WER is a binomial proportion. */
const wrongOn = (name, isWrong) => ({ name, lines: references.map((_, i) => (isWrong(i) ? "no" : "yes")) });
const baseline = wrongOn("baseline", (i) => i < 200);

async function wer(system, options = {}) {
  const { systems } = await compare(runtime, [baseline, system], references, { metrics: ["wer"], ...options });
  return systems[1].scores.wer;
}

describe("the paired bootstrap", () => {
  test("agrees with the normal approximation", async () => {
    // 60 gains and 40 losses: the difference is −5 points, with a standard error of 2.49.
    const { score, interval, difference } = await wer(
      wrongOn("system", (i) => i >= 60 && i < 240),
      { samples: 10_000 },
    );
    expect(score).toBe(45);
    expect(difference.value).toBe(-5);
    [40.1, 49.9].forEach((end, i) => expect(interval[i]).toBeCloseTo(end, 0));
    [-9.9, -0.1].forEach((end, i) => expect(difference.interval[i]).toBeCloseTo(end, 0));
    expect(Math.abs(difference.p - 0.044)).toBeLessThan(0.012);
  });

  test("finds nothing between a system and itself", async () => {
    expect((await wer(baseline)).difference).toEqual({ value: 0, interval: [0, 0], p: 1 });
  });

  test("finds nothing in three sentences", async () => {
    const systems = ["no", "yes"].map((word) => ({ name: word, lines: [word, word, word] }));
    const comparison = await compare(runtime, systems, ["yes", "yes", "yes"], { metrics: ["wer"] });
    expect(comparison.systems[1].scores.wer.difference.p).toBe(0.25);
  });

  test("depends on the seed alone", async () => {
    const system = wrongOn("system", (i) => i % 2);
    const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => wer(system, { seed })));
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });
});

test("sentences are grouped by length, and ranked by gain and loss", async () => {
  const lines = ["a", "a b", "a b", "a b c d"];
  const systems = [
    { name: "old", lines: ["x", "a b", "a x", "a b c d"] },
    { name: "new", lines: ["a", "a  b", "a b", "a b c x"] },
  ];
  const comparison = await compare(runtime, systems, lines, { metrics: ["ter", "bleu"], sources: [..."1234"] });
  expect(comparison.lengths.map(Object.values)).toEqual([
    [1, 1, 1],
    [2, 2, 2],
    [4, 4, 1],
  ]);
  const { scores, changed, gains, losses } = comparison.systems[1];
  expect(scores.ter.byLength).toEqual([0, 0, 25]);
  expect(scores.bleu.score).toBe((await score(runtime, systems[1].lines, lines)).bleu.score);
  expect([changed, gains.map(({ line }) => line)]).toEqual([3, [1, 3]]);
  expect(losses).toMatchObject([{ line: 4, source: "4", baseline: { score: 0 }, system: { score: 25 } }]);
});

test("source-language words are found by script, or in the source", () => {
  const english = ["The kettle is in Kyoto.", "Write 駅 here, so we die laughing."];
  const byScript = untranslatedTest(english);
  expect(["The やかん is here.", "A pot, 駅 and 3 € 😀", "Der Kessel"].map((line) => byScript(line, 0))).toEqual([
    true,
    false,
    false,
  ]);
  const bySource = untranslatedTest(english, ["Die Kessel sind in Kyoto."]);
  expect(["The kessel is here.", "Pots die in Kyoto."].map((line) => bySource(line, 0))).toEqual([true, false]);
  expect(untranslatedTest(english, ["新しいWidgetを駅で買いました。"])("A new Widget.", 0)).toBe(false);
  const intoJapanese = untranslatedTest(["CDを駅で買った。"]);
  expect(["CDをstationで買った。", "CDを店で買う。"].map((line) => intoJapanese(line, 0))).toEqual([true, false]);
});

test("the sign test is the exact binomial test", () => {
  expect([signTest(0, 0), signTest(4, 4), signTest(3, 4), signTest(5, 0)]).toEqual([1, 1, 1, 1 / 16]);
  expect(signTest(16, 3)).toBeCloseTo((2 * (1 + 19 + 171 + 969)) / 2 ** 19, 15);
  expect(signTest(5100, 4900)).toBeCloseTo(0.0466, 4);
});

test("agreement is Fleiss's kappa over the items with two or more raters", () => {
  const { items, observed, kappa } = agreement([
    [2, 0],
    [0, 2],
    [0, 2],
    [1, 1],
    [1, 0],
  ]);
  expect([items, observed]).toEqual([4, 0.75]);
  expect(kappa).toBeCloseTo((0.75 - 34 / 64) / (1 - 34 / 64), 12);
  expect([agreement([[1, 0]]), agreement([[3, 0]]).kappa]).toEqual([null, null]);
});

test("the command prints a table, and never writes its report over an input", () => {
  const cwd = scratchFolder({ old: "no\n".repeat(9), new: "yes\n".repeat(9), ref: "yes\n".repeat(9), src: "はい\n" });
  const run = (more) => kakehashi(`compare old new -r ref --metrics wer${more}`.split(" "), { cwd });
  expect(run("").stdout).toMatch(/\nnew +0\.00 +0\.00 to 0\.00 +-100\.00 .* p = 0\.004 +better\n/);
  expect(run(" -s src")).toMatchObject({ status: 1, stderr: expect.stringContaining("old has 9 and src has 1") });
  expect(run(" --html ./ref").status).toBe(2);
  expect(readFileSync(join(cwd, "ref"), "utf8")).toBe("yes\n".repeat(9));
});
