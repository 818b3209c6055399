import { describe, expect, it } from "vitest";
import { treeSvg } from "../../src/formats/tree-svg.ts";

const node = (label, ...children) => ({ label, children });
const texts = (svg) =>
  Object.fromEntries(
    [...svg.matchAll(/<text x="(\d+)" y="(\d+)">(.*)<\/text>/g)].map(([, x, y, label]) => [label, { x: +x, y: +y }]),
  );

describe("treeSvg", () => {
  it("puts the words in order on one baseline, with each parent above and between its children", () => {
    const at = texts(treeSvg(node("S", node("NP", node("PRP", { label: "we" })), node("VBD", { label: "left" }))));
    expect(at.we.y).toBe(at.left.y);
    expect(at.we.x).toBeLessThan(at.S.x);
    expect(at.S.x).toBeLessThan(at.left.x);
    expect(at.S.y).toBeLessThan(at.NP.y);
    expect(at.PRP.x).toBe(at.we.x);
  });

  it("leaves a full em for each Japanese character", () => {
    const at = texts(treeSvg(node("X", node("東京国際空港"), node("第一旅客施設"))));
    expect(at.第一旅客施設.x - at.東京国際空港.x).toBeGreaterThan(6 * 14);
  });

  it("keeps labels as text", () => {
    const svg = treeSvg(node("<b>", node("a & b\u0001\ud800")));
    expect(Object.keys(texts(svg))).toEqual(["&#60;b&#62;", "a &#38; b\ufffd\ufffd"]);
    expect(svg).not.toContain("<b>");
  });

  it("draws a tree deeper than the call stack", () => {
    let tree = node("word");
    for (let depth = 0; depth < 20000; depth++) tree = node("X", tree);
    expect(treeSvg(tree).match(/<text /g)).toHaveLength(20001);
  });
});
