import { describe, expect, test } from "vitest";
import { exportMoses } from "../../src/moses/export.ts";
import { escapeWord } from "../../src/moses/escape.ts";
import { train } from "../../src/train/train.ts";
import { readTranslatorModel } from "../../src/translate/model.ts";
import { importFiles } from "../support/moses.ts";
import { runtime } from "../support/runtime.ts";
import { openPipeline, toyModel } from "../support/toy.ts";

const AWKWARD = ["[X]", "|||", "<s>", "<unk>", "&amp;", "((", "it's", '"'];
const PAIRS = AWKWARD.flatMap((word) => [
  [`siehe ${word} unten`, `see ${word} below`],
  [`das ist ${word}`, `that is ${word}`],
  [word, word],
]);

async function exportedFiles(bytes) {
  const files = {};
  for (const [name, chunks] of Object.entries(await exportMoses(runtime, readTranslatorModel(bytes)))) {
    files[name] = "";
    for await (const chunk of chunks) files[name] += Buffer.from(chunk).toString();
  }
  return files;
}

describe.each(["word", "phrase", "hiero"])("a %s system", (system) => {
  const trained = train(runtime, PAIRS, { from: "de", to: "en", system, tokenized: true, threads: 1 });

  test("comes back from Moses's files with the same translations and scores", async () => {
    const lines = AWKWARD.map((word) => `das ist ${word} unten`);
    const pipelines = await Promise.all(
      [await trained, await importFiles(await exportedFiles(await trained))].map((bytes) => openPipeline(bytes)),
    );
    const [before, after] = await Promise.all(
      pipelines.map(async (pipeline) => (await pipeline.alternatives(lines, 1)).flat()),
    );
    expect(before.map(({ text }) => text)).toEqual(AWKWARD.map((word) => `that is ${word} below`));
    expect(after.map(({ text, score }) => [text, score])).toEqual(
      before.map(({ text, score }) => [text, expect.closeTo(score, 3)]),
    );
  });

  test("writes no word that Moses would take for markup", async () => {
    const table = (await exportedFiles(await trained))["phrase-table"];
    for (const word of AWKWARD) expect(table).toContain(`\n${escapeWord(word)} `);
    for (const line of table.trimEnd().split("\n")) expect(line.split("|||")).toHaveLength(4);
  });
});

test("a model that Moses could not run is not exported", async () => {
  await expect(exportedFiles(await toyModel("reorder"))).rejects.toThrow('the "reorder" step');
});

describe("importing", () => {
  const files = {
    "moses.ini": `[feature]
KENLM name=LM0 path=lm
PhraseDictionaryMemory name=TM num-features=1 path=table
[weight]
LM0= 0.5
TM= 0.2
`,
    table: "haus ||| house ||| 0.8 ||| 0-0\nhaus ||| home ||| 0.2\n",
    lm: "\\data\\\nngram 1=4\n\n\\1-grams:\n0\t<s>\n-1\t</s>\n-1\thouse\n-1\thome\n\n\\end\\\n",
  };

  test("takes CRLF, a BOM and no final newline as it takes clean files", async () => {
    const saved = Object.entries(files).map(([name, text]) => [
      name,
      `\ufeff${text.trimEnd().replaceAll("\n", "\r\n")}`,
    ]);
    expect(await importFiles(Object.fromEntries(saved))).toEqual(await importFiles(files));
    expect(await (await openPipeline(await importFiles(files))).translate(["haus"])).toEqual(["house"]);
  });

  test.each([
    ["[weight]", "OpSequenceModel path=osm\n[weight]", "line 4, has the feature OpSequenceModel"],
    ["[weight]", "[xml-input]\nexclusive\n[weight]", "[xml-input]"],
    ["path=table", "path=table input-factor=1", "input-factor=1"],
    ["[weight]", "LexicalReordering type=hier-mslr-bidirectional-fe\n[weight]", "type=hier-mslr-bidirectional-fe"],
    ["[weight]", "KENLM name=LM1 path=lm\n[weight]", "a second KENLM"],
    ["[feature]", "[input-factors]\n0\n1\n[feature]", '[input-factors] to "1"'],
    ["TM= 0.2", "TM= 0.2 0.2", "line 6, must have nothing but a number"],
    ["TM= 0.2", "", "has TM but no weights"],
  ])("names what it cannot honour: %#", async (before, after, message) => {
    await expect(importFiles({ ...files, "moses.ini": files["moses.ini"].replace(before, after) })).rejects.toThrow(
      message,
    );
  });

  test("refuses an empty table", () => expect(importFiles({ ...files, table: "" })).rejects.toThrow("table is empty"));

  test.each(["haus ||| house", "haus ||| house ||| x", "haus ||| house ||| 0.5 ||| 0-1"])(
    "names the bad line %s",
    async (line) => {
      await expect(importFiles({ ...files, table: `${files.table}${line}\n` })).rejects.toThrow("table, line 3,");
    },
  );
});
