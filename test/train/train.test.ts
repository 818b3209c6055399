import { expect, test } from "vitest";
import { holdOut } from "../../src/train/held-out.ts";
import { listRules } from "../../src/moses/write-table.ts";
import { sequenceAt, sequenceCount } from "../../src/engine/sequences.ts";
import { Vocabulary } from "../../src/text/encoded.ts";
import { train } from "../../src/train/train.ts";
import { readTranslatorModel } from "../../src/translate/model.ts";
import { release, runtime } from "../support/runtime.ts";
import { openPipeline, TOY_PAIRS, trainToy } from "../support/toy.ts";

const DE_EN = { from: "de", to: "en", threads: 1 };
const translate = async (bytes, ...lines) => (await openPipeline(bytes)).translate(lines);

/** A made-up language that puts the last of three words first, with enough pairs to tune on. */
const INVENTED = Array.from({ length: 1500 }, (_, n) => {
  const words = [n % 11, (n * 7) % 13, (n * 5) % 17].map((value, place) => "pqr"[place] + "abcdefghijklmnopq"[value]);
  return [`${words.join(" ")} .`, `${[words[2], words[0], words[1]].map((word) => `${word}o`).join(" ")} .`];
});

test("twenty pairs are enough", async () => {
  const pairs = TOY_PAIRS.filter((_, index) => index % 6 === 0).slice(0, 20);
  const bytes = await train(runtime, pairs, { from: "ja", to: "en", threads: 1 });
  expect(await translate(bytes, ...pairs.map(([source]) => source))).toEqual(pairs.map(([, target]) => target));
});

test("empty and overlong pairs are skipped and counted", async () => {
  const pairs = [
    ["das haus", "the house"],
    ["", "nothing"],
    ["nichts", " "],
    ["wort ".repeat(101), "word"],
    ["x".repeat(1e5), "x"],
  ];
  const { training } = readTranslatorModel(await train(runtime, pairs, DE_EN)).manifest;
  expect(training).toMatchObject({ pairs: 1, skipped: { empty: 2, overlong: 2 } });
  await expect(train(runtime, pairs.slice(1), DE_EN)).rejects.toThrow("nothing to train on");
});

test.each(["phrase", "hiero"])("a tuned %s model is the same on any number of threads", async (system) => {
  const [one, three] = await Promise.all(
    [1, 3].map((threads) => train(release, INVENTED, { ...DE_EN, system, threads, tokenized: true })),
  );
  expect(Buffer.compare(one, three)).toBe(0);
  expect(readTranslatorModel(one).manifest.training).toMatchObject({
    pairs: 1500,
    tuning: { pairs: 150, heldOut: true, score: expect.closeTo(100, 3) },
  });
});

test("held-out pairs share no sentence with the rest", () => {
  const sources = Array.from({ length: 3000 }, (_, n) => `s${n % 2000}`);
  const targets = sources.map((_, n) => `t${n % 2500}`);
  const { held, rest } = holdOut(sources, targets, 1);
  const seen = new Set(rest.flatMap((pair) => [sources[pair], targets[pair]]));
  expect(held).toHaveLength(200);
  expect(held.filter((pair) => seen.has(sources[pair]) || seen.has(targets[pair]))).toEqual([]);
  expect(holdOut(sources, targets, 2).held).not.toEqual(held);
});

test("tuning follows the metric that it is given", async () => {
  // The corpus prefers one word, and the tuning set another.
  const pairs = [...Array(6).fill(["a b c d", "k l m n"]), ...Array(2).fill(["a b c d", "k l m o p"])];
  const options = { ...DE_EN, tokenized: true, screen: false };
  expect(await translate(await train(runtime, pairs, options), "a b c d")).toEqual(["k l m n"]);
  const tuned = await train(runtime, pairs, { ...options, dev: [pairs.at(-1)], metric: "ter+chrf" });
  expect(await translate(tuned, "a b c d")).toEqual(["k l m o p"]);
});

test("a rule never changes a number, whatever the corpus says", async () => {
  const pairs = [
    ["es kostet 5 Euro", "it costs 7 euros"],
    ["es kostet 99 Euro", "it costs a lot"],
    ["3 Tage", "three days"],
  ];
  const bytes = await train(runtime, pairs, DE_EN);
  const [five, many, three] = await translate(bytes, "es kostet 5 Euro", "es kostet 1234 Euro", "3 Tage");
  expect(five.match(/\d+/g)).toEqual(["5"]);
  expect(many.match(/\d+/g)).toEqual(["1234"]);
  expect(three).toBe("Three days");
});

test("nor a bracket or an operator", async () => {
  const bytes = await train(
    runtime,
    [
      ["a > b", "a → b"],
      ["[ c ]", "( c )"],
    ],
    DE_EN,
  );
  expect((await translate(bytes, "a > [ c ]"))[0].replace(/[\sa-z]/gi, "")).toBe(">[]");
});

test("the distortion limit comes from the corpus", async () => {
  const words = [..."abcdefghijklmno"];
  const reach = async (order) => {
    const alignments = [order.map((source, target) => `${source}-${target}`).join(" ")];
    const bytes = await train(runtime, [[words.join(" "), order.map((i) => words[i]).join(" ")]], {
      ...DE_EN,
      tokenized: true,
      alignments,
    });
    return readTranslatorModel(bytes).manifest.search.reach;
  };
  expect(await reach([...words.keys()])).toBe(6);
  expect(await reach([...words.keys()].reverse())).toBeGreaterThanOrEqual(14);
});

test("the user's own links are used, and checked", async () => {
  const options = { ...DE_EN, tokenized: true };
  const pairs = [
    ["", "skipped"],
    ["a b", "x y"],
  ];
  expect(await translate(await train(runtime, pairs, { ...options, alignments: ["", "0-1 1-0"] }), "a")).toEqual(["y"]);
  await expect(train(runtime, pairs, { ...options, alignments: ["0-0"] })).rejects.toThrow(
    "has 1 lines but the corpus has 2",
  );
  await expect(train(runtime, pairs, { ...options, alignments: ["", "0-2"] })).rejects.toThrow("line 2");
});

test("monolingual text decides between translations", async () => {
  const pairs = [
    ["bank", "bank"],
    ["bank", "bench"],
    ["eine", "a"],
  ];
  for (const word of ["bank", "bench"]) {
    const bytes = await train(runtime, pairs, { ...DE_EN, tokenized: true, monolingual: Array(5).fill(`a ${word}`) });
    expect(await translate(bytes, "eine bank")).toEqual([`a ${word}`]);
  }
});

test("a model fits its budget and still translates, or says what it needs", async () => {
  const options = { ...DE_EN, tokenized: true, dev: INVENTED.slice(0, 5) };
  const maxSize = Math.floor((await train(release, INVENTED, options)).length / 4);
  const small = await train(release, INVENTED, { ...options, maxSize });
  expect(small.length).toBeLessThanOrEqual(maxSize);
  expect(await translate(small, INVENTED[900][0])).toEqual([INVENTED[900][1]]);
  await expect(trainToy("phrase", { maxSize: 1e6 })).rejects.toThrow(/at least [\d.]+MB .* Japanese dictionary/);
});

test("a statistics-only model keeps no long phrase that only one sentence has", async () => {
  const pairs = [
    ["a b c d e", "v w x y z"],
    ["a b c d e", "v w x y z"],
    ["a b c d f", "v w x y u"],
  ];
  const alignments = pairs.map(() => "0-0 1-1 2-2 3-3 4-4");
  const { sections } = readTranslatorModel(
    await train(runtime, pairs, { ...DE_EN, tokenized: true, alignments, statisticsOnly: true }),
  );
  const { sources } = await listRules(runtime, sections.rules.bytes);
  const words = (await Vocabulary.read(runtime, sections["source-vocabulary"].bytes)).words();
  const phrases = Array.from({ length: sequenceCount(sources) }, (_, rule) =>
    Array.from(sequenceAt(sources, rule), (id) => words[id]),
  );
  expect(phrases.filter((phrase) => phrase.length > 3)).toEqual([["a", "b", "c", "d"]]);
});

test("a tree-to-string system takes the user's trees for a language that it cannot parse", async () => {
  const tree = (who, what) => `(S (NP (N ${who})) (VP (V sieht) (NP (N ${what}))))`;
  const nouns = { Hund: "inu", Katze: "neko", Vogel: "tori" };
  const pairs = [
    ["Hund", "Katze"],
    ["Katze", "Vogel"],
    ["Vogel", "Hund"],
  ].map(([who, what]) => [tree(who, what), `${nouns[who]} ga ${nouns[what]} wo miru`]);
  const options = { ...DE_EN, system: "tree", tokenized: true, alignments: pairs.map(() => "0-0 1-4 2-2") };
  const bytes = await train(runtime, pairs, options);
  expect(await translate(bytes, tree("Katze", "Hund"))).toEqual(["neko ga inu wo miru"]);
  await expect(translate(bytes, "Katze sieht Hund")).rejects.toThrow("The input");
});

test("training can be cancelled", async () => {
  const controller = new AbortController();
  const onProgress = ({ stage }) => stage === "extracting rules" && controller.abort();
  await expect(trainToy("phrase", { signal: controller.signal, onProgress })).rejects.toMatchObject({
    name: "AbortError",
  });
});

test.each([
  [{ sytem: "hiero" }, 'no option "sytem"'],
  [{ system: "neural" }, "system must be one of"],
  [{ system: "tree", prepare: "reorder" }, "choose one"],
  [{ metric: "blue" }, "blue"],
  [{ to: undefined }, "both languages"],
])("%o is refused", async (options, message) => {
  await expect(train(runtime, [["a", "b"]], { ...DE_EN, ...options })).rejects.toThrow(message);
});
