import { sequenceCount, sequenceLength } from "../engine/sequences.ts";
import { packLink } from "../formats/links.ts";
import type { DerivationStep, Hypothesis, Search, SearchInput } from "./decoder.ts";

const NO_VALUES = new Float32Array(0);

/** The words as they came. */
export class Unchanged implements Hypothesis {
  readonly score: number;

  constructor(
    private readonly length: number,
    readonly values: Float32Array = NO_VALUES,
  ) {
    this.score = values[0] ?? 0;
  }

  get words(): Int32Array {
    return new Int32Array(this.length).map((_, position) => ~position);
  }

  get links(): Int32Array {
    return new Int32Array(this.length).map((_, position) => packLink(position, position));
  }

  get steps(): DerivationStep[] {
    return Array.from({ length: this.length }, (_, start) => {
      return {
        sourceStart: start,
        sourceEnd: start + 1,
        targetStart: start,
        targetEnd: start + 1,
        depth: 0,
        kind: "copy",
      };
    });
  }
}

/** Stands in for the search where the words are already the translation, as the rule-based system's are. */
export const PASS_THROUGH: Search = {
  search: async ({ sentences }: SearchInput) =>
    Array.from({ length: sequenceCount(sentences) }, (_, index) => [new Unchanged(sequenceLength(sentences, index))]),
  setWeights: () => undefined,
  stop: () => undefined,
};
