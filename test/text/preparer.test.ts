import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { detokenize } from "../../src/text/detokenize.ts";
import { Preparer } from "../../src/text/preparer.ts";
import { NUMBER_TOKEN, VERBATIM_TOKEN, isWrittenInDigits, numberValue } from "../../src/text/words.ts";
import { describeWith, sharedLines } from "../support/needs.ts";
import { release } from "../support/runtime.ts";

const ENGLISH = [
  "Where is the station?",
  "I think Tom met NASA at the station.",
  "Mary has an iPhone.",
  "Go to Émile.",
];
const learn = (language, sentences = [], tokenized = false) =>
  Preparer.learn(release, { language, tokenized }, sentences);
const preparers = {
  en: (await learn("en-US", ENGLISH)).preparer,
  ...Object.fromEntries(await Promise.all(["ja", "fr", "de", "hi"].map(async (l) => [l, (await learn(l)).preparer]))),
};
const { en, ja } = preparers;

/** Numbers are shown as #…, and verbatim spans as @…. */
const show = (preparer, sentence) =>
  preparer
    .words([sentence])[0]
    .map(({ text, literal }) => ({ [NUMBER_TOKEN]: `#${literal}`, [VERBATIM_TOKEN]: `@${literal}` })[text] ?? text)
    .join(" ");

function restore(preparer, sentence) {
  const words = preparer.words([sentence])[0].map((w) => ({ text: w.literal ?? w.text, verbatim: !!w.literal }));
  return detokenize(words, preparer.settings.language).text;
}

test.each([
  ["en", "I can't, won’t and don't; it's Tom's.", "I can n't , will n't and do n't ; it 's Tom 's ."],
  ["en", "Mr. Smith left the U.S. at 3 p.m.", "mr. Smith left the U.S. at 3 p.m."],
  ["en", "“Where?” he asked", '" where ? " he asked'],
  ["en", "a\u00a0b\u3000c\u2028d\u0085e\ff\rg\u200b\ufeff", "a b c d e f g"],
  ["en", "cafe\u0301 ﬁle ｗｉｄｅ soft\u00adly", "café file wide softly"],
  ["en", "12 13 007 -5 .5 3.50 10:30 1/2 10² 3½ ①", "12 #13 #007 #-5 #.5 #3.50 #10:30 #1/2 #10² #3½ #①"],
  ["en", "3rd 21st 1990s 5km mp3 4K v1.2 COVID-19", "3 ￭th #21 ￭th #1990 ￭s 5 ￭km @mp3 @4K @v1.2 COVID ￭-￭ #19"],
  ["en", "%2$d files were sent to {{owner}} by %1$s.", "@%2$d files were sent to @{{owner}} by @%1$s ."],
  ["en", "%s%d {0} {{ a.b }} %(n)s %.2f %@ ${x}", "@%s @%d @{0} @{{ a.b }} @%(n)s @%.2f @%@ @${x}"],
  ["en", "50% of it, 50%off, 20 % less", "#50 % of it , #50 % off , #20 % less"],
  ["en", "see (https://a.org/B_(c)?d=1&e=%20).", "see ( @https://a.org/B_(c)?d=1&e=%20 ) ."],
  ["en", "ask o'neil@a.co.uk, www.b.de or c.com.", "ask @o'neil@a.co.uk , @www.b.de or @c.com ."],
  ["en", "hi👨‍👩‍👧👍🏽🇯🇵🇮🇳1️⃣❤️", "hi @👨‍👩‍👧 @👍🏽 @🇯🇵 @🇮🇳 @1️⃣ @❤️"],
  ["en", "keep the load < 40 kg and the gap > 5 mm", "keep the load < #40 kg and the gap > 5 mm"],
  ["en", `a ${NUMBER_TOKEN} ￭ b`, "a ⦅￭ ￭#￭ ￭⦆ ■ b"],
  ["fr", "L'homme a 3\u202f400,5 € aujourd'hui.", "l' homme a #3 400,5 € aujourd'hui ."],
  ["hi", "यह \u095bमीन ३४ साल की है।", "यह ज\u093cमीन #34 साल की है ।"],
  ["ja", "費用は3,400,556円です。", "費用 は #3,400,556 円 です 。"],
  ["ja", "費用は３，４００，５５６円です。", "費用 は #3,400,556 円 です 。"],
  [
    "ja",
    "詳細はhttps://example.org/Red/book?page=2を見てください。",
    "詳細 は @https://example.org/Red/book?page=2 を 見 て ください 。",
  ],
  ["ja", "（https://a.org/wiki/東京）を？", "( @https://a.org/wiki/東京 ) を ?"],
  ["ja", "ｶﾞｯｺｳ\u3000か\u3099好き", "ガッコウ が 好き"],
  [
    "ja",
    "五万、5万、二十、3億2000万、1.1万、1万五千",
    "#50,000 、 #50,000 、 #20 、 #320,000,000 、 #11,000 、 #15,000",
  ],
  ["ja", "二〇二四年、二千年、十一時、三十分", "#2024 年 、 #2000 年 、 十一 時 、 #30 分"],
  ["ja", "何百、数千、千葉、万一、十分だ、2025万博", "何 百 、 数 千 、 千葉 、 万一 、 十分 だ 、 #2025 万博"],
  ["ja", "3月、３月、1つ、13月、２，３日、-5℃?", "3月 、 3月 、 1つ 、 #13 月 、 2 , 3 日 、 #-5 ℃ ?"],
  ["ja", "ＣＤとmp3と%sを{name}に", "CD と @mp3 と @%s を @{name} に"],
])("words of %s: %s", (language, sentence, expected) => {
  expect(show(preparers[language], sentence)).toBe(expected);
});

test.each([
  ["en", "See note [X] below, a ||| b, <s>, <unk>, &amp; (( aside ))"],
  ["en", `He said, "Go." "Why?" she asked. It is called "go", "shogi" or 'chess', the boys' game.`],
  ["en", "I can't pay $3.50 (or 5%) for R&D and/or a 10-year-old's 22nd try—really!"],
  ["en", "%2$d files were sent to {{owner}} by %1$s."],
  ["en", 'Open the .exe file."'],
  ["fr", "L'homme dit : « où ? »"],
  ["hi", "यह घर है। वह कौन है?"],
  ["ja", "「New Yorkは？」と聞いた（5km先）。"],
  ["ja", "詳細はhttps://example.org/Red/book?page=2を見てください。"],
])("detokenizing restores %s: %s", (language, sentence) => {
  expect(restore(preparers[language], sentence)).toBe(sentence);
});

describe("truecasing", () => {
  test.each([
    ["WHERE IS THE STATION?", "where is the station ?"],
    ["Where Is The Station?", "where is the station ?"],
    ["Where is the station?", "where is the station ?"],
    ["I CAN'T SEE TOM'S IPHONE", "I can n't see Tom 's iPhone"],
    ["ÉMILE LEFT", "Émile left"],
    ["Mary left. The US didn't.", "Mary left . the US did n't ."],
    ["US troops met Bill", "US troops met Bill"],
  ])("%s", (sentence, expected) => expect(show(en, sentence)).toBe(expected));

  test("a stored truecaser goes on giving the same words", async () => {
    const bytes = readFileSync("test/fixtures/text/truecaser-1.txt");
    const sections = { truecaser: { kind: "truecaser", version: 1, bytes } };
    const stored = await Preparer.load(release, { language: "en", tokenized: false, version: 1 }, sections);
    expect(stored.lines(["I SAW TOM AND ÉMILE AT NASA."])).toEqual(["I saw Tom and Émile at NASA ."]);
  });
});

test.each([
  ["ja", "雨が止んだ。🌈 散歩に行こう。", ["雨が止んだ。", "🌈", "散歩に行こう。"]],
  ["ja", "　「行く。待て！」と言った。本当？　嘘！", ["「行く。待て！」と言った。", "本当？", "嘘！"]],
  ["ja", "「元気？」「うん」", ["「元気？」", "「うん」"]],
  ["ja", "「赤」「青」が好き。３．５倍だ．次へ", ["「赤」「青」が好き。", "３．５倍だ．", "次へ"]],
  ["ja", "https://a.org/東京?q=1を見る。なぜ？と聞く。", ["https://a.org/東京?q=1を見る。", "なぜ？と聞く。"]],
  ["en", " Dr. J. Smith paid 3.5.  He left! ok? Yes ", ["Dr. J. Smith paid 3.5.", "He left! ok?", "Yes"]],
  ["en", '"Why? No." He left. "Go!" Tom said.', ['"Why? No."', "He left.", '"Go!" Tom said.']],
  ["de", "Am 3. Mai kam er. Gut.", ["Am 3. Mai kam er.", "Gut."]],
  ["hi", "यह घर है। वह कौन है?", ["यह घर है।", "वह कौन है?"]],
  ["en", " \u3000", []],
])("sentences of %s: %s", (language, line, expected) => {
  expect(preparers[language].split(line).map(({ start, end }) => line.slice(start, end))).toEqual(expected);
});

test.each([
  ["東京は", "Tokyo wa"],
  ["髙橋と井上", "Takahashi to Inoue"],
  ["マッチとティッシュ。", "matchi to tisshu ."],
  ["思う", "omou"],
  ["ヴァチュラ", "Vachura"],
  ["ｷｮｳ（ＡＢ）", "Kyo ( AB )"],
])("romanizes %s", (sentence, expected) => {
  const words = ja.words([sentence])[0].map((word) => ja.romanize(sentence, word));
  expect(words.join(" ")).toBe(expected);
});

test("an unknown word of another language is written as it was typed", () => {
  expect(en.romanize("Zork left", en.words(["Zork left"])[0][0])).toBe("Zork");
});

test("tokenized text is left as it is", async () => {
  const sentence = " Ａ\u3000b\t 1,000  <s> ";
  const { preparer, lines } = await learn("zh-TW", [sentence], true);
  expect(lines).toEqual(["Ａ\u3000b 1,000 <s>"]);
  expect(preparer.words([sentence])[0][1]).toEqual({ text: "1,000", start: 6, end: 11 });
  expect(preparer.split("A. B.")).toEqual([{ start: 0, end: 5 }]);
  expect(preparer.sections).toEqual({});
});

test("refuses what it cannot read", async () => {
  await expect(learn("zh-CN")).rejects.toThrow(/--tokenized/);
  await expect(learn("Japanese")).rejects.toThrow(/not a language code/);
  await expect(Preparer.load(release, { ...en.settings, version: 2 }, en.sections)).rejects.toThrow(/newer/);
  await expect(Preparer.load(release, ja.settings, {})).rejects.toThrow(/"dictionary"/);
  const signal = AbortSignal.abort();
  await expect(Preparer.learn(release, { language: "en" }, ENGLISH, { signal })).rejects.toThrow(/abort/);
});

const PIECES = [
  ..."aZé 　\n\t.,:'\"-%{}()@/!?1５٣²十万三月つはのカｶﾞ\u0301\u3099\u200b\ufffc￭ﬁ𠮷🌈。「」",
  ...["http://", "n't", "'s", "12", "000", "%s", "Mr", "a.com", "\ufe0f"],
];
const anyText = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 14, size: "max" });

test.each(["en", "fr", "ja"])("in any %s text, spans are in order and no digit is lost or hidden", (language) => {
  const preparer = preparers[language];
  const check = (sentence) => {
    const [words] = preparer.words([sentence]);
    let position = 0;
    for (const { text, start, end, literal } of words) {
      expect(text).toMatch(/^\S+$/);
      expect(position <= start && start <= end && end <= sentence.length).toBe(true);
      expect(literal !== undefined).toBe(text === NUMBER_TOKEN || text === VERBATIM_TOKEN);
      if (isWrittenInDigits(text)) expect(numberValue(text, language)).toBeLessThanOrEqual(12);
      position = end;
    }
    const digits = (text) => text.replaceAll("５", "5").replaceAll("٣", "3").replace(/\D/g, "");
    if (!/[十万]/.test(sentence)) expect(digits(restore(preparer, sentence))).toBe(digits(sentence));
    expect(preparer.tags([sentence])?.[0].length ?? words.length).toBe(words.length);
    for (const word of words) expect(typeof preparer.romanize(sentence, word)).toBe("string");
    const pieces = preparer.split(sentence).map(({ start, end }) => sentence.slice(start, end));
    expect(pieces.join("").replace(/\s/g, "")).toBe(sentence.replace(/\s/g, ""));
  };
  fc.assert(fc.property(anyText, check), { numRuns: 1000 });
});

test("training sees the words that translating does", async () => {
  const sentences = [...ENGLISH, "", ...fc.sample(anyText, 300)];
  for (const language of ["en", "ja"]) {
    const { preparer, lines } = await learn(language, sentences);
    const loaded = await Preparer.load(release, JSON.parse(JSON.stringify(preparer.settings)), preparer.sections);
    expect(loaded.lines(sentences)).toEqual(lines);
  }
});

describeWith(["data"], "on Tatoeba", () => {
  test.each([
    ["en", 0.99],
    ["ja", 0.98],
  ])("detokenizing restores nearly every line of %s", async (language, share) => {
    const sentences = sharedLines(`data/tatoeba/dev.${language}`);
    const { preparer } = await learn(language, sentences);
    const same = sentences.filter((line) => restore(preparer, line).normalize("NFKC") === line.normalize("NFKC"));
    expect(same.length / sentences.length).toBeGreaterThan(share);
  });
});
