import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { LanguageModel } from "../../src/lm/language-model.ts";
import { perplexity, perplexityOfKnownWords, totalScore } from "../../src/lm/perplexity.ts";
import { kakehashi, scratchFolder } from "../support/cli.ts";
import { collect, parseArpa, runtime, sentenceScore } from "./support.ts";

const TEXT = ["The kettle is hot.", "The tea is hot, too.", "Is the tea ready?"];
const scoresOf = async (model, lines) => (await model.score(lines)).map((score) => score.log10Probability);

describe("LanguageModel", () => {
  it("splits raw text in the same way after it is saved", async () => {
    const model = await LanguageModel.build(runtime, TEXT, { language: "en-GB" });
    const saved = await LanguageModel.load(runtime, model.toBytes());
    expect(await saved.score(["The soup is hot."])).toMatchObject([{ words: 5, unknownWords: 1 }]);
    const asTokens = await LanguageModel.load(runtime, model.toBytes(), { tokenized: true });
    expect(await scoresOf(asTokens, ["The tea is hot ."])).toEqual(await scoresOf(saved, ["The tea is hot."]));
  });

  it("learns nothing from blank lines", async () => {
    const bytes = async (lines) => (await LanguageModel.build(runtime, lines, { tokenized: true })).toBytes();
    expect(await bytes(["", ...TEXT, " \t", ""])).toEqual(await bytes(TEXT));
  });

  it("scores a sentence alike alone and among many", async () => {
    const model = await LanguageModel.build(runtime, TEXT, { tokenized: true });
    const words = TEXT.join(" ").split(" ");
    const lines = Array.from({ length: 300 }, (_, i) => words.slice(i % 7, i % 17).join(" "));
    const alone = await Promise.all(lines.map((line) => scoresOf(model, [line])));
    expect(await scoresOf(model, lines)).toEqual(alone.flat());
  });

  it("counts sentence ends in perplexity, and can leave unknown words out", async () => {
    const arpa = "\\data\\\nngram 1=4\n\\1-grams:\n-5 <unk>\n0 <s>\n-1 </s>\n-1 tea\n\\end\\";
    const total = totalScore(
      await (await LanguageModel.fromArpa(runtime, arpa, { tokenized: true })).score(["tea\tsoup", ""]),
    );
    expect(perplexity(total)).toBeCloseTo(100, 3);
    expect(perplexityOfKnownWords(total)).toBeCloseTo(10, 4);
  });

  it.each([
    [TEXT, {}, "Name the language"],
    [TEXT, { lang: "en" }, 'no option "lang"'],
    ["one string", { tokenized: true }, "array of strings"],
    [["", " "], { tokenized: true }, "no words"],
  ])("refuses %j with %j", (text, options, message) =>
    expect(LanguageModel.build(runtime, text, options)).rejects.toThrow(message),
  );

  it.each(["exact", "quantized"])("goes on opening a stored %s model", async (name) => {
    const stored = (extension) => readFileSync(new URL(`../fixtures/lm/${name}.${extension}`, import.meta.url));
    const model = await LanguageModel.load(runtime, stored("kkh"), { tokenized: true });
    expect(await collect(model.toArpa())).toBe(stored("arpa").toString());
    const line = "the kettle is on the shelf by the sea";
    expect((await scoresOf(model, [line]))[0]).toBeCloseTo(
      sentenceScore(parseArpa(stored("arpa").toString()), line),
      5,
    );
  });
});

describe("kakehashi lm", () => {
  it("builds, converts and scores", () => {
    const cwd = scratchFolder({ "text.txt": "\ufeff" + TEXT.join("\r\n") });
    const lm = (args, input) => kakehashi(["lm", ...args.split(" ")], { cwd, input });
    expect(lm("build text.txt --lang en --order 3 -o a.kkh").status).toBe(0);
    expect(lm("convert a.kkh -o a.arpa.gz").status).toBe(0);
    const input = "The tea is hot.\n\nThe soup?\n";
    const rows = lm("score a.kkh", input)
      .stdout.trimEnd()
      .split("\n")
      .map((row) => row.split("\t").map(Number));
    expect(rows.map((row) => row.slice(2))).toEqual([
      [5, 0],
      [0, 0],
      [3, 1],
    ]);
    const summary = JSON.parse(lm("perplexity a.arpa.gz --lang en", input).stdout);
    expect(summary).toMatchObject({ sentences: 3, words: 8, unknownWords: 1 });
    expect(summary.log10Probability).toBeCloseTo(rows[0][0] + rows[1][0] + rows[2][0], 5);
  });

  it("keeps the whole file within --max-size", () => {
    const lines = Array.from({ length: 3000 }, (_, i) => [7, 11, 13, 17].map((step) => (i * i) % (step * 9)).join(" "));
    const cwd = scratchFolder();
    kakehashi("lm build --tokenized --max-size 12kB -o a.kkh".split(" "), { cwd, input: lines.join("\n") });
    expect(statSync(join(cwd, "a.kkh")).size).toBeLessThanOrEqual(12_000);
    expect(statSync(join(cwd, "a.kkh")).size).toBeGreaterThan(11_000);
  });

  it.each([
    ["build -o a.kkh", 2, "--lang for raw text"],
    ["score a.arpa", 2, "--lang for raw text"],
    ["build --tokenized --order 9 -o a.kkh", 2, "from 1 to 7"],
    ["convert kenlm.bin --tokenized -o a.kkh", 1, "kenlm.bin is a binary KenLM model"],
  ])("refuses lm %s", (args, status, message) => {
    const cwd = scratchFolder({ "kenlm.bin": Buffer.from("mmap lm http\n\0\xff", "latin1") });
    expect(kakehashi(["lm", ...args.split(" ")], { cwd })).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
    });
    expect(existsSync(join(cwd, "a.kkh"))).toBe(false);
  });
});
