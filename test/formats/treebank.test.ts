import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readTreebank, treeBrackets, treesFromBrackets } from "../../src/formats/treebank.ts";

const tagged = (tag, word) => ({ label: tag, children: [{ label: word }] });
const rewrite = (text) => treesFromBrackets(text).map(treeBrackets);

describe("Penn brackets", () => {
  it("reads trees however they lie on lines", async () => {
    const text = "\ufeff# made by hand\r\n( (S (NP (NN tea))\r\n\t(VP (VBZ cools))))(X(Y z))\r\n\r\n(TOP (UH oh))";
    const trees = await readTreebank({ name: "a.mrg", chunks: [Buffer.from(text)] });
    expect(trees.map(treeBrackets)).toEqual([
      "(ROOT (S (NP (NN tea)) (VP (VBZ cools))))",
      "(X (Y z))",
      "(TOP (UH oh))",
    ]);
  });

  it("reads brackets as words, escaped or bare", () => {
    expect(treesFromBrackets("(X (-LRB- () (SYM :-RRB-) (-LRB- -LSB-) (-RRB- )))")[0].children).toEqual([
      tagged("-LRB-", "("),
      tagged("SYM", ":)"),
      tagged("-LRB-", "["),
      tagged("-RRB-", ")"),
    ]);
  });

  it("reads back what it writes", () => {
    const word = fc.string({ unit: fc.constantFrom(..."()[]#*;-aé雨🌈"), minLength: 1 });
    fc.assert(
      fc.property(fc.array(word), (words) => {
        const tree = { label: "ROOT", children: words.map((text) => tagged("X", text)) };
        expect(treesFromBrackets(treeBrackets(tree))).toEqual([tree]);
      }),
    );
  });

  it("keeps a word with spaces, or with nothing, as one word", () => {
    const tree = { label: "X", children: [tagged("A", "New York\n"), tagged("B", ""), tagged("C", "1\u00a01/2")] };
    expect(rewrite(treeBrackets(tree))).toEqual(["(X (A New_York_) (B _) (C 1\u00a01/2))"]);
  });

  it("handles a tree deeper than the call stack", () => {
    const text = "(X ".repeat(30000) + "a" + ")".repeat(30000);
    expect(rewrite(text)).toEqual([text]);
  });

  it.each([
    ["(S (A a))\n(S (A a)\n(S (A a))", "line 2, begins a tree that is never closed"],
    ["( (S (A a))\n( (S (A a))))", "line 1, begins a tree that is never closed"],
    ["(S (A a))\n(S (A a)))", 'line 2, has a ")" that closes nothing'],
    ["The tea is hot.", 'line 1, has "The" outside any tree'],
    ["(S\n (NP the tea))", 'line 2, has the word "tea" without a bracket'],
    ["(S so (A a))", 'line 1, has the word "so" without a bracket'],
    ["(S (NP) (A a))", "line 1, has a bracket with no word"],
  ])("names the line of the fault in %j", (text, message) => {
    expect(() => treesFromBrackets(text, "a.mrg")).toThrow(`a.mrg, ${message}`);
  });
});
