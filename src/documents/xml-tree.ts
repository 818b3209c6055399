// An XML file as a tree that knows where each tag lies in the text.
import { createXmlParser } from "../formats/xml.ts";
import { checkDepth, type Edit } from "./tree.ts";

export interface XmlElement {
  /** With its prefix, if it has one. */
  name: string;
  localName: string;
  attributes: Record<string, string | undefined>;
  children: (string | XmlElement)[];
  start: number;
  contentStart: number;
  contentEnd: number;
  end: number;
}

export function parseXml(xml: string, fileName: string): XmlElement {
  const parser = createXmlParser(fileName);
  const stack: XmlElement[] = [];
  let root: XmlElement | undefined;
  const addText = (text: string): void => void stack.at(-1)?.children.push(text);
  const tagStart = (): number => xml.lastIndexOf("<", parser.position - 1);
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ name, attributes }) => {
    const [start, end] = [tagStart(), parser.position];
    const places = { start, contentStart: end, contentEnd: end, end };
    const element = { name, localName: name.replace(/.*:/, ""), attributes, children: [], ...places } as XmlElement;
    stack.at(-1)?.children.push(element);
    root ??= element;
    checkDepth(stack.push(element), fileName);
  });
  parser.on("closetag", ({ isSelfClosing }) => {
    const element = stack.pop() as XmlElement;
    if (!isSelfClosing) [element.contentEnd, element.end] = [tagStart(), parser.position];
  });
  parser.write(xml).close();
  return root as XmlElement;
}

export function childElements({ children }: XmlElement): XmlElement[] {
  return children.filter((child) => typeof child !== "string");
}

/** Control characters, which XML cannot hold, become spaces. */
export function escapeXml(text: string): string {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return escaped.replace(/[^\t\n\r -\ufffd]/g, " ");
}

/** A start tag with some attributes set. Their values must need no escaping. */
export function withAttributes(tag: string, values: Record<string, string>): string {
  const missing = new Map(Object.entries(values));
  const replaced = tag.replace(/([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')/g, (attribute, name: string) =>
    missing.delete(name) ? `${name}="${values[name]}"` : attribute,
  );
  const added = Array.from(missing, ([name, value]) => ` ${name}="${value}"`).join("");
  return replaced.replace(/\s*\/?>$/, (end) => added + end);
}

export function setAttributes(xml: string, { start, contentStart }: XmlElement, values: Record<string, string>): Edit {
  return { start, end: contentStart, text: withAttributes(xml.slice(start, contentStart), values) };
}
