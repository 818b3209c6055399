import type { Translation, Translator, WordAlignment } from "../../index.ts";
import { html } from "../dom.ts";
import { alternativesList } from "./alternatives.ts";
import { wordsFor, type Line } from "./analysis.ts";
import { drawSpans, drawTree } from "./derivation.ts";
import { wordCard, wordHint } from "./word-card.ts";

/** A word's alternatives are drawn from this many translations of its line, or from fewer if the line is long. */
const MOST_TRANSLATIONS = 100;
const LEAST_TRANSLATIONS = 5;
const CHARACTERS_TO_LIST = 10_000;

/** Puts another translation in the place of a line's. The focus goes to `word`, if there is one. */
type Replace = (line: Line, translation: Translation, word?: WordAlignment) => void;

/** Explains one line, and one word of it. */
export class Inspector {
  readonly card = html("p", { class: "word-card", role: "status" });
  private readonly spans = html("div");
  private readonly list = html("div");
  private readonly tree = html("div", { class: "tree", role: "group", "aria-label": "Tree of rules", tabindex: 0 });
  readonly element = html(
    "div",
    { class: "inspector", hidden: true },
    html("section", {}, html("h2", {}, "Derivation"), this.spans),
    html("section", {}, html("h2", {}, "Alternatives"), this.list),
    this.tree,
  );
  private latest?: { line: Line; translations: Promise<Translation[]> };
  private turn = 0;

  constructor(private readonly replace: Replace) {}

  clear(): void {
    this.turn++;
    this.element.hidden = true;
    this.card.replaceChildren();
  }

  async show(translator: Translator, line: Line, word?: WordAlignment): Promise<void> {
    const turn = ++this.turn;
    const translations = await this.translationsOf(translator, line);
    if (turn !== this.turn) return;

    const chooseForWord = (other: Translation): void =>
      this.replace(line, other, wordsFor(other, word?.sources ?? [])[0]);
    this.card.replaceChildren(
      ...(word ? wordCard({ line, word }, translations, translator, chooseForWord) : [wordHint()]),
    );
    this.spans.replaceChildren(drawSpans(line, translator, word));
    const tree = drawTree(line);
    this.tree.replaceChildren(tree ?? "");
    this.tree.hidden = !tree;

    const hadFocus = this.list.contains(document.activeElement);
    const choose = (other: Translation): void => this.replace(line, other);
    this.list.replaceChildren(alternativesList(translations, line.translation, translator.targetLanguage, choose));
    if (hadFocus) this.list.querySelector<HTMLElement>("[aria-pressed=true]")?.focus({ preventScroll: true });
    this.element.hidden = false;
  }

  private translationsOf(translator: Translator, line: Line): Promise<Translation[]> {
    if (this.latest?.line !== line) {
      const affordable = Math.floor(CHARACTERS_TO_LIST / line.input.length);
      const count = Math.min(Math.max(affordable, LEAST_TRANSLATIONS), MOST_TRANSLATIONS);
      this.latest = { line, translations: translator.alternatives(line.input, { count }) };
    }
    return this.latest.translations;
  }
}
