// Also an entry, "kakehashi/translator", which reaches no tool and none of their files.
import { mustDownload, openSession } from "#translating";
import type { ElementTranslation } from "./documents/dom.ts";
import { translateDocuments, type DocumentOptions } from "./documents/formats.ts";
import { UsageError } from "./engine/errors.ts";
import { JOB_OPTIONS, refuseUnknownOptions } from "./engine/options.ts";
import type { GlossaryOptions } from "./formats/glossary.ts";
import type { Glossary, GlossaryEntry } from "./text/glossary.ts";
import { parseLanguage } from "./text/language.ts";
import { BUNDLED_MODELS, bundledModelFor, bundledPath, type ModelSource } from "./translate/locate.ts";
import type { LineOptions, PipelineOptions } from "./translate/pipeline.ts";
import type { LanguagePair, Session } from "./translate/session.ts";
import type { Translation } from "./translate/translation.ts";

export { InputError, UsageError } from "./engine/errors.ts";
export type { Step, TextRange, WordAlignment } from "./translate/translation.ts";
export type { Format } from "./documents/formats.ts";
export type { ElementTranslation, Glossary, GlossaryEntry, GlossaryOptions, LanguagePair, ModelSource, Translation };

export type Availability = "available" | "downloadable" | "unavailable";

/** `loaded` runs from 0 to 1, and `total` is 1. */
export type DownloadProgress = Event & { loaded: number; total: number };

export type CreateMonitor = {
  ondownloadprogress: ((event: DownloadProgress) => void) | null;
  addEventListener(type: "downloadprogress", listener: (event: DownloadProgress) => void): void;
} & EventTarget;

export interface TranslatorOptions extends Partial<LanguagePair>, PipelineOptions {
  /** The default is the bundled model for the two languages. */
  model?: ModelSource;
  monitor?(monitor: CreateMonitor): void;
}

export type TranslateOptions = DocumentOptions;

export interface AlternativesOptions extends LineOptions {
  /** The default is 5. */
  count?: number;
}

const CREATE_OPTIONS = [
  "sourceLanguage",
  "targetLanguage",
  "model",
  "monitor",
  "tokenized",
  "system",
  "prepareWith",
  ...JOB_OPTIONS,
] as const;
const LINE_OPTIONS = ["glossary", "beam", "signal"] as const;
const TRANSLATE_OPTIONS = ["format", ...LINE_OPTIONS] as const;
/** A stream's chunks double from one line to this many, so that it starts at once and then runs fast. */
const MAX_LINES_PER_CHUNK = 128;

/** Reads a CSV or TSV glossary from its text or its bytes. A translator indexes the result only once. */
export async function readGlossary(
  file: string | Uint8Array | ArrayBuffer,
  options: GlossaryOptions,
): Promise<readonly GlossaryEntry[]> {
  return (await import("./formats/glossary.ts")).readGlossary(file, options);
}

/** The web platform's Translator API, on a bundled model or your own. */
export class Translator implements LanguagePair {
  readonly sourceLanguage: string;
  readonly targetLanguage: string;
  readonly inputQuota = Infinity;
  #state: { session: Session } | { reason: unknown };
  /** One for each call under way. A signal that outlived them would be of no use in workerd's next request. */
  readonly #calls = new Set<AbortController>();

  private constructor(session: Session) {
    this.#state = { session };
    this.sourceLanguage = session.languages.sourceLanguage;
    this.targetLanguage = session.languages.targetLanguage;
  }

  /** Whether a model for the two languages is bundled and, in a browser, whether it is in the cache. */
  static async availability({ sourceLanguage, targetLanguage }: LanguagePair): Promise<Availability> {
    const name = bundledModelFor(sourceLanguage, targetLanguage);
    if (!name) return "unavailable";
    return (await mustDownload(bundledPath(name))) ? "downloadable" : "available";
  }

  static async create(options: TranslatorOptions = {}): Promise<Translator> {
    refuseUnknownOptions(options, CREATE_OPTIONS);
    const { sourceLanguage, targetLanguage, model, monitor, ...pipelineOptions } = options;
    const { signal } = options;
    signal?.throwIfAborted();
    const source = model ?? chooseBundled(sourceLanguage, targetLanguage);
    const report = progressReporter(monitor);
    report(0);
    const onProgress = (fraction: number): unknown => fraction < 1 && report(fraction);
    const session = await openSession(source, { ...pipelineOptions, onProgress });
    try {
      checkLanguages(options, session.languages);
      report(1);
      signal?.throwIfAborted();
    } catch (error) {
      session.stop();
      throw error;
    }
    const translator = new Translator(session);
    signal?.addEventListener("abort", () => translator.#end(signal.reason), { once: true });
    return translator;
  }

  /** Keeps the line breaks and the spaces around each line, or the markup of a document in another `format`. */
  async translate(input: string, options: TranslateOptions = {}): Promise<string> {
    return (await this.translateBatch([input], options))[0];
  }

  /** Much faster than one call for each text. */
  async translateBatch(inputs: readonly string[], options: TranslateOptions = {}): Promise<string[]> {
    if (!Array.isArray(inputs)) throw new UsageError("translateBatch takes an array of strings.");
    inputs.forEach(checkText);
    return this.#call(options, (session, options) => translateDocuments(session, inputs, options));
  }

  /** Translates part of a live page in place. Its elements stay the same objects, so they keep their listeners. */
  async translateElement(element: Element, options: LineOptions = {}): Promise<ElementTranslation> {
    refuseUnknownOptions(options, LINE_OPTIONS);
    const { translateElement } = await import("./documents/dom.ts");
    return this.#call(options, (session, options) => translateElement(session, element, options));
  }

  /** The same text as `translate` gives, a few lines at a time. A document in another format comes whole. */
  translateStreaming(input: string, options: TranslateOptions = {}): ReadableStream<string> {
    this.#check(options);
    const lines = (options.format ?? "text") === "text" ? checkText(input).split(/(?<=\n)/) : [checkText(input)];
    let next = 0;
    return new ReadableStream({
      pull: async (controller) => {
        const chunk = lines.slice(next, (next += Math.min(next + 1, MAX_LINES_PER_CHUNK)));
        controller.enqueue(await this.translate(chunk.join(""), options));
        if (next >= lines.length) controller.close();
      },
    });
  }

  /** Different translations of one line, best first, each with its scores, word alignment and derivation. */
  async alternatives(input: string, { count = 5, ...options }: AlternativesOptions = {}): Promise<Translation[]> {
    checkText(input);
    refuseUnknownOptions(options, LINE_OPTIONS);
    return (await this.#call(options, (session, options) => session.alternatives([input], count, options)))[0];
  }

  /** No input counts against `inputQuota`. */
  async measureInputUsage(input: string, options: TranslateOptions = {}): Promise<number> {
    checkText(input);
    this.#check(options);
    return 0;
  }

  /** Frees the model and the threads. Calls under way, and later ones, fail with an AbortError. */
  destroy(): void {
    this.#end(new DOMException("The translator was destroyed.", "AbortError"));
  }

  #end(reason: unknown): void {
    if ("reason" in this.#state) return;
    const { session } = this.#state;
    this.#state = { reason };
    for (const call of this.#calls) call.abort(reason);
    session.stop();
  }

  #check(options: TranslateOptions): Session {
    refuseUnknownOptions(options, TRANSLATE_OPTIONS);
    if ("reason" in this.#state) throw this.#state.reason;
    options.signal?.throwIfAborted();
    return this.#state.session;
  }

  /** Gives `work` a signal that aborts with the caller's, or when the translator ends. */
  async #call<Result>(
    options: TranslateOptions,
    work: (session: Session, options: TranslateOptions) => Promise<Result>,
  ): Promise<Result> {
    const session = this.#check(options);
    const call = new AbortController();
    const abort = (): void => call.abort(options.signal?.reason);
    options.signal?.addEventListener("abort", abort);
    this.#calls.add(call);
    try {
      return await work(session, { ...options, signal: call.signal });
    } finally {
      this.#calls.delete(call);
      options.signal?.removeEventListener("abort", abort);
      call.signal.throwIfAborted();
    }
  }
}

function chooseBundled(sourceLanguage?: string, targetLanguage?: string): string {
  if (!sourceLanguage || !targetLanguage)
    throw new UsageError("Give a model, or a sourceLanguage and a targetLanguage.");
  const name = bundledModelFor(sourceLanguage, targetLanguage);
  if (name) return name;
  const cure = `the bundled models are ${BUNDLED_MODELS.join(" and ")}, so train one and pass it as model`;
  throw new DOMException(`No model translates ${sourceLanguage} to ${targetLanguage}; ${cure}.`, "NotSupportedError");
}

/** Hands `watch` a monitor, and returns a function that tells the monitor of each further hundredth. */
function progressReporter(watch: TranslatorOptions["monitor"]): (fraction: number) => void {
  if (!watch) return () => {};
  const monitor = Object.assign(new EventTarget(), { ondownloadprogress: null }) as CreateMonitor;
  watch(monitor);
  let reported = -1;
  return (fraction) => {
    const loaded = Math.floor(100 * fraction) / 100;
    if (loaded <= reported) return;
    reported = loaded;
    const event = Object.assign(new Event("downloadprogress"), { loaded, total: 1 });
    monitor.dispatchEvent(event);
    monitor.ondownloadprogress?.(event);
  };
}

function checkLanguages({ sourceLanguage, targetLanguage }: TranslatorOptions, model: LanguagePair): void {
  const { sourceLanguage: from, targetLanguage: to } = model;
  const differs = (wanted: string | undefined, actual: string): boolean =>
    wanted !== undefined && parseLanguage(wanted) !== actual;
  if (!differs(sourceLanguage, from) && !differs(targetLanguage, to)) return;
  const wanted = `${sourceLanguage ?? from} to ${targetLanguage ?? to}`;
  throw new DOMException(`The model translates ${from} to ${to}, not ${wanted}.`, "NotSupportedError");
}

function checkText(input: string): string {
  if (typeof input !== "string") throw new UsageError(`The text to translate must be a string, not ${typeof input}.`);
  return input;
}
