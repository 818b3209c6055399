import { expect, test } from "vitest";
import { pairBatches } from "../../src/formats/corpus.ts";

const CLEAN = [
  ["猫だ", "a cat, I think"],
  ["犬だ", "a dog"],
];

async function read(name, text, languages = { from: "ja", to: "en" }) {
  const bytes = Buffer.from(text);
  const pairs = [];
  for await (const batch of pairBatches({ name, chunks: [bytes.subarray(0, 99), bytes.subarray(99)] }, languages))
    pairs.push(...batch);
  return pairs;
}

const variant = (language, segment, name = "xml:lang") =>
  `<tuv ${name}="${language}"><note>n</note><seg>${segment}</seg></tuv>`;
const tmx = (units, tool = "x") =>
  `<?xml version="1.0"?>\n<!DOCTYPE tmx SYSTEM "tmx14.dtd"><tmx><header creationtool="${tool}"/><body>${units.map((unit) => `<tu>${unit}</tu>`).join("\n")}</body></tmx>`;
const CLEAN_TMX = tmx(CLEAN.map(([ja, en]) => variant("en-US", en) + variant("fr", "x") + variant("ja_JP", ja)));

test.each([
  ["c.tmx", CLEAN_TMX],
  ["C.TMX", Buffer.from(`\ufeff${CLEAN_TMX}`, "utf16le")],
  [
    "c.tmx",
    tmx(
      CLEAN.map(([ja, en]) => variant("JA", `<a0>${ja}</a0><br1/>`, "lang") + variant("EN", `\n ${en}`, "lang")),
      "OmegaT",
    ),
  ],
  ["c.csv", '猫だ,"a cat, I think"\r\n犬だ,a dog'],
  ["c.csv", 'a cat, I think;猫だ\n"a\ndog";犬だ\n'],
  ["c.csv", 'Pets\n\nid,English,JA\n1,"a cat, I think",猫だ\n2,a dog,犬だ\n'],
  ["c.jsonl", CLEAN.map(([ja, en]) => JSON.stringify({ id: 1, en, ja })).join("\r\n\r\n")],
  ["c.jsonl", CLEAN.map(([ja, en]) => JSON.stringify({ id: "1", translation: { en, ja } })).join("\n")],
  ["c.ndjson", CLEAN.map(([source, target]) => JSON.stringify({ target, source })).join("\n")],
  ["c.jsonl", CLEAN.map((pair) => JSON.stringify(pair)).join("\n")],
])("reads %s, case %#", async (name, text) => expect(await read(name, text)).toEqual(CLEAN));

test("TMX's inline codes are dropped, unless they are placeholders", async () => {
  const segment =
    '<bpt i="1">&lt;a title="<sub>t</sub>"></bpt>a <hi>b</hi><ept i="1">&lt;/a></ept><ph>&lt;br></ph><ph>{0}</ph> &amp; <![CDATA[<s>]]>';
  expect(await read("c.tmx", tmx([variant("ja", "猫") + variant("en", segment), variant("ja", "犬")]))).toEqual([
    ["猫", "a b {0} & <s>"],
    ["", ""],
  ]);
});

test("TMX's region codes are told apart where they are asked for", async () => {
  const text = tmx([variant("en-US", "color") + variant("en-GB", "colour")]);
  expect(await read("c.tmx", text, { from: "en-GB", to: "en-US" })).toEqual([["colour", "color"]]);
});

test.each([
  ["c.tmx", CLEAN_TMX.slice(0, -20), /c.tmx, line 3, is not well-formed XML/],
  ["c.tmx", tmx([variant("de", "a") + variant("en", "b")]), /no unit in both ja and en; its languages are de, en/],
  ["c.csv", "犬だ,a dog\n猫だ,a cat, I think\n", /line 2, has 3 columns/],
  ["c.jsonl", '{"ja": "猫", "en": "cat"}\n{"ja": "犬"}', /line 2, has no pair/],
  ["c.json", '[\n{"ja": "猫", "en": "cat"}\n]', /line 1, .*JSON Lines/],
  ["c.xlsx", "PK", /save it as CSV/],
])("refuses %s, case %#", (name, text, error) => expect(read(name, text)).rejects.toThrow(error));
