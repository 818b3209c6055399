import type { WordAlignment } from "../../index.ts";
import { html, moveByArrows, setTabStop, type Child } from "../dom.ts";
import { slice, type Line } from "./analysis.ts";

export interface Pointed {
  line: Line;
  word: WordAlignment;
}

/** The translation, whose words can be pointed at. One that was clicked or focused stays chosen when the mouse leaves. */
export class TargetBox {
  readonly element = html("div", { id: "target", class: "passage", role: "group", "aria-labelledby": "target-label" });
  private readonly words = new Map<HTMLElement, Pointed>();
  private chosen?: HTMLElement;

  constructor(private readonly onPoint: (pointed: Pointed) => void) {
    const { element } = this;
    // Not pointerover, which also fires when words change under a mouse at rest.
    element.addEventListener("pointermove", ({ target }) => this.point(target as HTMLElement));
    element.addEventListener("pointerleave", () => this.point(this.chosen));
    element.addEventListener("focusin", ({ target }) => this.choose(target as HTMLElement));
    element.addEventListener("keydown", (event) => moveByArrows(event, [...this.words.keys()]));
  }

  show(lines: readonly Line[]): void {
    this.words.clear();
    this.chosen = undefined;
    this.element.replaceChildren(...lines.map((line) => this.render(line)));
    const items = [...this.words.keys()];
    setTabStop(items, items[0]);
  }

  focus(word: WordAlignment): void {
    for (const [item, pointed] of this.words) if (pointed.word === word) item.focus();
  }

  private render(line: Line): HTMLElement {
    const { text, alignment } = line.translation;
    const parts: Child[] = [];
    let position = 0;
    for (const word of alignment.filter(({ target }) => target.start < target.end)) {
      const item = html("span", { role: "button" }, slice(text, word.target));
      this.words.set(item, { line, word });
      parts.push(text.slice(position, word.target.start), item);
      position = word.target.end;
    }
    return html("div", { dir: "auto" }, ...parts, text ? text.slice(position) : html("br"));
  }

  private choose(item: HTMLElement): void {
    this.chosen = item;
    setTabStop([...this.words.keys()], item);
    this.point(item);
  }

  private point(item?: HTMLElement): void {
    const pointed = item && this.words.get(item);
    if (!pointed || item.classList.contains("pointed")) return;
    this.element.querySelector(".pointed")?.classList.remove("pointed");
    item.classList.add("pointed");
    this.onPoint(pointed);
  }
}
