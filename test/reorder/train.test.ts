import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { openText } from "../../src/cli/files.ts";
import { InputError } from "../../src/engine/errors.ts";
import { sequenceAt, toSequences } from "../../src/engine/sequences.ts";
import { packLink } from "../../src/formats/links.ts";
import { readSourceLinks } from "../../src/reorder/links.ts";
import { Preorderer } from "../../src/reorder/preorderer.ts";
import { scoreOrders } from "../../src/reorder/score.ts";
import { MIN_PREORDERER_BYTES, trainPreorderer } from "../../src/reorder/train.ts";
import { permutationTree } from "../../src/reorder/tree.ts";
import { Vocabulary } from "../../src/text/encoded.ts";
import { describeWith, shared, sharedLines } from "../support/needs.ts";
import { release, runtime } from "../support/runtime.ts";
import { range, toyCorpus } from "./support.ts";

const toy = toyCorpus(300, 1);
const unseen = toyCorpus(50, 2);
const load = (section, threads = 1) => Preorderer.load(runtime, section, { threads });
let vocabulary, text, section;

beforeAll(async () => {
  vocabulary = await Vocabulary.create(runtime);
  text = vocabulary.encode(toy.lines);
  // A fifth of the sentences are aligned backwards.
  const backwards = (index) => range(sequenceAt(text, index).length).map((word) => packLink(word, 9 - word));
  const noisy = toSequences(range(300).map((index) => (index % 5 ? sequenceAt(toy.links, index) : backwards(index))));
  section = await trainPreorderer(release, text, noisy);
});

describe("training", () => {
  test("learns a grammar through noise", async () => {
    expect(await (await load(section)).permutations(vocabulary.encode(unseen.lines))).toEqual(unseen.orders);
  });

  test("depends on the seed, and not on the threads or the build", async () => {
    const train = (host, options) => trainPreorderer(host, text, toy.links, { maxWords: 1000, ...options });
    const bytes = Buffer.from(await train(runtime, { threads: 1 }));
    expect(bytes.equals(await train(release, { threads: 3 }))).toBe(true);
    expect(bytes.equals(await train(release, { seed: 2 }))).toBe(false);
  });

  test("learns from tags where the words say nothing, and then needs them", async () => {
    const blank = { ...text, items: text.items.map(() => 4) };
    const preorderer = await load(
      await trainPreorderer(release, blank, toy.links, { tags: text.items, maxWords: 25_000 }),
    );
    const { items: tags, starts } = vocabulary.encode(unseen.lines);
    const sentences = { items: tags.map(() => 4), starts };
    expect(await preorderer.permutations(sentences, tags)).toEqual(unseen.orders);
    await expect(preorderer.permutations(sentences)).rejects.toThrow("give it a tag for each word");
  });

  test("moves nothing if there is nothing to learn from", async () => {
    const preorderer = await load(await trainPreorderer(runtime, text, toSequences(toy.lines.map(() => []))));
    expect((await preorderer.permutations(toSequences([[9, 8, 7, 6, 5]]))).items).toEqual(Int32Array.from(range(5)));
  });

  test("keeps within maxBytes, with long sentences and a large vocabulary", async () => {
    const sentences = range(20).map((index) => range(150).map((word) => 4 + (index % 10) * 150 + word));
    const source = { ...toSequences(sentences), vocabularySize: 30_000 };
    const links = toSequences(sentences.map(() => range(150).map((word) => packLink(word, word))));
    const { length } = await trainPreorderer(release, source, links, {
      maxBytes: MIN_PREORDERER_BYTES,
      maxWords: 2000,
    });
    expect(length).toBeLessThanOrEqual(MIN_PREORDERER_BYTES);
    expect(length).toBeGreaterThan(0.99 * MIN_PREORDERER_BYTES);
  });

  test("reports progress, and stops when asked", async () => {
    const controller = new AbortController();
    const onProgress = (fraction) => fraction > 0.01 && controller.abort(new Error("enough"));
    await expect(trainPreorderer(runtime, text, toy.links, { signal: controller.signal, onProgress })).rejects.toThrow(
      "enough",
    );
  });

  test.each([
    [{ beam: 5 }, 'no option "beam"'],
    [{ maxBytes: 1000 }, "maxBytes must be"],
    [{ tags: new Int32Array(3) }, "tags must hold"],
  ])("refuses %o", async (options, message) => {
    await expect(trainPreorderer(runtime, text, toy.links, options)).rejects.toThrow(message);
  });
});

describe("a pre-orderer", () => {
  test("gives any ids a bracketed permutation, at any length", async () => {
    const preorderer = await load(section);
    const sentences = [0, 1, 2, 99, 100, 101, 350].map((length) => fc.sample(fc.integer({ min: -1, max: 25 }), length));
    const orders = await preorderer.permutations(toSequences(sentences));
    sentences.forEach((words, index) => {
      expect([...sequenceAt(orders, index).toSorted()]).toEqual(range(words.length));
      expect(() => permutationTree(words.map(String), sequenceAt(orders, index))).not.toThrow();
    });
  });

  test("gives the same orders on any threads, to calls that overlap", async () => {
    const sentences = vocabulary.encode([...toy.lines, ...toy.lines]);
    const expected = await (await Preorderer.load(release, section, { threads: 1 })).permutations(sentences);
    const preorderer = await Preorderer.load(release, section, { threads: 2 });
    const calls = [sentences, vocabulary.encode(unseen.lines)].map((batch) => preorderer.permutations(batch));
    expect(await Promise.all(calls)).toEqual([expected, unseen.orders]);
    preorderer.stop();
  });

  test("refuses a damaged section or survives it", async () => {
    const sentence = toSequences([[4, 5, 6, 7]]);
    const places = fc.oneof(fc.nat(127), fc.nat(section.length - 1));
    const property = fc.asyncProperty(places, fc.nat(255), async (place, byte) => {
      const outcome = await load(section.with(place, byte))
        .then((preorderer) => preorderer.permutations(sentence, sentence.items))
        .catch((error) => error);
      expect(outcome instanceof InputError || outcome.items.toSorted().join() === "0,1,2,3").toBe(true);
    });
    await fc.assert(property, { numRuns: 40 });
    await expect(load(section.subarray(0, -1))).rejects.toThrow("damaged");
  });
});

describeWith(["data"], "on Japanese", () => {
  test("a short training brings held-out sentences much nearer to English order", async () => {
    const lines = sharedLines("reference/reorder/train.ja");
    const links = await readSourceLinks(openText(shared("reference/reorder/train.align")));
    const part = (from, to) => toSequences(range(to - from).map((index) => sequenceAt(links, from + index)));
    const words = await Vocabulary.create(release);
    const bytes = await trainPreorderer(release, words.encode(lines.slice(0, 9000)), part(0, 9000), {
      maxWords: 120_000,
    });
    const preorderer = await Preorderer.load(release, bytes, { threads: 1 });
    const orders = await preorderer.permutations(words.encode(lines.slice(9000), false));
    const { tau, chunk } = await scoreOrders(release, orders, part(9000, 10_000));
    expect(tau).toBeGreaterThan(0.77);
    expect(chunk).toBeGreaterThan(0.8);
  });
});
