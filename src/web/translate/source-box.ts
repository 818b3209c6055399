import type { TextRange } from "../../index.ts";
import { html, type Child } from "../dom.ts";
import { inOrder, slice } from "./analysis.ts";

/** The text box. An unseen copy of its text lies behind it, which gives it its height and carries the highlights. */
export class SourceBox {
  readonly field = html("textarea", { id: "source", rows: 1, dir: "auto", spellcheck: "false", autocomplete: "off" });
  private readonly backdrop = html("div", { "aria-hidden": "true", dir: "auto" });
  readonly element = html("div", { class: "source-box passage" }, this.backdrop, this.field);

  /** `onChange` waits for an input method to finish: the letters that it shows on the way are not the text yet. */
  constructor(onChange: () => void) {
    this.field.placeholder = "Type or paste some text";
    this.field.addEventListener("input", (event) => {
      this.highlight([]);
      if (!(event as InputEvent).isComposing) onChange();
    });
    this.field.addEventListener("compositionend", onChange);
  }

  get text(): string {
    return this.field.value;
  }

  set text(text: string) {
    this.field.value = text;
    this.highlight([]);
  }

  highlight(ranges: readonly TextRange[], offset = 0): void {
    const parts: Child[] = [];
    let position = 0;
    for (const { start, end } of inOrder(ranges)) {
      const word = { start: offset + start, end: offset + end };
      parts.push(this.text.slice(position, word.start), html("mark", {}, slice(this.text, word)));
      position = word.end;
    }
    // Without the last break, an empty last line would have no height.
    this.backdrop.replaceChildren(...parts, this.text.slice(position), "\n");
  }
}
