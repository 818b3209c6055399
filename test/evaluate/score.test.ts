import { describe, expect, test } from "vitest";
import { InputError, UsageError } from "../../src/engine/errors.ts";
import { porterStem } from "../../src/evaluate/meteor/porter.ts";
import { METRIC_NAMES } from "../../src/evaluate/metrics.ts";
import { TuningMetric, checkMetricSpec } from "../../src/evaluate/objective.ts";
import { score } from "../../src/evaluate/score.ts";
import { kakehashi, scratchFolder } from "../support/cli.ts";
import { release, runtime } from "../support/runtime.ts";

async function figures(hypotheses, references, options = {}) {
  const scores = await score(runtime, hypotheses, references, options);
  return Object.fromEntries(Object.entries(scores).map(([metric, { score }]) => [metric, score]));
}

describe("ordinary input", () => {
  test.each([
    ["", "", { bleu: 0, chrf: 0, ter: 0, ribes: 1, meteor: 0, wer: 0 }],
    ["", "the tea is hot", { bleu: 0, chrf: 0, ter: 100, ribes: 0, meteor: 0, wer: 100 }],
    ["the tea is hot", "", { bleu: 0, chrf: 0, ter: 100, ribes: 0, meteor: 0, wer: 100 }],
  ])("%j against %j has the peers' values", async (hypothesis, reference, expected) => {
    expect(await figures([hypothesis], [reference])).toEqual(expected);
  });

  test("a line break inside a string is a space", async () => {
    const references = ["the tea is hot", "the kettle is not"];
    const broken = await figures(["the tea\nis\r\nhot", "the kettle\u2028is"], references);
    expect(broken).toEqual(await figures(["the tea is hot", "the kettle is"], references));
  });

  test.each([
    [["a", "b"], ["a"], {}, InputError, /the translation has 2 and the reference has 1/],
    [["a"], [["a"], ["a", "b"]], {}, InputError, /reference list 2 has 2/],
    [[], [], {}, InputError, /no lines/],
    [["a ".repeat(25_001)], ["a"], {}, InputError, /Line 1 of the translation has more than 50000 characters/],
    ["a", "a", {}, UsageError, /array of strings/],
    [["a"], [null], {}, UsageError, /array of strings/],
    [["a"], ["a"], { metric: "bleu" }, UsageError, /no option "metric"/],
    [["a"], ["a"], { metrics: ["comet"] }, UsageError, /no metric "comet"/],
    [["a"], ["a"], { meteor: { alpha: 2 } }, UsageError, /alpha/],
    [["a"], ["a"], { threads: 0 }, UsageError, /threads/],
  ])("bad call %#", async (hypotheses, references, options, type, message) => {
    const error = await score(runtime, hypotheses, references, options).catch((caught) => caught);
    expect(error).toBeInstanceOf(type);
    expect(error.message).toMatch(message);
  });
});

describe("languages without spaces", () => {
  const japanese = [["今日は雨が降っているので家にいます。"], ["今日は雨が降っているから家にいます。"]];

  test.each([{}, { language: "ja-JP" }, { language: "en" }])("Japanese is segmented with %j", async (options) => {
    const { bleu, wer, meteor } = await score(runtime, ...japanese, options);
    expect(bleu.signature).toContain("tok:ja-ipadic");
    expect(wer.score).toBeCloseTo(100 / 13);
    expect(meteor.signature).toContain("match:exact|");
  });

  test.each([
    ["我今天在家里看书。", "zh"],
    ["วันนี้ฝนตกหนัก", "char"],
    ["Click 保存 to keep your changes.", "13a"],
    ["Windows Update の設定を開きます", "ja-ipadic"],
  ])("%s is scored with %s", async (line, tokenizer) => {
    const { bleu } = await score(runtime, [line], [line], { metrics: ["bleu"] });
    expect(bleu).toMatchObject({ score: 100, signature: expect.stringContaining(`tok:${tokenizer}|`) });
  });

  test("unsegmented Japanese cannot pass for tokenized", async () => {
    const segmented = ["今日 は 雨 が 降っ て いる 。"];
    await expect(figures(japanese[0], segmented, { tokenized: true })).rejects.toThrow(/translation is not split/);
    await expect(figures(segmented, japanese[1], { tokenized: true })).rejects.toThrow(/reference is not split/);
    expect((await figures(segmented, segmented, { tokenized: true })).bleu).toBe(100);
  });
});

describe("METEOR", () => {
  const meteor = async (options) =>
    (await figures(["The big dogs went"], ["the dog go large"], { metrics: ["meteor"], ...options })).meteor;

  test("matches words, stems and synonyms, also of irregular forms", async () => {
    const options = { meteor: { gamma: 0 }, metrics: ["meteor"] };
    expect((await figures(["big went"], ["go great"], options)).meteor).toBe(1);
    expect(await meteor({ meteor: { gamma: 0, synonyms: false } })).toBe(2 / 4);
    expect(await meteor({ meteor: { gamma: 0 }, language: "de" })).toBe(1 / 4);
  });

  test("takes its parameters", async () => {
    const options = { metrics: ["meteor"], meteor: { alpha: 0.8, beta: 2.5, gamma: 0.4 } };
    const { meteor } = await score(runtime, ["one two six"], ["one two ten six ten"], options);
    expect(meteor.score).toBeCloseTo((1 - 0.4 * (2 / 3) ** 2.5) * (0.6 / (0.8 + 0.2 * 0.6)), 12);
    expect(meteor.signature).toContain("alpha:0.8|beta:2.5|gamma:0.4");
  });

  test("stems as NLTK does", () => {
    const words = "days dies tried dying used hopping agreed generalizations hopefully geology controlled adoption";
    const stems = "day die tri die use hop agre gener hope geolog control adopt";
    expect(words.split(" ").map(porterStem)).toEqual(stems.split(" "));
  });
});

test("a large corpus scores the same on any number of threads, and as its parts do", async () => {
  const line = (i, step) => Array.from({ length: 3 + (i % 4) }, (_, k) => `w${(i + k * step) % 50}`).join(" ");
  const [hypotheses, references] = [1, 2].map((side) =>
    Array.from({ length: 17_000 }, (_, i) => line(i, (i % side) + 1)),
  );
  const options = { metrics: METRIC_NAMES, sentences: true };
  const whole = await score(release, hypotheses, references, { ...options, threads: 2 });
  expect(JSON.stringify(await score(release, hypotheses, references, { ...options, threads: 1 }))).toBe(
    JSON.stringify(whole),
  );
  const tail = await score(release, hypotheses.slice(-9), references.slice(-9), options);
  for (const metric in tail) expect(whole[metric].sentences.scores.slice(-9)).toEqual(tail[metric].sentences.scores);
});

test("an aborted signal stops it", async () => {
  await expect(score(runtime, ["a"], ["a"], { signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
});

describe("tuning", () => {
  test("a mix lays its metrics' statistics side by side", async () => {
    const options = { language: "en", tokenized: false };
    const metric = await TuningMetric.create(runtime, "wer:3+BLEU", ["x", "The tea is hot."], options);
    expect([...metric.description]).toEqual([6, 0.75, 0, 0.25]);
    expect([...metric.statistics(["The tea was hot.", ""], Int32Array.of(1, 0))]).toEqual([
      ...[1, 4, ...[5, 5, 4, 2, 0, 0, 5, 4, 3, 2]],
      ...[1, 1, ...[0, 1, 0, 0, 0, 0, 0, 0, 0, 0]],
    ]);
    expect(metric.statistics([], new Int32Array())).toHaveLength(0);
  });

  test.each(["chrf++", "chrf+++ter", "chrf+ter", "chrf++:2+ter", "bleu:2, chrF:0.5"])("%s is a metric", (spec) => {
    expect(() => checkMetricSpec(spec)).not.toThrow();
  });

  test.each(["", "blue", "bleu+", "bleu:0", "bleu:-1", "bleu:x", "bleu:", "chrf++ter"])("%j is not", (spec) => {
    expect(() => checkMetricSpec(spec)).toThrow(UsageError);
  });
});

describe("the command", () => {
  const files = { hyp: "the tea is hot\n\n", ref: "\ufeffthe tea is hot\r\nno\r\n", short: "a\n", empty: "" };
  const run = (args, input = "") => kakehashi(["score", ...args.split(" ")], { cwd: scratchFolder(files), input });

  test("gives every figure a signature", () => {
    const scores = JSON.parse(run("hyp ref --json").stdout);
    expect(Object.keys(scores)).toEqual(["bleu", "chrf", "ter", "ribes", "meteor", "wer"]);
    expect(scores.wer).toEqual({ score: 20, signature: expect.stringMatching(/^nrefs:1\|case:mixed\|/) });
    expect(run("- ref ref --metrics TER", files.hyp).stdout).toMatch(/^TER {2}20\.00 {2}nrefs:2\|case:lc\|.*\n$/);
  });

  test("writes a line for each sentence", () => {
    const { stdout, stderr } = run("hyp ref --sentences --metrics bleu,ribes");
    expect(stdout).toBe("100.00\t1.0000\n0.00\t0.0000\n");
    expect(stderr).toContain("eff:yes");
  });

  test.each([
    ["hyp short", 1, "hyp has 2 and short has 1"],
    ["empty empty", 1, "no lines in empty"],
    ["hyp ref --metrics nist", 2, 'no metric "nist"'],
  ])("refuses %s", (args, status, message) => {
    expect(run(args)).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
  });
});
