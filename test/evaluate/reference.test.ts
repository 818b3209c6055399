import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { score } from "../../src/evaluate/score.ts";
import { describeWith, shared, sharedLines } from "../support/needs.ts";
import { release } from "../support/runtime.ts";

const reference = (name) => JSON.parse(readFileSync(shared(`reference/metrics/${name}.json`), "utf8"));
const withoutVersion = (signature) => signature.replace(/\|version:.*/, "");

/** The reference's name for a figure, ours, and the options that it needs. */
const FIGURES = [
  ["bleu", "bleu"],
  ["bleu_13a", "bleu", { tokenized: false }],
  ["chrf", "chrf"],
  ["chrf_plus_plus", "chrf++"],
  ["ter", "ter"],
  ["ribes", "ribes"],
  ["meteor", "meteor"],
  ["meteor_no_synonyms", "meteor", { meteor: { synonyms: false } }],
];

describeWith(["data"], "the scores that sacreBLEU, RIBES.py and NLTK gave", () => {
  test.each(["phrase.d6", "phrase.d16", "hiero"])("of the corpus and each sentence of %s", async (name) => {
    const { hypothesis, corpus, sentence } = reference(name);
    const texts = [sharedLines(`reference/${hypothesis}`), sharedLines("data/tanaka/test.en")];
    for (const [figure, metric, options] of FIGURES) {
      const settings = { metrics: [metric], tokenized: true, sentences: true, ...options };
      const ours = (await score(release, ...texts, settings))[metric];
      expect(ours.score, figure).toBeCloseTo(corpus[figure].score, 5);
      const wrong = sentence[figure]?.scores.flatMap((expected, i) =>
        Math.abs(ours.sentences.scores[i] - expected) < 1e-6 ? [] : [texts.map((lines) => lines[i])],
      );
      expect(wrong ?? [], figure).toEqual([]);
      if (!corpus[figure].signature.startsWith("nrefs")) continue;
      expect(withoutVersion(ours.signature)).toBe(withoutVersion(corpus[figure].signature));
      if (wrong) expect(withoutVersion(ours.sentences.signature)).toBe(withoutVersion(sentence[figure].signature));
    }
  });

  test("of raw WMT22 outputs, with one reference and with two", async () => {
    for (const [path, { references, ...expected }] of Object.entries(reference("wmt22"))) {
      const lists = references.map((file) => sharedLines(`data/${path.split("/")[0]}/${file}`));
      const ours = await score(release, sharedLines(`data/${path}`), lists, { metrics: Object.keys(expected) });
      for (const [metric, { score, signature }] of Object.entries(expected)) {
        expect(ours[metric].score).toBeCloseTo(score, 9);
        expect(withoutVersion(ours[metric].signature)).toBe(withoutVersion(signature));
      }
    }
  });
});
