// An editor trained on one kind of text spoils drafts of another. Its language model tells when it is out of its depth.
import type { Hypothesis } from "./decoder.ts";
import { featureValue } from "./features.ts";
import { Unchanged } from "./pass-through.ts";

/** So many of the tuning set's own translations fall back on their drafts, which costs next to nothing there. */
const DOUBTED_SHARE = 0.04;
const LEAST_SENTENCES = 50;

/** The language model's log probability for each word and the sentence's end. `values` are a hypothesis's. */
function fluencyOf(values: Float32Array): number {
  const features = values.subarray(1);
  return featureValue(features, "LM0") / (1 - featureValue(features, "WordPenalty0"));
}

/** The fluency that nearly all translations of familiar text reach, given the values of enough of them. */
export function leastUsualFluency(translations: Float32Array[]): number | undefined {
  if (translations.length < LEAST_SENTENCES) return undefined;
  return translations.map(fluencyOf).sort((a, b) => a - b)[Math.floor(DOUBTED_SHARE * translations.length)];
}

/** Puts the draft first, with the best edit's scores, if that edit is less fluent than `least`. */
export function preferDraftInDoubt(edits: Hypothesis[], draftLength: number, least: number): Hypothesis[] {
  const [{ values }] = edits;
  return fluencyOf(values) < least ? [new Unchanged(draftLength, values), ...edits.slice(0, -1)] : edits;
}
