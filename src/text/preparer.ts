import { InputError } from "../engine/errors.ts";
import { JOB_OPTIONS, refuseUnknownOptions, type JobOptions } from "../engine/options.ts";
import { pause } from "../engine/pause.ts";
import type { Runtime } from "../engine/runtime.ts";
import { requireSection, type Section, type SectionKind } from "../model/container.ts";
import { JapaneseTokenizer } from "./japanese.ts";
import { baseLanguage, tokenizableLanguage } from "./language.ts";
import { romanize } from "./romanize.ts";
import { DICTIONARY_SECTION, Segmenter, packagedDictionary } from "./segmenter.ts";
import { splitSentences, type Span } from "./sentences.ts";
import { SpacedTokenizer } from "./spaced.ts";
import { joinWords, splitOnSpaces } from "./tokenizer.ts";
import { CaseCounter, TRUECASER_SECTION, Truecaser } from "./truecaser.ts";
import type { Word } from "./words.ts";

/** Rises whenever the same text would give other words. */
export const TEXT_VERSION = 1;
export const TEXT_SECTION_KINDS: readonly SectionKind[] = [DICTIONARY_SECTION, TRUECASER_SECTION];

/** How one side of a model reads text. It is stored in the manifest. */
export interface TextSettings {
  language: string;
  /** Whether text is already split on spaces, and is left as it is. */
  tokenized: boolean;
  version: number;
}

export interface LearnOptions extends JobOptions {
  onProgress?(fraction: number): void;
}

const BATCH_SENTENCES = 256;
const textsOf = (words: Word[]): string[] => words.map(({ text }) => text);

/** Turns sentences into the words of one side of a model, in the same way for training and for translating. */
export class Preparer {
  private constructor(
    readonly settings: TextSettings,
    /** What the model must store, by role. */
    readonly sections: Record<string, Section>,
    private readonly japanese?: JapaneseTokenizer,
    private readonly spaced?: { tokenizer: SpacedTokenizer; truecaser: Truecaser },
  ) {}

  /** Learns what it needs from one side of a corpus, and prepares that side: a line of words for each sentence. */
  static async learn(
    runtime: Runtime,
    { language: code, tokenized = false }: { language: string; tokenized?: boolean },
    sentences: readonly string[],
    options: LearnOptions = {},
  ): Promise<{ preparer: Preparer; lines: string[] }> {
    refuseUnknownOptions(options, [...JOB_OPTIONS, "onProgress"]);
    const language = tokenized ? baseLanguage(code) : tokenizableLanguage(code);
    const settings = { language, tokenized, version: TEXT_VERSION };
    const inBatches = async (input: readonly string[], convert: (batch: string[]) => string[], from = 0, to = 1) => {
      const output: string[] = [];
      while (output.length < input.length) {
        await pause(options.signal);
        output.push(...convert(input.slice(output.length, output.length + BATCH_SENTENCES)));
        options.onProgress?.(from + ((to - from) * output.length) / input.length);
      }
      return output;
    };

    if (tokenized || language === "ja") {
      const sections: Record<string, Section> = {};
      if (!tokenized) sections.dictionary = { ...DICTIONARY_SECTION, bytes: await packagedDictionary(runtime) };
      const preparer = await Preparer.load(runtime, settings, sections);
      return { preparer, lines: await inBatches(sentences, (batch) => preparer.lines(batch)) };
    }

    const tokenizer = new SpacedTokenizer(language, true);
    const counter = new CaseCounter();
    const countAndJoin = (words: Word[]): string => {
      const texts = textsOf(words);
      counter.add(texts);
      return texts.join(" ");
    };
    const cased = await inBatches(sentences, (batch) => tokenizer.words(batch).map(countAndJoin), 0, 0.7);
    const section = { ...TRUECASER_SECTION, bytes: counter.write() };
    const truecaser = new Truecaser(section.bytes);
    const recase = (line: string): string => truecaser.recase(line.split(" ")).join(" ");
    const lines = await inBatches(cased, (batch) => batch.map(recase), 0.7, 1);
    return { preparer: new Preparer(settings, { truecaser: section }, undefined, { tokenizer, truecaser }), lines };
  }

  static async load(runtime: Runtime, settings: TextSettings, sections: Record<string, Section>): Promise<Preparer> {
    if (!(settings.version <= TEXT_VERSION)) {
      throw new InputError(
        `The model reads text by version ${settings.version}, which needs a newer Kakehashi; upgrade it.`,
      );
    }
    if (settings.tokenized) return new Preparer(settings, sections);
    const language = tokenizableLanguage(settings.language);
    const bytesOf = (role: string): Uint8Array => requireSection({ manifest: { type: "text" }, sections }, role);
    if (language === "ja") {
      const segmenter = await Segmenter.load(runtime, bytesOf("dictionary"));
      return new Preparer(settings, sections, new JapaneseTokenizer(segmenter));
    }
    const spaced = { tokenizer: new SpacedTokenizer(language, true), truecaser: new Truecaser(bytesOf("truecaser")) };
    return new Preparer(settings, sections, undefined, spaced);
  }

  /** For raw Japanese, the segmenter, so that later stages need not load the dictionary again. */
  get segmenter(): Segmenter | undefined {
    return this.japanese?.segmenter;
  }

  /** The sentences of a line, without the spaces between them. A blank line has none. */
  split(line: string): Span[] {
    if (!this.settings.tokenized) return splitSentences(line, baseLanguage(this.settings.language));
    return /[^ \t\n]/.test(line) ? [{ start: 0, end: line.length }] : [];
  }

  words(sentences: readonly string[]): Word[][] {
    if (this.japanese) return this.japanese.words(sentences);
    if (!this.spaced) return sentences.map(splitOnSpaces);
    const { tokenizer, truecaser } = this.spaced;
    return tokenizer.words(sentences).map((words) => {
      truecaser.recase(textsOf(words)).forEach((text, index) => (words[index].text = text));
      return words;
    });
  }

  /** The same words, joined by spaces. */
  lines(sentences: readonly string[]): string[] {
    if (!this.settings.tokenized) return joinWords(sentences, (batch) => this.words(batch));
    return sentences.map((sentence) => sentence.replace(/[ \t\n]{2,}|[\t\n]/g, " ").replace(/^ | $/g, ""));
  }

  /** A part-of-speech id below 128 for each word, where the segmenter gives them. */
  tags(sentences: readonly string[]): Int32Array[] | undefined {
    if (!this.japanese) return undefined;
    const tags: Int32Array[] = [];
    for (let start = 0; start < sentences.length; start += BATCH_SENTENCES) {
      this.japanese.words(sentences.slice(start, start + BATCH_SENTENCES), tags);
    }
    return tags;
  }

  /** What to write for a word that the model lacks: Latin letters for Japanese, and otherwise the word as typed. */
  romanize(sentence: string, { start, end, literal }: Word): string {
    if (literal !== undefined) return literal;
    return this.segmenter ? romanize(this.segmenter, sentence, start, end) : sentence.slice(start, end);
  }
}
