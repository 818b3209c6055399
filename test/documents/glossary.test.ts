import { describe, expect, test } from "vitest";
import { readGlossary } from "../../src/formats/glossary.ts";
import { Preparer } from "../../src/text/preparer.ts";
import { TermIndex } from "../../src/text/term-index.ts";
import { runtime } from "../support/runtime.ts";
import { toySession, translate } from "./support.ts";

const preparers = {};

/** Each term that is found, as typed and as it is to be written. */
async function find(language, sentence, glossary) {
  const { preparer } = await (preparers[language] ??= Preparer.learn(runtime, { language }, []));
  const isKnown = (word) => ["サーバー", "インターネット", "インター"].includes(word);
  const words = TermIndex.of(glossary).apply(sentence, preparer.words([sentence])[0], language, isKnown);
  return words.filter(({ term }) => term).map(({ start, end, literal }) => `${sentence.slice(start, end)}=${literal}`);
}

test.each([
  ["en", "a hard disk drive", { "hard disk": "A", "disk drive": "B", disk: "C" }, ["disk drive=B"]],
  ["en", "Batteries, boxes and mice", { battery: "A", box: "B", mouse: "C" }, ["Batteries=A", "boxes=B", "mice=C"]],
  ["en", "saved, logging, ran", { save: "A", log: "B", run: "C" }, ["saved=A", "logging=B", "ran=C"]],
  ["en", "the news cared for a thing", { new: "A", car: "B", the: null }, ["the=the"]],
  ["en", "no table is apart", { notable: "A", "a part": "B" }, []],
  ["en", "Windows has windows, it says", ["Windows", "IT"], ["Windows=Windows"]],
  [
    "en",
    "an apple at Apple",
    new Map([
      ["apple", "A"],
      ["Apple", "B"],
    ]),
    ["apple=A", "Apple=B"],
  ],
  [
    "en",
    "ICE\u00a0 CREAM for R&D's iPhones",
    [["ice cream", "A"], ["R&D"], { source: "iPhone" }],
    ["ICE\u00a0 CREAM=A", "R&D=R&D", "iPhones=iPhones"],
  ],
  ["en", "cafe\u0301 at https://a.org/map", { café: "A", map: "B" }, ["cafe\u0301=A"]],
  [
    "en",
    "a map",
    [
      ["map", "A"],
      ["map", "B"],
    ],
    ["map=A"],
  ],
  ["hi", "किताबों में", { किताब: "book" }, ["किताबों=book"]],
  ["ja", "東京都の京都", { 京都: "A" }, ["京都=A"]],
  ["ja", "保存して書いた高かった本", { 保存する: "A", 書く: "B", 高い: "C" }, ["保存し=A", "書い=B", "高かっ=C"]],
  ["ja", "ｶﾞｲﾄﾞと２１世紀 ＣＯＥ", { ガイド: "A", "21世紀COE": "B" }, ["ｶﾞｲﾄﾞ=A", "２１世紀 ＣＯＥ=B"]],
  ["ja", "カケハシサーバーとインターネット", { カケハシ: "A", ネット: "B" }, ["カケハシ=A"]],
])("%s: %j", async (language, sentence, glossary, expected) => {
  expect(await find(language, sentence, glossary)).toEqual(expected);
});

describe("translating", () => {
  const text = (input, glossary, system = "phrase") => translate(toySession(system), "text", input, { glossary });

  test("orders the term, and fits its article and its capital", async () => {
    expect(await text("先生は本を買った。", { 本: "old book" })).toBe("The teacher bought an old book.");
    expect(await text("本\nnpm", { 本: "old book", npm: null })).toBe("Old book\nnpm");
  });

  test("finds a term that holds a stop", async () => {
    expect(await text("The boy bought Yahoo! Japan.", { "Yahoo! Japan": "ヤフー" }, "tree")).toMatch(
      /^[^A-Z]*ヤフー[^A-Z]*$/,
    );
  });

  test("keeps each term once, whatever a translator in front does", async () => {
    const output = await text("本と鍵と地図を買った。", { 本: "Tome", 鍵: "Latch", 地図: "Atlas" }, "external");
    expect(output.match(/Tome|Latch|Atlas|TERM/g).sort()).toEqual(["Atlas", "Latch", "Tome"]);
  });

  test("gives the rules a term as a noun", async () => {
    expect(await text("先生は赤い鍵を買った。", { 赤い鍵: "old latch" }, "rules")).toMatch(
      /teacher bought (an |the )?old latch\.$/,
    );
  });

  test("sees changes to a glossary between calls", async () => {
    const glossary = { 本: "Tome" };
    await text("本", glossary);
    expect(await text("本", Object.assign(glossary, { 本: "Volume" }))).toBe("Volume");
  });

  test.each(["terms.csv", null, { 本: 1 }, [[1, "a"]], Promise.resolve([])])("refuses %j", (glossary) =>
    expect(text("本", glossary)).rejects.toThrow(/glossary/i),
  );
});

describe("a file", () => {
  const read = (file, options) => readGlossary(file, { from: "ja", to: "en", ...options });
  const CLEAN = [{ source: "猫", target: "cat, tame" }, { source: "犬", target: "dog" }, { source: "ポチ" }];

  test.each([
    '猫,"cat, tame"\n犬,dog\nポチ\n',
    '\ufeff"猫","cat, tame",\r\n"犬","dog",\r\n"ポチ","",',
    "猫;cat, tame\n犬;dog\nポチ;\n",
    "sep=;\n猫;cat, tame\n犬;dog\nポチ;\n",
    "# Glossary -*- coding: utf-8 -*-\n猫\tcat, tame\ta note\n犬\tdog\nポチ\n",
    '"猫", "cat, tame"\r"犬", "dog"\r"ポチ"\r',
    'Pets,,\n,,\nNo.,English (en),ja-JP\n1,"cat, tame",猫\n,,\n2, dog , 犬 \n3,,ポチ\n',
    "cat, tame\t猫\ndog\t犬\nポチ\n",
    "用語\t訳語\n猫\tcat, tame\n犬\tdog\nポチ\t\n",
  ])("reads %j", async (text) => expect(await read(text)).toEqual(CLEAN));

  test("honours a byte-order mark, and otherwise needs the encoding", async () => {
    const shiftJis = Uint8Array.of(0x94, 0x4c, 9, 0x63);
    expect(await read(Buffer.from("\ufeff猫\tc", "utf16le"))).toEqual([{ source: "猫", target: "c" }]);
    expect(await read(shiftJis, { encoding: "shift_jis" })).toEqual([{ source: "猫", target: "c" }]);
    await expect(read(shiftJis)).rejects.toThrow(/encoding/);
  });

  test.each([
    ['猫,cat\n犬,"dog\n鳥,bird\n', /line 2, has a stray quote/],
    ["犬,dog\n猫,cat, tame\n", /line 2, has a comma inside a term/],
    ["1,猫,cat\n", /line 1, .*header/],
    ["ja,fr\n猫,chat\n", /names the columns ja and fr/],
    ['{"猫": "cat"}', /is XML or JSON/],
  ])("refuses %j", (text, error) => expect(read(text)).rejects.toThrow(error));
});
