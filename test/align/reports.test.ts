import { expect, test } from "vitest";
import { alignmentError } from "../../src/align/error-rate.ts";
import { alignmentSvg } from "../../src/align/grid-svg.ts";
import { bilingualLexicon, formatLexicon } from "../../src/align/lexicon.ts";
import { symmetrize } from "../../src/align/symmetrize.ts";
import { toSequences } from "../../src/engine/sequences.ts";
import { formatLinks, parseLinks, readLinks, writeLinks } from "../../src/formats/links.ts";
import { runtime } from "../support/runtime.ts";

const linksOf = (...lines) => toSequences(lines.map((line) => parseLinks(line, "")));
const fileOf = (text) => ({ name: "my.links", chunks: [Buffer.from(text)] });
const alignment = { source: ["a b c", "a"], target: ["x y z", "y"], links: linksOf("0-0 1-1 2-1", "0-0") };

test("links are read as people save them, and written in order", async () => {
  const links = await readLinks(fileOf("\ufeff2-1  0-0\t2-1 \r\n\r\n10-3"));
  expect([...writeLinks(links)].join("")).toBe("0-0 2-1\n\n10-3\n");
  await expect(readLinks(fileOf("0-0\n1:2"))).rejects.toThrow('my.links, line 2, has "1:2"');
  await expect(readLinks(fileOf("0-0\r1-1\r"))).rejects.toThrow("lone CR");
  await expect(readLinks(fileOf("70000-0"))).rejects.toThrow("not a link");
});

test("grow takes side neighbours only, and grow-diag corners too", async () => {
  const combine = async (method) =>
    formatLinks((await symmetrize(runtime, linksOf("0-0 0-1 4-4"), linksOf("0-0 1-2"), method)).items);
  expect(await combine("grow")).toBe("0-0 0-1");
  expect(await combine("grow-diag")).toBe("0-0 0-1 1-2");
  expect(await combine("grow-diag-final")).toBe("0-0 0-1 1-2 4-4");
  expect(await combine("reverse")).toBe("0-0 1-2");
});

test("the error rate counts possible links for precision only, from either base", () => {
  const expected = { errorRate: 40, precision: 200 / 3, recall: 50, pairs: 1 };
  expect(alignmentError(alignment, ["0-0 1?1 2-2"])).toEqual(expected);
  expect(alignmentError(alignment, ["1-1 2p2 3-3", "", ""])).toEqual(expected);
  expect(() => alignmentError(alignment, ["1-1"])).toThrow("from 0 or from 1");
  expect(alignmentError(alignment, ["1-1"], { base: 1 }).recall).toBe(100);
  expect(() => alignmentError(alignment, ["0-3"])).toThrow("line 1, links words 0-3");
  expect(() => alignmentError(alignment, ["0-0", "0-0", "0-0"])).toThrow("3 lines but the corpus has 2");
});

test("the lexicon counts links", async () => {
  expect(
    formatLexicon(await bilingualLexicon(runtime, alignment))
      .split("\n")
      .slice(1, 3),
  ).toEqual(["a\tx\t1\t0.500000\t1.000000", "a\ty\t1\t0.500000\t0.333333"]);
});

test("words stay text in the lexicon and the grid", async () => {
  const hostile = { source: ["=1+1 <script>\x07"], target: ['"hi &amp;'], links: linksOf("0-0 1-1") };
  expect(formatLexicon(await bilingualLexicon(runtime, hostile))).toContain(`\n'=1+1\t"""hi"\t1\t`);
  const svg = alignmentSvg(hostile, 0);
  expect(svg).toContain(">&#60;script&#62;\ufffd</text>");
  expect(svg).toContain(">&#38;amp;</text>");
  expect(svg).not.toContain("<script");
});
