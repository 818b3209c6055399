import { Engine, type Arena } from "../engine/engine.ts";
import { InputError } from "../engine/errors.ts";
import type { Pointer, Runtime } from "../engine/runtime.ts";
import { readContainer, requireSection, type SectionKind } from "../model/container.ts";
import { finalKana } from "./kana.ts";

export const DICTIONARY_SECTION: SectionKind = { kind: "dictionary", version: 1 };
export const PACKAGED_DICTIONARY = "dist/ipadic.kkh";

/** Where each number lies among the `size` that describe a morpheme in a path. */
export const Field = { start: 0, end: 1, entry: 2, wordClass: 3, size: 4 } as const;

/** Long inputs are segmented about this many code units at a time, which bounds the memory. */
const BATCH_UNITS = 1 << 15;

const utf16 = new TextDecoder("utf-16le", { ignoreBOM: true });

function* batchesOf(sentences: readonly string[]): Generator<readonly string[]> {
  for (let start = 0, end = 0; start < sentences.length; start = end) {
    for (let units = 0; end < sentences.length && units < BATCH_UNITS;) units += sentences[end++].length + 1;
    yield sentences.slice(start, end);
  }
}

/** What many words have in common. Where IPADIC has "*", a string is empty and a level is left out. */
export interface WordClass {
  /** From the broadest level to the finest, such as ["名詞", "固有名詞", "人名", "姓"]. */
  partOfSpeech: readonly string[];
  /** The same small number for all classes with this part of speech. */
  tag: number;
  conjugationType: string;
  conjugationForm: string;
  /** To get the base form, drop this many code units and add `baseEnding`. */
  endingLength: number;
  baseEnding: string;
}

/** A word of a Japanese sentence. Its features are looked up only when asked for. */
export class Morpheme {
  readonly #segmenter: Segmenter;
  readonly #entry: number;
  readonly #wordClass: number;

  constructor(
    readonly surface: string,
    /** UTF-16 offsets in the sentence. */
    readonly start: number,
    readonly end: number,
    segmenter: Segmenter,
    entry: number,
    wordClass: number,
  ) {
    this.#segmenter = segmenter;
    this.#entry = entry;
    this.#wordClass = wordClass;
  }

  /** One to four levels, such as ["名詞", "固有名詞", "人名", "姓"]. */
  get partOfSpeech(): readonly string[] {
    return this.#segmenter.wordClass(this.#wordClass).partOfSpeech;
  }

  /** Such as 五段・カ行イ音便; empty if the word does not conjugate. */
  get conjugationType(): string {
    return this.#segmenter.wordClass(this.#wordClass).conjugationType;
  }

  /** Such as 連用形; empty if the word does not conjugate. */
  get conjugationForm(): string {
    return this.#segmenter.wordClass(this.#wordClass).conjugationForm;
  }

  /** The surface itself if the dictionary lacks the word. */
  get baseForm(): string {
    const { endingLength, baseEnding } = this.#segmenter.wordClass(this.#wordClass);
    return this.surface.slice(0, this.surface.length - endingLength) + baseEnding;
  }

  /** In katakana; undefined if the dictionary lacks the word. */
  get reading(): string | undefined {
    return this.#segmenter.reading(this.#entry, this.surface) || undefined;
  }

  toJSON(): object {
    const { surface, start, end, partOfSpeech, conjugationType, conjugationForm, baseForm, reading } = this;
    return { surface, start, end, partOfSpeech, conjugationType, conjugationForm, baseForm, reading };
  }
}

/** The bytes of the DICTIONARY_SECTION that ships with the package. */
export async function packagedDictionary(runtime: Runtime): Promise<Uint8Array> {
  const content = { type: "dictionary", kinds: [DICTIONARY_SECTION] };
  const file = await runtime.readAsset(PACKAGED_DICTIONARY);
  return requireSection(readContainer(file, { name: PACKAGED_DICTIONARY, content }), "dictionary");
}

/** Splits Japanese into words as MeCab does with IPADIC. It takes text as it comes, without normalizing it. */
export class Segmenter {
  private readonly scratch: Arena;
  private readonly featureLines: string[];
  private readonly wordClasses: (WordClass | undefined)[];
  private readonly readings = new Map<number, string>();
  private kanjiReadings?: Map<string, string>;
  private tags?: string[];

  private constructor(
    private readonly engine: Engine<"segment">,
    private readonly dictionary: Pointer<"Dictionary">,
  ) {
    this.scratch = engine.createArena();
    this.featureLines = engine.getText(engine.kernels.wordClassFeatures(dictionary)).split("\n");
    this.wordClasses = this.featureLines.map(() => undefined);
    if (this.featureLines.length !== engine.kernels.wordClassCount(dictionary)) {
      throw new InputError("The model's dictionary is damaged; download or train it again.");
    }
  }

  /** `dictionary` is the bytes of a DICTIONARY_SECTION; the default is the packaged one. */
  static async load(runtime: Runtime, dictionary?: Uint8Array): Promise<Segmenter> {
    const [engine, bytes] = await Promise.all([
      Engine.start(runtime, "segment", { threads: 1 }),
      dictionary ?? packagedDictionary(runtime),
    ]);
    return new Segmenter(engine, engine.kernels.readDictionary(engine.arena, engine.put(engine.arena, "u8", bytes)));
  }

  segment(sentences: readonly string[]): Morpheme[][] {
    return this.mapPaths(sentences, (path, from, to, index) => {
      const morphemes: Morpheme[] = [];
      for (let at = from; at < to; at += Field.size) {
        const start = path[at + Field.start];
        const end = path[at + Field.end];
        const surface = sentences[index].slice(start, end);
        morphemes.push(new Morpheme(surface, start, end, this, path[at + Field.entry], path[at + Field.wordClass]));
      }
      return morphemes;
    });
  }

  /** Segments without making objects: the morphemes of sentence `index` are `path[from .. to)`, laid out by Field. */
  mapPaths<Result>(
    sentences: readonly string[],
    convert: (path: Int32Array, from: number, to: number, index: number) => Result,
  ): Result[] {
    const { engine, scratch, dictionary } = this;
    const results: Result[] = [];
    for (const batch of batchesOf(sentences)) {
      const { items, starts } = engine.getSequences(engine.kernels.segment(scratch, dictionary, ...this.put(batch)));
      for (let i = 0; i < batch.length; i++) results.push(convert(items, starts[i], starts[i + 1], results.length));
    }
    return results;
  }

  /** Each sentence's surfaces, joined by spaces. This is the fastest way to segment. */
  lines(sentences: readonly string[]): string[] {
    const { engine, scratch, dictionary } = this;
    const lines: string[] = [];
    for (const batch of batchesOf(sentences)) {
      const units = engine.view("u16", engine.kernels.spaceWords(scratch, dictionary, ...this.put(batch)));
      for (const line of utf16.decode(units).split("\n", batch.length)) lines.push(line);
    }
    return lines;
  }

  wordClass(id: number): WordClass {
    return (this.wordClasses[id] ??= this.parseWordClass(this.featureLines[id]));
  }

  /** Empty for an entry that stands for unknown words. */
  reading(entry: number, surface: string): string {
    let reading = this.readings.get(entry);
    if (reading === undefined) {
      const { engine, scratch } = this;
      engine.kernels.resetArena(scratch);
      const units = engine.view("u16", engine.kernels.spellReading(scratch, this.dictionary, entry));
      reading = String.fromCharCode(...units.subarray(0, -1)) + (units.at(-1) ? finalKana(surface) : "");
      this.readings.set(entry, reading);
    }
    return reading;
  }

  /** The commonest reading of one kanji, if any word of the dictionary has it. */
  kanjiReading(kanji: string): string | undefined {
    if (!this.kanjiReadings) {
      const lines = this.engine.getText(this.engine.kernels.kanjiReadings(this.dictionary)).matchAll(/^(.)(.+)$/gmu);
      this.kanjiReadings = new Map(Array.from(lines, ([, kanji, reading]) => [kanji, reading]));
    }
    return this.kanjiReadings.get(kanji);
  }

  /** Clears the scratch arena, and copies the sentences there end to end, with their lengths. */
  private put(sentences: readonly string[]): [text: Pointer<"List<u16>">, lengths: Pointer<"List<i32>">] {
    const { engine, scratch } = this;
    const text = sentences.join("");
    const units = new Uint16Array(text.length);
    for (let i = 0; i < units.length; i++) units[i] = text.charCodeAt(i);
    const lengths = sentences.map(({ length }) => length);
    engine.kernels.resetArena(scratch);
    return [engine.put(scratch, "u16", units), engine.put(scratch, "i32", lengths)];
  }

  private parseWordClass(line: string): WordClass {
    const levelsOf = (features: string): string => features.split(",", 4).join();
    this.tags ??= [...new Set(this.featureLines.map(levelsOf))];
    const fields = line.split(",").map((field) => (field === "*" ? "" : field));
    const [conjugationType, conjugationForm, endingLength, baseEnding] = fields.slice(4);
    const partOfSpeech = Object.freeze(fields.slice(0, 4).filter(Boolean));
    const tag = this.tags.indexOf(levelsOf(line));
    return { partOfSpeech, tag, conjugationType, conjugationForm, endingLength: Number(endingLength), baseEnding };
  }
}
