import fc from "fast-check";
import { expect, test } from "vitest";
import { induceClasses } from "../../src/align/classes.ts";
import { Vocabulary } from "../../src/text/encoded.ts";
import { runtime } from "../support/runtime.ts";
import { sum } from "./definitions.ts";

async function classesOf(lines, classes) {
  const vocabulary = await Vocabulary.create(runtime);
  const found = await induceClasses(runtime, vocabulary.encode(lines), { classes });
  return new Map(vocabulary.words().flatMap((word, id) => (word ? [[word, found[id]]] : [])));
}

/** The part of a class bigram model's log-likelihood that depends on the classes. */
function likelihood(sentences, classOf) {
  const entropy = (events) => {
    const counts = [...new Set(events)].map((event) => events.filter((other) => other === event).length);
    return sum(counts.map((count) => count * Math.log(count)));
  };
  const tagged = sentences.map((words) => words.map((word) => classOf.get(word)));
  const bigrams = tagged.flatMap((tags) => [...tags, "edge"].map((tag, index) => `${tags[index - 1]} ${tag}`));
  return entropy(bigrams) - 2 * entropy(tagged.flat());
}

test("words that keep the same company share a class", async () => {
  const slots = ["the a", "cat dog bird", "sleeps sings"].map((words) => words.split(" "));
  const lines = slots.reduce((starts, words) => starts.flatMap((start) => words.map((word) => `${start} ${word}`)));
  const classOf = await classesOf(lines, 3);
  const groups = slots.map((words) => [...new Set(words.map((word) => classOf.get(word)))]);
  expect(groups.sort()).toEqual([[0], [1], [2]]);
});

test("no single move raises the likelihood", async () => {
  const corpus = fc.array(fc.array(fc.constantFrom(..."abcdefgh"), { maxLength: 8 }), { maxLength: 10 });
  const property = fc.asyncProperty(corpus, fc.integer({ min: 1, max: 5 }), async (sentences, classes) => {
    const classOf = await classesOf(
      sentences.map((words) => words.join(" ")),
      classes,
    );
    const reached = likelihood(sentences, classOf);
    for (const word of classOf.keys()) {
      for (let other = 0; other < classes; other++) {
        expect(likelihood(sentences, new Map(classOf).set(word, other))).toBeLessThan(reached + 1e-2);
      }
    }
  });
  await fc.assert(property, { numRuns: 12 });
});
