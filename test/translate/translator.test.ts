import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { train, Translator } from "../../dist/index.js";

const JA_EN = { sourceLanguage: "ja", targetLanguage: "en" };
let translator;
beforeAll(async () => {
  translator = await Translator.create(JA_EN);
  return () => translator.destroy();
});

describe("the bundled Japanese-English model", () => {
  test.each([
    ["駅はどこですか。", /^Where is the station\?$/],
    ["雨が止んだ。🌈 散歩に行こう。", /^[^🌈]*rain[^🌈]* 🌈 [^🌈]*walk\.$/u],
    ["費用は3,400,556円です。", /\b3,400,556 yen/],
    ["費用は３，４００，５５６円です。", /\b3,400,556 yen/],
    [
      "詳細はhttps://example.org/Red/book?page=2を見てください。",
      /(^| )https:\/\/example\.org\/Red\/book\?page=2( |$)/,
    ],
    ["私は鹿児島で蕎麦屋を探した。", /^[ -~]*Kagoshima[ -~]*$/],
  ])("%s", async (source, expected) => expect(await translator.translate(source)).toMatch(expected));

  test("reads unusual spellings as the usual ones", async () => {
    const [usual, ...others] = await translator.translateBatch([
      "ガスが好きです。",
      "ｶﾞｽが好きです。",
      "ガスが好きです。".normalize("NFD"),
    ]);
    expect(others).toEqual([usual, usual]);
  });
});

test("English in capitals translates as usual", async () => {
  const reverse = await Translator.create({ sourceLanguage: "en", targetLanguage: "ja" });
  expect(await reverse.translateBatch(["Where is the station?", "WHERE IS THE STATION?"])).toEqual(
    Array(2).fill("駅はどこですか。"),
  );
});

test("blank input, line breaks and margins are kept", async () => {
  expect(await translator.translate(" \n\t")).toBe(" \n\t");
  expect(await translator.translate("  駅はどこですか。\r\n\r\n駅はどこですか。")).toBe(
    "  Where is the station?\r\n\r\nWhere is the station?",
  );
});

test("a stream and concurrent calls give what one call does", async () => {
  const lines = Array.from({ length: 40 }, (_, n) => `私は${n}冊の本を読んだ。`);
  const whole = await translator.translate(lines.join("\n"));
  let streamed = "";
  for await (const chunk of translator.translateStreaming(lines.join("\n"))) streamed += chunk;
  expect(streamed).toBe(whole);
  expect((await Promise.all(lines.map((line) => translator.translate(line)))).join("\n")).toBe(whole);
});

test("a cancelled call does not affect the next", async () => {
  const controller = new AbortController();
  const long = translator.translate("駅はどこですか。\n".repeat(20_000), { signal: controller.signal });
  setTimeout(() => controller.abort());
  await expect(long).rejects.toMatchObject({ name: "AbortError" });
  expect(await translator.translate("駅はどこですか。")).toBe("Where is the station?");
});

test("a model may be bytes, a Response, a URL or a path", async () => {
  const path = "test/fixtures/translators/phrase-1.kkh";
  const [{ source, text }] = JSON.parse(readFileSync(path.replace("kkh", "json"), "utf8"));
  for (const model of [readFileSync(path), new Response(readFileSync(path)), pathToFileURL(path), path]) {
    expect(await (await Translator.create({ model })).translate(source)).toBe(text);
  }
});

test("a model that was just trained translates until it is destroyed", async () => {
  const mine = await Translator.create({
    model: await train([["guten Morgen", "good morning"]], { from: "de", to: "en" }),
  });
  expect(await mine.translate("guten Morgen")).toBe("Good morning");
  mine.destroy();
  await expect(mine.translate("guten Morgen")).rejects.toMatchObject({ name: "AbortError" });
});

test("what cannot be done is refused by name", async () => {
  expect(await Translator.availability(JA_EN)).toBe("available");
  expect(await Translator.availability({ ...JA_EN, targetLanguage: "fr" })).toBe("unavailable");
  await expect(Translator.create({ ...JA_EN, targetLanguage: "fr" })).rejects.toMatchObject({
    name: "NotSupportedError",
  });
  await expect(Translator.create({ ...JA_EN, modle: "x" })).rejects.toThrow('"modle"');
  await expect(translator.translate("駅", { beam: 0 })).rejects.toThrow("beam");
});
