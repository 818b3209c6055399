import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readArpa } from "../../src/lm/arpa.ts";
import { Vocabulary } from "../../src/text/encoded.ts";
import { build, fromArpa, largestDifference, parseArpa, runtime, sentenceScore } from "./support.ts";

const ARPA = `\\data\\
ngram 1=5
ngram 2=3

\\1-grams:
-2\t<unk>
-99\t<s>\t-0.5
-0.75\t</s>
-0.5\t茶\t-0.25
-1\thot\t0.125

\\2-grams:
-0.25\t<s> 茶
-0.125\t茶 hot
-0.0625\thot </s>

\\end\\
`;
const QUERIES = ["茶 hot", "hot 茶", "cold", ""];

function formatArpa(entries, order) {
  const sections = Array.from({ length: order }, (_, index) =>
    [...entries]
      .filter(([ngram]) => ngram.split(" ").length === index + 1)
      .map(([ngram, { probability, backoff }]) => `${probability}\t${ngram}${backoff ? `\t${backoff}` : ""}\n`),
  );
  const header = sections.map((lines, index) => `ngram ${index + 1}=${lines.length}\n`).join("");
  const body = sections.map((lines, index) => `\n\\${index + 1}-grams:\n${lines.join("")}`).join("");
  return `\\data\\\n${header}${body}\n\\end\\\n`;
}

describe("reading ARPA", () => {
  it.each([
    ["as it is", ARPA],
    ["with CRLF, a BOM and no final newline", "\ufeff" + ARPA.trimEnd().replaceAll("\n", "\r\n")],
    ["with spaces for tabs, indented and padded", ARPA.replaceAll("\t", "  ").replaceAll("\n", " \n ")],
    ["with a preamble and no blank lines", "Made by a tool\n\n" + ARPA.replaceAll("\n\n", "\n")],
    ["with padded counts", ARPA.replaceAll("ngram ", "ngram  ").replaceAll("=", "=   ")],
    ["with exponents and infinities", ARPA.replace("-0.0625", "-6.25E-02").replace("-99", "-inf")],
    ["with <UNK>", ARPA.replace("<unk>", "<UNK>")],
  ])("takes a file %s", async (_, text) => {
    const scores = (await fromArpa(text)).score(QUERIES);
    [-0.4375, -2.875, -3.25, -1.25].forEach((expected, index) => expect(scores[index]).toBeCloseTo(expected, 6));
  });

  it("gives the same model however the bytes arrive", async () => {
    const chunks = [...Buffer.from(ARPA)].map((byte) => Uint8Array.of(byte));
    const section = await readArpa(runtime, { name: "drip", chunks }, await Vocabulary.create(runtime));
    expect(section).toEqual((await fromArpa(ARPA)).section);
  });

  it("gives unknown words -100 if the file has no entry for them", async () => {
    const model = await fromArpa(ARPA.replace("-2\t<unk>\n", "").replace("1=5", "1=4"));
    expect(model.score(["cold"])[0]).toBeCloseTo(-101.25, 4);
  });

  it("scores by the definition when contexts and suffixes are missing", () => {
    const weight = fc.integer({ min: -300, max: 0 }).map((value) => value / 100);
    const words = (minLength, maxLength) => fc.array(fc.constantFrom("a", "b", "<unk>"), { minLength, maxLength });
    const entry = fc.record({ probability: weight, backoff: fc.oneof(weight, fc.constant(0)) });
    const ngrams = fc.array(fc.tuple(words(2, 4), entry), { maxLength: 40, size: "max" });
    return fc.assert(
      fc.asyncProperty(ngrams, fc.array(words(0, 10), { minLength: 10 }), async (ngrams, sentences) => {
        const entries = new Map([
          ...["<s>", "</s>", "<unk>", "a", "b"].map((word) => [word, { probability: -1, backoff: -0.5 }]),
          ...ngrams.map(([ngram, weights]) => [
            ngram.join(" "),
            ngram.length < 4 ? weights : { ...weights, backoff: 0 },
          ]),
        ]);
        const queries = sentences.map((sentence) => sentence.join(" ").replaceAll("<unk>", "z"));
        const scores = (await fromArpa(formatArpa(entries, 4))).score(queries);
        scores.forEach((score, index) => expect(score).toBeCloseTo(sentenceScore(entries, queries[index]), 4));
      }),
      { numRuns: 40 },
    );
  });

  it.each([
    ["just some text\n", "test.arpa is not an ARPA file"],
    ["", "test.arpa is not an ARPA file"],
    [ARPA.replace("\\end\\", ""), "test.arpa is cut short"],
    [ARPA.replace("2=3", "2=4"), "line 17, ends a section of 3 2-grams, but the header promises 4"],
    [ARPA.replace("2=3", "3=3"), 'line 3, should be "ngram 2="'],
    [ARPA.replace("\\2-grams", "\\3-grams"), "line 12, should be \\2-grams:"],
    [ARPA.replace("-0.75", "-0,75"), "line 8, does not start with a log probability"],
    [ARPA.replace("-0.75", "0.75"), "line 8, has a log probability above zero"],
    [ARPA.replace("茶 hot", "茶"), "line 14, must hold"],
    [ARPA.replace("茶 hot", "茶 hot hot"), "line 14, must hold"],
    [ARPA.replace("茶 hot", "茶 cold"), "line 14, has a word that is not among the 1-grams"],
    [ARPA.replace("茶 hot", "<s> 茶"), "line 14, repeats an n-gram"],
    [ARPA.replaceAll("</s>", "stop"), "no 1-gram for </s>"],
    [formatArpa(new Map(), 8), "line 9, has order 8, but the highest is 7"],
  ])("refuses bad file %#", (text, message) => expect(fromArpa(text)).rejects.toThrow(message));
});

describe("writing ARPA", () => {
  it("writes what it read", async () => {
    expect(largestDifference(parseArpa(await (await fromArpa(ARPA)).arpa()), parseArpa(ARPA))).toBeLessThan(1e-5);
  });

  it("keeps words that look like markers or headings as plain words", async () => {
    const lines = ["a <s> b </s>", "<unk> \\<s> <UNK> a", "\\end\\ \\2-grams: -1"];
    const model = await build(lines, { order: 3 });
    const queries = [...lines, "<s> <unk> unseen"];
    expect((await fromArpa(await model.arpa())).score(queries)).toEqual(model.score(queries));
  });

  it("refuses a word that would break a line", async () => {
    await expect((await build(["a\tb"])).arpa()).rejects.toThrow('cannot hold the word "a\\tb"');
  });
});
