import {
  MAX_SENTENCE_WORDS,
  type FeatureVector,
  type SearchSettings,
  type System,
  type TranslatorManifest,
} from "../translate/model.ts";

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

const STACK_WEIGHTS = {
  LM0: [0.13],
  WordPenalty0: [-0.2],
  PhrasePenalty0: [0.05],
  TranslationModel0: [0.08, 0.025, 0.075, 0.02, 0],
  UnknownWordPenalty0: [1],
};

const CHART_WEIGHTS = {
  LM0: [0.18],
  WordPenalty0: [-0.28],
  PhrasePenalty0: [0.05],
  TranslationModel0: [0.15, 0.03, 0.12, 0.04, 0],
  UnknownWordPenalty0: [1],
};

/** What each omitted content word costs. Metrics hardly notice one, so this last score's weight is never tuned. */
const GUARD_WEIGHTS = { translating: 0.1, editing: 0.75 };

export const RECIPES: Record<System, Recipe> = {
  word: {
    maxLength: 1,
    rulesPerSource: 30,
    tableLimit: 20,
    beam: 25,
    weights: { Distortion0: [0.015], ...STACK_WEIGHTS },
  },
  phrase: {
    maxLength: 7,
    rulesPerSource: 30,
    tableLimit: 20,
    beam: 25,
    weights: { LexicalReordering0: [0.05, 0.05, 0.11, 0.05, 0.03, 0.06], Distortion0: [0.01], ...STACK_WEIGHTS },
  },
  hiero: {
    maxLength: 10,
    rulesPerSource: 20,
    tableLimit: 20,
    beam: 20,
    maxSpan: 20,
    weights: { ...CHART_WEIGHTS, TranslationModel1: [-0.05] },
  },
  tree: {
    maxLength: 7,
    rulesPerSource: 20,
    tableLimit: 20,
    beam: 20,
    maxSpan: MAX_SENTENCE_WORDS,
    weights: { Distortion0: [0.03], ...CHART_WEIGHTS, TranslationModel1: [-0.15] },
  },
};

export function startingWeights(system: System, guard: keyof typeof GUARD_WEIGHTS | false): FeatureVector {
  const { weights } = RECIPES[system];
  return { ...weights, TranslationModel0: [...weights.TranslationModel0, guard ? GUARD_WEIGHTS[guard] : 0] };
}

/** Past the most, a wider limit costs more in search errors than it gains. */
const DISTORTION_LIMITS = { least: 6, most: 24 };
/** A pre-orderer leaves little to search for. */
const NARROW_SEARCH: SearchSettings = { reach: 4, tableLimit: 10, beam: 8 };

/** `usualJump` is the corpus's, and `distortionLimit` the user's. */
export function searchSettings(
  system: System,
  prepare: TranslatorManifest["prepare"],
  usualJump: number,
  distortionLimit?: number,
): SearchSettings {
  const { tableLimit, beam, maxSpan } = RECIPES[system];
  const given = maxSpan ?? distortionLimit;
  if (given !== undefined) return { reach: Math.min(given, MAX_SENTENCE_WORDS), tableLimit, beam };
  if (prepare === "reorder") return NARROW_SEARCH;
  // A draft is in the target's order already, and on unfamiliar text a wider limit only undoes that.
  const wanted = prepare === "none" ? usualJump : 0;
  return { reach: Math.min(Math.max(wanted, DISTORTION_LIMITS.least), DISTORTION_LIMITS.most), tableLimit, beam };
}
