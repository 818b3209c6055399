import type { Tree } from "../formats/tree-svg.ts";

/** A node that is still being built. Its words fill the places `first` to `last` of the new order. */
interface Node {
  label: "straight" | "inverted" | "terminal";
  children: Tree[];
  first: number;
  last: number;
}

/**
 * The bracketing transduction grammar tree that puts `words` into the order of `permutation`, one of a Preorderer's.
 * Its leaves are the words in their original order. An inverted node reverses its children, a straight one keeps them,
 * and a terminal holds words that stay together. All binary trees that give one order become the same tree here, since
 * a node takes in children of its own kind. One pass of shift-reduce parsing finds it.
 */
export function permutationTree(words: readonly string[], permutation: ArrayLike<number>): Tree {
  const places = new Int32Array(words.length);
  for (let place = 0; place < words.length; place++) places[permutation[place]] = place;
  const stack: Node[] = [];
  for (let start = 0, end = 1; start < words.length; start = end++) {
    while (places[end] === places[end - 1] + 1) end++;
    const children = words.slice(start, end).map((label) => ({ label }));
    let node: Node = { label: "terminal", children, first: places[start], last: places[end - 1] };
    while (stack.length && areNeighbours(stack[stack.length - 1], node)) node = join(stack.pop() as Node, node);
    stack.push(node);
  }
  if (stack.length > 1) throw new RangeError("No bracketing gives this permutation.");
  return stack.length ? finish(stack[0]) : { label: "terminal", children: [] };
}

const areNeighbours = (left: Node, right: Node): boolean =>
  left.last + 1 === right.first || right.last + 1 === left.first;

const finish = ({ label, children }: Node): Tree => ({ label, children });

/** Reducing early means that only `left` can be of the new node's kind. */
function join(left: Node, right: Node): Node {
  const label = left.last < right.first ? "straight" : "inverted";
  const children = left.label === label ? left.children : [finish(left)];
  children.push(finish(right));
  return { label, children, first: Math.min(left.first, right.first), last: Math.max(left.last, right.last) };
}
