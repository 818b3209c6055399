import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { treeBrackets, treesFromBrackets } from "../../src/formats/treebank.ts";
import { readContainer, writeContainer } from "../../src/model/container.ts";
import { bareTree } from "../../src/parse/constituents.ts";
import { learnLexicon } from "../../src/parse/lexicon.ts";
import { Parser } from "../../src/parse/parser.ts";
import { scoreTrees } from "../../src/parse/score.ts";
import { trainParser } from "../../src/parse/train.ts";
import { JOINER, NUMBER_TOKEN, VERBATIM_TOKEN } from "../../src/text/words.ts";
import { describeWith, shared } from "../support/needs.ts";
import { release, runtime } from "../support/runtime.ts";

const readTrees = (path) => treesFromBrackets(readFileSync(path, "utf8"));
const wordsOf = (tree) => bareTree(tree).words;
const treebank = readTrees("test/fixtures/parse/treebank.ptb");
const stored = readFileSync("test/fixtures/parse/stored-parser.kkh");

describe("training", () => {
  it("learns the trees that it is shown, the same on any number of threads", async () => {
    const lexicon = await learnLexicon(runtime, treebank.map(wordsOf));
    const trees = [...treebank, ...treebank];
    const model = await trainParser(runtime, trees, { lexicon, threads: 1 });
    expect(Buffer.compare(await trainParser(runtime, trees, { lexicon, threads: 3 }), model)).toBe(0);
    const parser = await Parser.load(runtime, model, { threads: 1 });
    const parsed = await parser.trees(treebank.map(wordsOf));
    expect(scoreTrees(parsed, treebank)).toMatchObject({
      f1: 100,
      tagAccuracy: 100,
    });
  });

  it.each(["(ROOT (X a))", "(ROOT (文 (句 (名詞 雨) (助詞 が)) (動詞 降る)) (記号 。))", "(S (N I) (V (V don't)))"])(
    "learns from the one tree %s",
    async (text) => {
      const trees = treesFromBrackets(text);
      const parser = await Parser.load(runtime, await trainParser(runtime, trees, { threads: 1 }), { threads: 1 });
      expect((await parser.trees(trees.map(wordsOf))).map(bareTree)).toEqual(trees.map(bareTree));
    },
  );

  it("refuses an empty treebank and unknown options, and stops when told", async () => {
    await expect(trainParser(runtime, treesFromBrackets("(S (-NONE- *))"))).rejects.toThrow("has no words");
    await expect(trainParser(runtime, treebank, { beam: 3 })).rejects.toThrow('no option "beam"');
    const stop = new AbortController();
    const training = trainParser(runtime, treebank, {
      threads: 1,
      signal: stop.signal,
      onProgress: () => stop.abort(),
    });
    await expect(training).rejects.toThrow("aborted");
  });
});

describe("a stored parser", () => {
  it("still opens and parses", async () => {
    const parser = await Parser.load(runtime, stored, { threads: 1 });
    expect(scoreTrees(await parser.trees(treebank.map(wordsOf)), treebank).f1).toBe(100);
  });

  it("is refused when its parts do not fit", async () => {
    const { manifest, sections } = readContainer(stored, { name: "stored" });
    const cut = { parser: { ...sections.parser, bytes: sections.parser.bytes.subarray(0, 5000) } };
    await expect(Parser.load(runtime, writeContainer({ manifest, sections: cut }))).rejects.toThrow("damaged");
    const fewer = { ...manifest, labels: manifest.labels.slice(0, -1) };
    await expect(Parser.load(runtime, writeContainer({ manifest: fewer, sections }))).rejects.toThrow("damaged");
  });
});

describe("the bundled parser", () => {
  let parser;
  beforeAll(async () => void (parser = await Parser.load(runtime, undefined, { threads: 1 })));
  afterAll(() => parser.stop());
  const parse = async (line) => (await parser.trees([line.split(" ")]))[0];

  it("gives triples in post-order", async () => {
    const { items, starts } = await parser.parse([["We", "left"], []]);
    expect([...starts]).toEqual([0, 18, 21]);
    const named = Array.from(items, (item, index) => (index % 3 ? item : parser.labels[item]));
    expect(named.join(" ")).toBe("PRP 0 1 NP 0 1 VBD 1 2 VP 1 2 S 0 2 ROOT 0 2 ROOT 0 0");
  });

  it.each([
    ["Where did you buy it ?", "where did you buy it ?", "WHERE DID YOU BUY IT ?"],
    ["I wo n't go .", "I will n't go .", "i won 't go .", "I wo n’t go ."],
    ["She sent 250 files to Ken .", `she sent ${NUMBER_TOKEN} files to ${VERBATIM_TOKEN} ${JOINER}.`],
  ])("gives %j the same phrases in other spellings", async (usual, ...others) => {
    const { phrases } = bareTree(await parse(usual));
    for (const other of others) expect(bareTree(await parse(other)).phrases).toEqual(phrases);
  });

  it("gives an uncut contraction the tag of its first part", async () => {
    expect(treeBrackets(await parse("Tom's dog doesn't bite ."))).toBe(
      "(ROOT (S (NP (NP (NNP Tom's)) (NN dog)) (VP (VBZ doesn't) (VP (VB bite))) (. .)))",
    );
  });

  it("gives a tree over any words", async () => {
    const word = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.constantFrom("", " ", "\n", "(", "isn't", "'t", "can", "the"),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(fc.array(word), { maxLength: 3 }), async (sentences) => {
        expect((await parser.trees(sentences)).map(wordsOf)).toEqual(sentences);
      }),
    );
  });

  it("parses a line of 2,000 words", async () => {
    const line = Array(500).fill("he said that maybe").join(" ");
    expect(wordsOf(await parse(line)).join(" ")).toBe(line);
  });

  it("gives the same trees on several threads, and to calls made at once", async () => {
    const sentences = Array(20).fill(treebank.map(wordsOf)).flat();
    const threaded = await Parser.load(release, undefined, { threads: 2 });
    const batches = [sentences, sentences.slice(7)];
    const results = await Promise.all(batches.map((batch) => threaded.parse(batch)));
    threaded.stop();
    expect(results).toEqual([await parser.parse(batches[0]), await parser.parse(batches[1])]);
  });
});

describeWith(["data"], "the bundled parser on GUM", () => {
  it("reaches a labelled F1 of 80 on the development files, in at most 5 MB", async () => {
    const files = readdirSync(shared("data/treebank/gum")).filter((file) => file.endsWith(".dev.ptb"));
    const gold = files.flatMap((file) => readTrees(shared(`data/treebank/gum/${file}`)));
    const parser = await Parser.load(release, undefined, { threads: 1 });
    expect(scoreTrees(await parser.trees(gold.map(wordsOf)), gold).f1).toBeGreaterThan(80);
    expect(readFileSync("models/en-parser.kkh").length).toBeLessThan(5e6);
  });
});
