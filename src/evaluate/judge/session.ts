import { Engine } from "../../engine/engine.ts";
import { InputError, UsageError } from "../../engine/errors.ts";
import { checkChoice, checkInteger, refuseUnknownOptions } from "../../engine/options.ts";
import type { Runtime } from "../../engine/runtime.ts";
import { checkParallel, sameWords, type NamedText } from "../texts.ts";
import { FORMAT, FORMAT_VERSION, matchSystems, opposite, type JudgedSystem, type Judgements } from "./judgements.ts";

const VERDICT_OF = { a: "first", b: "second", tie: "tie" } as const;
export type Choice = keyof typeof VERDICT_OF;
export const CHOICES = Object.keys(VERDICT_OF) as Choice[];

export interface JudgingOptions {
  /** What the judge compares the translations with. At least one of the two is needed. */
  sources?: readonly string[];
  references?: readonly string[];
  /** How many sentences to draw. The default is 100. */
  sample?: number;
  /** Judges with the same seed get the same sentences. The default is 12345. */
  seed?: number;
  /** Earlier work to go on with. It sets the defaults of `sample` and `seed`. */
  resume?: Judgements;
  /** Stores the work. An answer counts only once this has resolved. */
  save?: (judgements: Judgements) => void | Promise<void>;
}

/** What the judge sees of one sentence. Nothing in it tells which system is which. */
export interface Question {
  source?: string;
  reference?: string;
  a: string;
  b: string;
  choice?: Choice;
}

/** One person's blind comparison of two systems on a random sample of sentences. */
export class JudgingSession {
  /** The indices of the items whose translations differ. */
  private readonly shown: number[];
  private saving: Promise<unknown> = Promise.resolve();

  private constructor(
    private work: Judgements,
    private readonly systems: readonly NamedText[],
    /** For each item, whether the second system is shown as A. */
    private readonly swapped: boolean[],
    private readonly options: JudgingOptions,
  ) {
    this.shown = [...work.items.keys()].filter((index) => work.items[index].verdict !== "identical");
  }

  static async create(
    runtime: Runtime,
    systems: readonly [NamedText, NamedText],
    options: JudgingOptions,
  ): Promise<JudgingSession> {
    refuseUnknownOptions(options, ["sources", "references", "sample", "seed", "resume", "save"]);
    const { resume, sample = resume?.items.length ?? 100, seed = resume?.seed ?? 12345 } = options;
    checkInteger("sample", sample, 1);
    checkInteger("seed", seed, 0);
    checkTexts(systems, options);
    const sentences = systems[0].lines.length;
    const engine = await Engine.start(runtime, "evaluate", { threads: 1 });
    const shuffle = (count: number, salt: number): Int32Array =>
      engine.get("i32", engine.kernels.shuffledRange(engine.arena, count, seed + salt));

    const judged = (await Promise.all(systems.map(identify))) as Judgements["systems"];
    const items = resume ? resumeItems(resume, judged, sentences, sample, seed) : [];
    const drawn = new Set(items.map(({ line }) => line - 1));
    for (const index of shuffle(sentences, 0)) {
      if (items.length >= sample) break;
      const identical = sameWords(systems[0].lines[index], systems[1].lines[index]);
      if (!drawn.has(index)) items.push({ line: index + 1, verdict: identical ? "identical" : null });
    }
    // Sides are drawn from twice as many as are needed, so that none follows from the others.
    const sides = shuffle(2 * sentences, 1);
    const swapped = items.map(({ line }) => sides[line - 1] % 2 === 1);
    const work = { format: FORMAT, version: FORMAT_VERSION, systems: judged, seed, items } as const;
    return new JudgingSession(work, systems, swapped, options);
  }

  get judgements(): Judgements {
    return this.work;
  }

  /** The number of questions, which leaves out sentences with identical translations. */
  get length(): number {
    return this.shown.length;
  }

  /** The index of the first question without an answer; undefined once all have one. */
  get next(): number | undefined {
    const index = this.shown.findIndex((item) => this.work.items[item].verdict === null);
    return index < 0 ? undefined : index;
  }

  question(index: number): Question {
    const item = this.itemOf(index);
    const { line, verdict } = this.work.items[item];
    const translations = this.systems.map(({ lines }) => lines[line - 1]);
    const [a, b] = this.swapped[item] ? translations.reverse() : translations;
    const choice = CHOICES.find((candidate) => this.verdictOf(item, candidate) === verdict);
    return { source: this.options.sources?.[line - 1], reference: this.options.references?.[line - 1], a, b, choice };
  }

  /** Records or changes an answer. Saves happen one at a time, in order. */
  async answer(index: number, choice: Choice): Promise<void> {
    const item = this.itemOf(index);
    checkChoice("choice", String(choice), CHOICES);
    const record = async (): Promise<void> => {
      const { line } = this.work.items[item];
      const work = { ...this.work, items: this.work.items.with(item, { line, verdict: this.verdictOf(item, choice) }) };
      await this.options.save?.(work);
      this.work = work;
    };
    await (this.saving = this.saving.then(record, record));
  }

  private itemOf(index: number): number {
    checkInteger("The question's index", Number(index), 0, this.length - 1);
    return this.shown[index];
  }

  private verdictOf(item: number, choice: Choice): (typeof VERDICT_OF)[Choice] {
    return this.swapped[item] ? opposite(VERDICT_OF[choice]) : VERDICT_OF[choice];
  }
}

function checkTexts(systems: readonly NamedText[], { sources, references }: JudgingOptions): void {
  if (systems?.length !== 2) throw new UsageError("Give two systems, each as { name, lines }.");
  if (!sources && !references)
    throw new UsageError("A judge needs the sources or the references; give either or both.");
  const texts = [...systems];
  if (sources) texts.push({ name: "the source", lines: sources });
  if (references) texts.push({ name: "the reference", lines: references });
  checkParallel(texts);
}

async function identify({ name, lines }: NamedText): Promise<JudgedSystem> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(lines.join("\n")));
  return { name, sha256: Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("") };
}

/** The saved items, with their verdicts turned to suit the order of `systems`. */
function resumeItems(
  saved: Judgements,
  systems: JudgedSystem[],
  sentences: number,
  sample: number,
  seed: number,
): Judgements["items"] {
  const order = matchSystems(saved.systems, systems);
  if (order === "different" || saved.items.some(({ line }) => line > sentences)) {
    const names = saved.systems.map(({ name }) => name).join(" and ");
    throw new InputError(`The saved judgements are of other translations (${names}); name another file with --save.`);
  }
  if (seed !== saved.seed || sample < saved.items.length) {
    throw new UsageError(
      `The saved judgements have seed ${saved.seed} and a sample of ${saved.items.length}, which may only grow; ` +
        "keep to those, or name another file with --save.",
    );
  }
  return saved.items.map(({ line, verdict }) => ({ line, verdict: order === "swapped" ? opposite(verdict) : verdict }));
}
