// Penn Treebank brackets: (S (NP (PRP We)) (VP (VBD left))).
import { InputError } from "../engine/errors.ts";
import { lineBatches, type TextSource } from "./lines.ts";
import type { Tree } from "./tree-svg.ts";

/** The label of the outermost bracket, which many treebanks leave out. */
export const ROOT_LABEL = "ROOT";

const ESCAPES: Record<string, string> = {
  "-LRB-": "(",
  "-RRB-": ")",
  "-LSB-": "[",
  "-RSB-": "]",
  "-LCB-": "{",
  "-RCB-": "}",
};

/** A bare bracket as a word, as in (-LRB- (); a bracket; or a label or word, which may hold no-break spaces. */
const TOKEN = /(?<=\([^\s()]+ )([()])(?=\))|[()]|[^\s()]+(?:\u00a0[^\s()]+)*/g;
const COMMENT = /^\s*(#|;|%|\*|\/\/)/;
const TREE_START = /^\((ROOT\b|TOP\b|\s*\()/;

type Phrase = Required<Tree>;

/** Builds trees from lines, in which they may lie in any way. */
class BracketReader {
  readonly trees: Tree[] = [];
  private readonly open: Phrase[] = [];
  private expectsLabel = false;
  private line = 0;
  private treeLine = 0;

  constructor(private readonly name: string) {}

  read(text: string): void {
    this.line++;
    if (this.open.length === 0 && COMMENT.test(text)) return;
    if (this.open.length && TREE_START.test(text)) this.refuseUnclosed();
    for (const [token, bracketWord] of text.matchAll(TOKEN)) {
      if (token === "(" && !bracketWord) this.openBracket();
      else if (token === ")" && !bracketWord) this.closeBracket();
      else this.addText(token);
    }
  }

  finish(): Tree[] {
    if (this.open.length) this.refuseUnclosed();
    return this.trees;
  }

  private openBracket(): void {
    const parent = this.open.at(-1);
    if (parent?.children[0] && !parent.children[0].children) this.refuseUntagged(parent);
    const node: Phrase = { label: ROOT_LABEL, children: [] };
    if (!parent) this.treeLine = this.line;
    (parent?.children ?? this.trees).push(node);
    this.open.push(node);
    this.expectsLabel = true;
  }

  private closeBracket(): void {
    const node = this.open.pop() ?? this.refuse('has a ")" that closes nothing; remove it, or add its "("');
    if (node.children.length === 0 && this.open.length) {
      this.refuse("has a bracket with no word in it; write each word with its tag, as in (NN tea)");
    }
    this.expectsLabel = false;
  }

  private addText(text: string): void {
    const node =
      this.open.at(-1) ?? this.refuse(`has "${text.slice(0, 40)}" outside any tree; give trees in Penn brackets`);
    if (this.expectsLabel) node.label = text;
    else node.children.push({ label: text.replace(/-[LR][RSC]B-/g, (escape) => ESCAPES[escape]) });
    if (node.children.length > 1) this.refuseUntagged(node);
    this.expectsLabel = false;
  }

  private refuseUntagged({ children }: Phrase): never {
    const word = children.findLast((child) => !child.children)?.label;
    this.refuse(`has the word "${word}" without a bracket of its own; write each word with its tag, as in (NN tea)`);
  }

  private refuseUnclosed(): never {
    this.refuse('begins a tree that is never closed; add the missing ")"', this.treeLine);
  }

  private refuse(problem: string, line = this.line): never {
    throw new InputError(`${this.name}, line ${line}, ${problem}.`);
  }
}

/** Every word of the result is the only child of its tag. Escapes such as -LRB- in words become brackets again. */
export async function readTreebank(source: TextSource): Promise<Tree[]> {
  const reader = new BracketReader(source.name);
  for await (const lines of lineBatches(source)) for (const line of lines) reader.read(line);
  return reader.finish();
}

/** Like `readTreebank`, for a string. */
export function treesFromBrackets(text: string, name = "The text"): Tree[] {
  const reader = new BracketReader(name);
  for (const line of text.split("\n")) reader.read(line);
  return reader.finish();
}

function escapeText(text: string): string {
  if (/^[^\s()]+$/.test(text)) return text;
  return text
    .replaceAll("(", "-LRB-")
    .replaceAll(")", "-RRB-")
    .replace(/^$|^\s|[^\S\u00a0]|\s$/g, "_");
}

/** A tree on one line. */
export function treeBrackets(tree: Tree): string {
  const pieces: string[] = [];
  const pending: (Tree | null)[] = [tree];
  for (let node; (node = pending.pop()) !== undefined;) {
    if (node === null) pieces.push(")");
    else pieces.push(node.children ? " (" : " ", escapeText(node.label));
    if (!node?.children) continue;
    pending.push(null);
    for (let i = node.children.length - 1; i >= 0; i--) pending.push(node.children[i]);
  }
  return pieces.join("").slice(1);
}
