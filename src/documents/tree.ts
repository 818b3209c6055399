// Every format is read into this one kind of tree, translated in place, and written out again.
import { InputError } from "../engine/errors.ts";
import type { LanguagePair } from "../translate/session.ts";

/**
 * How a node behaves among text:
 * - a block parts the text before it from the text after it;
 * - a wrapper holds words of the sentence, and moves with them;
 * - a word is ordered like one, and any text inside it is translated apart;
 * - a figure is a word in the middle of a sentence, but keeps its place at either end;
 * - a mark takes no part in the sentence, and stays before the word that followed it.
 */
export type Role = "block" | "wrapper" | "word" | "figure" | "mark";

export interface Part {
  role: Role;
  /** Markup, written as it is. */
  open: string;
  close: string;
  /** Translating reorders the parts among them and replaces the strings, but moves nothing to another parent. */
  children: Content[];
  /** Its own strings are not to be translated. */
  isKept?: boolean;
  /** A wrapper, such as a link in a menu, that is translated alone unless it is among other words. */
  standsAlone?: boolean;
  /** A mark, such as a footnote's number, that stays after the word that came before it. */
  clings?: boolean;
}

/** A string is text, and never markup. */
export type Content = string | Part;

export interface ParsedDocument {
  roots: Part[];
  /** The document, with the roots as they now are. */
  write(): string;
}

export interface DocumentContext extends LanguagePair {
  /** What to call the document in an error. */
  name: string;
}

export type DocumentReader = (text: string, context: DocumentContext) => ParsedDocument;

/** Browsers stop at the same depth. */
const MAX_DEPTH = 512;

export function checkDepth(depth: number, name: string): void {
  if (depth > MAX_DEPTH) throw new InputError(`${name} nests over ${MAX_DEPTH} levels deep; close its tags.`);
}

export const block = (children: Content[], open = "", close = ""): Part => ({ role: "block", open, close, children });
export const leaf = (role: Role, markup: string): Part => ({ role, open: markup, close: "", children: [] });
export const isBlank = (content: Content): boolean => typeof content === "string" && !content.trim();

/** Joins neighbouring strings, and drops empty ones. */
export function joinStrings(contents: readonly Content[]): Content[] {
  const joined: Content[] = [];
  for (const content of contents) {
    if (typeof content === "string" && typeof joined.at(-1) === "string") joined[joined.length - 1] += content;
    else if (content) joined.push(content);
  }
  return joined;
}

export function textOf({ children }: Part): string {
  return children.map((child) => (typeof child === "string" ? child : textOf(child))).join("");
}

export function writePart(part: Part, escape: (text: string, parent: Part) => string): string {
  let written = part.open;
  for (const child of joinStrings(part.children)) {
    written += typeof child === "string" ? escape(child, part) : writePart(child, escape);
  }
  return written + part.close;
}

/** One of a pair of tags, in a format where they need not nest or even have partners. */
export interface Tag {
  markup: string;
  /** The same for both partners. */
  key: string;
  opens: boolean;
}

export type Token = Content | Tag;

/** Makes a wrapper of each pair of tags, and gives those left over the role `unpaired`. */
export function nest(tokens: Iterable<Token>, unpaired: Role): Content[] {
  const contents: Content[] = [];
  const open: { key: string; index: number }[] = [];
  for (const token of tokens) {
    if (typeof token === "string" || "role" in token) {
      contents.push(token);
      continue;
    }
    const depth = token.opens ? -1 : open.findLastIndex(({ key }) => key === token.key);
    if (depth < 0) {
      if (token.opens && open.length < MAX_DEPTH) open.push({ key: token.key, index: contents.length });
      contents.push(leaf(unpaired, token.markup));
      continue;
    }
    const [{ index }] = open.splice(depth);
    const children = contents.splice(index + 1);
    contents[index] = { role: "wrapper", open: (contents[index] as Part).open, close: token.markup, children };
  }
  return contents;
}

export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Replaces ranges that do not overlap, so that the rest of a file stays as it was. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let edited = "";
  let copied = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    edited += text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return edited + text.slice(copied);
}

/** The line end that a file uses. */
export function lineEndOf(text: string): string {
  return /\r?\n/.exec(text)?.[0] ?? (text.includes("\r") ? "\r" : "\n");
}
