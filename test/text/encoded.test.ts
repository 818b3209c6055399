import fc from "fast-check";
import { expect, test } from "vitest";
import { sequenceAt } from "../../src/engine/sequences.ts";
import { Vocabulary, WordId } from "../../src/text/encoded.ts";
import { runtime } from "../support/runtime.ts";

const word = fc.string({ unit: "grapheme", minLength: 1, maxLength: 3 }).filter((text) => !/[ \n]/.test(text));

test("ids spell the words that they encode, also once stored", async () => {
  const property = fc.asyncProperty(fc.array(fc.array(word), { size: "medium" }), async (sentences) => {
    const lines = sentences.map((words) => words.join(" "));
    const vocabulary = await Vocabulary.create(runtime);
    const encoded = vocabulary.encode(lines);
    const stored = await Vocabulary.read(runtime, vocabulary.write());
    const words = stored.words();
    expect(stored.encode(lines)).toEqual(encoded);
    expect(sentences.map((_, index) => Array.from(sequenceAt(encoded, index), (id) => words[id]))).toEqual(sentences);
  });
  await fc.assert(property, { numRuns: 20 });
});

test("sentence markers written in the text are plain words", async () => {
  const { items } = (await Vocabulary.create(runtime)).encode(["<s> <unk> </s>"]);
  expect([...items]).toEqual([WordId.first, WordId.first + 1, WordId.first + 2]);
});

test("a damaged section is an error, not a trap", async () => {
  await expect(Vocabulary.read(runtime, new Uint8Array(64).fill(255))).rejects.toThrow("The model is damaged");
});
