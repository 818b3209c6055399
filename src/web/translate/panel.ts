import type { Translation, Translator, WordAlignment } from "../../index.ts";
import { button, html } from "../dom.ts";
import type { GlossaryBox } from "../glossary-box.ts";
import type { ModelBar } from "../model-bar.ts";
import type { Panel } from "../tabs.ts";
import { describeError, languageName } from "../wording.ts";
import type { Line } from "./analysis.ts";
import { Inspector } from "./inspector.ts";
import { SourceBox } from "./source-box.ts";
import { TargetBox } from "./target-box.ts";

/** Every word becomes an element, so a longer text would make typing slow. */
const MOST_CHARACTERS = 10_000;

/** Translates as the user types. */
export class TranslatePanel implements Panel {
  readonly id = "translate";
  readonly label = "Translate";
  readonly element: HTMLElement;
  private readonly source = new SourceBox(() => this.update());
  private readonly target = new TargetBox(({ line, word }) => this.inspect(line, word));
  private readonly inspector = new Inspector((...choice) => this.replace(...choice));
  private readonly sourceLabel = html("label", { for: "source" }, "Text");
  private readonly targetLabel = html("span", { id: "target-label" }, "Translation");
  private readonly copyButton = button({ class: "quiet" }, () => this.copy(), "Copy");
  private readonly spoken = html("p", { class: "unseen", role: "status" });
  private readonly problem = html("p", { class: "problem", role: "alert" });
  private lines: Line[] = [];
  private example = "";
  private running?: AbortController;

  constructor(
    private readonly models: ModelBar,
    private readonly glossary: GlossaryBox,
  ) {
    const clear = (): void => {
      this.focus();
      this.source.text = "";
      void this.update();
    };
    const head = (...children: HTMLElement[]): HTMLElement => html("div", { class: "pane-head" }, ...children);
    const panes = html(
      "div",
      { class: "panes" },
      html("div", {}, head(this.sourceLabel, button({ class: "quiet" }, clear, "Clear")), this.source.element),
      html("div", {}, head(this.targetLabel, this.copyButton), this.target.element, this.spoken),
    );
    const card = html("div", { class: "card translator" }, panes, this.inspector.card);
    this.element = html("div", {}, card, this.problem, this.inspector.element);
    models.addEventListener("change", () => this.changeModel());
    glossary.addEventListener("change", () => {
      this.lines = [];
      void this.update();
    });
  }

  onOpen(): void {
    this.element.prepend(this.models.element);
    this.problem.after(this.glossary.element);
  }

  focus(): void {
    this.source.field.focus();
  }

  private get translatedText(): string {
    return this.lines.map(({ translation }) => translation.text).join("\n");
  }

  /** The new model's example takes the place of the old one's, but never of the user's own text. */
  private changeModel(): void {
    const { sourceLanguage, targetLanguage } = this.models.translator as Translator;
    this.sourceLabel.textContent = languageName((this.source.element.lang = sourceLanguage));
    this.targetLabel.textContent = languageName((this.target.element.lang = this.spoken.lang = targetLanguage));
    if (!this.source.text || this.source.text === this.example) this.source.text = this.example = this.models.example;
    this.show([]);
    void this.update();
  }

  private async update(): Promise<void> {
    this.running?.abort();
    const { signal } = (this.running = new AbortController());
    const { translator } = this.models;
    if (!translator) return;
    try {
      const lines = await this.translate(translator, this.source.text, signal);
      if (signal.aborted) return;
      this.show(lines);
      const written = lines.filter(({ translation }) => translation.text);
      const atCaret = written.findLast(({ offset }) => offset <= this.source.field.selectionStart) ?? written[0];
      if (atCaret) this.inspect(atCaret);
    } catch (error) {
      if (signal.aborted) return;
      this.show([]);
      this.problem.textContent = describeError(error);
    }
  }

  /** A line that has not changed keeps its translation, which the user may have chosen. */
  private async translate(translator: Translator, text: string, signal: AbortSignal): Promise<Line[]> {
    if (text.length > MOST_CHARACTERS)
      throw new Error(`The box translates up to ${MOST_CHARACTERS.toLocaleString("en")} characters; shorten the text.`);
    const known = new Map(this.lines.map(({ input, translation }) => [input, translation]));
    const options = { count: 1, glossary: this.glossary.terms, signal };
    const lines: Line[] = [];
    let offset = 0;
    for (const input of text.split("\n")) {
      const translation = known.get(input) ?? (await translator.alternatives(input, options))[0];
      known.set(input, translation);
      lines.push({ input, offset, translation });
      offset += input.length + 1;
    }
    return lines;
  }

  private show(lines: Line[]): void {
    this.lines = lines;
    this.target.show(lines);
    this.problem.textContent = "";
    this.copyButton.textContent = "Copy";
    if (!this.translatedText.trim()) this.inspector.clear();
  }

  private inspect(line: Line, word?: WordAlignment): void {
    this.source.highlight(word?.sources ?? [], line.offset);
    if (!word) this.spoken.textContent = line.translation.text;
    this.inspector.show(this.models.translator as Translator, this.glossary.terms, line, word).catch((error) => {
      if (this.lines.includes(line)) this.problem.textContent = describeError(error);
    });
  }

  private replace(line: Line, translation: Translation, word?: WordAlignment): void {
    line.translation = translation;
    this.show(this.lines);
    if (word) this.target.focus(word);
    else this.inspect(line);
  }

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.translatedText);
      this.copyButton.textContent = "Copied";
    } catch {
      this.problem.textContent = "The browser keeps this page from the clipboard; select the text and copy it.";
    }
  }
}
