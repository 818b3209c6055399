/** Indentation, and the marks that start a list item, a heading or a quotation. */
const MARGIN = /^\s*(?:(?:[-*+•>]|#{1,6}|\d{1,2}[.)])\s+|[・●○■□◆※]\s*){0,8}/;
const INDENTATION = /^\s*/;

/** Plain texts as the lines to translate, without what lays them out. */
export class TextLines {
  readonly bodies: string[] = [];
  private readonly margins: [before: string, after: string][][];

  /** In tokenized text, every mark is a word. */
  constructor(texts: readonly string[], tokenized: boolean) {
    this.margins = texts.map((text) =>
      text.split("\n").map((line) => {
        const [before] = (tokenized ? INDENTATION : MARGIN).exec(line) as RegExpExecArray;
        const body = line.slice(before.length).trimEnd();
        this.bodies.push(body);
        return [before, line.slice(before.length + body.length)];
      }),
    );
  }

  /** The texts, with a translation in the place of each of the `bodies`. */
  replace(translations: readonly string[]): string[] {
    let next = 0;
    return this.margins.map((lines) =>
      lines.map(([before, after]) => before + translations[next++].trim() + after).join("\n"),
    );
  }
}
