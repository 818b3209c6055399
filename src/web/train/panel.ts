import { train, type TrainingProgress } from "../../index.ts";
import { button, html } from "../dom.ts";
import type { Panel } from "../tabs.ts";
import { describeError, formatSize } from "../wording.ts";
import { firstPairs, readPairs } from "./corpus-files.ts";
import { TrainingForm } from "./form.ts";

/** Trains models, and lists them to try and to download. */
export class TrainPanel implements Panel {
  readonly id = "train";
  readonly label = "Train";
  readonly element: HTMLElement;
  private readonly form = new TrainingForm();
  private readonly start = html("button", { class: "primary" }, "Train");
  private readonly progress = html("progress", { "aria-label": "Progress of this stage", hidden: true });
  private readonly status = html("p", { class: "note", role: "status" });
  private readonly problem = html("p", { class: "problem", role: "alert" });
  private readonly results = html("ul", { class: "results", "aria-label": "Trained models" });
  private readonly unsaved = new Set<File>();
  private running?: AbortController;

  constructor(private readonly tryModel: (model: File, sentence: string) => void) {
    const actions = html("div", { class: "row" }, this.start, this.progress, this.status);
    const form = html("form", { class: "card training" }, this.form.element, actions, this.problem);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.running) this.running.abort();
      else void this.run();
    });
    const lead = html("h2", { class: "lead" }, "Train a translator on your own sentences");
    this.element = html("div", {}, lead, form, this.results);
    addEventListener("beforeunload", (event) => (this.running || this.unsaved.size) && event.preventDefault());
  }

  async add(files: File[]): Promise<void> {
    this.problem.textContent = this.running ? "Wait for this training to end, or cancel it, and drop again." : "";
    if (!this.running && files.length) await this.form.add(files);
  }

  private async run(): Promise<void> {
    const { corpus, options } = this.form;
    const { signal } = this.setRunning(new AbortController());
    const onProgress = ({ stage, fraction }: TrainingProgress): void => {
      const text = `${stage[0].toUpperCase()}${stage.slice(1)}…`;
      // A screen reader would repeat it.
      if (this.status.textContent !== text) this.status.textContent = text;
      this.progress.value = fraction;
    };
    this.problem.textContent = "";
    onProgress({ stage: "reading", fraction: 0 });
    try {
      if (corpus.files.length === 0) throw new Error("Choose a corpus first.");
      const started = performance.now();
      const [example] = await firstPairs(corpus, 1);
      const bytes = await train(readPairs(corpus), { ...options, signal, onProgress });
      this.status.textContent = `Trained in ${((performance.now() - started) / 1000).toFixed(1)} s.`;
      this.list(new File([bytes], `${options.from}-${options.to}-${this.results.children.length + 1}.kkh`), example[0]);
    } catch (error) {
      this.status.textContent = signal.aborted ? "Cancelled." : "";
      this.problem.textContent = signal.aborted ? "" : describeError(error);
    }
    this.setRunning(undefined);
  }

  /** One button starts and cancels, so that it keeps the focus. */
  private setRunning<Running extends AbortController | undefined>(running: Running): Running {
    this.running = running;
    this.start.textContent = running ? "Cancel" : "Train";
    this.form.element.disabled = Boolean(running);
    this.progress.hidden = !running;
    return running;
  }

  private list(model: File, example: string): void {
    this.unsaved.add(model);
    const download = html("a", { class: "button", href: URL.createObjectURL(model), download: model.name }, "Download");
    download.addEventListener("click", () => this.unsaved.delete(model));
    const name = html("span", {}, html("strong", {}, model.name), " ", html("small", {}, formatSize(model.size)));
    const tryIt = button({}, () => this.tryModel(model, example), "Try it");
    this.results.prepend(html("li", { class: "card row" }, name, tryIt, download));
  }
}
