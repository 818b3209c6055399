// On tiny random models, the k-best lists of both decoders against every derivation, enumerated and scored here.
import fc from "fast-check";
import { expect, test } from "vitest";
import { GLUE_GRAMMAR } from "../../src/moses/glue.ts";
import { importFiles } from "../support/moses.ts";
import { openPipeline } from "../support/toy.ts";

const SOURCE = ["a", "b", "c"];
const TARGET = ["x", "y", "z"];
const WEIGHTS = { LM0: 0.5, WordPenalty0: -0.3, PhrasePenalty0: 0.2, TranslationModel0: 0.4 };
const [DISTORTION, ORIENTATION, GLUE] = [0.15, [0.3, 0.2, 0.1, 0.25, 0.15, 0.35], -0.1];

const probability = fc.integer({ min: 5, max: 95 }).map((percent) => percent / 100);
const words = (vocabulary, minLength, maxLength) => fc.array(fc.constantFrom(...vocabulary), { minLength, maxLength });
const rule = (source, target) =>
  fc.record({ source, target, p: probability, orientations: fc.array(probability, { minLength: 6, maxLength: 6 }) });
const distinct = (rules) => [...new Map(rules.map((entry) => [`${entry.source}|${entry.target}`, entry])).values()];
const phrases = fc
  .tuple(
    ...SOURCE.map((word) => rule(fc.constant([word]), words(TARGET, 1, 2))),
    fc.array(rule(words(SOURCE, 1, 2), words(TARGET, 1, 3)), { maxLength: 4 }),
  )
  .map((rules) => rules.flat());
/** Numbers are gaps. */
const shapes = [
  ["w", 0],
  [0, "w"],
  [0, "w", 1],
  ["w", 0, "w"],
];
const gapped = fc
  .tuple(fc.constantFrom(...shapes), fc.constantFrom(...SOURCE), words(TARGET, 0, 2))
  .chain(([shape, word, extra]) => {
    const symbols = [...shape.filter(Number.isInteger), ...extra];
    return rule(
      fc.constant(shape.map((symbol) => (symbol === "w" ? word : symbol))),
      fc.shuffledSubarray(symbols, { minLength: symbols.length }),
    );
  });

/** A trigram model in which every n-gram's prefix and suffix are there too. */
const languageModel = fc
  .tuple(fc.array(words(TARGET, 2, 3), { maxLength: 8 }), fc.infiniteStream(probability))
  .map(([seen, numbers]) => {
    const parts = (gram) => [gram, gram.slice(0, -1), gram.slice(1)];
    const grams = [
      ...[...TARGET, "<s>", "</s>", "<unk>"].map((word) => [word]),
      ["<s>", "x"],
      ["y", "</s>"],
      ["x", "y"],
      ["<s>", "x", "y"],
      ...seen.flatMap(parts),
    ];
    const log = () => Number(Math.log10(numbers.next().value).toFixed(3));
    return new Map(
      grams.map((gram) => [
        gram.join(" "),
        { order: gram.length, p: log(), backoff: gram.length < 3 && gram.at(-1) !== "</s>" ? log() : 0 },
      ]),
    );
  });

function arpa(grams) {
  const orders = [1, 2, 3].map((n) => [...grams].filter(([, { order }]) => order === n));
  const line = ([gram, { order, p, backoff }]) => `${p}\t${gram}${order < 3 ? `\t${backoff}` : ""}\n`;
  const counts = orders.map((list, i) => `ngram ${i + 1}=${list.length}\n`).join("");
  return `\\data\\\n${counts}\n${orders.map((list, i) => `\\${i + 1}-grams:\n${list.map(line).join("")}\n`).join("")}\\end\\\n`;
}

function sentenceScore(grams, target) {
  const log = (gram) =>
    grams.get(gram.join(" "))?.p ?? (grams.get(gram.slice(0, -1).join(" "))?.backoff ?? 0) + log(gram.slice(1));
  const padded = ["<s>", ...target, "</s>"];
  const total = padded.slice(1).reduce((sum, _, i) => sum + log(padded.slice(Math.max(i - 1, 0), i + 2)), 0);
  return WEIGHTS.LM0 * Math.LN10 * total - WEIGHTS.WordPenalty0 * target.length;
}

const ruleScore = ({ p }) => WEIGHTS.TranslationModel0 * Math.log(p) + WEIGHTS.PhrasePenalty0;

function* phraseDerivations(rules, input, limit, covered = input.map(() => false), previous = { start: -1, end: 0 }) {
  const firstOpen = covered.indexOf(false);
  if (firstOpen < 0) yield { target: [], score: 0 };
  for (const start of input.keys()) {
    for (const entry of rules) {
      const end = start + entry.source.length;
      if (!entry.source.every((word, i) => input[start + i] === word && !covered[start + i])) continue;
      if (Math.abs(start - previous.end) > limit || (start !== firstOpen && end - firstOpen > limit)) continue;
      const way = start === previous.end ? 0 : end === previous.start ? 1 : 2;
      const order =
        ORIENTATION[way] * Math.log(entry.orientations[way]) +
        ORIENTATION[3 + way] * Math.log(previous.orientations?.[3 + way] ?? 1);
      const score = ruleScore(entry) + order - DISTORTION * Math.abs(start - previous.end);
      const next = covered.map((done, i) => done || (i >= start && i < end));
      for (const rest of phraseDerivations(rules, input, limit, next, { ...entry, start, end })) {
        yield { target: [...entry.target, ...rest.target], score: score + rest.score };
      }
    }
  }
}

/** Each way to fill the gaps of `symbols` so that they spell `input`. */
function* fillings(rules, symbols, input) {
  if (!symbols.length || symbols.length > input.length) return yield* symbols.length || input.length ? [] : [[]];
  if (!Number.isInteger(symbols[0]))
    return yield* symbols[0] === input[0] ? fillings(rules, symbols.slice(1), input.slice(1)) : [];
  for (let length = 1; length <= input.length - symbols.length + 1; length++) {
    for (const rest of fillings(rules, symbols.slice(1), input.slice(length))) {
      for (const first of spanDerivations(rules, input.slice(0, length))) yield [first, ...rest];
    }
  }
}

function* spanDerivations(rules, input) {
  for (const entry of rules) {
    for (const gaps of fillings(rules, entry.source, input)) {
      const target = entry.target.flatMap((symbol) => (Number.isInteger(symbol) ? gaps[symbol].target : symbol));
      yield { target, score: gaps.reduce((sum, gap) => sum + gap.score, ruleScore(entry)) };
    }
  }
}

function* chartDerivations(rules, input) {
  // The rules that start and end the sentence each have a word.
  if (!input.length) yield { target: [], score: 2 * (WEIGHTS.PhrasePenalty0 - WEIGHTS.WordPenalty0) };
  for (let length = 1; length <= input.length; length++) {
    for (const first of spanDerivations(rules, input.slice(0, length))) {
      for (const rest of chartDerivations(rules, input.slice(length))) {
        yield {
          target: [...first.target, ...rest.target],
          score: first.score + rest.score + WEIGHTS.PhrasePenalty0 + GLUE * Math.log(2.718),
        };
      }
    }
  }
}

function ini(settings, features, weights) {
  const all = Object.entries({ ...WEIGHTS, UnknownWordPenalty0: 1, ...weights }).map(
    ([name, value]) => `${name}= ${value}`,
  );
  const table = "PhraseDictionaryMemory name=TranslationModel0 num-features=1 path=table";
  return [
    ...settings,
    "[feature]",
    "UnknownWordPenalty",
    "WordPenalty",
    "PhrasePenalty",
    "KENLM name=LM0 path=lm",
    table,
    ...features,
    "[weight]",
    ...all,
  ].join("\n");
}

async function expectBest(files, grams, input, derivations) {
  const scores = new Map();
  for (const { target, score } of derivations) {
    scores.set(
      target.join(" "),
      Math.max(scores.get(target.join(" ")) ?? -Infinity, score + sentenceScore(grams, target)),
    );
  }
  const expected = [...scores.values()].sort((a, b) => b - a).slice(0, 15);
  const pipeline = await openPipeline(await importFiles({ ...files, lm: arpa(grams) }));
  const [found] = await pipeline.alternatives([input.join(" ")], 15, { beam: 20_000 });
  expect(found.map(({ score }) => score)).toEqual(expected.map((score) => expect.closeTo(score, 3)));
  for (const { text, score } of found) expect(score).toBeCloseTo(scores.get(text), 3);
}

test("the phrase decoder's k-best equals exhaustive enumeration", async () => {
  const property = fc.asyncProperty(
    phrases.map(distinct),
    languageModel,
    words(SOURCE, 1, 5),
    fc.nat(5),
    (rules, grams, input, limit) => {
      const lines = (scores) =>
        rules.map((entry) => `${entry.source.join(" ")} ||| ${entry.target.join(" ")} ||| ${scores(entry)}\n`).join("");
      const features = [
        "Distortion",
        "LexicalReordering num-features=6 type=wbe-msd-bidirectional-fe-allff path=order",
      ];
      const files = {
        "moses.ini": ini(["[distortion-limit]", limit], features, {
          Distortion0: DISTORTION,
          LexicalReordering0: ORIENTATION.join(" "),
        }),
        table: lines(({ p }) => p),
        order: lines(({ orientations }) => orientations.join(" ")),
      };
      return expectBest(files, grams, input, phraseDerivations(rules, input, limit));
    },
  );
  await fc.assert(property, { numRuns: 25 });
});

test("the chart decoder's k-best equals exhaustive enumeration", async () => {
  const grammar = fc
    .tuple(phrases, fc.array(gapped, { minLength: 2, maxLength: 6 }))
    .map((rules) => distinct(rules.flat()));
  const property = fc.asyncProperty(grammar, languageModel, words(SOURCE, 1, 5), (rules, grams, input) => {
    const side = (symbols) =>
      [...symbols.map((symbol) => (Number.isInteger(symbol) ? "[X][X]" : symbol)), "[X]"].join(" ");
    const links = ({ source, target }) =>
      source.filter(Number.isInteger).map((gap) => `${source.indexOf(gap)}-${target.indexOf(gap)}`);
    const files = {
      "moses.ini": ini(["[search-algorithm]", 3], ["PhraseDictionaryMemory name=Glue num-features=1 path=glue"], {
        Glue: GLUE,
      }),
      table: rules
        .map(
          (entry) => `${side(entry.source)} ||| ${side(entry.target)} ||| ${entry.p} ||| ${links(entry).join(" ")}\n`,
        )
        .join(""),
      glue: GLUE_GRAMMAR,
    };
    return expectBest(files, grams, input, chartDerivations(rules, input));
  });
  await fc.assert(property, { numRuns: 25 });
});
