import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { alignCorpus, trainAligner } from "../../src/align/align.ts";
import { alignmentError } from "../../src/align/error-rate.ts";
import { align, Aligner } from "../../src/align/pairs.ts";
import { ALIGNMENT_MODELS, RECIPES } from "../../src/align/recipes.ts";
import { findStandIns } from "../../src/align/stems.ts";
import { symmetrize } from "../../src/align/symmetrize.ts";
import { toSequences } from "../../src/engine/sequences.ts";
import { parseLinks, writeLinks } from "../../src/formats/links.ts";
import { readContainer, writeContainer } from "../../src/model/container.ts";
import { Vocabulary } from "../../src/text/encoded.ts";
import { describeWith, sharedLines } from "../support/needs.ts";
import { release, runtime } from "../support/runtime.ts";
import { CLAUSE_LINKS, CLAUSES, encodePairs } from "./corpus.ts";

const linesOf = (links) => [...writeLinks(links)].join("").split("\n").slice(0, -1);
const AWKWARD = [
  ["", "cat"],
  ["猫", ""],
  ["猫", "cat ".repeat(40).trim()],
  ["犬 本 見る ".repeat(25).trim(), "dog sees book ".repeat(24).trim()],
];

test.each(ALIGNMENT_MODELS)(
  "%s learns a word order, bears awkward pairs, and is the same once saved",
  async (model) => {
    const pairs = [...CLAUSES, ...CLAUSES, ...AWKWARD];
    const { save, ...trained } = await align(release, pairs, { tokenized: true, model, threads: 1 });
    const lines = linesOf(trained.links);
    // The diagonal model cannot believe in this order.
    if (model !== "fast") expect(lines.slice(0, CLAUSES.length)).toEqual(CLAUSES.map(() => CLAUSE_LINKS));
    expect(lines.slice(-4, -2)).toEqual(["", ""]);
    expect(trained.scores.every(Number.isFinite)).toBe(true);

    const aligner = await Aligner.load(runtime, save());
    expect(await aligner.align(pairs, { threads: 1 })).toEqual(trained);
    const alone = await aligner.align([pairs[7], ["象 猫 見る", "elephant sees cat"]], { threads: 1 });
    expect(alone.scores.slice(0, 2)).toEqual(trained.scores.slice(14, 16));
    expect(linesOf(alone.links)[1]).toContain("2-1");
  },
);

test("an aligner stored in version 1 opens and gives the same links", async () => {
  const aligner = await Aligner.load(runtime, readFileSync("test/align/fixtures/clauses.v1.kkh"));
  const { links } = await aligner.align([["馬 鳥 描く", "horse draws bird"]], { threads: 1 });
  expect(linesOf(links)).toEqual([CLAUSE_LINKS]);
});

test("damaged tables are an error, not a trap", async () => {
  const stored = readFileSync("test/align/fixtures/clauses.v1.kkh");
  for (let offset = 0; offset < 1000; offset += 104) {
    const file = readContainer(new Uint8Array(stored), { name: "" });
    file.sections.aligner.bytes.fill(255, offset, offset + 16);
    const aligner = await Aligner.load(release, writeContainer(file));
    await expect(aligner.align(CLAUSES, { threads: 1 })).rejects.toThrow("damaged");
  }
});

test("an empty corpus has no links, and bad ones are refused", async () => {
  expect(linesOf(await alignCorpus(runtime, ...(await encodePairs(runtime, []))))).toEqual([]);
  const [source, target] = await encodePairs(runtime, [CLAUSES[0], ["猫", "cat ".repeat(1001)]]);
  await expect(alignCorpus(runtime, source, target)).rejects.toThrow("Pair 2 has 1001 words");
  await expect(alignCorpus(runtime, source, toSequences([]))).rejects.toThrow("2 sentences but the target has 0");
  await expect(alignCorpus(runtime, source, source, { model: "ibm6" })).rejects.toThrow("model must be one of");
  await expect(alignCorpus(runtime, source, source, { rounds: 1 })).rejects.toThrow('no option "rounds"');
  await expect(alignCorpus(runtime, source, source, { signal: AbortSignal.abort() })).rejects.toThrow("aborted");
});

test("a rare word's stand-in is the most frequent word with its stem", async () => {
  const vocabulary = await Vocabulary.create(runtime);
  const text = vocabulary.encode(["Temples temple temple 走る 走っ 走っ 123456 123457 123457"]);
  const words = vocabulary.words();
  const standIns = findStandIns(text, words);
  expect(Array.from(text.items, (id) => words[standIns[id]]).join(" ")).toBe(
    "temple temple temple 走っ 走っ 走っ 123456 123457 123457",
  );
});

describeWith(["data"], "on real text", () => {
  const pairsOf = (stem, suffix = "") => {
    const targets = sharedLines(`${stem}.en${suffix}`);
    return sharedLines(`${stem}.ja${suffix}`).map((source, index) => [source, targets[index]]);
  };
  const reference = (name) => sharedLines(`reference/train2k/align.${name}`).map((line) => parseLinks(line, name));

  test.each(["intersect", "union", "grow-diag", "grow-diag-final", "grow-diag-final-and"])(
    "%s equals that of atools",
    async (method) => {
      const links = await symmetrize(
        runtime,
        toSequences(reference("forward")),
        toSequences(reference("reverse")),
        method,
      );
      expect(linesOf(links)).toEqual(linesOf(toSequences(reference(method))));
    },
  );

  test.each(["best", "fast"])("%s does not depend on threads, blocks or shared counts", async (model) => {
    const texts = await encodePairs(release, pairsOf("reference/train2k/train"));
    const bytes = async (threads, budget) => {
      const { links, scores } = await trainAligner(release, ...texts, { threads }, RECIPES[model], budget);
      return Buffer.concat([links.items, scores].map(({ buffer }) => Buffer.from(buffer))).toString("base64");
    };
    const alone = await bytes(1);
    expect(await bytes(2)).toBe(alone);
    expect(await bytes(2, { cells: 100_000, counts: 0 })).toBe(alone);
  });

  test("the default's error rate on the gold standard is at most 51", { timeout: 120_000 }, async () => {
    const alignment = await align(release, pairsOf("data/gold-align/corpus", ".gz"), { tokenized: true, threads: 1 });
    expect(alignmentError(alignment, sharedLines("data/gold-align/first-582.gold")).errorRate).toBeLessThan(51);
  });
});
