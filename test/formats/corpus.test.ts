import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { openCorpus } from "../../src/cli/corpus.ts";
import { pairBatches } from "../../src/formats/corpus.ts";
import { scratchFolder } from "../support/cli.ts";

const LANGUAGES = { from: "ja", to: "en" };
const CLEAN = [
  ["猫", "cat"],
  ["犬", "dog"],
];

function source(text, name = "c", size = 7) {
  const bytes = Buffer.from(text);
  const count = Math.ceil(bytes.length / size);
  return { name, chunks: Array.from({ length: count }, (_, i) => bytes.subarray(i * size, (i + 1) * size)) };
}

async function collect(batches) {
  const pairs = [];
  for await (const batch of batches) pairs.push(...batch);
  return pairs;
}

const table = (text, size) => collect(pairBatches(source(text, "c", size), LANGUAGES));

test("pairs two files line by line, whatever their line ends", async () => {
  const pairs = await collect(pairBatches(source("\ufeffa\rb\u2028c\r\n\r\nd ||| e"), source("x\ny\n\n")));
  expect(pairs).toEqual([
    ["a\rb\u2028c", "x"],
    ["", "y"],
    ["d ||| e", ""],
  ]);
});

test.each([
  [1000, 999],
  [0, 30],
])("%i lines against %i is an error with both counts", async (left, right) => {
  const pairs = collect(pairBatches(source("a\n".repeat(left), "s"), source("bb\n".repeat(right), "t")));
  await expect(pairs).rejects.toThrow(`s has ${left} lines but t has ${right}`);
});

test.each([
  "猫\tcat\n犬\tdog\n",
  "\ufeff猫\tcat\r\n犬\tdog",
  "猫 ||| cat\n犬 ||| dog\n",
  "猫|||cat\n犬|||dog\n",
  "猫\tcat\t\t\n犬\tdog\t\t\n",
  "JA\ten-US\n猫\tcat\n犬\tdog\n",
  "Pets\n\nid\tEnglish\t日本語\n1\tcat\t猫\n2\tdog\t犬\n",
  "target\tsource\ncat\t猫\ndog\t犬\n",
  '"ja"\t"en"\n"猫"\t"cat"\n"犬"\t"dog"\n',
])("reads %j", async (text) => expect(await table(text)).toEqual(CLEAN));

test("every line gives a pair", async () => {
  const expected = [CLEAN[0], ["", ""], ["犬", ""], ["", "dog"]];
  expect(await table("猫\tcat\n\n犬\t\n\tdog\n")).toEqual(expected);
  expect(await table("猫 ||| cat\n\n犬 |||\n||| dog\n")).toEqual(expected);
});

test("finds the Japanese column without a header", async () => {
  expect(await table("cat\tねこ\ndog\tイヌ\n")).toEqual([
    ["ねこ", "cat"],
    ["イヌ", "dog"],
  ]);
});

test("quotes and bars in plain TSV are text", async () => {
  const targets = ['"Hi."', '"A" "B"', '"Open', "a ||| b"];
  expect(await table(targets.map((target) => `猫\t${target}\n`).join(""))).toEqual(targets.map((t) => ["猫", t]));
});

test.each([5, 1 << 16])("a spreadsheet's quoting is undone wherever it starts, in chunks of %i bytes", async (size) => {
  const filler = "猫\tcat\n".repeat(300);
  const quoted = '犬\t"a ""b""\nc\td"\n';
  const pairs = await table(filler + quoted + filler + quoted, size);
  expect(pairs.length).toBe(602);
  for (const index of [300, 601]) expect(pairs[index]).toEqual(["犬", 'a "b" c\td']);
});

test.each([
  ["猫\tcat\n犬 dog\n", /c, line 2, has no tab/],
  ["猫 ||| cat\n犬 ||| a ||| b\n", /line 2, has 3 columns/],
  ["猫\tcat\r犬\tdog\r", /end in CR/],
  ["1\t猫\tcat\n", /line 1, has 3 columns.*header/],
  ["en\tfr\ncat\tchat\n", /names the columns en and fr/],
])("refuses %j", (text, message) => expect(table(text)).rejects.toThrow(message));

test("finds a corpus by its stem or its file", async () => {
  const sjis = Buffer.from([0x94, 0x4c, 9, 0x63]);
  const folder = scratchFolder({
    ...{ "a.ja": "猫\n犬\n", "a.en.gz": gzipSync("cat\ndog\n"), "b.tsv.gz": gzipSync("猫\tcat\n犬\tdog\n") },
    ...{ "lone.ja": "猫\n", "sjis.tsv": sjis, "wide.tsv": Buffer.from("\ufeff猫\tcat\n犬\tdog\n", "utf16le") },
  });
  const open = (name, options) => collect(openCorpus(join(folder, name), { ...LANGUAGES, ...options }));
  for (const name of ["a", "a.", "a.ja", "b.tsv.gz", "wide.tsv"]) expect(await open(name)).toEqual(CLEAN);
  expect(await open("a", { from: "ja-JP", to: "EN" })).toEqual(CLEAN);
  expect(await open("sjis.tsv", { encoding: "shift_jis" })).toEqual([["猫", "c"]]);
  await expect(open("sjis.tsv")).rejects.toThrow(/sjis.tsv.*--encoding/);
  await expect(open("lone")).rejects.toThrow(/lone.ja but no .*lone.en/);
  await expect(open("none")).rejects.toThrow(/no corpus at/);
  await expect(open(".")).rejects.toThrow(/is a folder/);
});
