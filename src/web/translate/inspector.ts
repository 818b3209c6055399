import type { Glossary, Translation, Translator, WordAlignment } from "../../index.ts";
import { html } from "../dom.ts";
import { alternativesList } from "./alternatives.ts";
import { excerpt, wordsFor, type Line } from "./analysis.ts";
import { drawSpans, drawTree } from "./derivation.ts";
import { wordCard, wordHint } from "./word-card.ts";

/** A word's alternatives are drawn from this many translations of its line, or from fewer if the line is long. */
const MOST_TRANSLATIONS = 100;
const LEAST_TRANSLATIONS = 5;
const CHARACTERS_TO_LIST = 10_000;
/** A paragraph's whole derivation would be too tall to read. */
const MOST_RULES_DRAWN = 30;

/** Puts another translation in the place of a line's. The focus goes to `word`, if there is one. */
type Replace = (line: Line, translation: Translation, word?: WordAlignment) => void;

/** Explains one line, and one word of it. */
export class Inspector {
  readonly card = html("p", { class: "word-card", role: "status" });
  private readonly spans = html("div");
  private readonly list = html("div");
  private readonly tree = html("div", { role: "group", "aria-label": "Tree of rules", tabindex: 0 });
  private readonly nesting = html("section", { class: "tree" }, html("h2", {}, "How the rules nest"), this.tree);
  readonly element = html(
    "div",
    { class: "inspector", hidden: true },
    html("section", {}, html("h2", {}, "Derivation"), this.spans),
    html("section", {}, html("h2", {}, "Alternatives"), this.list),
    this.nesting,
  );
  private latest?: { line: Line; translations: Promise<Translation[]> };
  private listed?: Translation;
  private turn = 0;

  constructor(private readonly replace: Replace) {}

  clear(): void {
    this.turn++;
    this.element.hidden = true;
    this.card.replaceChildren();
  }

  async show(translator: Translator, glossary: Glossary | undefined, line: Line, word?: WordAlignment): Promise<void> {
    const turn = ++this.turn;
    const translations = await this.translationsOf(translator, glossary, line);
    if (turn !== this.turn) return;

    const chooseForWord = (other: Translation): void =>
      this.replace(line, other, wordsFor(other, word?.sources ?? [])[0]);
    this.card.replaceChildren(
      ...(word ? wordCard({ line, word }, translations, translator, chooseForWord) : [wordHint()]),
    );
    const drawn = { ...line, translation: excerpt(line.translation, MOST_RULES_DRAWN, word) };
    this.spans.replaceChildren(drawSpans(drawn, translator, word));
    const tree = drawTree(drawn);
    this.tree.replaceChildren(tree ?? "");
    this.nesting.hidden = !tree;
    if (this.listed !== line.translation) this.listAlternatives(line, translations, translator.targetLanguage);
    this.element.hidden = false;
  }

  private listAlternatives(line: Line, translations: Translation[], language: string): void {
    this.listed = line.translation;
    const hadFocus = this.list.contains(document.activeElement);
    const choose = (other: Translation): void => this.replace(line, other);
    this.list.replaceChildren(alternativesList(translations, line.translation, language, choose));
    if (hadFocus) this.list.querySelector<HTMLElement>("[aria-pressed=true]")?.focus({ preventScroll: true });
  }

  private translationsOf(translator: Translator, glossary: Glossary | undefined, line: Line): Promise<Translation[]> {
    if (this.latest?.line !== line) {
      const affordable = Math.floor(CHARACTERS_TO_LIST / line.input.length);
      const count = Math.min(Math.max(affordable, LEAST_TRANSLATIONS), MOST_TRANSLATIONS);
      this.listed = undefined;
      this.latest = { line, translations: translator.alternatives(line.input, { count, glossary }) };
    }
    return this.latest.translations;
  }
}
