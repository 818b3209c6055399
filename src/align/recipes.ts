/** As in assembly/align/direction.ts. */
export const Model = { ibm1: 0, diagonal: 1, hmm: 2 } as const;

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
  /** Whether the lexicon has a sparse prior. */
  sparse?: boolean;
}

const IBM1: Stage = { model: Model.ibm1, rounds: 5 };

export const RECIPES = {
  ibm1: [IBM1],
  hmm: [IBM1, { model: Model.hmm, rounds: 5 }],
  fast: [{ model: Model.diagonal, rounds: 4, sparse: true }],
  best: [
    { model: Model.ibm1, rounds: 4, agreeing: true },
    { model: Model.hmm, rounds: 5, agreeing: true },
  ],
} satisfies Record<string, Stage[]>;
export type AlignmentModel = keyof typeof RECIPES;
export const ALIGNMENT_MODELS = Object.keys(RECIPES) as AlignmentModel[];
