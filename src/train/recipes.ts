import { MAX_SENTENCE_WORDS, type FeatureVector, type System } from "../translate/model.ts";

/** The settings of one system that do not depend on the corpus. */
export interface Recipe {
  maxLength: number;
  rulesPerSource: number;
  tableLimit: number;
  beam: number;
  /** For rules with gaps. Other systems take their distortion limit from the corpus. */
  maxSpan?: number;
  /** Where tuning starts, and what a corpus too small to tune on keeps. */
  weights: FeatureVector;
}

const SHARED_WEIGHTS = {
  LM0: [0.12],
  WordPenalty0: [-0.17],
  PhrasePenalty0: [0.03],
  TranslationModel0: [0.06, 0.03, 0.07, 0.02, 0, 0.03],
  UnknownWordPenalty0: [1],
};

export const RECIPES: Record<System, Recipe> = {
  word: {
    maxLength: 1,
    rulesPerSource: 30,
    tableLimit: 20,
    beam: 25,
    weights: { Distortion0: [0.015], ...SHARED_WEIGHTS },
  },
  phrase: {
    maxLength: 7,
    rulesPerSource: 30,
    tableLimit: 20,
    beam: 25,
    weights: { LexicalReordering0: [0.06, 0.04, 0.08, 0.05, 0.04, 0.06], Distortion0: [0.01], ...SHARED_WEIGHTS },
  },
  hiero: {
    maxLength: Number(process.env.MAXLEN ?? 10),
    rulesPerSource: 20,
    tableLimit: 20,
    beam: 20,
    maxSpan: 20,
    weights: { ...SHARED_WEIGHTS, TranslationModel1: [0] },
  },
  tree: {
    maxLength: 7,
    rulesPerSource: 20,
    tableLimit: 20,
    beam: 20,
    maxSpan: MAX_SENTENCE_WORDS,
    weights: { Distortion0: [0.03], ...SHARED_WEIGHTS, TranslationModel1: [-0.15] },
  },
};
