import { refuseWorkbook } from "../formats/file-names.ts";
import { readText } from "../formats/lines.ts";
import { readGlossary, type GlossaryEntry } from "../index.ts";
import { field, filePicker, html } from "./dom.ts";
import { encodingMenu, openText } from "./files.ts";
import type { ModelBar } from "./model-bar.ts";
import { describeError } from "./wording.ts";

/** The glossary that the page translates with. It fires `change` when `terms` are other ones. */
export class GlossaryBox extends EventTarget {
  readonly element: HTMLElement;
  terms?: readonly GlossaryEntry[];
  private turn = 0;
  private readonly text = html("textarea", { id: "glossary", rows: 4, "aria-label": "Glossary", spellcheck: "false" });
  private readonly encoding = encodingMenu();
  private readonly count = html("span", { class: "note" });
  private readonly problem = html("p", { class: "problem", role: "alert" });

  constructor(private readonly models: ModelBar) {
    super();
    this.text.placeholder = "駅, terminal\nKakehashi";
    const help = html(
      "p",
      { class: "note" },
      "A term and its translation on each line. A term alone is left as it is.",
    );
    const picker = filePicker({ accept: ".csv,.tsv,.txt,.gz" }, ([file]) => this.open(file), "Open a CSV or TSV file…");
    const controls = html("div", { class: "row settings" }, picker, field("Encoding", this.encoding));
    const summary = html("summary", {}, "Glossary ", this.count);
    this.element = html("details", { class: "glossary" }, summary, help, this.text, controls, this.problem);
    this.text.addEventListener("input", () => this.update());
    // Which column has the terms depends on the direction.
    models.addEventListener("change", () => this.text.value && this.update());
  }

  private async open(file: File): Promise<void> {
    try {
      refuseWorkbook(file.name);
      this.text.value = await readText(openText(file, this.encoding.value));
      await this.update();
    } catch (error) {
      this.problem.textContent = describeError(error);
    }
  }

  /** Text that cannot be read, as when a quote has only been opened, leaves the last terms in use. */
  private async update(): Promise<void> {
    const { translator } = this.models;
    const turn = ++this.turn;
    if (!translator) return;
    try {
      const terms = await readGlossary(this.text.value, {
        from: translator.sourceLanguage,
        to: translator.targetLanguage,
      });
      if (turn !== this.turn) return;
      this.terms = terms.length ? terms : undefined;
      this.count.textContent = terms.length
        ? `${terms.length.toLocaleString("en")} term${terms.length > 1 ? "s" : ""}`
        : "";
      this.problem.textContent = "";
      this.dispatchEvent(new Event("change"));
    } catch (error) {
      if (turn === this.turn) this.problem.textContent = describeError(error);
    }
  }
}
