import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { contentLossRate } from "../../src/evaluate/content-loss.ts";
import { writeContainer } from "../../src/model/container.ts";
import { RuleTranslator } from "../../src/rules/translator.ts";
import { DICTIONARY_SECTION, packagedDictionary } from "../../src/text/segmenter.ts";
import { train } from "../../src/train/train.ts";
import { readTranslatorModel, section } from "../../src/translate/model.ts";
import { kakehashi } from "../support/cli.ts";
import { runtime } from "../support/runtime.ts";
import { openPipeline, TOY_PAIRS, trainToy } from "../support/toy.ts";

test.each(["phrase", "hiero"])(
  "the rules and a %s system edit a draft, and keep words that the corpus lacks",
  async (system) => {
    const pairs = TOY_PAIRS.map(([source, target]) => [source, target.replace("bought", "purchased")]);
    const bytes = await train(runtime, pairs, { from: "ja", to: "en", system, prepare: "rules", threads: 1 });
    const lines = ["先生は本を買った。", "先生はバナナを買った。"];
    const [[edited], [unseen]] = await (await openPipeline(bytes)).alternatives(lines, 1);
    expect([edited.text, unseen.text]).toEqual([
      "The teacher purchased a book.",
      expect.stringMatching(/teacher purchased.* banana/),
    ]);
    const book = edited.alignment.find(({ target }) => edited.text.slice(target.start, target.end) === "book");
    expect(book.sources).toContainEqual({ start: 3, end: 4 });
    expect(await (await openPipeline(bytes, { system: "rules" })).translate([lines[0]])).toEqual([
      "The teacher bought a book.",
    ]);
  },
);

test("the guard keeps a word that translators usually keep, where one bad pair dropped it", async () => {
  const nouns = ["car", "hat", "door", "cup", "pen", "box", "bike"];
  const pairs = [
    ...nouns.map((noun) => [`see the red ${noun}`, `see the red ${noun}`]),
    ["he sold the red bike", "he sold the bike"],
    ["we like the bike", "we like the bike"],
  ];
  const translate = async (guard) => {
    const options = { from: "de", to: "en", prepareWith: async (lines) => lines, threads: 1 };
    const pipeline = await openPipeline(await train(runtime, pairs, { ...options, guard }), options);
    return (await pipeline.translate(["we like the red bike"]))[0];
  };
  expect(await translate(false)).toBe("We like the bike");
  expect(await translate(true)).toBe("We like the red bike");
});

test("an edit of unfamiliar text gives way to its draft", async () => {
  const pairs = TOY_PAIRS.map(([, target]) => [target.replace("The ", "Ye "), target]);
  const translate = async (guard) => {
    const options = { prepareWith: async (lines) => lines, threads: 1 };
    const bytes = await train(runtime, pairs, { from: "de", to: "en", dev: pairs, guard, ...options });
    return (await openPipeline(bytes, options)).translate([
      "Ye teacher went to the station.",
      "Ye quark decays into three gluons.",
    ]);
  };
  expect(await translate(false)).toEqual(["The teacher went to the station.", expect.stringMatching(/^The /)]);
  expect(await translate(true)).toEqual(["The teacher went to the station.", "Ye quark decays into three gluons."]);
});

test("content is lost when the draft and the reference have a lemma that the output lacks", async () => {
  const rate = (output) =>
    contentLossRate(runtime, [output], ["He didn't buy the big dogs."], ["He never bought a dog."]);
  expect(await rate("She doesn't buy dog.")).toBe(0);
  expect(await rate("He bought the big dogs.")).toBe(1);
  expect(await rate("He didn't get the big dogs.")).toBe(1);
});

test("a stored hybrid translates as it did", async () => {
  // It is stored without the 13 MB of dictionary and lexicon, which have tests of their own.
  const { manifest, sections } = readTranslatorModel(readFileSync("test/fixtures/hybrid-1.kkh"));
  const dictionary = section(DICTIONARY_SECTION, await packagedDictionary(runtime));
  const whole = writeContainer({
    manifest,
    sections: { ...sections, dictionary, ...(await RuleTranslator.bundledSections(runtime)) },
  });
  expect(await (await openPipeline(whole)).translate(["先生は本を買った。駅はどこですか。"])).toEqual([
    "The teacher bought a book. Where is the station?",
  ]);
});

test("a number that the grammar spells as part of a compound keeps its value and its place", () => {
  expect(kakehashi(["translate", "--system", "rules", "私はモデル456を買った。"]).stdout).toMatch(
    /^I bought\D* 456 \w+\.\n$|^I bought\D* model 456\.\n$/,
  );
});

test("the rules are for raw Japanese into English", async () => {
  await expect(trainToy("phrase", { prepare: "rules", to: "de" })).rejects.toThrow("--prepare-command");
  expect(kakehashi(["translate", "--system", "rules", "-m", "en-ja", "Hello."])).toMatchObject({ status: 2 });
  expect(kakehashi(["translate", "--system", "rules", "--explain", "猫は魚を食べなかった。"]).stdout).toMatch(
    /negation[^]*didn't eat/,
  );
});
