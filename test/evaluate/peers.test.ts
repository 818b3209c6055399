import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { score } from "../../src/evaluate/score.ts";
import { scratchFolder } from "../support/cli.ts";
import { describeWith, sharedLines } from "../support/needs.ts";
import { runtime } from "../support/runtime.ts";

const PIECES = [
  ..."a b The the 1 5 . . , , - - ' \" ( ) ! $ _ ` É İ Σ Ｗ “ ” … 中 文 。 😀 &amp; &quot; &amp;lt; <skipped>".split(
    " ",
  ),
  ..."        \t\f\r\x1c\x85\xa0\u2028\u3000\u200b\ufeff\0",
];

/** Two references and a hypothesis for each sentence, made by disturbing one list of pieces. */
function disturbed(pieces, maxLength, numRuns, joint) {
  const piece = fc.constantFrom(...pieces);
  const variant = (base) =>
    fc
      .tuple(fc.nat(base.length), fc.nat(base.length), fc.subarray(base), fc.array(piece, { maxLength: 3 }))
      .map(([cut, end, kept, added]) =>
        [...base.slice(cut, end), ...added, ...(cut % 3 ? base.slice(0, cut) : kept)].join(joint),
      );
  const triple = fc
    .array(piece, { maxLength, size: "max" })
    .chain((base) => fc.tuple(...[0, 1, 2].map(() => variant(base))));
  const triples = [["", "", ""], ["a", "", ""], ["", "a", "b"], ...fc.sample(triple, numRuns)];
  return [0, 1, 2].map((side) => triples.map((each) => each[side]));
}

async function expectAgreement([hypotheses, ...references], metric, flags, options = {}) {
  const [h, r, s] = [hypotheses, ...references].map((lines) => lines.join("\n") + "\n");
  const args = ["r", "s", "-i", "h", "--sentence-level", "-b", "-w", "9", ...flags.split(" ")];
  const theirs = execFileSync("sacrebleu", args, { cwd: scratchFolder({ h, r, s }), encoding: "utf8" }).split("\n");
  const result = await score(runtime, hypotheses, references, { metrics: [metric], sentences: true, ...options });
  const { scores } = result[metric].sentences;
  expect(hypotheses.filter((_, i) => !(Math.abs(scores[i] - parseFloat(theirs[i])) < 1e-8))).toEqual([]);
}

describeWith(["sacrebleu"], "each sentence gets sacreBLEU's score", () => {
  const messy = disturbed(PIECES, 40, 400, "");

  test("BLEU with 13a", () => expectAgreement(messy, "bleu", "-m bleu"));
  test("BLEU in Chinese", () => expectAgreement(messy, "bleu", "-m bleu -tok zh", { language: "zh" }));
  test("chrF++ in lower case", () =>
    expectAgreement(messy, "chrf++", "-m chrf --chrf-word-order 2 --chrf-lowercase", { lowercase: true }));

  test("TER, also where the band and the limit on candidates matter", () => {
    const long = disturbed([..."abcdefghijklmnopqrstuvwxyz"], 90, 4, " ");
    const lopsided = ["b", "a ".repeat(70) + "b", "a ".repeat(120) + "b"];
    const repetitive = ["a a b b ".repeat(7), "a b ".repeat(14), "b a a ".repeat(9)];
    const texts = messy.map((lines, side) => [...lines, ...long[side], lopsided[side], repetitive[side]]);
    return expectAgreement(texts, "ter", "-m ter");
  });
});

describeWith(["data", "mecab"], "Japanese", () => {
  test("is scored on MeCab's words", async () => {
    const references = sharedLines("data/wmt22-ja-en/src.ja").slice(0, 300);
    const hypotheses = references.map((line, i) => line.slice(i % 7) + references[(i + 1) % 300].slice(0, 9));
    const wakati = (lines) => {
      const input = lines.map((line) => line.trim() + "\n").join("");
      return execFileSync("mecab", ["-Owakati"], { input, encoding: "utf8" }).split("\n").slice(0, -1);
    };
    const ours = await score(runtime, hypotheses, references);
    const theirs = await score(runtime, wakati(hypotheses), wakati(references), { tokenized: true });
    for (const metric in theirs) expect(ours[metric].score, metric).toBe(theirs[metric].score);
  });
});
