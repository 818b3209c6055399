import { ABSENT, IntMap } from "../collections/int-map";
import { Hash } from "../collections/hash";
import { Records } from "../memory/span";
import { Pair } from "./pair";

@unmanaged
export class Ngram {
  hypothesisCount: i32;
  referenceCount: i32;
  /** Where it last starts in the reference. */
  referenceStart: i32;
}

@unmanaged
export class Occurrence {
  start: i32;
  /** An index into `ngrams`. */
  ngram: i32;
  /** In the hypothesis: whether the reference has a copy left for it, each being used once from the left. */
  matched: i32;
}

/**
 * The n-grams that a hypothesis shares with a reference, one order at a time. An n-gram is numbered by the number of
 * its prefix and its last symbol, and is only looked at if both sides have that prefix.
 */
@unmanaged
@final
export class SharedNgrams {
  order: i32;
  ngrams: Records<Ngram>;
  /** The hypothesis's occurrences of shared n-grams, from left to right. */
  occurrences: Records<Occurrence>;
  count: i32;
  private referenceOccurrences: Records<Occurrence>;
  private referenceCount: i32;
  private numbers: IntMap;
  private pair: Pair;

  /** Starts at order 0, where the empty n-gram occurs everywhere. */
  static of(pair: Pair): SharedNgrams {
    const shared = pair.scratch.make<SharedNgrams>();
    shared.pair = pair;
    shared.ngrams = pair.scratch.records<Ngram>(pair.referenceLength);
    shared.numbers = IntMap.create(pair.scratch, 2 * pair.referenceLength);
    shared.occurrences = shared.everywhere((shared.count = pair.hypothesisLength));
    shared.referenceOccurrences = shared.everywhere((shared.referenceCount = pair.referenceLength));
    return shared;
  }

  nextOrder(): void {
    if (this.order++) this.numbers.clear();
    this.extendReference();
    this.extendHypothesis();
    this.dropUnshared();
  }

  private everywhere(length: i32): Records<Occurrence> {
    const occurrences = this.pair.scratch.records<Occurrence>(length);
    for (let i = 0; i < length; i++) occurrences[i].start = i;
    return occurrences;
  }

  private extendReference(): void {
    const lastSymbols = this.pair.reference.from(this.order - 1);
    const occurrences = this.referenceOccurrences;
    const ngrams = this.ngrams;
    const numbers = this.numbers;
    const count = this.fitting(occurrences, this.referenceCount, this.pair.referenceLength);
    ngrams.clear(count);
    for (let i = 0; i < count; i++) {
      const occurrence = occurrences[i];
      occurrence.ngram = numbers.intern(Hash.pair(occurrence.ngram, lastSymbols[occurrence.start]));
      const ngram = ngrams[occurrence.ngram];
      ngram.referenceCount++;
      ngram.referenceStart = occurrence.start;
    }
    this.referenceCount = count;
  }

  private extendHypothesis(): void {
    const lastSymbols = this.pair.hypothesis.from(this.order - 1);
    const occurrences = this.occurrences;
    const ngrams = this.ngrams;
    const numbers = this.numbers;
    const count = this.fitting(occurrences, this.count, this.pair.hypothesisLength);
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const start = occurrences[i].start;
      const number = numbers.get(Hash.pair(occurrences[i].ngram, lastSymbols[start]));
      if (number == ABSENT) continue;
      const ngram = ngrams[number];
      const occurrence = occurrences[kept++];
      occurrence.start = start;
      occurrence.ngram = number;
      occurrence.matched = i32(++ngram.hypothesisCount <= ngram.referenceCount);
    }
    this.count = kept;
  }

  private dropUnshared(): void {
    const occurrences = this.referenceOccurrences;
    const ngrams = this.ngrams;
    let kept = 0;
    for (let i = 0, count = this.referenceCount; i < count; i++) {
      const ngram = occurrences[i].ngram;
      occurrences[kept].start = occurrences[i].start;
      occurrences[kept].ngram = ngram;
      kept += i32(ngrams[ngram].hypothesisCount > 0);
    }
    this.referenceCount = kept;
  }

  /** How many occurrences have room for one more symbol. Only the last can lack it. */
  @inline private fitting(occurrences: Records<Occurrence>, count: i32, length: i32): i32 {
    return count - i32(count > 0 && occurrences[count - 1].start + this.order > length);
  }
}
