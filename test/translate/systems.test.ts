import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { TOY_PAIRS, TOY_SYSTEMS, toyPipeline } from "../support/toy.ts";

describe.each(Object.entries(TOY_SYSTEMS))("the %s system", (name, { from, sample: [source, target] }) => {
  const isJapanese = from === "ja";
  const sentences = TOY_PAIRS.map((pair) => pair[isJapanese ? 0 : 1]);

  test("translates a sentence that it has not seen", async () => {
    expect(sentences).not.toContain(source);
    expect(await (await toyPipeline(name)).translate([source, "", " "])).toEqual([target, "", ""]);
  });

  test("knows which word translates which", async () => {
    const [[{ alignment }]] = await (await toyPipeline(name)).alternatives([source], 1);
    const pairs = alignment.flatMap((word) =>
      word.sources.map(({ start, end }) => [
        source.slice(start, end),
        target.slice(word.target.start, word.target.end),
      ]),
    );
    expect(pairs).toContainEqual(isJapanese ? ["本", "book"] : ["book", "本"]);
  });

  test("scores each alternative as the weighted sum of its features, best first", async () => {
    const pipeline = await toyPipeline(name);
    const { weights } = pipeline.manifest;
    const [alternatives] = await pipeline.alternatives(
      [`${source} ${sentences[7]} ${isJapanese ? "猫と犬と本" : "cats and dogs"}`],
      20,
      { beam: 500 },
    );
    expect(new Set(alternatives.map(({ text }) => text)).size).toBe(alternatives.length);
    expect(alternatives.length).toBeGreaterThan(2);
    for (const [rank, { score, features, derivation }] of alternatives.entries()) {
      const terms = Object.entries(features).flatMap(([feature, values]) =>
        values.map((value, i) => value * weights[feature][i]),
      );
      const unknown = derivation.filter(({ kind }) => kind === "copy").length;
      expect(score).toBeCloseTo(terms.reduce((a, b) => a + b) - 100 * unknown, 3);
      expect(score).toBeLessThanOrEqual((alternatives[rank - 1]?.score ?? Infinity) + 1e-5);
    }
  });

  test("writes each number, link and emoji exactly once", async () => {
    const pipeline = await toyPipeline(name);
    const spans = [
      "3,400,556",
      "17",
      "0.25",
      "https://example.org/Red/book?page=2",
      "ann@example.com",
      "🌈",
      "👩‍👩‍👧",
      "9",
    ];
    const words = isJapanese
      ? ["先生は", "本は", "円です。", "にある。", "を買った", "猫"]
      : ["the book", "costs", "yen.", "is at", "cat"];
    const line = fc.tuple(
      fc.shuffledSubarray(spans),
      fc.array(fc.constantFrom(...words), { minLength: 8, maxLength: 8 }),
    );
    const property = fc.asyncProperty(line, async ([chosen, around]) => {
      const [text] = await pipeline.translate([chosen.map((span, i) => `${around[i]} ${span} `).join("")]);
      for (const span of chosen) expect(text.split(span), `${span} in ${text}`).toHaveLength(2);
    });
    await fc.assert(property, { numRuns: 40 });
  });

  test("translates a line of 2,000 words with no punctuation", async () => {
    const [word, translation] = isJapanese ? ["地図を", "map"] : ["a map ", "地図"];
    const [text] = await (await toyPipeline(name)).translate([word.repeat(1000)], { beam: 3 });
    expect(text.toLowerCase().split(translation)).toHaveLength(1001);
  });

  test("gives the same results on any number of threads", async () => {
    const [one, three] = await Promise.all([1, 3].map((threads) => toyPipeline(name, { threads })));
    expect(await three.alternatives(sentences, 3)).toEqual(await one.alternatives(sentences, 3));
    three.stop();
  });
});
