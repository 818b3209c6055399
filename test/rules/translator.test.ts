import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isContentWord } from "../../src/rules/content-words.ts";
import { JapaneseTokenizer } from "../../src/text/japanese.ts";
import { NUMBER_TOKEN, VERBATIM_TOKEN } from "../../src/text/words.ts";
import { english, segmenter, translator } from "./support.ts";

const wordsOf = (sentence) => translator.translate([sentence])[0];
const literalsOf = (words) => words.flatMap(({ literal }) => literal ?? []).sort();

describe("words", () => {
  test("follow the English tokenizer's conventions", () => {
    const texts = wordsOf("彼の犬は25キロ走れなかった。").map(({ text }) => text);
    expect(texts).toEqual(["his", "dog", "could", "n't", "run", NUMBER_TOKEN, "kilometers", "."]);
  });

  test("keep the spans that they translate, and an article has an empty one", () => {
    const sentence = "妹は台所で手紙を書いた。";
    const sources = Object.fromEntries(
      wordsOf(sentence).map(({ text, start, end }) => [text, sentence.slice(start, end)]),
    );
    expect(sources).toMatchObject({
      sister: "妹",
      wrote: "書い",
      letter: "手紙",
      in: "で",
      kitchen: "台所",
      a: "",
      the: "",
    });
  });

  test("are the same for unusual spellings", () => {
    expect(english("ｶﾒﾗを２５台買った｡")).toBe(english("カメラを25台買った。"));
  });

  test.each([
    ["費用は３，４００，５５６円です。", "The cost is 3,400,556 yen."],
    ["人口は3万5000人です。", "The population is 35,000 people."],
    ["詳細はhttps://example.org/Red?page=2を見てください。", "Please see https://example.org/Red?page=2 for details."],
  ])("keep the numbers and links of %s", (sentence, expected) => expect(english(sentence)).toBe(expected));
});

describe("terms", () => {
  test("come out as the very object, in the place of a noun", () => {
    const term = { text: VERBATIM_TOKEN, literal: "Sky Bridge", start: 2, end: 7 };
    expect(translator.translate(["私は空に浮く橋を描いた。"], [[term]])[0]).toContain(term);
    expect(english("私は空に浮く橋を描いた。", [term])).toMatch(/^I (?:drew|painted) Sky Bridge\.$/);
  });

  test("may cover part of a word", () => {
    expect(english("東京大学へ行った。", [{ text: "Edo", start: 0, end: 2 }])).toBe("I went to the Edo college.");
  });
});

describe("any input", () => {
  const PIECES = [
    ..."猫 私 彼女 東京 食べ 行っ 高く 静か た て ない ます だ の こと が を に は も と から か 何 たい れる ば ので という".split(
      " ",
    ),
    ...'「 」 （ ） 、 。 ？ ・ … " 3 25 1,000 年 月 日 時 人 第 https://example.org/a 🌈 %s constructor \ud800'.split(
      " ",
    ),
  ];
  const sentences = fc
    .array(fc.constantFrom(...PIECES), { maxLength: 24, size: "max" })
    .map((pieces) => pieces.join(""));
  const tokenizer = new JapaneseTokenizer(segmenter);

  test("gives well-formed words, with each protected span exactly once", () => {
    fc.assert(
      fc.property(sentences, (sentence) => {
        const words = wordsOf(sentence);
        expect(literalsOf(words)).toEqual(literalsOf(tokenizer.words([sentence])[0]));
        const isWellFormed = ({ text, start, end }) =>
          /^\S+$/.test(text) && 0 <= start && start <= end && end <= sentence.length;
        expect(words.filter((word) => !isWellFormed(word))).toEqual([]);
      }),
      { seed: 8, numRuns: 1000 },
    );
  });

  test("that is blank gives no words, and a lone particle is spelled", () => {
    expect(translator.translate(["", " "])).toEqual([[], []]);
    expect(english("の")).toBe("No");
  });

  test.each(["猫の", "「猫が", "猫と言った"])("of thousands of nested %s is translated whole", (unit) => {
    expect(english(unit.repeat(2000)).match(/cat/gi).length).toBeGreaterThanOrEqual(1990);
  });
});

test("the explanation shows the tree, the rules and the result", () => {
  const lines = translator.explain("母が作ったスープを飲みたくない。").split("\n");
  expect(lines.slice(0, 5)).toEqual([
    "Analysis",
    "  飲む (verb) たく:desire ない:negation",
    "    スープ (noun) を",
    "      作る (verb, adnominal) た:past",
    "        母 (noun) が",
  ]);
  expect(lines).toEqual(expect.arrayContaining(["  desire: たく → want to", "  relative clause on the object: 作っ"]));
  expect(lines.at(-1)).toBe(`  ${english("母が作ったスープを飲みたくない。")}`);
});

test.each([
  ["赤い傘。", 0],
  ["私は赤い傘を買わなければならない。", 1],
  ["雨が降ったので、母が買った傘をさした。", 3],
])("%s has %i clauses", (sentence, count) => expect(translator.clauseCount(sentence)).toBe(count));

test("negations and numbers are content, but function words and marks are not", () => {
  const content = ["umbrella", "Kyoto", "not", "n't", "never", "no", "three", "7", NUMBER_TOKEN];
  expect([...content, "The", "of", "would", "'s", "her", ",", "￭th"].filter(isContentWord)).toEqual(content);
});
