import { Translator } from "../index.ts";
import { filePicker, html } from "./dom.ts";
import { describeError, directionName } from "./wording.ts";

interface Model {
  /** A file, or the name of a bundled model. */
  source: File | string;
  label: string;
  /** A sentence to try it on. */
  example: string;
}

const BUNDLED: Model[] = [
  { source: "ja-en", label: "Japanese → English", example: "私は毎朝、駅の近くの店でコーヒーを飲みます。" },
  { source: "en-ja", label: "English → Japanese", example: "I drink coffee at a shop near the station every morning." },
];
/** Where the history keeps the bundled model in use, for a reload to start with. */
const LAST_USED = "model";

/** Chooses and loads the model that the page translates with. It fires `change` when another has loaded. */
export class ModelBar extends EventTarget {
  readonly element: HTMLElement;
  translator?: Translator;
  private readonly models = [...BUNDLED];
  private current?: Model;
  private loading?: AbortController;
  private readonly menu = html("select", { "aria-label": "Model" });
  private readonly progress = html("progress", { "aria-label": "Loading the model" });
  private readonly status = html("p", { role: "status", class: "note" });
  private readonly problem = html("p", { role: "alert", class: "problem" });

  constructor() {
    super();
    const picker = filePicker({ accept: ".kkh" }, ([file]) => this.open(file), "Open a model…");
    const controls = html("div", { class: "row" }, this.menu, picker, this.progress, this.status);
    this.element = html("div", { class: "model-bar" }, controls, this.problem);
    this.menu.addEventListener("change", () => this.load(this.models[this.menu.selectedIndex]));
    addEventListener("online", () => this.current ?? this.load(BUNDLED[0]));
    this.listModels();
    void this.load(BUNDLED.find(({ source }) => source === history.state?.[LAST_USED]) ?? BUNDLED[0]);
  }

  get example(): string {
    return this.current?.example ?? "";
  }

  /** Adds a model file to the menu and switches to it. */
  open(file: File, example = ""): Promise<void> {
    return this.load(this.models.find(({ source }) => source === file) ?? { source: file, label: file.name, example });
  }

  /** The model in use stays until the new one is ready, and for good if that fails. */
  private async load(model: Model): Promise<void> {
    this.loading?.abort();
    const { signal } = (this.loading = new AbortController());
    this.problem.textContent = "";
    this.status.textContent = `Loading ${model.label}…`;
    this.progress.hidden = false;
    try {
      const translator = await Translator.create({
        model: model.source,
        signal,
        monitor: (monitor) => (monitor.ondownloadprogress = ({ loaded }) => (this.progress.value = loaded)),
      });
      this.adopt(model, translator);
    } catch (error) {
      if (signal.aborted) return;
      this.problem.textContent = `${model.label} did not load. ${describeError(error)}`;
    }
    // Aborting it now would destroy the translator.
    this.loading = undefined;
    this.progress.hidden = true;
    this.status.textContent = "";
    this.listModels();
  }

  private adopt(model: Model, translator: Translator): void {
    if (!this.models.includes(model)) {
      model.label = `${directionName(translator)} (${model.label})`;
      this.models.push(model);
    }
    if (BUNDLED.includes(model)) history.replaceState({ [LAST_USED]: model.source }, "");
    const previous = this.translator;
    [this.current, this.translator] = [model, translator];
    this.dispatchEvent(new Event("change"));
    previous?.destroy();
  }

  private listModels(): void {
    this.menu.replaceChildren(...this.models.map((m) => html("option", { selected: m === this.current }, m.label)));
  }
}
