import { InputError } from "../engine/errors.ts";
import type { Tree } from "../formats/tree-svg.ts";

export interface Constituent {
  label: string;
  start: number;
  end: number;
}

/** A tree as the parser learns it and as it is scored: with no root, traces, function tags or indices. */
export interface BareTree {
  words: string[];
  tags: string[];
  /** In post-order. */
  phrases: Constituent[];
}

const TRACE_TAG = "-NONE-";
const ROOT_LABELS = new Set(["ROOT", "TOP", "S1", "VROOT", ""]);

export function bareTree(tree: Tree): BareTree {
  const bare: BareTree = { words: [], tags: [], phrases: [] };
  const path = [{ node: tree, start: 0, visited: 0 }];
  while (path.length) {
    const top = path[path.length - 1];
    const { label, children } = top.node;
    if (!children) throw new InputError(`The word "${label}" has no tag of its own; make it the only child of one.`);
    if (children.length === 1 && !children[0].children) {
      if (label !== TRACE_TAG) {
        bare.words.push(children[0].label);
        bare.tags.push(label.replace(/(?<=.)[-=]\d+$/, ""));
      }
    } else if (top.visited < children.length) {
      path.push({ node: children[top.visited++], start: bare.words.length, visited: 0 });
      continue;
    } else if (top.start < bare.words.length && !ROOT_LABELS.has(label)) {
      bare.phrases.push({ label: label.replace(/^([^-=]+)[-=].*/, "$1"), start: top.start, end: bare.words.length });
    }
    path.pop();
  }
  return bare;
}
