import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { firstPairs, languageOfFile } from "../../src/web/train/corpus-files.ts";
import { describeError } from "../../src/web/wording.ts";

const read = (files, settings = {}) =>
  firstPairs(
    {
      files: Object.entries(files).map(([name, content]) => new File([content], name)),
      ...{ from: "en", to: "de", encoding: "utf-8", swapped: false, ...settings },
    },
    9,
  ).catch(describeError);

test.each([
  [{ "a.en": "cat\ncow\n", "a.de": "Katze\nKuh\n" }],
  [{ "a.de.gz": gzipSync("Katze\r\nKuh"), "a.en.gz": gzipSync("\ufeffcat\r\ncow") }],
  [{ "de.txt": "Katze\nKuh\n", "source.txt": "cat\ncow\n" }],
  [{ "b.txt": "Katze\nKuh\n", "a.txt": "cat\ncow\n" }, { swapped: true }],
  [{ "a.tsv": "de\ten\nKatze\tcat\n\t\nKuh\tcow\n" }],
  [{ "a.txt.gz": gzipSync("cat ||| Katze\ncow ||| Kuh\n") }],
])("each form of a corpus gives the same pairs (%#)", async (files, settings) => {
  expect((await read(files, settings)).join(" ")).toBe("cat,Katze cow,Kuh");
});

test.each([
  [{ "a.en": "cat\ncow\n", "a.de": "Katze\n" }, /a\.en has 2 lines but a\.de has 1/],
  [{ "a.tsv.gz": gzipSync("cat\tKatze\n").subarray(0, 20) }, /a\.tsv\.gz: it is not whole gzip data/],
  [{ "a.tsv": Buffer.from("sleeps\tschläft", "latin1") }, /a\.tsv is not utf-8 text; choose the right one under/],
  [{ "a.xlsx": "" }, /a\.xlsx is not text; save it as/],
  [{ a: "", b: "", c: "" }, /one file or two, not 3/],
])("a bad corpus is refused with its cause (%#)", async (files, message) => {
  expect(await read(files)).toMatch(message);
});

test("a file's language is the code that ends its name", () => {
  const names = ["train.ja", "train.eng.gz", "menu_pt-BR.txt", "pairs.tsv", "corpus.txt"];
  expect(names.map((name) => languageOfFile({ name }))).toEqual(["ja", "en", "pt", undefined, undefined]);
});
