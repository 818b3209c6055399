import { expect, test } from "vitest";
import { fakeSession, inOrder, toySession, translate } from "./support.ts";

const time = (second) => `00:00:${String(second).padStart(2, "0")},000`;
const srt = (...cues) =>
  cues.map((text, index) => `${index + 1}\n${time(index)} --> ${time(index + 1)}\n${text}\n`).join("\n");
const reversed = (text) => translate(fakeSession(), "srt", text);

test.each([
  [
    ["one two\nsix ten", "red fox."],
    ["FOX RED TEN SIX", "TWO ONE."],
  ],
  [
    ["Go on. One two", "six ten."],
    ["ON GO. TEN SIX", "TWO ONE."],
  ],
  [
    ["{\\an8}<i>one two</i>", "<b>six</b> ten."],
    ["{\\an8}<i>TEN <b>SIX</b></i>", "TWO ONE."],
  ],
  [["- one two\n- six ten."], ["- TWO ONE\n- TEN SIX."]],
  [
    ["[DOOR SHUTS]", "ANN: one two."],
    ["SHUTS] [DOOR", "ANN: TWO ONE."],
  ],
  [
    ["你好 IBM\none two.", "", "♪"],
    ["你好 IBM\nTWO ONE.", "", "♪"],
  ],
  [
    ["One two", "Six ten", "red fox"],
    ["TWO ONE", "FOX RED", "TEN SIX"],
  ],
])("%j", async (cues, expected) => expect(await reversed(srt(...cues))).toBe(srt(...expected)));

test("breaks long lines evenly, after punctuation if it is near", async () => {
  const text = "we walked to the old station, and then we took a train home.";
  expect(await translate(inOrder(), "srt", srt(text))).toBe(srt(text.toUpperCase().replace(", ", ",\n")));
});

test("no cue is left empty, even if the words run out", async () => {
  const session = inOrder({ dictionary: { two: "", six: "" } });
  expect(await translate(session, "srt", srt("one", "two", "six."))).toBe(srt("ONE.", "…", "…"));
});

test("a pause ends a sentence", async () => {
  const file = (...texts) => srt(...texts).replace(`${time(1)} --> ${time(2)}`, `${time(9)} --> ${time(10)}`);
  expect(await reversed(file("one two", "six ten."))).toBe(file("TWO ONE", "TEN SIX."));
});

test.each([
  (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  (text) => text.replaceAll("\n", "\r"),
  (text) => text.trimEnd(),
  (text) => text.replace("\n\n", "\n"),
  (text) => `\n${text.replace("\n\n", "\n \n\n")}\n\n`,
  (text) => text.replaceAll(",000", ".0").replaceAll(" --> ", "-->"),
])("keeps the way the file was saved: %s", async (save) => {
  expect(await reversed(save(srt("one two", "six ten.")))).toBe(save(srt("TEN SIX", "TWO ONE.")));
});

test("keeps WebVTT's header, notes, styles, identifiers, settings and voices", async () => {
  const vtt = (text) =>
    `WEBVTT - a b\n\nSTYLE\n::cue { color: red }\n\nan id\n00:01.000 --> 00:02.000 line:0\n<v Ann Lee>${text}\n\nNOTE a b\n`;
  expect(await translate(fakeSession(), "vtt", vtt("a &lt; <c.x>b</c>"))).toBe(vtt("<c.x>B</c> &lt; A"));
});

test("nothing that a model writes becomes markup or a time", async () => {
  const session = inOrder({ dictionary: { a: "<i>{\\an8}-->" } });
  expect(await translate(session, "srt", srt("a"))).toBe(srt("＜i>｛\\an8}--＞"));
});

test.each([
  ["just text\n", /doc has no cues/],
  [srt("a", "b").replace("00:00:02,000", "later"), /line 6, has no valid times/],
])("refuses %j", (text, error) => expect(reversed(text)).rejects.toThrow(error));

test("joins and spreads a Japanese sentence", async () => {
  expect(await translate(toySession("phrase"), "srt", srt("先生\nは", "本を買った。"))).toBe(
    srt("The teacher", "bought a book."),
  );
});
