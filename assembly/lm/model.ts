// An n-gram model as a back-off automaton (Allauzen, Mohri and Roark 2003). docs/language-models.md gives the layout.
import { Fault, fail } from "../memory/host";
import { List } from "../memory/list";
import { SectionReader } from "../memory/section";
import { Span } from "../memory/span";
import { GAP, SENTENCE_START, UNKNOWN_WORD } from "../text/vocabulary";
import { PerfectHash } from "./perfect-hash";

/** The state that remembers no words. */
export const EMPTY_CONTEXT: i32 = 0;
export const MAX_ORDER = 7;
/** Weights of this width are floats; narrower ones index a table of levels. */
export const EXACT_BITS = 32;
export const MAX_QUANTIZED_BITS = 16;
export const SIZE_CLASS_BITS = 8;
/** The word in a slot that holds no arc. */
export const NO_WORD: i32 = GAP;
/** The next state of a word that the model lacks. */
export const NO_STATE: i32 = -1;
/** Zeros before and after the states, so that any field can be loaded whole. */
export const MARGIN_BYTES = 16;

/**
 * Scores words from left to right: state in, score and state out. A state is the longest context that can still
 * change a score, so equal states have equal futures. Queries write nothing, and threads may share a model.
 */
@unmanaged
@final
export class LanguageModel {
  order: i32;
  /** The state after the start of a sentence. */
  sentenceStart: i32;
  /** By word id, its score from the empty context. */
  unigrams: List<u64>;
  /** A state is an offset into these bytes: a header, the seeds of a perfect hash table, and its slots for arcs. */
  states: List<u8>;
  /** Item n is the offset from which states remember more than n words. */
  private firstStates: List<i32>;
  private capacities: Span<i32>;
  private probabilities: Span<f32>;
  private backoffs: Span<f32>;
  private headerBytes: i32;
  private arcBytes: i32;
  private wordBits: u32;
  private wordMask: i32;
  private stateMask: i32;
  private weightShift: u32;

  static read(reader: SectionReader): LanguageModel {
    const model = reader.arena.make<LanguageModel>();
    const wordBits = reader.number();
    const stateBits = reader.number();
    const weightBits = reader.number();
    reader.require(wordBits < 32 && stateBits < 32);
    reader.require(weightBits == EXACT_BITS || weightBits - 1 < <u32>MAX_QUANTIZED_BITS);
    model.headerBytes = LanguageModel.entryBytes(SIZE_CLASS_BITS, stateBits, weightBits);
    model.arcBytes = LanguageModel.entryBytes(wordBits, stateBits, weightBits);
    model.wordBits = wordBits;
    model.wordMask = (1 << wordBits) - 1;
    model.stateMask = (1 << stateBits) - 1;
    model.weightShift = EXACT_BITS - weightBits;
    model.probabilities = LanguageModel.readLevels(reader, weightBits);
    model.backoffs = LanguageModel.readLevels(reader, weightBits);
    model.firstStates = reader.list<i32>();
    model.unigrams = reader.list<u64>();
    model.states = reader.list<u8>();
    model.order = model.firstStates.length + 1;
    reader.require(model.order <= MAX_ORDER && model.unigrams.length > UNKNOWN_WORD);
    reader.require(model.states.length >= 2 * MARGIN_BYTES);
    model.capacities = PerfectHash.capacities(reader.arena);
    model.sentenceStart = LanguageModel.nextState(model.score(EMPTY_CONTEXT, SENTENCE_START));
    return model;
  }

  /** A header or an arc: a size class or a word, then a state, and a weight in the highest bits. */
  @inline static entryBytes(leadingBits: i32, stateBits: i32, weightBits: i32): i32 {
    return (leadingBits + stateBits + weightBits + 7) >> 3;
  }

  @inline static scored(logProbability: f32, nextState: i32): u64 {
    return ((<u64>reinterpret<u32>(logProbability)) << 32) | (<u64>(<u32>nextState));
  }

  /** A natural logarithm. */
  @inline static logProbability(scored: u64): f32 {
    return reinterpret<f32>(<u32>(scored >> 32));
  }

  @inline static nextState(scored: u64): i32 {
    return <i32>scored;
  }

  /** The probability of `word` in `state` and the state that follows, for `logProbability` and `nextState`. */
  score(state: i32, word: i32): u64 {
    if (!this.knows(word)) word = UNKNOWN_WORD;
    const key = PerfectHash.key(word);
    let backoff: f32 = 0;
    let limit = this.states.length;
    while (state != EMPTY_CONTEXT) {
      const arc = this.arcFor(key, state, limit);
      if (this.wordOf(arc) == word) return LanguageModel.scored(backoff + this.probabilityOf(arc), this.targetOf(arc));
      backoff += this.backoffOf(state);
      limit = state;
      state = this.shorterContext(state);
    }
    return this.backedOffTo(word, backoff);
  }

  /** How many words the state remembers. */
  contextLength(state: i32): i32 {
    let length = 0;
    for (let i = 0; i < this.firstStates.length; i++) length += i32(state >= this.firstStates[i]);
    return length;
  }

  @inline knows(word: i32): bool {
    return <u32>word < <u32>this.unigrams.length && LanguageModel.nextState(this.unigrams[word]) != NO_STATE;
  }

  /** Appends the words that have an n-gram after a state other than the empty context. */
  listSuccessors(state: i32, words: List<i32>): void {
    const capacity = this.checkedCapacity(state, this.states.length);
    for (let slot = 0; slot < capacity; slot++) {
      const word = this.wordOf(this.arcAt(state, capacity, slot));
      if (this.knows(word)) words.push(word);
    }
  }

  // The steps of a query, which batch.ts takes in another order.

  /** What a word with no n-gram after `state` pays to be scored in the next shorter context. */
  @inline backoffOf(state: i32): f32 {
    return this.weightBefore(state + this.headerBytes, this.backoffs);
  }

  @inline backedOffTo(word: i32, backoff: f32): u64 {
    const unigram = this.unigrams[word];
    return LanguageModel.scored(backoff + LanguageModel.logProbability(unigram), LanguageModel.nextState(unigram));
  }

  /** Checks that the state is below `limit` and whole, which costs less than checking every state as a file loads. */
  @inline checkedCapacity(state: i32, limit: i32): i32 {
    if (<u32>state >= <u32>limit) fail(Fault.DamagedSection);
    const capacity = this.capacities[this.states[state]];
    if (<u32>this.arcAt(state, capacity, capacity) >= <u32>this.states.length) fail(Fault.DamagedSection);
    return capacity;
  }

  /** The only slot of `state` that can hold the word with this key. */
  @inline arcFor(key: u32, state: i32, limit: i32): i32 {
    const capacity = this.checkedCapacity(state, limit);
    const seed = this.states[state + this.headerBytes + PerfectHash.bucket(key, capacity)];
    return this.arcAt(state, capacity, PerfectHash.slot(key, seed, capacity));
  }

  @inline shorterContext(state: i32): i32 {
    return (<i32>(this.bitsAt(state) >> SIZE_CLASS_BITS)) & this.stateMask;
  }

  @inline wordOf(arc: i32): i32 {
    return (<i32>this.bitsAt(arc)) & this.wordMask;
  }

  @inline targetOf(arc: i32): i32 {
    return (<i32>(this.bitsAt(arc) >> this.wordBits)) & this.stateMask;
  }

  @inline probabilityOf(arc: i32): f32 {
    return this.weightBefore(arc + this.arcBytes, this.probabilities);
  }

  @inline private arcAt(state: i32, capacity: i32, slot: i32): i32 {
    return state + this.headerBytes + PerfectHash.bucketCount(capacity) + slot * this.arcBytes;
  }

  @inline private bitsAt(offset: i32): u64 {
    return load<u64>(this.states.items.addressOf(offset));
  }

  @inline private weightBefore(end: i32, levels: Span<f32>): f32 {
    const bits = load<u32>(this.states.items.addressOf(end) - sizeof<u32>());
    return this.weightShift ? levels[bits >> this.weightShift] : reinterpret<f32>(bits);
  }

  private static readLevels(reader: SectionReader, weightBits: u32): Span<f32> {
    const levels = reader.list<f32>();
    reader.require(weightBits == EXACT_BITS || levels.length == 1 << weightBits);
    return levels.items;
  }
}
