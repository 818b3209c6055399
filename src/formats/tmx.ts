// Translation Memory eXchange, versions 1.1 to 1.4.
import type { SaxesTag } from "saxes";
import { InputError } from "../engine/errors.ts";
import { findSides, type Languages } from "./columns.ts";
import type { Pair } from "./corpus.ts";
import { decodeText, type TextSource } from "./lines.ts";
import { createXmlParser } from "./xml.ts";

/** These hold the markup of the original document, not its text. */
const CODES = new Set(["bpt", "ept", "it", "ph", "ut"]);
/** A code that the application fills in is a word of the sentence. */
const PLACEHOLDER = /^(?:\{+[\w.]+\}+|%[\d$]*[a-z@])$/;
const LINE_BREAK = /^<br|^\\[nt]$/i;
/** OmegaT writes its stand-ins for markup, such as <a0> and <br1/>, as text. */
const OMEGAT_TAG = /<\/?[a-z]+\d+\/?>/gi;

/** Collects the pairs as the parser meets their parts. */
class Units {
  readonly pairs: Pair[] = [];
  readonly codes = new Set<string>();
  count = 0;
  private isOmegaT = false;
  private variants = new Map<string, string>();
  private language = "";
  private segment?: string;
  private code = "";
  private codeDepth = 0;
  private readonly sides = new Map<string, number[] | undefined>();

  constructor(private readonly languages: Languages) {}

  open({ name, attributes }: SaxesTag): void {
    if (name === "header") this.isOmegaT = /omegat/i.test(String(attributes.creationtool));
    else if (name === "tuv") this.codes.add((this.language = String(attributes["xml:lang"] ?? attributes.lang)));
    else if (name === "seg") this.segment = "";
    else if (CODES.has(name) && this.codeDepth++ === 0) this.code = "";
  }

  text(text: string): void {
    if (this.codeDepth) this.code += text;
    else if (this.segment !== undefined) this.segment += text;
  }

  close({ name }: SaxesTag): void {
    if (name === "tu") this.endUnit();
    else if (name === "seg") this.endSegment();
    else if (CODES.has(name) && --this.codeDepth === 0) {
      this.text(PLACEHOLDER.test(this.code) ? this.code : LINE_BREAK.test(this.code) ? " " : "");
    }
  }

  private endSegment(): void {
    let text = this.segment ?? "";
    if (this.isOmegaT) text = text.replace(OMEGAT_TAG, (tag) => (LINE_BREAK.test(tag) ? " " : ""));
    if (!this.variants.has(this.language)) this.variants.set(this.language, text.replace(/[ \t\r\n]+/g, " ").trim());
    this.segment = undefined;
  }

  private endUnit(): void {
    const codes = [...this.variants.keys()];
    if (!this.sides.has(codes.join())) this.sides.set(codes.join(), findSides(codes, this.languages));
    const [source, target] = this.sides.get(codes.join())?.map((side) => this.variants.get(codes[side])) ?? [];
    this.pairs.push([source ?? "", target ?? ""]);
    if (source !== undefined) this.count++;
    this.variants.clear();
  }
}

/** A pair for each unit. One that lacks either language gives an empty pair, so that training counts it. */
export async function* tmxPairs(source: TextSource, languages: Languages): AsyncGenerator<Pair[]> {
  const units = new Units(languages);
  const parser = createXmlParser(source.name);
  parser.on("opentag", (tag) => units.open(tag));
  parser.on("text", (text) => units.text(text));
  parser.on("cdata", (text) => units.text(text));
  parser.on("closetag", (tag) => units.close(tag));
  for await (const text of decodeText(source)) {
    parser.write(text);
    yield units.pairs.splice(0);
  }
  parser.close();
  if (units.count) return;
  const found = units.codes.size ? `its languages are ${[...units.codes].join(", ")}` : "check that it is a TMX file";
  throw new InputError(`${source.name} has no unit in both ${languages.from} and ${languages.to}; ${found}.`);
}
