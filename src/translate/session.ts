import type { ReadOptions } from "../engine/download.ts";
import type { Runtime } from "../engine/runtime.ts";
import { modelName, readModel, type ModelSource } from "./locate.ts";
import { readTranslatorModel, type TranslatorModel } from "./model.ts";
import { Pipeline, type LineOptions, type PipelineOptions } from "./pipeline.ts";
import { TextLines } from "./text-lines.ts";
import type { AlignedTranslation, Translation } from "./translation.ts";

export interface LanguagePair {
  sourceLanguage: string;
  targetLanguage: string;
}

export type SessionOptions = PipelineOptions & ReadOptions;

/** A loaded model that translates whole texts. In a browser it is in a worker, so it takes and gives plain data. */
export interface Session {
  readonly languages: LanguagePair;
  translate(texts: readonly string[], options: LineOptions): Promise<string[]>;
  align(lines: readonly string[], options: LineOptions): Promise<AlignedTranslation[]>;
  alternatives(lines: readonly string[], count: number, options: LineOptions): Promise<Translation[][]>;
  stop(): void;
}

export async function loadModel(
  runtime: Runtime,
  source: ModelSource,
  options?: ReadOptions,
): Promise<TranslatorModel> {
  return readTranslatorModel(await readModel(runtime, source, options), modelName(source));
}

/** A session on this thread. */
export class LocalSession implements Session {
  readonly languages: LanguagePair;

  private constructor(readonly pipeline: Pipeline) {
    const { source, target } = pipeline.manifest;
    this.languages = { sourceLanguage: source.language, targetLanguage: target.language };
  }

  static async open(runtime: Runtime, source: ModelSource, options: SessionOptions): Promise<LocalSession> {
    return LocalSession.start(runtime, await loadModel(runtime, source, options), options);
  }

  static async start(runtime: Runtime, model: TranslatorModel, options: PipelineOptions): Promise<LocalSession> {
    return new LocalSession(await Pipeline.load(runtime, model, options));
  }

  async translate(texts: readonly string[], options: LineOptions): Promise<string[]> {
    const lines = this.linesOf(texts);
    return lines.replace(await this.pipeline.translate(lines.bodies, options));
  }

  linesOf(texts: readonly string[]): TextLines {
    return new TextLines(texts, this.pipeline.reader.preparer.settings.tokenized);
  }

  align(lines: readonly string[], options: LineOptions): Promise<AlignedTranslation[]> {
    return this.pipeline.align(lines, options);
  }

  alternatives(lines: readonly string[], count: number, options: LineOptions): Promise<Translation[][]> {
    return this.pipeline.alternatives(lines, count, options);
  }

  stop(): void {
    this.pipeline.stop();
  }
}
