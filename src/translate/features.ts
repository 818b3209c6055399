import { InputError } from "../engine/errors.ts";
import type { FeatureVector } from "./model.ts";

/** Where each feature's values start in the decoder's vectors: `Feature` in assembly/search/features.ts. */
const OFFSETS: Record<string, number | undefined> = {
  LM0: 0,
  WordPenalty0: 1,
  PhrasePenalty0: 2,
  UnknownWordPenalty0: 3,
  TranslationModel1: 4,
  Distortion0: 5,
  LexicalReordering0: 6,
  TranslationModel0: 12,
};

/** Its weight is neither tuned nor listed with a translation's features. */
const UNTUNED = "UnknownWordPenalty0";

function offsetOf(name: string): number {
  const offset = OFFSETS[name];
  if (typeof offset === "number") return offset;
  throw new InputError(`The model has the feature "${name}", which needs a newer Kakehashi; upgrade it.`);
}

/** The decoder's form of the weights. Features that a model does not name have none. */
export function toVector(weights: FeatureVector): Float32Array {
  const vector = new Float32Array(offsetOf("TranslationModel0") + weights.TranslationModel0.length);
  for (const [name, values] of Object.entries(weights)) vector.set(values, offsetOf(name));
  return vector;
}

export function featureValue(vector: ArrayLike<number>, name: string): number {
  return vector[offsetOf(name)];
}

/** The places in the decoder's vectors of each tuned feature that `weights` names. */
export function tunedPlaces(weights: FeatureVector): [name: string, places: number[]][] {
  const tuned = Object.entries(weights).filter(([name, values]) => name !== UNTUNED && values.length);
  return tuned.map(([name, values]) => [name, values.map((_, index) => offsetOf(name) + index)]);
}

/** The tuned features of a vector, by the names that `weights` has. */
export function fromVector(vector: ArrayLike<number>, weights: FeatureVector): FeatureVector {
  return Object.fromEntries(tunedPlaces(weights).map(([name, places]) => [name, places.map((place) => vector[place])]));
}
