import fc from "fast-check";
import { expect, test } from "vitest";
import { openText } from "../../src/cli/files.ts";
import { toSequences } from "../../src/engine/sequences.ts";
import { packLink, parseLinks } from "../../src/formats/links.ts";
import { readSourceLinks } from "../../src/reorder/links.ts";
import { scoreOrders } from "../../src/reorder/score.ts";
import { describeWith, shared, sharedLines } from "../support/needs.ts";
import { runtime } from "../support/runtime.ts";
import { range } from "./support.ts";

const score = (order, links) => scoreOrders(runtime, toSequences([order]), toSequences([parseLinks(links, "")]));

test.each([
  ["the target's order", [2, 0, 1], "0-1 1-2 2-0", 1, 1],
  ["its reverse", [2, 1, 0], "0-0 1-1 2-2", 0, 0],
  ["one word out of place", [0, 1, 2], "0-1 1-2 2-0", 1 / 3, 1 / 4],
  ["words that share a target word, in any order", [1, 0, 2], "0-0 1-0 2-1", 1, 1],
  ["a word between two that share one, which ties with them", [0, 1, 2, 3], "0-1 1-2 2-1 3-0", 0, 2 / 5],
  ["an unaligned word, which goes with the next", [1, 2, 0], "0-1 2-0", 1, 1],
  ["an unaligned last word, which goes with the one before", [1, 2, 0], "0-1 1-0", 1, 1],
  ["a sentence whose words all tie", [1, 0], "", 1, 1],
])("scores %s", async (_, order, links, tau, chunk) => {
  expect(await score(order, links)).toEqual({ tau: expect.closeTo(tau), chunk: expect.closeTo(chunk) });
});

test("gives one-to-one links their own order's full marks, and its reverse none", async () => {
  const property = fc.asyncProperty(fc.shuffledSubarray(range(9), { minLength: 9 }), async (order) => {
    const links = toSequences([order.map(packLink).sort((a, b) => a - b)]);
    expect(await scoreOrders(runtime, toSequences([order]), links)).toEqual({ tau: 1, chunk: 1 });
    expect(await scoreOrders(runtime, toSequences([order.toReversed()]), links)).toEqual({ tau: 0, chunk: 0 });
  });
  await fc.assert(property, { numRuns: 10 });
});

test("refuses orders and links that do not fit", async () => {
  await expect(score([0, 0], "0-0")).rejects.toThrow("Order 1 is not a permutation");
  await expect(score([0, 1], "2-0")).rejects.toThrow("Sentence 1 has 2 words but a link from word 2");
  await expect(scoreOrders(runtime, toSequences([[0]]), toSequences([]))).rejects.toThrow("links for 0");
});

describeWith(["data"], "the reference's test set", () => {
  test("has the losses that evaluate-lader counts in its own order", async () => {
    const orders = toSequences(sharedLines("reference/reorder/test.ja").map((line) => range(line.split(" ").length)));
    const links = await readSourceLinks(openText(shared("reference/reorder/test.align")));
    expect(await scoreOrders(runtime, orders, links)).toEqual({ tau: 1 - 16617 / 44588, chunk: 1 - 3139 / 12192 });
  });
});
