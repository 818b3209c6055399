import fc from "fast-check";
import { toSequences } from "../../src/engine/sequences.ts";
import { packLink } from "../../src/formats/links.ts";

export const range = (length) => Array.from({ length }, (_, index) => index);

/** Every order of the words `from` to `to` − 1 that a bracketing gives, some more than once. */
export function bracketedOrders(from, to) {
  if (to - from === 1) return [[from]];
  return range(to - from - 1).flatMap((offset) => {
    const [lefts, rights] = [bracketedOrders(from, from + offset + 1), bracketedOrders(from + offset + 1, to)];
    return lefts.flatMap((left) => rights.flatMap((right) => [left.concat(right), right.concat(left)]));
  });
}

const NOUNS = ["cats", "dogs", "birds", "mice", "foxes", "owls"];
const ADJECTIVES = ["old", "small", "wild"];
const VERBS = ["see", "chase", "hear", "feed"];

const nounPhrase = fc
  .tuple(fc.subarray(ADJECTIVES, { maxLength: 1 }), fc.constantFrom(...NOUNS))
  .map((parts) => parts.flat());

/** Sentences for a language that puts the verb last and adjectives after nouns, each with its words' new order. */
export function toyCorpus(count, seed) {
  const clause = fc.tuple(nounPhrase, fc.constantFrom(...VERBS), nounPhrase);
  const examples = fc.sample(clause, { numRuns: count, seed, unbiased: true }).map(([subject, verb, object]) => {
    const words = [...subject, verb, ...object, "."];
    const objectOrder = range(object.length).map((index) => subject.length + 1 + index);
    return {
      words,
      order: [...range(subject.length).reverse(), ...objectOrder.reverse(), subject.length, words.length - 1],
    };
  });
  return {
    lines: examples.map(({ words }) => words.join(" ")),
    translations: examples.map(({ words, order }) => order.map((index) => words[index].toUpperCase()).join(" ")),
    orders: toSequences(examples.map(({ order }) => order)),
    links: toSequences(examples.map(({ order }) => order.map(packLink).sort((a, b) => a - b))),
  };
}
