import { expect, test } from "vitest";
import { kakehashi } from "../support/cli.ts";

test("writes a line of words for each line", () => {
  const input = "\ufeff駅はどこですか？\r\n\nｶﾞｯｺｳ\u3000https://a.org/b?c=1を見て🌈\n３月に5万円";
  expect(kakehashi(["tokenize", "--lang", "ja-JP"], { input }).stdout).toBe(
    "駅 は どこ です か ？\n\nガッコウ https://a.org/b?c=1 を 見 て 🌈\n３月 に 5 万 円\n",
  );
});

test("keeps case, and spells numbers out", () => {
  expect(kakehashi(["tokenize", "--lang", "en", "Tom can’t pay $3,400 on the 21st (R&D)."]).stdout).toBe(
    "Tom ca n't pay $ 3,400 on the 21st ( R & D ) .\n",
  );
});

test("refuses a language whose words it cannot find", () => {
  expect(kakehashi(["tokenize", "--lang", "th"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--tokenized/),
  });
});
