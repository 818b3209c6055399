/** As in assembly/align/model.ts. */
export const Model = { ibm1: 0, ibm2: 1, diagonal: 2, hmm: 3, ibm3: 4, ibm4: 5, ibm5: 6 } as const;

/** As in assembly/align/estimate.ts. */
export const Prior = { none: 0, sparse: 1, smooth: 2 } as const;

/** In the order of `Symmetrization` in assembly/align/symmetrize.ts. */
export const SYMMETRIZATIONS = [
  "forward",
  "reverse",
  "intersect",
  "union",
  "grow",
  "grow-diag",
  "grow-diag-final",
  "grow-diag-final-and",
  "posterior",
] as const;
export type Symmetrization = (typeof SYMMETRIZATIONS)[number];

/** Some rounds of EM on one model. Each stage starts from the tables that the one before left. */
export interface Stage {
  model: number;
  rounds: number;
  /** Whether the two directions learn only the links that both believe. */
  agreeing?: boolean;
  /** The lexicon's prior. */
  prior?: number;
}

const IBM1: Stage = { model: Model.ibm1, rounds: 5 };
const HMM: Stage = { model: Model.hmm, rounds: 5 };
const IBM3: Stage = { model: Model.ibm3, rounds: 3 };
const IBM4: Stage = { model: Model.ibm4, rounds: 3 };

export const ALIGNMENT_MODELS = ["ibm1", "ibm2", "ibm3", "ibm4", "ibm5", "hmm", "fast", "best"] as const;
export type AlignmentModel = (typeof ALIGNMENT_MODELS)[number];

export interface Recipe {
  stages: Stage[];
  symmetrize: Symmetrization;
  /** Whether rare words borrow from others of the same stem. */
  stems?: boolean;
}

const classic = (...stages: Stage[]): Recipe => ({ stages, symmetrize: "grow-diag-final-and" });

export const RECIPES: Record<AlignmentModel, Recipe> = {
  ibm1: classic(IBM1),
  ibm2: classic(IBM1, { model: Model.ibm2, rounds: 5 }),
  ibm3: classic(IBM1, HMM, IBM3),
  ibm4: classic(IBM1, HMM, IBM3, IBM4),
  ibm5: classic(IBM1, HMM, IBM3, IBM4, { model: Model.ibm5, rounds: 3 }),
  hmm: classic(IBM1, HMM),
  fast: classic(
    { model: Model.ibm1, rounds: 1, prior: Prior.sparse },
    { model: Model.diagonal, rounds: 3, prior: Prior.sparse },
  ),
  best: {
    stages: [
      { model: Model.ibm1, rounds: 2, agreeing: true, prior: Prior.smooth },
      { model: Model.hmm, rounds: 4, agreeing: true, prior: Prior.smooth },
    ],
    symmetrize: "posterior",
    stems: true,
  },
};
