import { Engine } from "../../src/engine/engine.ts";
import { toSequences } from "../../src/engine/sequences.ts";
import { readArpa, writeArpa } from "../../src/lm/arpa.ts";
import { buildLanguageModel } from "../../src/lm/build.ts";
import { Vocabulary } from "../../src/text/encoded.ts";
import { runtime as checked } from "../support/runtime.ts";

let compiled;
/** The checked runtime, compiling the large module once. */
export const runtime = {
  ...checked,
  loadModule: (name, shared) =>
    name === "lm" ? (compiled ??= checked.loadModule(name, shared)) : checked.loadModule(name, shared),
};

export const textSource = (text, name = "test.arpa") => ({ name, chunks: [Buffer.from(text)] });

export async function collect(chunks) {
  const buffers = [];
  for await (const chunk of chunks) buffers.push(Buffer.from(chunk));
  return Buffer.concat(buffers).toString();
}

/** A section with ways to look into it. */
export async function inspect(section, vocabulary, on = runtime) {
  const engine = await Engine.start(on, "lm", { threads: 1 });
  const { kernels, arena } = engine;
  const model = kernels.readLanguageModel(arena, engine.put(arena, "u8", section));
  const scoreIds = (text) =>
    [...engine.get("f64", kernels.scoreSentences(arena, model, engine.putSequences(arena, text)))]
      .filter((_, index) => index % 3 === 0)
      .map((total) => total / Math.LN10);
  return {
    section,
    scoreIds: (sentences) => scoreIds(toSequences(sentences)),
    score: (lines) => scoreIds(vocabulary.encode(lines, false)),
    arpa: () => collect(writeArpa(on, section, vocabulary.words())),
  };
}

export async function build(lines, options = {}, on = runtime) {
  const vocabulary = await Vocabulary.create(on);
  return inspect(await buildLanguageModel(on, vocabulary.encode(lines), options), vocabulary, on);
}

export async function fromArpa(text, on = runtime) {
  const vocabulary = await Vocabulary.create(on);
  return inspect(await readArpa(on, textSource(text), vocabulary), vocabulary, on);
}

/** An ARPA file's entries by n-gram. */
export function parseArpa(text) {
  const rows = text.split("\n").map((line) => line.split("\t"));
  return new Map(
    rows.filter((row) => row.length > 1).map(([p, ngram, b = 0]) => [ngram, { probability: +p, backoff: +b }]),
  );
}

/** The definition of an ARPA model: log10 p(last word | the words before). */
export function backOff(entries, words) {
  const entry = entries.get(words.join(" "));
  if (entry) return entry.probability;
  return (entries.get(words.slice(0, -1).join(" "))?.backoff ?? 0) + backOff(entries, words.slice(1));
}

export function sentenceScore(entries, line) {
  const known = line
    .split(" ")
    .filter(Boolean)
    .map((word) => (entries.has(word) ? word : "<unk>"));
  const words = ["<s>", ...known, "</s>"];
  return words.slice(1).reduce((sum, _, index) => sum + backOff(entries, words.slice(0, index + 2)), 0);
}

/** Expects the same n-grams, and returns the largest difference between their weights. */
export function largestDifference(entries, expected) {
  if (entries.size !== expected.size) throw new Error(`There are ${entries.size} n-grams, not ${expected.size}.`);
  let largest = 0;
  for (const [ngram, { probability, backoff }] of expected) {
    const entry = entries.get(ngram);
    largest = Math.max(largest, Math.abs(entry.probability - probability), Math.abs(entry.backoff - backoff));
  }
  return largest;
}
