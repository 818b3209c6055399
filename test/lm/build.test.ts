import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { buildLanguageModel } from "../../src/lm/build.ts";
import { Vocabulary } from "../../src/text/encoded.ts";
import { backOff, build, inspect, parseArpa, runtime, sentenceScore } from "./support.ts";

const sentence = (words) => fc.array(fc.constantFrom(...words), { maxLength: 9 }).map((list) => list.join(" "));
const corpus = fc.array(sentence("aaaabbbccdefg"), { minLength: 1, maxLength: 30, size: "max" });
const order = fc.integer({ min: 1, max: 7 });
const unseenSentences = fc.array(sentence("abcdefgz"), { minLength: 5, maxLength: 10 });

/** Lines of words with Zipfian frequencies. */
const zipfText = (lines, types) =>
  fc
    .sample(fc.array(fc.noBias(fc.nat(9999)), { minLength: 3, maxLength: 12 }), { numRuns: lines, seed: 1 })
    .map((draws) => draws.map((draw) => `w${Math.floor(types ** (draw / 1e4))}`).join(" "));

/** Chen and Goodman's equations, followed to the letter. */
function kneserNey(lines, order) {
  const plain = new Map();
  for (const line of lines) {
    const words = ["<s>", ...line.split(" ").filter(Boolean), "</s>"];
    for (let start = 0; start < words.length; start++) {
      for (let end = start + 1; end <= Math.min(start + order, words.length); end++) {
        const ngram = words.slice(start, end).join(" ");
        plain.set(ngram, (plain.get(ngram) ?? 0) + 1);
      }
    }
  }
  plain.delete("<s>");
  const ngrams = [...plain.keys()].map((ngram) => ngram.split(" "));
  const vocabulary = ngrams.filter((ngram) => ngram.length === 1).flat();
  const count = (words) =>
    words.length === order || words[0] === "<s>"
      ? (plain.get(words.join(" ")) ?? 0)
      : ["<s>", ...vocabulary].filter((word) => plain.has([word, ...words].join(" "))).length;
  const discounts = Array.from({ length: order }, (_, index) => {
    const counts = ngrams.filter((ngram) => ngram.length === index + 1).map(count);
    const n = [0, 1, 2, 3, 4].map((k) => counts.filter((value) => value === k).length);
    const found = [1, 2, 3].map((k) => k - ((k + 1) * (n[1] / (n[1] + 2 * n[2])) * n[k + 1]) / n[k]);
    return [0, ...(n[1] && n[2] && n[3] && found.every((value) => value > 0) ? found : [0.5, 1, 1.5])];
  });
  return function probability(words) {
    if (words.length === 0) return 1 / (vocabulary.length + 1);
    if (words.length > order) return probability(words.slice(1));
    const discount = (value) => discounts[words.length - 1][Math.min(value, 3)];
    const siblings = vocabulary.map((word) => count([...words.slice(0, -1), word]));
    const total = siblings.reduce((sum, value) => sum + value);
    const reserved = siblings.reduce((sum, value) => sum + discount(value), 0);
    const lower = probability(words.slice(1));
    return total ? (count(words) - discount(count(words)) + reserved * lower) / total : lower;
  };
}

function expectNormalized(entries) {
  const words = [...entries.keys()].filter((ngram) => !ngram.includes(" ") && ngram !== "<s>");
  for (const context of [[], ...[...entries.keys()].map((ngram) => ngram.split(" "))]) {
    expect(words.reduce((sum, word) => sum + 10 ** backOff(entries, [...context, word]), 0)).toBeCloseTo(1, 5);
  }
}

describe("estimation", () => {
  it("scores sentences as the equations do", () =>
    fc.assert(
      fc.asyncProperty(corpus, order, unseenSentences, async (lines, order, unseen) => {
        const probability = kneserNey(lines, order);
        const queries = [...lines.slice(0, 3), ...unseen];
        (await build(lines, { order })).score(queries).forEach((score, index) => {
          const words = ["<s>", ...queries[index].split(" ").filter(Boolean), "</s>"];
          const logs = words.slice(1).map((_, end) => Math.log10(probability(words.slice(0, end + 2))));
          expect(score).toBeCloseTo(
            logs.reduce((sum, log) => sum + log),
            4,
          );
        });
      }),
      { numRuns: 25 },
    ));

  it("makes every context of a two-line corpus sum to one", async () => {
    expectNormalized(parseArpa(await (await build(["the kettle is hot", "the tea is hot"])).arpa()));
  });

  it("gives an empty corpus a uniform model", async () => {
    expect((await build([])).score(["tea"])[0]).toBeCloseTo(2 * Math.log10(0.5), 5);
  });

  it("stays normalized however it is pruned", () =>
    fc.assert(
      fc.asyncProperty(
        corpus,
        order,
        fc.array(fc.nat(3)),
        fc.boolean(),
        async (lines, order, limits, statisticsOnly) => {
          const prune = limits.slice(0, order).sort();
          expectNormalized(parseArpa(await (await build(lines, { order, prune, statisticsOnly })).arpa()));
        },
      ),
      { numRuns: 20 },
    ));

  it("treats words that the text lacks, and ids beyond the vocabulary, as unknown", async () => {
    const lines = ["the kettle is hot", "the tea is hot"];
    const vocabulary = await Vocabulary.create(runtime);
    vocabulary.encode(["coffee is cold"]);
    const model = await inspect(await buildLanguageModel(runtime, vocabulary.encode(lines)), vocabulary);
    const queries = ["the coffee is hot", "the tea is cold"];
    expect(model.score(queries)).toEqual((await build(lines)).score(queries));
    expect(new Set(model.scoreIds([[0], [3], [4], [5000], [-1]])).size).toBe(1);
  });

  it("keeps no long n-gram of a single sentence, however often it is repeated", async () => {
    const lines = ["my code is four two", "my code is four two", "it is a fine day", "it is a fine idea"];
    const entries = parseArpa(await (await build(lines, { statisticsOnly: true })).arpa());
    expect([...entries.keys()].filter((ngram) => ngram.split(" ").length > 3).sort()).toEqual([
      "<s> it is a",
      "<s> it is a fine",
      "it is a fine",
    ]);
    expect(entries.has("code is four")).toBe(true);
  });

  it.each([
    [{ order: 8 }, "order must be a whole number from 1 to 7"],
    [{ prune: [0, 2, 1] }, "must not fall"],
    [{ order: 2, prune: [0, 0, 1] }, "3 thresholds"],
    [{ quantizeBits: 17 }, "quantizeBits must be"],
    [{ maxBytes: 10 }, "words alone do not fit"],
    [{ smoothing: "none" }, 'no option "smoothing"'],
    [{ signal: AbortSignal.abort() }, "aborted"],
  ])("refuses %j", (options, message) => expect(build(["tea"], options)).rejects.toThrow(message));
});

describe("storage", () => {
  const lines = zipfText(1500, 3000);

  it.each([undefined, 1, 5, 8, 16])("finds every n-gram and no other with quantizeBits %s", async (quantizeBits) => {
    const model = await build(lines.slice(100, 700), { order: 4, quantizeBits });
    const entries = parseArpa(await model.arpa());
    const queries = lines.slice(0, 300);
    model
      .score(queries)
      .forEach((score, index) => expect(score).toBeCloseTo(sentenceScore(entries, queries[index]), 4));
  });

  it("changes scores little by quantizing", async () => {
    const [exact, quantized] = [await build(lines), await build(lines, { quantizeBits: 8 })];
    const expected = exact.score(lines);
    expect(Math.max(...quantized.score(lines).map((score, i) => Math.abs(score - expected[i])))).toBeLessThan(0.15);
    expect(quantized.section.length).toBeLessThan(0.7 * exact.section.length);
  });

  it("fills a budget without passing it, and leaves alone a model that fits", async () => {
    for (const maxBytes of [40_000, 150_000]) {
      const { section } = await build(lines, { maxBytes });
      expect(section.length).toBeLessThanOrEqual(maxBytes);
      expect(section.length).toBeGreaterThan(0.95 * maxBytes);
    }
    const [roomy, plain] = [await build(lines, { maxBytes: 1e8 }), await build(lines)];
    expect(Buffer.compare(roomy.section, plain.section)).toBe(0);
  });

  it("stays normalized under a budget, but for rounding", async () => {
    const entries = parseArpa(await (await build(zipfText(300, 12), { maxBytes: 4000 })).arpa());
    const words = [...entries.keys()].filter((ngram) => !ngram.includes(" ") && ngram !== "<s>");
    for (const context of entries.keys()) {
      const total = words.reduce((sum, word) => sum + 10 ** backOff(entries, [...context.split(" "), word]), 0);
      expect(total).toBeCloseTo(1, 1);
    }
  });

  it("scores or refuses a damaged section, without trapping", async () => {
    const vocabulary = await Vocabulary.create(runtime);
    const queries = lines.slice(0, 8);
    const section = await buildLanguageModel(runtime, vocabulary.encode(queries), { quantizeBits: 2 });
    const change = fc.tuple(fc.nat(section.length - 1), fc.nat(255));
    await fc.assert(
      fc.asyncProperty(fc.array(change, { minLength: 1 }), async (changes) => {
        const damaged = section.slice();
        for (const [offset, byte] of changes) damaged[offset] = byte;
        const outcome = await inspect(damaged, vocabulary)
          .then((model) => `${model.score(queries).length} scores`)
          .catch((error) => error.message);
        expect(outcome).toMatch(/^8 scores|^The model is damaged/);
      }),
    );
  });
});
