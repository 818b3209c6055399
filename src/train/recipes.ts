import type { FeatureVector, System } from "../translate/model.ts";

/** The settings of one system that do not depend on the corpus. */
export interface Recipe {
  maxLength: number;
  rulesPerSource: number;
  tableLimit: number;
  beam: number;
  /** Where tuning starts, and what a corpus too small to tune on keeps. */
  weights: FeatureVector;
}

const SHARED_WEIGHTS = {
  LM0: [0.12],
  WordPenalty0: [-0.17],
  PhrasePenalty0: [0.03],
  TranslationModel0: [0.05, 0.035, 0.06, 0.02, 0.02],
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
};
