// The contract that extractors, the table and the decoders share.
//
// A rule's source is a string of symbols: words, and GAPs or, in tree rules, labels. Its target is words and GAPs; a
// phrase pair is a rule without gaps. Each target symbol has a link. A word's link is a bit mask over the source's
// words (not its other symbols). A gap's link is the number of its source gap, counted from the left.

/** In the order of SYSTEMS in src/translate/model.ts. */
export enum Grammar {
  Word,
  Phrase,
  Hierarchical,
  Tree,
}

export const MAX_GAPS = 3;
/** A link mask has one bit for each. */
export const MAX_RULE_WORDS = 31;
/** Longer sentences are cut into pieces before they reach a kernel. */
export const MAX_SENTENCE_WORDS = 128;

/** Where a phrase stands in the source, relative to the phrase before or after it in the target (Koehn et al. 2005). */
export enum Orientation {
  Monotone,
  Swap,
  Discontinuous,
}
export const ORIENTATIONS = 3;
