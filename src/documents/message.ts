// An application's string: text with placeholders, tags and ICU choices in it.
import { parse, TYPE, type MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { InputError } from "../engine/errors.ts";
import { MASK } from "../text/characters.ts";
import { LINK, PRINTF } from "../text/verbatim.ts";
import { findAccelerator, withAccelerator, type Accelerator } from "./accelerator.ts";
import { block, leaf, nest, writePart, type Content, type Part, type Token } from "./tree.ts";

const ICU = /(?<!\{)\{\s*[\w.]+\s*,\s*(?:plural|select|selectordinal)\s*,/;
const C_CONVERSION = String.raw`[-+#0']{0,5}[\d*]{0,4}(?:\.[\d*]+)?[hlLqjzt]{0,2}[diuoxXfFeEgGcsp](?![a-z])`;
/** Apple's, Ruby's and C's, beyond those that are recognized in any text. */
const RARER_PRINTF = String.raw`%(?:\d+\$)?(?:#@\w+@|<\w+>[a-z]|${C_CONVERSION})`;
const PLACEHOLDER = [
  String.raw`[$%#]?\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}`,
  // i18next's and Vue's references to other strings, Chrome's and PHP's variables, and Laravel's.
  String.raw`\$t\([^()]*\)|@(?:\.\w+)?:\w+(?:\.\w+)*|\$\w+\$|\$[A-Za-z_]\w*|\$\d(?![\d.,])|(?<![^\s(])[:][a-z_]+`,
  String.raw`&#?\w+;|\([&_]\w\)|<[^\s<>][^<>]{0,200}>|[{}<>]`,
].join("|");
const SYNTAX = new RegExp(
  [
    String.raw`(?<boundary>\r?\n|\t|\\n| \| |<\/?(?:br|p|div|li|ul|ol|h\d)\b[^<>]*>)`,
    String.raw`<(?<slash>\/?)(?<tag>[\w:.-]+)(?:\s[^<>]*)?(?<!\/)>`,
    `${LINK}|(?<printf>${PRINTF}|${RARER_PRINTF})|${PLACEHOLDER}|(?<percent>%)|${MASK}`,
  ].join("|"),
  "g",
);
/** In ICU, an apostrophe before a brace or # starts text that is taken as it is. */
const ICU_QUOTED = /('[{}#](?:[^']|'')*'?)/;
const LOOKALIKES: Record<string, string> = { "{": "｛", "}": "｝", "<": "＜", ">": "＞", "%": "％", "#": "＃" };

export interface MessageOptions {
  /** Names the string in an error. */
  where(): string;
  /** What each MASK in the text stands for, in order. */
  embedded?: readonly Token[];
  /** How the file around the string writes text. */
  escape?(text: string): string;
  /** Whether it is known to go through printf, even with no placeholder. */
  isPrintf?: boolean;
}

export class Message {
  readonly root: Part;
  private readonly escape: (text: string) => string;
  private readonly embedded: Iterator<Token, undefined>;
  private readonly isIcu: boolean;
  private readonly doublesApostrophes: boolean;
  private readonly isPrintf: boolean;
  private readonly accelerator?: Accelerator;

  constructor(
    private readonly text: string,
    { where, embedded = [], escape = (text) => text, isPrintf = false }: MessageOptions,
  ) {
    this.escape = escape;
    this.embedded = embedded.values();
    this.isIcu = ICU.test(text);
    this.doublesApostrophes = text.includes("''") && text.includes("{");
    this.isPrintf = isPrintf || [...text.matchAll(SYNTAX)].some(({ groups }) => groups?.printf);
    this.accelerator = this.isIcu ? undefined : findAccelerator(text);
    this.root = block(
      this.isIcu ? this.readIcu(parseIcu(text, where)) : nest(this.tokens(this.accelerator?.label ?? text), "word"),
    );
  }

  /** All the syntax of the source is in the parts, so any in the text is new, and is made harmless. */
  write(): string {
    const { root, accelerator } = this;
    if (accelerator && writePart(root, String) === accelerator.label) return this.escape(this.text);
    return writePart(accelerator ? block(withAccelerator(root.children, accelerator)) : root, (text) => {
      let safe = text.replace(this.isIcu ? /[{}<>#]/g : /[{}<>]/g, (sign) => LOOKALIKES[sign]);
      safe = this.isPrintf ? safe.replaceAll("%", "%%") : safe.replace(/%(?=[sd@])/g, LOOKALIKES["%"]);
      if (this.doublesApostrophes) safe = safe.replaceAll("'", "''");
      else if (this.isIcu || (this.text.includes("{") && !/'(?:\{|$)/.test(this.text))) safe = safe.replace(/'$/, "’");
      return this.escape(safe);
    });
  }

  private *tokens(text: string): Generator<Token> {
    const plain = (piece: string): string => (this.doublesApostrophes ? piece.replaceAll("''", "'") : piece);
    let done = 0;
    for (const { 0: syntax, index, groups = {} } of text.matchAll(SYNTAX)) {
      if (groups.percent && !this.isPrintf) continue;
      yield plain(text.slice(done, index));
      done = index + syntax.length;
      if (syntax === MASK) yield this.embedded.next().value ?? MASK;
      else if (groups.tag) yield { markup: this.markup(syntax), key: groups.tag, opens: !groups.slash };
      else yield leaf(groups.boundary ? "block" : "word", this.markup(syntax));
    }
    yield plain(text.slice(done));
  }

  /** Syntax as the file writes it, with any of the file's own tags that lie inside it. */
  private markup(syntax: string): string {
    return this.escape(syntax).replaceAll(MASK, () => {
      const token = this.embedded.next().value ?? MASK;
      if (typeof token === "string") return token;
      return "role" in token ? writePart(token, this.escape) : token.markup;
    });
  }

  private readIcu(elements: readonly MessageFormatElement[]): Content[] {
    return nest(
      elements.flatMap((element): Token[] => {
        const [start, end] = offsetsOf(element);
        const source = this.text.slice(start, end);
        if (element.type === TYPE.plural || element.type === TYPE.select)
          return [this.readChoice(element.options, start, end)];
        if (element.type !== TYPE.literal) return [leaf("word", this.markup(source))];
        return source
          .split(new RegExp(`(?<!')${ICU_QUOTED.source}|(#)`))
          .flatMap((piece, index) =>
            !piece ? [] : index % 3 ? [leaf("word", this.markup(piece))] : [...this.tokens(piece)],
          );
      }),
      "word",
    );
  }

  /** The choice is one word of the sentence around it, and each of its branches a text of its own. */
  private readChoice(
    options: Record<string, Located & { value: MessageFormatElement[] }>,
    start: number,
    end: number,
  ): Part {
    let done = start;
    const branches = Object.values(options).sort((a, b) => offsetsOf(a)[0] - offsetsOf(b)[0]);
    const children = branches.map((branch) => {
      const [opening, closing] = offsetsOf(branch);
      const open = this.markup(this.text.slice(done, opening + 1));
      done = closing - 1;
      return block(this.readIcu(branch.value), open);
    });
    return { role: "word", open: "", close: this.markup(this.text.slice(done, end)), children };
  }
}

type Located = Pick<MessageFormatElement, "location">;

function offsetsOf({ location }: Located): [start: number, end: number] {
  return [location?.start.offset ?? 0, location?.end.offset ?? 0];
}

function parseIcu(text: string, where: () => string): MessageFormatElement[] {
  try {
    return parse(text, {
      captureLocation: true,
      ignoreTag: true,
      requiresOtherClause: false,
      shouldParseSkeletons: false,
    });
  } catch (error) {
    const cause = (error as Error).message.toLowerCase().replaceAll("_", " ");
    throw new InputError(`${where()} is not a valid ICU message (${cause}); check its braces and apostrophes.`);
  }
}
