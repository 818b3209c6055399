import { checkChoice, checkInteger } from "../engine/options.ts";
import { pause } from "../engine/pause.ts";
import type { Runtime } from "../engine/runtime.ts";
import type { Glossary } from "../text/glossary.ts";
import { Decoder, type Search } from "./decoder.ts";
import { preferDraftInDoubt } from "./doubt.ts";
import { fromVector, toVector } from "./features.ts";
import type { TranslatorManifest, TranslatorModel } from "./model.ts";
import { PASS_THROUGH } from "./pass-through.ts";
import { SourceReader, type ReaderOptions, type SourceBatch } from "./source.ts";
import { TargetWriter } from "./target.ts";
import { bestChoices, LineTranslation, type AlignedTranslation, type Translation } from "./translation.ts";

const MAX_BEAM = 100_000;
const MAX_ALTERNATIVES = 10_000;
/** Calls take turns batch by batch, and memory stays flat however many lines there are. */
const BATCH_CHARACTERS = 40_000;

export interface PipelineOptions extends ReaderOptions {
  /** "rules" translates Japanese to English by the grammar alone. */
  system?: "rules";
}

export interface LineOptions {
  /** How many hypotheses the search keeps at each step. More is slower and a little better. */
  beam?: number;
  /** Terms with a required translation, and terms to leave as they are. */
  glossary?: Glossary;
  signal?: AbortSignal;
}

/** Translates lines: sentences → words → search → case and spacing. Tuning and every interface go through it. */
export class Pipeline {
  private constructor(
    readonly manifest: TranslatorManifest,
    readonly reader: SourceReader,
    readonly decoder: Search,
    private readonly writer: TargetWriter,
  ) {}

  static async load(runtime: Runtime, model: TranslatorModel, options: PipelineOptions = {}): Promise<Pipeline> {
    checkChoice("system", options.system, ["rules"]);
    if (options.system) model = await (await import("./grammar.ts")).rulesAlone(runtime, model);
    const [reader, decoder] = await Promise.all([
      SourceReader.load(runtime, model, options),
      options.system ? PASS_THROUGH : Decoder.load(runtime, model, options),
    ]);
    return new Pipeline(
      model.manifest,
      reader,
      decoder,
      await TargetWriter.load(runtime, model, reader.preparer, options.tokenized),
    );
  }

  /** A blank line gives an empty one. */
  translate(lines: readonly string[], options: LineOptions = {}): Promise<string[]> {
    return this.inBatches(lines, 1, options, ([best]) => best.text);
  }

  /** The same translations, with the words of the line that each of their words came from. */
  align(lines: readonly string[], options: LineOptions = {}): Promise<AlignedTranslation[]> {
    return this.inBatches(lines, 1, options, ([best]) => ({ text: best.text, alignment: best.alignment() }));
  }

  /** Up to `count` different translations of each line, best first, with the reasons for them. */
  alternatives(lines: readonly string[], count: number, options: LineOptions = {}): Promise<Translation[][]> {
    checkInteger("The number of alternatives", count, 1, MAX_ALTERNATIVES);
    return this.inBatches(lines, count, options, (translations) => {
      const texts = new Set<string>();
      return translations.filter(({ text }) => !texts.has(text) && texts.add(text)).map((line) => this.describe(line));
    });
  }

  async search(batch: SourceBatch, count: number, { beam, signal }: LineOptions): Promise<LineTranslation[][]> {
    const { lines, pieces, ids, trees } = batch;
    beam ??= this.manifest.search.beam;
    checkInteger("beam", beam, 1, MAX_BEAM);
    const found = await this.decoder.search(
      { sentences: ids, copies: this.writer.copies(pieces), trees },
      { count, beam, signal },
    );
    const { leastFluency } = this.manifest;
    const hypotheses =
      leastFluency === undefined
        ? found
        : found.map((edits, index) => preferDraftInDoubt(edits, pieces[index].words.length, leastFluency));
    let end = 0;
    return lines.map((_, line) => {
      const first = end;
      while (pieces[end]?.sentence.line === line) end++;
      const own = pieces.slice(first, end);
      return bestChoices(hypotheses.slice(first, end), count).map(
        (choice) => new LineTranslation(this.writer, own, choice),
      );
    });
  }

  stop(): void {
    this.reader.stop();
    this.decoder.stop();
  }

  private async inBatches<Result>(
    lines: readonly string[],
    count: number,
    options: LineOptions,
    finish: (translations: LineTranslation[]) => Result,
  ): Promise<Result[]> {
    const { glossary, signal } = options;
    const terms = glossary === undefined ? undefined : (await import("../text/term-index.ts")).TermIndex.of(glossary);
    const results: Result[] = [];
    while (results.length < lines.length) {
      if (results.length) await pause(signal);
      let end = results.length;
      for (let size = 0; end < lines.length && size * Math.sqrt(count) < BATCH_CHARACTERS;)
        size += lines[end++].length + 1;
      const batch = await this.reader.read(lines.slice(results.length, end), signal, terms);
      for (const translations of await this.search(batch, count, options)) results.push(finish(translations));
    }
    return results;
  }

  private describe(line: LineTranslation): Translation {
    const { weights } = this.manifest;
    const values = new Float32Array(1 + toVector(weights).length);
    line.addValues(values);
    const features = fromVector(values.subarray(1), weights);
    return { text: line.text, score: values[0], features, alignment: line.alignment(), derivation: line.derivation() };
  }
}
