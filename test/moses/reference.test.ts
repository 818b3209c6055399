import { dirname, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { openText } from "../../src/cli/files.ts";
import { readLinks } from "../../src/formats/links.ts";
import { importMoses } from "../../src/moses/import.ts";
import { listRules, TableWriter } from "../../src/moses/write-table.ts";
import { Vocabulary } from "../../src/text/encoded.ts";
import { extractRules } from "../../src/train/rules.ts";
import { readTranslatorModel } from "../../src/translate/model.ts";
import { Pipeline } from "../../src/translate/pipeline.ts";
import { describeWith, shared, sharedLines } from "../support/needs.ts";
import { release } from "../support/runtime.ts";

const numbers = (field) => field.match(/-?[\d.]+(e[-+]\d+)?(?!=)\b/g).map(Number);
const fieldsOf = (line) => line.split("|||").map((field) => field.trim());
const byPair = (lines) =>
  new Map(lines.map(fieldsOf).map(([source, target, ...rest]) => [`${source} → ${target}`, rest]));

describeWith(["data"], "tables extracted with Moses's settings", () => {
  let writer;
  beforeAll(async () => {
    const vocabularies = await Promise.all([Vocabulary.create(release), Vocabulary.create(release)]);
    const [source, target] = ["ja", "en"].map((side, i) =>
      vocabularies[i].encode(sharedLines(`reference/train2k/train.${side}`)),
    );
    const links = await readLinks(openText(shared("reference/train2k/align.grow-diag-final-and")));
    const settings = { system: "phrase", maxLength: 7, rulesPerSource: 1e6, smoothed: false };
    const { rules } = await extractRules(release, { source, target, links }, settings);
    writer = new TableWriter(
      await listRules(release, rules),
      ...vocabularies.map((vocabulary) => vocabulary.words()),
      false,
    );
  });

  test.each([
    ["phrase-table.gz", "ruleTable"],
    ["reordering-table.gz", "reorderingTable"],
  ])("equal its %s", (file, method) => {
    const ours = byPair([...writer[method]()].join("").trimEnd().split("\n"));
    const theirs = byPair(sharedLines(`reference/train2k/${file}`));
    expect(ours.size).toBe(theirs.size);
    // Moses rounds its word probabilities to seven decimals before it multiplies them.
    const differing = [...theirs].filter(([pair, [scores, links]]) => {
      const [ourScores, ourLinks] = ours.get(pair);
      return (
        ourLinks !== links || numbers(scores).some((score, i) => Math.abs(numbers(ourScores)[i] / score - 1) > 1e-3)
      );
    });
    expect(differing.slice(0, 3)).toEqual([]);
  });
});

describeWith(["data"], "an imported Moses system", () => {
  describe.each([
    { ini: "phrase/moses.d16.ini", list: "phrase/test.d16.10best.gz", wideBeam: 300, wide: -22.23, usual: -22.285 },
    { ini: "hiero/moses.ini", list: "hiero/test.10best.gz", wideBeam: 150, wide: -26.2, usual: -26.31 },
  ])("$ini", ({ ini, list, wideBeam, wide, usual }) => {
    const sentences = sharedLines("data/tanaka/test.ja");
    const meanScore = (lists) => lists.reduce((sum, [{ score }]) => sum + score, 0) / lists.length;
    let pipeline, best;
    beforeAll(async () => {
      const path = shared(`reference/${ini}`);
      const bytes = await importMoses(release, openText(path), { open: (name) => openText(join(dirname(path), name)) });
      pipeline = await Pipeline.load(release, readTranslatorModel(bytes));
      best = await pipeline.alternatives(sentences, 1, { beam: wideBeam });
      return () => pipeline.stop();
    });

    test("gives Moses's feature values", () => {
      const reference = sharedLines(`reference/${list}`)
        .map(fieldsOf)
        .filter(([line], i, all) => line !== all[i - 1]?.[0]);
      let compared = 0;
      for (const [line, text, theirs, total] of reference) {
        // Where the two searches found different derivations there is nothing to compare.
        const [ours] = best[line];
        if (ours.text !== text || Math.abs(ours.score - total) > 1e-4 * (1 + Math.abs(total) / 10)) continue;
        const values = numbers(theirs.replace(/\w+=/g, "")).map((value) => expect.closeTo(value, 2));
        expect(Object.values(ours.features).flat(), `line ${line}`).toEqual(values);
        compared++;
      }
      expect(compared).toBeGreaterThan(0.8 * sentences.length);
    });

    test("finds as good translations with a wide beam", () => expect(meanScore(best)).toBeGreaterThanOrEqual(wide));

    test("comes close with the default beam", async () => {
      expect(meanScore(await pipeline.alternatives(sentences, 1))).toBeGreaterThanOrEqual(usual);
    });
  });
});
