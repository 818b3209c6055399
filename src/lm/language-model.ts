// The language model as a tool by itself: words, an LM section and the way that text is split.
import { Engine } from "../engine/engine.ts";
import { InputError, UsageError } from "../engine/errors.ts";
import { JOB_OPTIONS, refuseUnknownOptions } from "../engine/options.ts";
import { pause } from "../engine/pause.ts";
import type { Pointer, Runtime } from "../engine/runtime.ts";
import { concatenateSequences } from "../engine/sequences.ts";
import type { TextSource } from "../formats/lines.ts";
import { readContainer, requireSection, writeContainer } from "../model/container.ts";
import { Vocabulary, VOCABULARY_SECTION, type EncodedText } from "../text/encoded.ts";
import { tokenizableLanguage } from "../text/language.ts";
import { TEXT_VERSION } from "../text/preparer.ts";
import { createTokenizer } from "../text/tokenizer.ts";
import { readArpa, writeArpa, type ArpaOptions } from "./arpa.ts";
import {
  buildLanguageModel,
  checkLanguageModelOptions,
  LANGUAGE_MODEL_OPTIONS,
  LM_SECTION,
  type LanguageModelOptions,
} from "./build.ts";
import { toScore, type TextScore } from "./perplexity.ts";

const CONTENT = { type: "lm", kinds: [VOCABULARY_SECTION, LM_SECTION] };
const TEXT_OPTIONS = ["language", "tokenized"] as const;
const BATCH_SENTENCES = 4096;
/** More than a file's header, manifest and padding can take. */
const FRAME_BYTES = 512;

/** How sentences are split into words. Only a stored model can do without either. */
export interface TextOptions {
  /** Raw text in this language is split as `tokenize` splits it. */
  language?: string;
  /** Text is already split on spaces or tabs, and is left as it is. */
  tokenized?: boolean;
}

/** Sentences, or batches of them as they arrive. */
export type Sentences = readonly string[] | AsyncIterable<readonly string[]>;

interface LanguageModelManifest {
  type: string;
  /** Absent if text comes tokenized. */
  text?: { language: string; version: number };
}

type Splitter = (sentences: readonly string[]) => string[];

interface Scorer {
  engine: Engine<"lm">;
  model: Pointer<"LanguageModel">;
  scratch: Pointer<"Arena">;
  split: Splitter;
}

/** An n-gram language model. */
export class LanguageModel {
  private scorer?: Promise<Scorer>;

  private constructor(
    private readonly runtime: Runtime,
    private readonly vocabulary: Vocabulary,
    private readonly section: Uint8Array,
    /** The language of the raw text that the model reads. Undefined if it reads tokenized text. */
    readonly language?: string,
  ) {}

  /** Estimates a modified Kneser-Ney model, skipping blank lines. `maxBytes` limits the result of `toBytes`. */
  static async build(
    runtime: Runtime,
    sentences: Sentences,
    options: LanguageModelOptions & TextOptions = {},
  ): Promise<LanguageModel> {
    refuseUnknownOptions(options, [...TEXT_OPTIONS, ...LANGUAGE_MODEL_OPTIONS]);
    const { language: code, tokenized, ...settings } = options;
    const language = languageToSplit({ language: code, tokenized });
    checkLanguageModelOptions(settings);
    const split = await createSplitter(runtime, language);
    const vocabulary = await Vocabulary.create(runtime);
    const parts: EncodedText[] = [];
    for await (const batch of inBatches(sentences, options.signal)) {
      parts.push(vocabulary.encode(split(batch).filter((line) => /[^ ]/.test(line))));
    }
    const text = { ...concatenateSequences(parts.splice(0)), vocabularySize: vocabulary.size };
    if (text.items.length === 0) throw new InputError("The text has no words; give one sentence on each line.");
    if (settings.maxBytes) settings.maxBytes = Math.max(1, settings.maxBytes - vocabulary.write().length - FRAME_BYTES);
    return new LanguageModel(runtime, vocabulary, await buildLanguageModel(runtime, text, settings), language);
  }

  /** Reads an ARPA file, which does not say how its text was split. */
  static async fromArpa(
    runtime: Runtime,
    arpa: string | TextSource,
    options: ArpaOptions & TextOptions = {},
  ): Promise<LanguageModel> {
    refuseUnknownOptions(options, [...TEXT_OPTIONS, ...JOB_OPTIONS, "quantizeBits"]);
    const { quantizeBits, signal } = options;
    const language = languageToSplit(options);
    const source = typeof arpa === "string" ? { name: "The text", chunks: [new TextEncoder().encode(arpa)] } : arpa;
    const vocabulary = await Vocabulary.create(runtime);
    const section = await readArpa(runtime, source, vocabulary, { quantizeBits, signal });
    return new LanguageModel(runtime, vocabulary, section, language);
  }

  /** Opens what `toBytes` gave. It reads text as it was built to, unless told otherwise. `name` is for errors. */
  static async load(
    runtime: Runtime,
    bytes: Uint8Array,
    options: TextOptions & { name?: string } = {},
  ): Promise<LanguageModel> {
    refuseUnknownOptions(options, [...TEXT_OPTIONS, "name"]);
    const { name = "The language model" } = options;
    const container = readContainer<LanguageModelManifest>(bytes, { name, content: CONTENT });
    const { text } = container.manifest;
    if (text && !(text.version <= TEXT_VERSION)) {
      throw new InputError(`${name} reads text by version ${text.version}, which needs a newer Kakehashi; upgrade it.`);
    }
    const vocabulary = await Vocabulary.read(runtime, requireSection(container, "vocabulary"));
    const code = options.language ?? text?.language;
    const language = languageToSplit({ language: code, tokenized: options.tokenized || code === undefined });
    return new LanguageModel(runtime, vocabulary, requireSection(container, "lm"), language);
  }

  /** Scores each sentence from its start, up to and including its end. */
  async score(sentences: readonly string[]): Promise<TextScore[]> {
    const { engine, model, scratch, split } = await (this.scorer ??= this.createScorer());
    const scores: TextScore[] = [];
    for await (const batch of inBatches(sentences)) {
      const text = this.vocabulary.encode(split(batch), false);
      engine.kernels.resetArena(scratch);
      const rows = engine.view(
        "f64",
        engine.kernels.scoreSentences(scratch, model, engine.putSequences(scratch, text)),
      );
      for (let i = 0; i < batch.length; i++) {
        scores.push(toScore(text.starts[i + 1] - text.starts[i], rows[3 * i], rows[3 * i + 1], rows[3 * i + 2]));
      }
    }
    return scores;
  }

  /** The bytes of a .kkh file. */
  toBytes(): Uint8Array<ArrayBuffer> {
    const { language } = this;
    return writeContainer<LanguageModelManifest>({
      manifest: { type: CONTENT.type, text: language ? { language, version: TEXT_VERSION } : undefined },
      sections: {
        vocabulary: { ...VOCABULARY_SECTION, bytes: this.vocabulary.write() },
        lm: { ...LM_SECTION, bytes: this.section },
      },
    });
  }

  /** The bytes of an ARPA file, in pieces. */
  toArpa(): AsyncIterable<Uint8Array> {
    return writeArpa(this.runtime, this.section, this.vocabulary.words());
  }

  private async createScorer(): Promise<Scorer> {
    const engine = await Engine.start(this.runtime, "lm", { threads: 1 });
    const model = engine.kernels.readLanguageModel(engine.arena, engine.put(engine.arena, "u8", this.section));
    return { engine, model, scratch: engine.createArena(), split: await createSplitter(this.runtime, this.language) };
  }
}

function languageToSplit({ language, tokenized }: TextOptions): string | undefined {
  if (tokenized) return undefined;
  if (language !== undefined) return tokenizableLanguage(language);
  throw new UsageError("Name the language of the text, or say that it is already tokenized.");
}

async function createSplitter(runtime: Runtime, language: string | undefined): Promise<Splitter> {
  // These part words in lmplz too.
  if (!language) return (sentences) => sentences.map((sentence) => sentence.replace(/[\t\r\n\0]/g, " "));
  const tokenizer = await createTokenizer(runtime, language);
  return (sentences) => tokenizer.lines(sentences);
}

async function* inBatches(sentences: Sentences, signal?: AbortSignal): AsyncGenerator<readonly string[]> {
  for await (const part of Symbol.asyncIterator in Object(sentences) ? sentences : [sentences]) {
    if (!Array.isArray(part) || part.some((sentence) => typeof sentence !== "string")) {
      throw new UsageError("Give the sentences as an array of strings.");
    }
    for (let start = 0; start < part.length; start += BATCH_SENTENCES) {
      await pause(signal);
      yield part.slice(start, start + BATCH_SENTENCES);
    }
  }
}
