import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/engine/errors.ts";
import { Segmenter, packagedDictionary } from "../../src/text/segmenter.ts";
import { describeWith, sharedLines } from "../support/needs.ts";
import { release, runtime } from "../support/runtime.ts";

const dictionary = await packagedDictionary(runtime);
const segmenter = await Segmenter.load(runtime, dictionary);
const fast = await Segmenter.load(release, dictionary);

test("gives each word its span and features", () => {
  const [[tokyo, , went, , unknown]] = segmenter.segment(["東京へ 行ったホゲホゲ"]);
  expect(tokyo.toJSON()).toEqual({
    surface: "東京",
    start: 0,
    end: 2,
    partOfSpeech: ["名詞", "固有名詞", "地域", "一般"],
    conjugationType: "",
    conjugationForm: "",
    baseForm: "東京",
    reading: "トウキョウ",
  });
  expect(went.toJSON()).toMatchObject({ start: 4, conjugationForm: "連用タ接続", baseForm: "行く", reading: "イッ" });
  expect(unknown.toJSON()).toMatchObject({ baseForm: "ホゲホゲ", reading: undefined });
});

test("keeps a line for each sentence", () => {
  const sentences = ["", "  ", " 猫が鳴く ", "犬\n猫", "令和"];
  expect(segmenter.lines(sentences)).toEqual(["", "", "猫 が 鳴く", "犬 猫", "令和"]);
  expect(segmenter.segment([])).toEqual([]);
});

test("words cover any text in order, and never part a surrogate pair", () => {
  const unit = fc.oneof(fc.constantFrom(..."私はすもも一二アー𠮷 a1。\0"), fc.string({ unit: "binary", maxLength: 1 }));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 80, size: "max" }), (text) => {
      const surfaces = segmenter.segment([text])[0].map(({ surface }) => surface);
      expect(surfaces.join("").replace(/[ \t\n\v]/g, "")).toBe(text.replace(/[ \t\n\v]/g, ""));
      expect(surfaces.every((surface) => surface.isWellFormed())).toBe(true);
      expect(segmenter.lines([text])).toEqual([surfaces.join(" ")]);
    }),
  );
});

test("a line whose cost overflows 32 bits is segmented as its sentences are", () => {
  const sentence = "鬱鬱ヰヰと猫が鳴く。";
  const count = 60_000;
  expect(
    fast.lines([sentence.repeat(count)])[0] ===
      Array(count)
        .fill(fast.lines([sentence])[0])
        .join(" "),
  ).toBe(true);
});

test("the dictionary fits its budget, carries its notice, and has the layout that stored models have", () => {
  expect(dictionary.length).toBeLessThan(9.2e6);
  expect(gzipSync(dictionary, { level: 1 }).length).toBeLessThan(4.5e6);
  expect(Buffer.from(dictionary).includes("Nara Institute of Science")).toBe(true);
  expect(createHash("sha256").update(dictionary).digest("hex").slice(0, 16)).toBe("274db5422a2e4844");
});

test("a damaged dictionary is refused or read, but never traps", async () => {
  await expect(Segmenter.load(release, dictionary.subarray(0, 5e6))).rejects.toThrow(/damaged/);
  for (let start = 3_400_000; start < dictionary.length; start += 400_000) {
    const damaged = Uint8Array.from(dictionary).fill(0xfe, start, start + 100_000);
    try {
      JSON.stringify((await Segmenter.load(release, damaged)).segment(["すもももももも、東京のホゲ駅で鬱になる。"]));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  }
});

describeWith(["data", "mecab"], "beside MeCab", () => {
  test.each(["tatoeba", "kyoto"])("finds the same words and features in %s", (corpus) => {
    const sentences = sharedLines(`data/${corpus}/dev.ja`);
    const analyses = execFileSync("mecab", {
      input: sentences.join("\n") + "\n",
      encoding: "utf8",
      maxBuffer: 1 << 26,
    });
    const theirs = analyses.split("EOS\n").map((analysis) =>
      Array.from(analysis.matchAll(/^(.+)\t(.+)$/gm), ([, surface, features]) => {
        const fields = features.split(",");
        return [surface, ...fields.slice(0, 6).filter((field) => field !== "*")].join();
      }).join(" "),
    );
    const ours = fast
      .segment(sentences)
      .map((morphemes) =>
        morphemes
          .map((m) => [m.surface, ...m.partOfSpeech, m.conjugationType, m.conjugationForm].filter(Boolean).join())
          .join(" "),
      );
    expect(ours.filter((line, index) => line === theirs[index]).length / ours.length).toBeGreaterThanOrEqual(0.999);
  });
});
