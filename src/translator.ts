import { runtime } from "#runtime";
import { UsageError } from "./engine/errors.ts";
import { JOB_OPTIONS, refuseUnknownOptions } from "./engine/options.ts";
import { parseLanguage } from "./text/language.ts";
import { BUNDLED_MODELS, bundledModelFor, loadModel, type ModelSource } from "./translate/locate.ts";
import { Pipeline, type LineOptions, type PipelineOptions } from "./translate/pipeline.ts";
import type { Translation } from "./translate/translation.ts";

export interface LanguagePair {
  sourceLanguage: string;
  targetLanguage: string;
}

export interface TranslatorOptions extends Partial<LanguagePair>, PipelineOptions {
  /** The default is the bundled model for the two languages. */
  model?: ModelSource;
  /** Gets a target for "downloadprogress" events, whose `loaded` runs from 0 to 1. */
  monitor?(monitor: EventTarget): void;
}

export type TranslateOptions = LineOptions;

export interface AlternativesOptions extends TranslateOptions {
  /** The default is 5. */
  count?: number;
}

const TRANSLATE_OPTIONS = ["beam", "signal"] as const;
const LINES_PER_CHUNK = 8;

/** The web platform's Translator API, on a bundled model or your own. */
export class Translator implements LanguagePair {
  readonly sourceLanguage: string;
  readonly targetLanguage: string;
  readonly inputQuota = Infinity;
  private readonly lifetime = new AbortController();

  private constructor(private readonly pipeline: Pipeline) {
    this.sourceLanguage = pipeline.manifest.source.language;
    this.targetLanguage = pipeline.manifest.target.language;
  }

  /** Whether a model for the two languages is bundled. */
  static async availability({ sourceLanguage, targetLanguage }: LanguagePair): Promise<"available" | "unavailable"> {
    return bundledModelFor(sourceLanguage, targetLanguage) ? "available" : "unavailable";
  }

  static async create(options: TranslatorOptions = {}): Promise<Translator> {
    refuseUnknownOptions(options, [
      "sourceLanguage",
      "targetLanguage",
      "model",
      "monitor",
      "tokenized",
      ...JOB_OPTIONS,
    ]);
    const { signal } = options;
    signal?.throwIfAborted();
    const source = options.model ?? chooseBundled(options);
    const monitor = new EventTarget();
    const onProgress = (loaded: number): void =>
      void monitor.dispatchEvent(Object.assign(new Event("downloadprogress"), { loaded, total: 1 }));
    options.monitor?.(monitor);
    onProgress(0);
    const model = await loadModel(runtime, source, { signal, onProgress });
    checkLanguages(options, model.manifest.source.language, model.manifest.target.language);
    const translator = new Translator(await Pipeline.load(runtime, model, options));
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => translator.end(signal.reason), { once: true });
    onProgress(1);
    return translator;
  }

  /** Keeps the line breaks and the spaces around each line. */
  async translate(input: string, options: TranslateOptions = {}): Promise<string> {
    return (await this.translateBatch([input], options))[0];
  }

  /** Much faster than one call for each text. */
  async translateBatch(inputs: readonly string[], options: TranslateOptions = {}): Promise<string[]> {
    refuseUnknownOptions(options, TRANSLATE_OPTIONS);
    const texts = inputs.map((input) => checkText(input).split("\n"));
    const lines = texts.flat();
    const translations = await this.pipeline.translate(lines, this.withLifetime(options));
    let next = 0;
    return texts.map((text) => text.map((line) => keepMargins(line, translations[next++])).join("\n"));
  }

  /** The same text as `translate` gives, a few lines at a time. */
  translateStreaming(input: string, options: TranslateOptions = {}): ReadableStream<string> {
    refuseUnknownOptions(options, TRANSLATE_OPTIONS);
    this.withLifetime(options);
    const lines = checkText(input).split(/(?<=\n)/);
    let next = 0;
    return new ReadableStream({
      pull: async (controller) => {
        controller.enqueue(await this.translate(lines.slice(next, (next += LINES_PER_CHUNK)).join(""), options));
        if (next >= lines.length) controller.close();
      },
    });
  }

  /** Different translations of one line, best first, each with its scores, word alignment and derivation. */
  async alternatives(input: string, { count = 5, ...options }: AlternativesOptions = {}): Promise<Translation[]> {
    refuseUnknownOptions(options, TRANSLATE_OPTIONS);
    return (await this.pipeline.alternatives([checkText(input)], count, this.withLifetime(options)))[0];
  }

  /** No input counts against `inputQuota`. */
  async measureInputUsage(): Promise<number> {
    this.lifetime.signal.throwIfAborted();
    return 0;
  }

  /** Frees the model and the threads. Calls under way, and later ones, fail with an AbortError. */
  destroy(): void {
    this.end(new DOMException("The translator was destroyed.", "AbortError"));
  }

  private end(reason: unknown): void {
    this.lifetime.abort(reason);
    this.pipeline.stop();
  }

  private withLifetime(options: TranslateOptions): TranslateOptions {
    const signal = options.signal ? AbortSignal.any([this.lifetime.signal, options.signal]) : this.lifetime.signal;
    signal.throwIfAborted();
    return { ...options, signal };
  }
}

function chooseBundled({ sourceLanguage, targetLanguage }: TranslatorOptions): string {
  if (!sourceLanguage || !targetLanguage)
    throw new UsageError("Give a model, or a sourceLanguage and a targetLanguage.");
  const name = bundledModelFor(sourceLanguage, targetLanguage);
  if (name) return name;
  const cure = `the bundled models are ${BUNDLED_MODELS.join(" and ")}, so train one and pass it as model`;
  throw new DOMException(`No model translates ${sourceLanguage} to ${targetLanguage}; ${cure}.`, "NotSupportedError");
}

function checkLanguages({ sourceLanguage, targetLanguage }: TranslatorOptions, from: string, to: string): void {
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

function keepMargins(line: string, translation: string): string {
  const start = line.length - line.trimStart().length;
  return start === line.length ? line : line.slice(0, start) + translation.trim() + line.slice(line.trimEnd().length);
}
