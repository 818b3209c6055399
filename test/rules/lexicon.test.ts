import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { buildRulesModel } from "../../scripts/models/lexicon.ts";
import { readContainer } from "../../src/model/container.ts";
import { adverbOf, degreeOf, indefiniteArticle, inflectVerb, pluralOf } from "../../src/rules/generation/inflection.ts";
import { LEXICON_ROLE, Lexicon, writeLexicon } from "../../src/rules/lexicon.ts";

const ENTRIES = [
  ["noun", "橋", ["bridge"]],
  ["verb", "架ける", ["build", "t"]],
  ["verb forms", "build", ["built", "built", "building"]],
  ["plural", "child", ["children"]],
];
const VERSION_1 = Buffer.from(
  "AgAAABAAAAAaAAAAXQAAAAsGS2picmlkZ2UiB7ZnUTCLMGJ1aWxkCXRAFGIAdQBp" +
    "AGwAZABidWlsdAlidWlsdAlidWlsZGluZ0EIYwBoAGkAbABkAGNoaWxkcmVu",
  "base64",
);

test("a stored lexicon of version 1 opens", () => {
  const lexicon = new Lexicon(VERSION_1);
  for (const [table, key, fields] of ENTRIES) expect(lexicon.fields(table, key)).toEqual(fields);
  expect(lexicon.get("verb", "橋")).toBeUndefined();
});

test("whatever is written is read back", () => {
  const entries = fc.uniqueArray(
    fc.tuple(fc.string({ unit: "binary", maxLength: 8 }), fc.stringMatching(/^[a-zé ]{0,30}$/)),
    {
      selector: ([key]) => key,
      maxLength: 60,
    },
  );
  const isReadBack = (pairs) => {
    const lexicon = new Lexicon(writeLexicon(pairs.map(([key, value]) => ["noun", key, [value]])));
    return pairs.every(([key, value]) => lexicon.get("noun", key) === value && !lexicon.fields("adverb", key));
  };
  fc.assert(fc.property(entries, isReadBack), { seed: 8 });
});

test("a lexicon that is cut short is refused", () => {
  for (const length of [0, 3, 9, VERSION_1.length - 1])
    expect(() => new Lexicon(VERSION_1.subarray(0, length))).toThrow(/damaged/);
});

test("inflection follows the spelling rules unless the lexicon knows better", () => {
  const lexicon = new Lexicon(VERSION_1);
  const formsOf = (verb) => ["third", "past", "gerund"].map((form) => inflectVerb(lexicon, verb, form)).join(" ");
  expect(["carry", "bake", "wash", "build"].map(formsOf)).toEqual([
    "carries carried carrying",
    "bakes baked baking",
    "washes washed washing",
    "builds built building",
  ]);
  expect(["city", "point of view", "school child"].map((noun) => pluralOf(lexicon, noun))).toEqual([
    "cities",
    "points of view",
    "school children",
  ]);
  expect(["big", "happy", "good", "useful"].map((word) => degreeOf(word, "comparative"))).toEqual([
    "bigger",
    "happier",
    "better",
    "more useful",
  ]);
  expect(["easy", "gentle", "basic"].map(adverbOf)).toEqual(["easily", "gently", "basically"]);
  expect(["hour", "unit", "egg", "18"].map(indefiniteArticle)).toEqual(["an", "a", "an", "an"]);
});

test("the compiler ranks senses, and learns names and prepositions, from the corpus", { timeout: 60_000 }, async () => {
  const pairs = Array(4)
    .fill([
      ["ゾルバは車を待った。", "Then Zorba waited for the automobile."],
      ["列車が到着した。", "The train arrived."],
    ])
    .flat();
  const files = {
    "edict/edict.txt.gz": [
      "車 [くるま] /(n) car/automobile/(P)/",
      "傘 [かさ] /(n) umbrella/parasol/(P)/",
      "列車 [れっしゃ] /(n) train/(P)/",
      "待つ [まつ] /(v5t,vt) to await/to wait/(P)/",
      "到着 [とうちゃく] /(n,vs) arrival/(P)/",
    ],
    "edict/compdic.txt": [],
    "kyoto/lexicon.csv.gz": [],
  };
  for (const corpus of ["tatoeba", "wordnet", "kyoto"]) {
    ["ja", "en"].forEach(
      (language, side) => (files[`${corpus}/train.${language}.gz`] = pairs.map((pair) => pair[side])),
    );
  }
  const folder = mkdtempSync(join(tmpdir(), "lexicon-"));
  for (const [name, lines] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), name.endsWith(".gz") ? gzipSync(lines.join("\n")) : lines.join("\n"));
  }
  const model = await buildRulesModel(folder).finally(() => rmSync(folder, { recursive: true }));
  const lexicon = new Lexicon(readContainer(model, { name: "the model" }).sections[LEXICON_ROLE].bytes);
  expect(["車", "傘", "ゾルバ"].map((noun) => lexicon.get("noun", noun))).toEqual(["automobile", "umbrella", "Zorba"]);
  expect(["待つ", "到着する"].map((verb) => lexicon.get("verb", verb))).toEqual(["wait", "arrive"]);
  expect(lexicon.get("government", "を待つ")).toBe("for");
  expect(lexicon.fields("verb forms", "write")).toEqual(["wrote", "written", "writing"]);
});
