import fc from "fast-check";
import { SaxesParser } from "saxes";
import { describe, expect, test } from "vitest";
import { fakeSession, SYSTEMS, toySession, translate } from "./support.ts";

const WORDS = {
  ja: "先生 は 本 を 買った 。 駅 に 行った どこですか 円です 、 鯨 の 見つけた".split(" "),
  en: "the teacher bought a book . went to station where is yen , whale costs".split(" "),
};
const TERMS = {
  ja: { 地図帳: "Atlas<&>", 赤い鍵: "Red Key", ポチ: null },
  en: { "road map": "地図帳<&>", gizmo: "装置", Pochi: null },
};
const NUMBERS = {
  ja: { "3,400,556": "3,400,556", "７８９": "789", "5万": "50,000", 六万: "60,000", "0.25": "0.25" },
  en: { "3,400,556": "3,400,556", 789: "789", "0.25": "0.25" },
};
const PLACEHOLDERS = ["%1$s", "%2$d", "{name}", "{{owner}}", "https://example.org/Red/book?page=2"];

/** Each item is what is typed, and what must come out for it. */
function items(language) {
  const kept = [
    ...Object.entries(TERMS[language]),
    ...Object.entries(NUMBERS[language]),
    ...PLACEHOLDERS.map((text) => [text]),
  ];
  const item = fc.oneof(
    { arbitrary: fc.constantFrom(...WORDS[language]).map((typed) => ({ typed })), weight: 2 },
    // A particle keeps Japanese numbers and names apart.
    fc
      .constantFrom(...kept)
      .map(([typed, out]) => ({ typed: language === "ja" ? `を${typed}と` : typed, out: out ?? typed })),
  );
  const { nodes } = fc.letrec((tie) => ({
    nodes: fc.array(fc.oneof({ maxDepth: 3 }, { arbitrary: item, weight: 4 }, tie("element")), {
      minLength: 1,
      maxLength: 6,
    }),
    element: fc.record({ tag: fc.constantFrom("a", "b", "i", "span", "div", "code", "img"), nodes: tie("nodes") }),
  }));
  return nodes;
}

const escape = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** Writes nodes as text, and lists what must come out. `tagOf` gives an element's two tags. */
function write(nodes, language, tagOf) {
  const expected = [];
  let count = 0;
  const visit = (nodes) =>
    nodes
      .map(({ typed, out, tag, nodes }) => {
        if (out) expected.push(out);
        if (!tag) return typed;
        const [open, close] = tagOf(tag, ++count);
        return close === undefined ? open : open + visit(nodes) + close;
      })
      .join(language === "ja" ? "" : " ");
  return { text: visit(nodes), expected };
}

/** Throws unless the markup is well-formed. Gives its text, and each element with its parent. */
function parse(markup) {
  const [parser, stack, elements] = [new SaxesParser(), [], []];
  let text = "";
  parser.on("opentag", ({ name, attributes }) =>
    elements.push(`${stack.at(-1)} > ${stack[stack.push(`${name} ${JSON.stringify(attributes)}`) - 1]}`),
  );
  parser.on("closetag", () => stack.pop());
  parser.on("text", (piece) => (text += piece));
  parser.write(`<root>${markup}</root>`).close();
  return { text, elements: elements.sort() };
}

function expectEachOnce(text, expected, language) {
  const all = [
    ...Object.entries(TERMS[language]).map(([term, out]) => out ?? term),
    ...Object.values(NUMBERS[language]),
    ...PLACEHOLDERS,
  ];
  const found = all.flatMap((item) => Array(text.split(item).length - 1).fill(item));
  expect(found.sort()).toEqual(expected.toSorted());
}

const htmlTags = (tag, id) =>
  tag === "img"
    ? [`<img id="e${id}"/>`]
    : tag === "code"
      ? [`<code id="e${id}">x</code>`]
      : [`<${tag} id="e${id}">`, `</${tag}>`];
const noTags = () => ["", ""];
const time = (cue) => `00:${String(cue).padStart(2, "0")}.000`;

// What becomes of numbers in another vendor's translator is its own affair.
const OWN_SYSTEMS = Object.entries(SYSTEMS).filter(([name]) => name !== "external");

describe.each(OWN_SYSTEMS)("the %s system", (name, { from }) => {
  const run = (format, text) => translate(toySession(name), format, text, { glossary: TERMS[from] });
  const check = (property, arbitrary = items(from)) =>
    fc.assert(fc.asyncProperty(arbitrary, property), { numRuns: 30 });

  test("keeps each term, number, link and placeholder of plain text", () =>
    check(async (nodes) => {
      const { text, expected } = write(nodes, from, noTags);
      expectEachOnce(await run("text", text), expected, from);
    }));

  test("keeps those and each element of HTML, in its parent", () =>
    check(async (nodes) => {
      const { text, expected } = write(nodes, from, htmlTags);
      // A link inside a link is not HTML.
      fc.pre(!/<a [^]*<a /.test(text));
      const output = parse(await run("html", text));
      expect(output.elements).toEqual(parse(text).elements);
      expectEachOnce(output.text, expected, from);
    }));

  test("keeps those and each tag of an application's string", () =>
    check(async (nodes) => {
      const { text, expected } = write(nodes, from, (_, id) => [`<t id="e${id}">`, "</t>"]);
      const output = parse(JSON.parse(await run("json", JSON.stringify(text))).replaceAll("&", escape));
      expect(output.elements).toEqual(parse(text).elements);
      expectEachOnce(output.text.replaceAll("＜&＞", "<&>"), expected, from);
    }));

  test("keeps those and the times of subtitles, and leaves no cue empty", () =>
    check(
      async (cues) => {
        const written = cues.map((nodes) => write(nodes.slice(0, 3), from, (_, id) => [`<i id="e${id}">`, "</i>"]));
        const times = cues.map((_, cue) => `${time(cue)} --> ${time(cue + 1)}`);
        const vtt = ["WEBVTT", ...written.map(({ text }, cue) => `${times[cue]}\n${text}`)].join("\n\n");
        const blocks = (await run("vtt", vtt)).split("\n\n").slice(1);
        expect(blocks.map((block) => block.split("\n")[0])).toEqual(times);
        const outputs = blocks.map((block) => parse(block.slice(block.indexOf("\n"))));
        expect(outputs.every(({ text }) => text.trim())).toBe(true);
        const countElements = (parsed) => parsed.flatMap(({ elements }) => elements).length;
        expect(countElements(outputs)).toBe(countElements(written.map(({ text }) => parse(text))));
        expectEachOnce(
          outputs.map(({ text }) => text).join(),
          written.flatMap(({ expected }) => expected),
          from,
        );
      },
      fc.array(items(from), { minLength: 1, maxLength: 3 }),
    ));
});

test("HTML keeps its elements, whatever a system drops, repeats or misaligns", () =>
  fc.assert(
    fc.asyncProperty(items("en"), fc.array(fc.tuple(fc.nat(), fc.nat())), async (nodes, picks) => {
      const arrange = (words) =>
        words.length
          ? picks.map(([word, source]) => ({ ...words[source % words.length], word: words[word % words.length].word }))
          : [];
      const { text } = write(nodes, "en", (tag, id) => htmlTags(tag === "a" ? "u" : tag, id));
      expect(parse(await translate(fakeSession({ arrange }), "html", text)).elements).toEqual(parse(text).elements);
    }),
    { numRuns: 300 },
  ));
