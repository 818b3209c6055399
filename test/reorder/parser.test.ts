import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toSequences } from "../../src/engine/sequences.ts";
import { Preorderer } from "../../src/reorder/preorderer.ts";
import { permutationTree } from "../../src/reorder/tree.ts";
import { runtime } from "../support/runtime.ts";
import { bracketedOrders, range } from "./support.ts";

const WORDS = 6;
const TOKENS = WORDS + 2;
const WIDTH = 32;
const ORDERS = [...new Map(bracketedOrders(0, WORDS).map((order) => [order.join(), order])).values()];
const PAIRS = range(TOKENS).flatMap((right) => range(right).map((left) => [left, right]));

/**
 * A section, laid out as docs/reordering.md says, for the one sentence of words 0 to 5. It has a hidden unit for each
 * pair of tokens, and `verdicts(left, right)` says of each of the three events: never (−1), maybe (0) or always (1).
 */
function sectionWith(verdicts) {
  const bytes = [];
  const append = (array) => bytes.push(...new Uint8Array(array.buffer));
  const numbers = (...values) => append(Uint32Array.from(values));
  const list = (array) => {
    numbers(array.length);
    while (bytes.length % 16) bytes.push(0);
    append(array);
  };
  const matrix = (rows, columns, code) => {
    list(new Float32Array((rows * columns) / 16).fill(1));
    list(Int8Array.from(range(rows * columns), (index) => code(Math.floor(index / columns), index % columns)));
  };
  const tokenOfRow = [-1, 0, TOKENS - 1, ...range(WORDS).map((word) => word + 1)];
  numbers(tokenOfRow.length, WIDTH, 0);
  list(Uint16Array.from(range(WORDS), (word) => word + 3));
  matrix(tokenOfRow.length, WIDTH, (row, column) => tokenOfRow[row] === column);
  numbers(WIDTH, 0, WIDTH);
  matrix(WIDTH, 3 * WIDTH, (token, column) => PAIRS[column % WIDTH]?.[Math.floor(column / WIDTH)] === token);
  matrix(16, WIDTH, () => -1);
  matrix(3, WIDTH, (event, unit) => (PAIRS[unit] ? 10 * verdicts(...PAIRS[unit])[event] : 0));
  return Uint8Array.from(bytes);
}

async function parse(verdicts) {
  const preorderer = await Preorderer.load(runtime, sectionWith(verdicts), { threads: 1 });
  return [...(await preorderer.permutations(toSequences([range(WORDS)]))).items];
}

describe("the chart", () => {
  test("finds the order of least Kendall's loss that brute force finds", async () => {
    const wishes = fc.array(fc.integer({ min: -1, max: 1 }), { minLength: TOKENS ** 2, maxLength: TOKENS ** 2 });
    const property = fc.asyncProperty(wishes, async (swaps) => {
      const swapGain = (order) =>
        order
          .flatMap((word, place) =>
            order
              .slice(0, place)
              .filter((earlier) => earlier > word)
              .map((right) => swaps[(word + 1) * TOKENS + right + 1]),
          )
          .reduce((sum, gain) => sum + gain, 0);
      const found = await parse((left, right) => [swaps[left * TOKENS + right], 0, 0]);
      expect(ORDERS).toContainEqual(found);
      expect(swapGain(found)).toBe(Math.max(...ORDERS.map(swapGain)));
    });
    await fc.assert(property, { numRuns: 25 });
  });

  test("finds an order from its neighbours alone", async () => {
    const property = fc.asyncProperty(fc.constantFrom(...ORDERS), async (order) => {
      const tokens = [0, ...order.map((word) => word + 1), TOKENS - 1];
      const follows = (before, after) => (tokens.indexOf(after) === tokens.indexOf(before) + 1 ? 1 : -1);
      expect(await parse((left, right) => [0, follows(left, right), follows(right, left)])).toEqual(order);
    });
    await fc.assert(property, { numRuns: 25 });
  });
});

describe("permutationTree", () => {
  const words = range(WORDS).map(String);
  const leaves = ({ label, children }, invert) => {
    if (!children) return [Number(label)];
    const parts = children.map((child) => leaves(child, invert));
    return (invert && label === "inverted" ? parts.reverse() : parts).flat();
  };
  const nestsItsOwnKind = ({ label, children = [] }) =>
    children.some((child) => child.label === label || nestsItsOwnKind(child));

  test("reads as the sentence, and gives the order when its inverted nodes are turned", () => {
    expect(ORDERS).toHaveLength(394);
    for (const order of ORDERS) {
      const tree = permutationTree(words, order);
      expect([leaves(tree, false), leaves(tree, true), nestsItsOwnKind(tree)]).toEqual([range(WORDS), order, false]);
    }
  });

  test("makes one terminal of words that stay together", () => {
    const terminal = (...labels) => ({ label: "terminal", children: labels.map((label) => ({ label })) });
    expect(permutationTree(["saw", "a", "cat"], [1, 2, 0])).toEqual({
      label: "inverted",
      children: [terminal("saw"), terminal("a", "cat")],
    });
  });

  test("refuses an order that has no tree", () => {
    expect(() => permutationTree(["a", "b", "c", "d"], [1, 3, 0, 2])).toThrow("No bracketing");
  });
});
