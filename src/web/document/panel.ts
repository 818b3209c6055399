import { formatOf } from "../../documents/formats.ts";
import { refuseWorkbook } from "../../formats/file-names.ts";
import { readText } from "../../formats/lines.ts";
import { field, filePicker, html } from "../dom.ts";
import { encodingMenu, openText } from "../files.ts";
import type { GlossaryBox } from "../glossary-box.ts";
import type { ModelBar } from "../model-bar.ts";
import type { Panel } from "../tabs.ts";
import { describeError } from "../wording.ts";

const PREVIEW_CHARACTERS = 20_000;

/** Translates a file, and shows the result as text: it is never rendered. */
export class DocumentPanel implements Panel {
  readonly id = "document";
  readonly label = "Document";
  readonly element: HTMLElement;
  private file?: File;
  private running?: AbortController;
  private readonly encoding = encodingMenu();
  private readonly status = html("p", { class: "note", role: "status" });
  private readonly problem = html("p", { class: "problem", role: "alert" });
  private readonly download = html("a", { class: "button", hidden: true }, "Download");
  private readonly preview = html("pre", {
    id: "translated",
    tabindex: 0,
    role: "region",
    "aria-label": "Translation",
  });

  constructor(
    private readonly models: ModelBar,
    private readonly glossary: GlossaryBox,
  ) {
    const picker = filePicker(
      {},
      ([file]) => this.open(file),
      html("strong", {}, "Drop a document here, or choose one"),
      html("span", { class: "note" }, "HTML, subtitles (SRT, WebVTT), app strings (JSON, PO, XLIFF) or plain text."),
    );
    const actions = html(
      "div",
      { class: "row settings" },
      field("Encoding", this.encoding),
      this.download,
      this.status,
    );
    const card = html(
      "div",
      { class: "card training" },
      html("fieldset", {}, picker, actions),
      this.problem,
      this.preview,
    );
    this.element = html("div", {}, card);
    for (const source of [models, glossary, this.encoding]) source.addEventListener("change", () => this.update());
  }

  onOpen(): void {
    this.element.prepend(this.models.element);
    this.element.append(this.glossary.element);
    if (this.download.hidden) void this.update();
  }

  open(file: File): Promise<void> {
    this.file = file;
    return this.update();
  }

  /** A change that is made in another tab waits until this one is opened. */
  private async update(): Promise<void> {
    this.running?.abort();
    const { signal } = (this.running = new AbortController());
    const [file, translator] = [this.file, this.models.translator];
    this.download.hidden = true;
    this.preview.textContent = this.problem.textContent = this.status.textContent = "";
    if (!file || !translator || this.element.hidden) return;
    this.status.textContent = `Translating ${file.name}…`;
    try {
      refuseWorkbook(file.name);
      const text = await readText(openText(file, this.encoding.value));
      const options = { format: formatOf(file.name), glossary: this.glossary.terms, signal };
      const translation = await translator.translate(text, options);
      this.show(translation, file.name.replace(/\.gz$/i, "").replace(/(\.\w+)?$/, `.${translator.targetLanguage}$1`));
    } catch (error) {
      if (signal.aborted) return;
      this.status.textContent = "";
      this.problem.textContent = describeError(error).replace(/^The document/, () => file.name);
    }
  }

  private show(translation: string, name: string): void {
    URL.revokeObjectURL(this.download.href);
    this.download.href = URL.createObjectURL(new Blob([translation], { type: "application/octet-stream" }));
    this.download.download = this.status.textContent = name;
    this.download.hidden = false;
    this.preview.textContent = translation.slice(0, PREVIEW_CHARACTERS) + (translation[PREVIEW_CHARACTERS] ? "…" : "");
  }
}
