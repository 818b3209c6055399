import type { TrainOptions } from "../../index.ts";
import { parseLanguage } from "../../text/language.ts";
import { button, field, filePicker, html, swapButton } from "../dom.ts";
import { encodingMenu } from "../files.ts";
import { describeError, formatSize, languageName } from "../wording.ts";
import { firstPairs, languageOfFile, type Corpus } from "./corpus-files.ts";

const SYSTEMS = { phrase: "Phrases", hiero: "Hierarchical", tree: "Tree to string", word: "Word for word" };
const PREVIEW_PAIRS = 3;
const PREVIEW_CHARACTERS = 200;

const languageInput = (value: string): HTMLInputElement =>
  html("input", { value, required: true, size: 5, autocapitalize: "off", spellcheck: "false" });

/** What to train on, and how. It shows the first pairs as they will be read. */
export class TrainingForm {
  readonly element: HTMLFieldSetElement;
  private files: File[] = [];
  private swapped = false;
  /** The only file is not a table, so the next one is its other side. */
  private awaitsOtherSide = false;
  private turn = 0;
  private readonly from = languageInput("ja");
  private readonly to = languageInput("en");
  private readonly system = html("select", {}, ...Object.entries(SYSTEMS).map(([id, name]) => new Option(name, id)));
  private readonly encoding = encodingMenu();
  private readonly tokenized = html("input", { type: "checkbox" });
  private readonly preview = html("div", { class: "preview" });
  private readonly problem = html("p", { class: "problem", role: "alert" });

  constructor() {
    const picker = filePicker(
      { multiple: true },
      (files) => this.add(files),
      html("strong", {}, "Drop a corpus here, or choose its files"),
      html(
        "span",
        { class: "note" },
        "Two files, line for line, or one TMX, CSV, TSV or JSON Lines file. Gzip is fine.",
      ),
    );
    const swap = swapButton("Swap the languages", () => {
      [this.from.value, this.to.value] = [this.to.value, this.from.value];
      void this.refresh();
    });
    const settings = html(
      "div",
      { class: "row settings" },
      ...[field("From", this.from), swap, field("To", this.to)],
      ...[field("System", this.system), field("Encoding", this.encoding)],
      html("label", { class: "check" }, this.tokenized, "Already split into words"),
    );
    for (const control of [this.from, this.to, this.encoding]) control.addEventListener("input", () => this.refresh());
    this.element = html("fieldset", { "aria-label": "Corpus" }, picker, settings, this.preview, this.problem);
  }

  get corpus(): Corpus {
    const { files, swapped } = this;
    return { files, swapped, from: this.from.value.trim(), to: this.to.value.trim(), encoding: this.encoding.value };
  }

  get options(): TrainOptions {
    const { from, to } = this.corpus;
    return { from, to, system: this.system.value as TrainOptions["system"], tokenized: this.tokenized.checked };
  }

  add(files: File[]): Promise<void> {
    const isOtherSide = this.awaitsOtherSide && files.length === 1 && files[0].name !== this.files[0].name;
    const isTable = /\.([ct]sv|tmx|jsonl)(\.gz)?$/i.test(files[0].name);
    this.files = isOtherSide && !isTable ? [...this.files, ...files] : files;
    this.swapped = false;
    const [first, second] = this.files.map(languageOfFile);
    if (first && second && first !== second) {
      const isTargetFirst = first === parseLanguage(this.to.value) || second === parseLanguage(this.from.value);
      [this.from.value, this.to.value] = isTargetFirst ? [second, first] : [first, second];
    }
    return this.refresh();
  }

  private async refresh(): Promise<void> {
    const { corpus } = this;
    const turn = ++this.turn;
    if (corpus.files.length === 0) return;
    let problem = "";
    const pairs = await firstPairs(corpus, PREVIEW_PAIRS).catch((error) => ((problem = describeError(error)), []));
    if (turn !== this.turn) return;

    this.awaitsOtherSide = corpus.files.length === 1 && / has no (tab|\|{3});/.test(problem);
    this.problem.textContent = this.awaitsOtherSide ? `${problem} Or add the other language's file.` : problem;
    const languages = [corpus.from, corpus.to];
    const names = corpus.files.map(({ name, size }) => `${name} (${formatSize(size)})`).join(" and ");
    const cell = (text: string, side: number): HTMLElement =>
      html("td", { lang: languages[side], dir: "auto" }, text.slice(0, PREVIEW_CHARACTERS));
    const table = html(
      "table",
      {},
      html("tr", {}, ...languages.map((code) => html("th", { scope: "col" }, languageName(code)))),
      ...pairs.map((pair) => html("tr", {}, ...pair.map(cell))),
    );
    const swap = button({ class: "quiet" }, () => this.swapColumns(), "Swap the columns");
    const caption = html("div", { class: "row" }, html("span", { class: "note" }, names));
    if (pairs.length) caption.append(swap);
    this.preview.replaceChildren(caption, pairs.length ? table : "");
  }

  private async swapColumns(): Promise<void> {
    this.swapped = !this.swapped;
    await this.refresh();
    this.preview.querySelector("button")?.focus();
  }
}
