// Translates a live page. Its own elements and text nodes are moved and changed, never replaced or parsed from text.
import { UsageError } from "../engine/errors.ts";
import type { LineOptions } from "../translate/pipeline.ts";
import type { LanguagePair, Session } from "../translate/session.ts";
import { describeElement, keepOptionValue, type ElementPart } from "./elements.ts";
import { translateParts } from "./translate-parts.ts";
import { block, joinStrings, leaf, textOf, type Part } from "./tree.ts";

export interface ElementTranslation {
  /** Puts back the original text, except where the page has changed it since. */
  undo(): void;
}

const NodeType = { element: 1, text: 3 };
const isText = (node: Node): node is Text => node.nodeType === NodeType.text;
const isElement = (node: Node): node is Element => node.nodeType === NodeType.element;

/** The children of one element at one time. */
class Children {
  readonly nodes: ChildNode[];
  private readonly texts: (string | null)[];

  constructor(private readonly parent: Element) {
    this.nodes = [...parent.childNodes];
    this.texts = this.nodes.map(({ nodeValue }) => nodeValue);
  }

  get areCurrent(): boolean {
    const now = new Children(this.parent);
    const isSame = (node: Node, index: number): boolean =>
      node === now.nodes[index] && this.texts[index] === now.texts[index];
    return now.nodes.length === this.nodes.length && this.nodes.every(isSame);
  }

  /** Undoes the change from these children to `later`, keeping whatever the page has done since. */
  restore(later: Children): void {
    const isUntouched = later.areCurrent;
    const originals = new Map(this.nodes.map((node, index) => [node, this.texts[index]]));
    later.nodes.forEach((node, index) => {
      if (!originals.has(node)) node.remove();
      else if (isText(node) && node.data === later.texts[index]) node.data = originals.get(node) as string;
    });
    const remaining = this.nodes.filter((node) => node.parentNode === this.parent);
    if (isUntouched || remaining.length === this.parent.childNodes.length) arrange(this.parent, remaining);
  }
}

/** Moving an element can reset it, so text is moved around the elements that are already in order. */
function arrange(parent: Element, nodes: readonly ChildNode[]): void {
  let next: ChildNode | null = parent.firstChild;
  for (const node of nodes) {
    if (!isText(node)) while (next && isText(next)) next = next.nextSibling;
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** An element, as it was when it was read. */
interface Reading {
  element: Element;
  part: ElementPart;
  children: Children;
  values: Map<string, string | null>;
  /** The elements that share its sentences. */
  group: Reading[];
}

class Page {
  readonly readings: Reading[] = [];
  private readonly nodes = new Map<Part, ChildNode>();

  constructor(private readonly languages: LanguagePair) {}

  read(element: Element, parent?: ElementPart, parentGroup: Reading[] = []): ElementPart {
    const part = describeElement(element, this.languages, parent);
    const group = part.role === "wrapper" ? parentGroup : [];
    const children = new Children(element);
    part.children = children.nodes.map((node) => {
      if (isText(node)) return node.data;
      const child = isElement(node) ? this.read(node, part, group) : leaf("mark", "");
      this.nodes.set(child, node);
      return child;
    });
    keepOptionValue(element, part);
    const values = new Map(Array.from(part.attributes.keys(), (name) => [name, element.getAttribute(name)]));
    const reading = { element, part, children, values, group };
    group.push(reading);
    this.readings.push(reading);
    return part;
  }

  /** Shows the translation, except of what the page changed meanwhile, and returns the steps that undo that. */
  write(): (() => void)[] {
    const stale = new Set(this.readings.filter(({ children }) => !children.areCurrent).map(({ group }) => group));
    return this.readings.flatMap((reading) => [
      ...writeAttributes(reading),
      ...(stale.has(reading.group) || reading.part.isKept ? [] : [this.writeChildren(reading)]),
    ]);
  }

  /** Frameworks keep hold of their text nodes, so these are used again, and any to spare are left empty. */
  private writeChildren({ element, part, children }: Reading): () => void {
    const spare = children.nodes.filter(isText).reverse();
    const nodes = joinStrings(part.children).map((child) => {
      if (typeof child !== "string") return this.nodes.get(child) as ChildNode;
      const node = spare.pop() ?? element.ownerDocument.createTextNode("");
      if (node.data !== child) node.data = child;
      return node;
    });
    for (const node of spare.reverse()) node.data = "";
    arrange(element, [...nodes, ...spare]);
    const translated = new Children(element);
    return () => children.restore(translated);
  }
}

function writeAttributes({ element, part, values }: Reading): (() => void)[] {
  return [...part.attributes].flatMap(([name, translated]) => {
    const [before, after] = [values.get(name) ?? null, textOf(translated)];
    const replace = (from: string | null, to: string | null): void => {
      if (element.getAttribute(name) !== from || from === to) return;
      if (to === null) element.removeAttribute(name);
      else element.setAttribute(name, to);
    };
    replace(before, after);
    return [() => replace(after, before)];
  });
}

function describeAncestors({ parentElement: parent }: Element, languages: LanguagePair): ElementPart | undefined {
  return parent ? describeElement(parent, languages, describeAncestors(parent, languages)) : undefined;
}

export async function translateElement(
  session: Session,
  root: Element,
  options: LineOptions,
): Promise<ElementTranslation> {
  if (root?.nodeType !== NodeType.element) throw new UsageError("Give an element to translate, such as document.body.");
  const page = new Page(session.languages);
  const part = page.read(root, describeAncestors(root, session.languages));
  const attributes = page.readings.flatMap((reading) => [...reading.part.attributes.values()]);
  await translateParts(session, [block([part]), ...attributes], options);
  options.signal?.throwIfAborted();
  const steps = page.write();
  return { undo: () => steps.splice(0).forEach((step) => step()) };
}
