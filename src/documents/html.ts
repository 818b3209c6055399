// HTML fragments and documents. Tags are copied from the file, and only text and some attributes are written anew.
import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import { Parser, type Handler } from "htmlparser2";
import type { TextRange } from "../translate/translation.ts";
import { describeElement, isInline, keepOptionValue, type ElementLike, type ElementPart } from "./elements.ts";
import {
  applyEdits,
  block,
  checkDepth,
  leaf,
  textOf,
  writePart,
  type DocumentContext,
  type ParsedDocument,
} from "./tree.ts";

const ESCAPES = Object.entries({ "&": "&amp;", "<": "&lt;", ">": "&gt;" });
const ENTITY = /(&#?\w+;?)/;
/** A model might drop one of these or put a word for it, so one that is written as an entity is carried through. */
const SIGN = /^[&<>¢-©®°±¶×÷†‡•‰\u20a0-\u2bff]$/;
const WITHOUT_END_TAG = /^(?:img|input|wbr)$/;
/** What the parser passes over: comments, doctypes, processing instructions and end tags without a start. */
const UNPARSED = /<!--[^]*?(?:-->|$)|<\/(\w+)\s*>|[^]+?(?=<!--|<\/|$)/g;

class OpenElement implements ElementLike {
  readonly attributes = new Map<string, TextRange & { value: string }>();
  part!: ElementPart;

  constructor(
    readonly localName: string,
    readonly start: number,
  ) {}

  getAttribute(name: string): string | null {
    return this.attributes.get(name)?.value ?? null;
  }
}

class HtmlReader implements Partial<Handler>, ParsedDocument {
  private readonly root = block([]);
  readonly roots = [this.root];
  private readonly parser = new Parser(this, { decodeEntities: false });
  /** Undefined stands for an element that the parser made up for a lone </p> or </br>. */
  private readonly stack: (OpenElement | undefined)[] = [];
  private readonly edited: OpenElement[] = [];
  /** How the file writes each character that it writes as an entity. */
  private readonly spellings = new Map(ESCAPES);
  private opening?: OpenElement;
  private done = 0;

  constructor(
    private readonly html: string,
    private readonly context: DocumentContext,
  ) {
    this.parser.end(html);
    this.skipTo(html.length);
  }

  onopentagname(name: string): void {
    this.opening = new OpenElement(name, this.html.lastIndexOf("<", this.parser.endIndex - 1));
  }

  onattribute(name: string, raw: string): void {
    const element = this.opening;
    if (!element || element.attributes.has(name)) return;
    const [start, end] = [this.parser.startIndex - element.start, this.parser.endIndex - element.start];
    element.attributes.set(name, { start, end, value: decodeHTMLAttribute(raw) });
  }

  onopentag(_name: string, _attributes: unknown, isImplied: boolean): void {
    const element = this.opening as OpenElement;
    if (isImplied) return void this.stack.push(undefined);
    this.skipTo(element.start);
    element.part = describeElement(element, this.context, this.stack.at(-1)?.part);
    element.part.open = this.take(this.parser.endIndex + 1);
    this.parent.children.push(element.part);
    checkDepth(this.stack.push(element), this.context.name);
  }

  onclosetag(name: string, isImplied: boolean): void {
    const element = this.stack.at(-1);
    if (element?.localName === name) this.close(element, isImplied);
    else if (element) return;
    this.stack.pop();
  }

  ontext(raw: string): void {
    this.skipTo(this.parser.endIndex + 1 - raw.length);
    this.done += raw.length;
    const { children, isKept } = this.parent;
    if (isKept || !raw.includes("&")) return void children.push(raw);
    const pieces = raw.split(ENTITY);
    pieces.forEach((piece, index) => {
      const text = index % 2 ? decodeHTML(piece) : piece;
      const isEntity = text !== piece && [...text].length === 1;
      if (isEntity && !/[\w \t\r\n]/.test(text) && piece.endsWith(";")) this.spellings.set(text, piece);
      const isInWord = /\w$/.test(pieces[index - 1] ?? "") && /^\w/.test(pieces[index + 1] ?? "");
      if (isEntity && /[^\S \t\r\n]/.test(text)) children.push({ ...leaf("mark", ""), children: [text] });
      else children.push(isEntity && SIGN.test(text) && !isInWord ? leaf("word", piece.replace(/;?$/, ";")) : text);
    });
  }

  write(): string {
    const codes = Array.from(this.spellings.keys(), (text) => `\\u{${text.codePointAt(0)?.toString(16)}}`);
    const spelled = new RegExp(`[${codes.join("")}]`, "gu");
    const escape = (text: string): string => text.replace(spelled, (found) => this.spellings.get(found) as string);
    for (const element of this.edited) writeAttributes(element, escape);
    return writePart(this.root, (text, { isKept }) => (isKept ? text : escape(text)));
  }

  private get parent() {
    return this.stack.at(-1)?.part ?? this.root;
  }

  private close(element: OpenElement, isImplied: boolean): void {
    const { part, localName } = element;
    if (!isImplied && this.parser.endIndex >= this.done) {
      this.skipTo(this.html.lastIndexOf("</", this.parser.endIndex));
      part.close = this.take(this.html.indexOf(">", this.parser.endIndex) + 1 || this.html.length);
    } else if (isImplied && isInline(localName) && !WITHOUT_END_TAG.test(localName)) {
      // It may move, so it can no longer count on what followed it to close it.
      part.close = `</${localName}>`;
    }
    // The text is written as UTF-8, whatever it was read as.
    if (localName === "meta") part.open = part.open.replace(/(charset\s*=\s*["']?)(?!utf-8)[\w-]+/i, "$1utf-8");
    keepOptionValue(element, part);
    if (part.attributes.size) this.edited.push(element);
    this.roots.push(...part.attributes.values());
  }

  private take(end: number): string {
    return this.html.slice(this.done, (this.done = end));
  }

  private skipTo(position: number): void {
    if (position <= this.done) return;
    const { children, isKept } = this.parent;
    for (const [markup, strayName] of this.take(position).matchAll(UNPARSED)) {
      if (!isKept && strayName && isInline(strayName.toLowerCase())) continue;
      children.push(leaf(/^<!--[^]*-->$/.test(markup) ? "mark" : "block", markup));
    }
  }
}

function writeAttributes({ part, attributes }: OpenElement, escape: (text: string) => string): void {
  const edits = [...part.attributes].flatMap(([name, translated]) => {
    const [old, value] = [attributes.get(name), textOf(translated)];
    if (value === old?.value) return [];
    const text = `${name}="${escape(value).replaceAll('"', "&quot;")}"`;
    const afterName = part.open.search(/[\s/>]/);
    return [old ? { ...old, text } : { start: afterName, end: afterName, text: ` ${text}` }];
  });
  part.open = applyEdits(part.open, edits);
}

export function read(html: string, context: DocumentContext): ParsedDocument {
  return new HtmlReader(html, context);
}
