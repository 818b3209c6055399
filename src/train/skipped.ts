import { MAX_PIECE_WORDS } from "../translate/pieces.ts";

const REASONS = {
  empty: "with an empty side",
  overlong: `of over ${MAX_PIECE_WORDS} words`,
  ratio: "with sides of very unequal length",
  script: "in the wrong script",
  duplicate: "that repeat an earlier pair",
};

/** Why a pair was left out of training. */
export type Reason = keyof typeof REASONS;

/** Such as "3 with an empty side, 1 in the wrong script". It is empty if none were skipped. */
export function describeSkipped(skipped: Record<string, number>): string {
  return Object.entries(REASONS)
    .flatMap(([reason, words]) => (skipped[reason] ? [`${skipped[reason]} ${words}`] : []))
    .join(", ");
}
