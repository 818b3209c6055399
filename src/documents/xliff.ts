// XLIFF 1.2 and 2. Only missing targets, their states and the target language are written anew.
import { InputError } from "../engine/errors.ts";
import { lineAt } from "../formats/lines.ts";
import { MASK } from "../text/characters.ts";
import { checkDeclaredLanguage } from "./languages.ts";
import { Message } from "./message.ts";
import {
  applyEdits,
  leaf,
  type DocumentContext,
  type Edit,
  type ParsedDocument,
  type Part,
  type Token,
} from "./tree.ts";
import { childElements, escapeXml, parseXml, setAttributes, withAttributes, type XmlElement } from "./xml-tree.ts";

const WRAPPERS = new Set(["g", "pc", "mrk"]);
const OPENERS = new Set(["bpt", "bx", "sc", "sm"]);
const CLOSERS = new Set(["ept", "ex", "ec", "em"]);
const UNTRANSLATED_STATES = new Set(["new", "needs-translation", "initial"]);
const FOR_REVIEW = {
  "trans-unit": { state: "needs-review-translation", "state-qualifier": "mt-suggestion" },
  // Version 2 has no state that asks for review: "translated" is the one before "reviewed".
  segment: { state: "translated", subState: "kakehashi:needs-review" },
};

class XliffReader implements ParsedDocument {
  readonly roots: Part[] = [];
  private readonly edits: (() => Edit)[] = [];

  constructor(
    private readonly xml: string,
    private readonly context: DocumentContext,
  ) {
    const root = parseXml(xml, context.name);
    if (root.localName !== "xliff") {
      throw new InputError(`${context.name} is not XLIFF: it starts with <${root.name}>; check the format.`);
    }
    this.visit(root, true);
  }

  write(): string {
    const edits = this.edits.map((edit) => edit());
    // The text is written as UTF-8, whatever it was read as.
    return applyEdits(this.xml, edits).replace(/^(\s*<\?xml[^>]*encoding\s*=\s*["'])(?!utf-8)[\w-]+/i, "$1UTF-8");
  }

  private visit(element: XmlElement, inherited: boolean): void {
    const { localName, attributes } = element;
    const isWanted = attributes.translate ? attributes.translate !== "no" : inherited;
    if (attributes.srcLang) this.checkLanguages(element, "srcLang", "trgLang");
    else if (localName === "file" && attributes["source-language"]) {
      this.checkLanguages(element, "source-language", "target-language");
    }
    if (localName !== "trans-unit" && localName !== "segment") {
      for (const child of childElements(element)) this.visit(child, isWanted);
    } else if (isWanted && attributes.approved !== "yes") this.addUnit(element);
  }

  private checkLanguages(element: XmlElement, source: string, target: string): void {
    checkDeclaredLanguage(this.context, "source", element.attributes[source]);
    checkDeclaredLanguage(this.context, "target", element.attributes[target]);
    if (element.attributes[target]) return;
    this.edits.push(() => setAttributes(this.xml, element, { [target]: this.context.targetLanguage }));
  }

  private addUnit(unit: XmlElement): void {
    const { xml } = this;
    const find = (name: string): XmlElement | undefined =>
      childElements(unit).find(({ localName }) => localName === name);
    const [source, target] = [find("seg-source") ?? find("source"), find("target")];
    if (!source || !this.inner(source).trim() || (target && this.isTranslation(target, source, unit))) return;

    const embedded: Token[] = [];
    const where = (): string => `${this.context.name}, line ${lineAt(xml, source.start)},`;
    const text = this.flatten(source, embedded);
    const isWrapped =
      text.includes("\n") && ![unit, source].some(({ attributes }) => attributes["xml:space"] === "preserve");
    const message = new Message(isWrapped ? text.replace(/\s*\n[ \t]+/g, " ") : text, {
      where,
      embedded,
      escape: escapeXml,
    });
    this.roots.push(message.root);

    const isSegment = unit.localName === "segment";
    if (isSegment) this.edits.push(() => setAttributes(xml, unit, FOR_REVIEW.segment));
    const name = source.name.replace(/[^:]+$/, "target");
    const tag = target ? xml.slice(target.start, target.contentStart).replace(/\s*\/>$/, ">") : `<${name}>`;
    const open = isSegment ? tag : withAttributes(tag, FOR_REVIEW["trans-unit"]);
    const indent = target ? "" : (/(?:\r\n?|\n)[ \t]*$/.exec(xml.slice(unit.contentStart, source.start))?.[0] ?? "");
    const { start, end } = target ?? { start: source.end, end: source.end };
    this.edits.push(() => ({ start, end, text: `${indent}${open}${message.write()}</${name}>` }));
  }

  private inner({ contentStart, contentEnd }: XmlElement): string {
    return this.xml.slice(contentStart, contentEnd);
  }

  /** Some tools fill a new target with a copy of the source, or with its empty segments. */
  private isTranslation(target: XmlElement, source: XmlElement, unit: XmlElement): boolean {
    const isNew = UNTRANSLATED_STATES.has(target.attributes.state ?? unit.attributes.state ?? "");
    const content = this.inner(target);
    return content.replace(/<\/?mrk\b[^>]*>/g, "").trim() !== "" && !(isNew && content === this.inner(source));
  }

  /** An element's text, with a MASK for each tag, which is added to `tokens`. */
  private flatten(element: XmlElement, tokens: Token[]): string {
    const add = (token: Token): string => (tokens.push(token), MASK);
    const pieces = element.children.map((child) => {
      if (typeof child === "string") return child.replaceAll(MASK, add);
      const { localName, attributes, start, contentStart, contentEnd, end } = child;
      const isKept = attributes.translate === "no" || attributes.mtype === "protected";
      if (!WRAPPERS.has(localName) || isKept || contentEnd === end) return add(this.code(child));
      const tag = (markup: string, opens: boolean): Token =>
        attributes.mtype === "seg" ? leaf("block", markup) : { markup, key: `${localName} ${start}`, opens };
      const open = add(tag(this.xml.slice(start, contentStart), true));
      return open + this.flatten(child, tokens) + add(tag(this.xml.slice(contentEnd, end), false));
    });
    return pieces.join("");
  }

  /** An element that stands for the original's markup: a placeholder, or one of a pair. */
  private code({ localName, attributes, start, end }: XmlElement): Token {
    const markup = this.xml.slice(start, end);
    const { id = "", rid, startRef, ctype } = attributes;
    if (OPENERS.has(localName) || CLOSERS.has(localName)) {
      return { markup, key: `code ${startRef ?? rid ?? id}`, opens: OPENERS.has(localName) };
    }
    // Angular writes both ends of an element as placeholders.
    const [, side, key] = /^(START|CLOSE)_(.*?)(?:_\d+)?$/.exec(id) ?? [];
    return side ? { markup, key, opens: side === "START" } : leaf(ctype === "lb" ? "block" : "word", markup);
  }
}

export function read(xml: string, context: DocumentContext): ParsedDocument {
  return new XliffReader(xml, context);
}
