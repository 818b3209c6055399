import fc from "fast-check";
import { expect, test } from "vitest";
import { baseLanguage } from "../../src/text/language.ts";
import { parseNumeral } from "../../src/text/numerals.ts";
import { isWrittenInDigits, numberValue } from "../../src/text/words.ts";

test.each([
  ["en", { 3: 3, three: 3, Third: 3, March: 3, twice: 2, dozen: 12, twenty: 20, "twenty-five": 25, "1,000": 1000 }],
  ["ja", { 三: 3, 一つ: 1, 二人: 2, "３月": 3, 十二月: 12, ふたり: 2, 十一: 11 }],
  ["hi", { तीन: 3, "३": 3, मार्च: 3 }],
  ["en", { cat: undefined, constructor: undefined, "well-known": undefined }],
  ["ja", { 千葉: undefined, 万一: undefined, 一緒: undefined }],
])("values of words in %s", (language, values) => {
  for (const [word, value] of Object.entries(values)) expect(numberValue(word, language), word).toBe(value);
});

test("only digits must be kept", () => {
  expect(["3", "３月", "३", "three", "三"].map(isWrittenInDigits)).toEqual([true, true, true, false, false]);
});

function inKanji(value) {
  const group = (n) =>
    ["千", "百", "十", ""]
      .map((unit, place) => {
        const digit = Math.floor(n / 10 ** (3 - place)) % 10;
        return digit ? (digit === 1 && unit ? "" : "〇一二三四五六七八九"[digit]) + unit : "";
      })
      .join("");
  const groups = ["兆", "億", "万", ""].map((unit, place) => [
    group(Math.floor(value / 1e4 ** (3 - place)) % 1e4),
    unit,
  ]);
  return groups.map(([digits, unit]) => digits && digits + unit).join("");
}

test("reads any number written in kanji", () => {
  fc.assert(fc.property(fc.integer({ min: 1, max: 9e15 }), (value) => parseNumeral(inKanji(value)) === value));
});

test.each(["二三", "五六十", "十二三", "万", "十百", "1万2万"])("%s has no definite value", (numeral) => {
  expect(parseNumeral(numeral)).toBeUndefined();
});

test("language codes", () => {
  expect(["JA", "ja-JP", "ja_JP", "jpn", "pt-BR"].map(baseLanguage)).toEqual(["ja", "ja", "ja", "ja", "pt"]);
});
