import type { DerivationStep, Hypothesis } from "./decoder.ts";
import type { FeatureVector } from "./model.ts";
import type { Piece } from "./source.ts";
import type { TargetWord, TargetWriter } from "./target.ts";

/** UTF-16 offsets, as `slice` takes them. */
export interface TextRange {
  start: number;
  end: number;
}

/** A word of the translation, and the words of the input that it translates. */
export interface WordAlignment {
  target: TextRange;
  sources: TextRange[];
}

/** A rule that was used. The rules in its gaps follow it, one level deeper. */
export interface Step {
  kind: DerivationStep["kind"];
  depth: number;
  /** The words that it covers, in the order that the decoder saw them. */
  sources: TextRange[];
  target: TextRange;
}

export interface AlignedTranslation {
  text: string;
  alignment: WordAlignment[];
}

export interface Translation extends AlignedTranslation {
  /** The weighted sum of the features, with −100 for each word that the model could not translate. */
  score: number;
  features: FeatureVector;
  derivation: Step[];
}

/** One hypothesis for each piece of a line. */
export type Choice = readonly Hypothesis[];

/** The `count` best ways to choose from each piece's hypotheses. */
export function bestChoices(lists: readonly Hypothesis[][], count: number): Choice[] {
  if (count === 1) return [lists.map(([best]) => best)];
  if (lists.length === 1) return lists[0].map((hypothesis) => [hypothesis]);
  interface Path {
    score: number;
    last?: Hypothesis;
    before?: Path;
  }
  let paths: Path[] = [{ score: 0 }];
  for (const list of lists) {
    // The pair of ranks (i, j) is no better than i × j others.
    const longer = paths.flatMap((before, rank) =>
      list.slice(0, count / (rank + 1)).map((last): Path => ({ score: before.score + last.score, last, before })),
    );
    paths = longer.sort((a, b) => b.score - a.score).slice(0, count);
  }
  return paths.map((path) => {
    const choice: Hypothesis[] = [];
    for (let step: Path | undefined = path; step?.last; step = step.before) choice.push(step.last);
    return choice.reverse();
  });
}

/** A line's translation. Tuning makes very many, so all but the text is worked out on demand. */
export class LineTranslation {
  readonly text: string;
  private readonly words: TargetWord[][];
  /** Of every target word, over all the pieces. */
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];

  constructor(
    writer: TargetWriter,
    private readonly pieces: readonly Piece[],
    private readonly choice: Choice,
  ) {
    this.words = pieces.map((piece, index) => writer.spell(piece, choice[index]));
    let text = "";
    for (let first = 0, end = 1; first < pieces.length; first = end++) {
      while (pieces[end]?.sentence === pieces[first].sentence) end++;
      const sentence = writer.join(end > first + 1 ? this.words.slice(first, end).flat() : this.words[first]);
      if (text && sentence.text) text += writer.separator;
      for (const start of sentence.starts) this.starts.push(text.length + start);
      for (const end of sentence.ends) this.ends.push(text.length + end);
      text += sentence.text;
    }
    this.text = text;
  }

  /** Adds the score and the features' values to `sums`, from `offset` on. */
  addValues(sums: Float32Array, offset = 0): void {
    for (const { values } of this.choice) for (let i = 0; i < values.length; i++) sums[offset + i] += values[i];
  }

  alignment(): WordAlignment[] {
    return this.overPieces((index, sourceRange, targetRange) => {
      const aligned = this.words[index].map(({ copyOf }, position): WordAlignment => {
        return {
          target: targetRange(position, position + 1),
          sources: copyOf === undefined ? [] : [sourceRange(copyOf)],
        };
      });
      for (const link of this.choice[index].links) {
        const target = link & 0xffff;
        if (this.words[index][target].copyOf === undefined) aligned[target].sources.push(sourceRange(link >> 16));
      }
      // The rules add words, such as articles, that translate nothing.
      return aligned.map(({ target, sources }) => ({
        target,
        sources: sources.filter(({ start, end }) => start < end),
      }));
    });
  }

  derivation(): Step[] {
    return this.overPieces((index, sourceRange, targetRange) =>
      this.choice[index].steps.map(({ kind, depth, sourceStart, sourceEnd, targetStart, targetEnd }) => ({
        kind,
        depth,
        sources: Array.from({ length: sourceEnd - sourceStart }, (_, offset) => sourceRange(sourceStart + offset)),
        target: targetRange(targetStart, targetEnd),
      })),
    );
  }

  /** Visits each piece with the means to turn its word positions into ranges of the line. */
  private overPieces<Item>(
    visit: (
      index: number,
      source: (position: number) => TextRange,
      target: (start: number, end: number) => TextRange,
    ) => Item[],
  ): Item[] {
    let first = 0;
    return this.pieces.flatMap(({ sentence: { offset, lineLength }, words }, index) => {
      const items = visit(
        index,
        (position) =>
          lineLength === undefined
            ? { start: offset + words[position].start, end: offset + words[position].end }
            : { start: 0, end: lineLength },
        (start, end) => {
          const last = this.ends[first + end - 1] ?? 0;
          return { start: start < end ? this.starts[first + start] : last, end: last };
        },
      );
      first += this.words[index].length;
      return items;
    });
  }
}
