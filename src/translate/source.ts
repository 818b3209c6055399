import type { Runtime } from "../engine/runtime.ts";
import type { Sequences } from "../engine/sequences.ts";
import { requireSection } from "../model/container.ts";
import { Vocabulary } from "../text/encoded.ts";
import { Preparer } from "../text/preparer.ts";
import type { Word } from "../text/words.ts";
import type { TranslatorModel } from "./model.ts";
import { cutIntoPieces } from "./pieces.ts";

export interface SourceSentence {
  line: number;
  /** Where it starts in its line. The spans of its words count from there. */
  offset: number;
  text: string;
}

/** What one search translates: a sentence, or part of a very long one. */
export interface Piece {
  sentence: SourceSentence;
  words: Word[];
}

/** Lines made ready for the search. */
export interface SourceBatch {
  lines: readonly string[];
  pieces: Piece[];
  /** The ids of each piece's words. */
  ids: Sequences;
}

/** The first half of the pipeline: lines → sentences → words → ids. */
export class SourceReader {
  private constructor(
    readonly preparer: Preparer,
    private readonly vocabulary: Vocabulary,
  ) {}

  static async load(runtime: Runtime, model: TranslatorModel, tokenized: boolean): Promise<SourceReader> {
    const [preparer, vocabulary] = await Promise.all([
      Preparer.load(runtime, { ...model.manifest.source, tokenized }, model.sections),
      Vocabulary.read(runtime, requireSection(model, "source-vocabulary")),
    ]);
    return new SourceReader(preparer, vocabulary);
  }

  async read(lines: readonly string[]): Promise<SourceBatch> {
    const sentences = lines.flatMap((text, line) =>
      this.preparer
        .split(text)
        .map(({ start, end }): SourceSentence => ({ line, offset: start, text: text.slice(start, end) })),
    );
    const pieces = this.preparer
      .words(sentences.map(({ text }) => text))
      .flatMap((words, index) =>
        cutIntoPieces(words).map((piece): Piece => ({ sentence: sentences[index], words: piece })),
      );
    return { lines, pieces, ids: this.vocabulary.encode(pieces.map(spellPiece)) };
  }
}

export function spellPiece({ words }: Piece): string {
  return words.map(({ text }) => text).join(" ");
}
