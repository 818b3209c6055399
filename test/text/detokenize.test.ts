import { expect, test } from "vitest";
import { detokenize, sentenceSeparator } from "../../src/text/detokenize.ts";

/** A leading @ marks a verbatim word. */
const wordsOf = (line) => line.split(" ").map((word) => ({ text: word.replace(/^@/, ""), verbatim: word[0] === "@" }));

test.each([
  ["en", "he will n't go . she can n't !", "He won't go. She can't!"],
  ["en", "I am n't sure", "I am not sure"],
  ["en", "the @21 ￭th , @112 ￭th and 2 ￭th", "The 21st, 112th and 2nd"],
  ["en", "at 3 p.m. .", "At 3 p.m."],
  ["en", "iPhone ( new )", "iPhone (new)"],
  ["en", "@www.a.org is @{name} 's .", "www.a.org is {name}'s."],
  ["en", "@https://a.org/b 's @https://a.org ￭/￭ x", "https://a.org/b 's https://a.org /x"],
  ["en", "to ￭-￭ @a@b.org", "To- a@b.org"],
  ["en", "3 ￭/￭ @400 , -￭ @40", "3/ 400, - 40"],
  ["es", "¿ dónde está ?", "¿Dónde está?"],
  ["ja-JP", "New York は どこ ?", "New Yorkはどこ？"],
  ["ja", "3 @400 と 3 @-5 と 2 , 3 日", "3 400と3 -5と2、3日"],
  ["ja", "@https://a.org/ 参照 @https://a.org を", "https://a.org/ 参照https://a.orgを"],
])("%s: %s", (language, line, expected) => {
  expect(detokenize(wordsOf(line), language).text).toBe(expected);
});

test("gives each word's span", () => {
  const { text, starts, ends } = detokenize(wordsOf('" do n\'t , @🌈 "'), "en");
  expect(starts.map((start, index) => text.slice(start, ends[index]))).toEqual(['"', "Do", "n't", ",", "🌈", '"']);
  expect(detokenize([], "en")).toEqual({ text: "", starts: [], ends: [] });
});

test("sentences are parted by a space, except in Japanese", () => {
  expect(["en", "JA"].map(sentenceSeparator)).toEqual([" ", ""]);
});
