import { Arena } from "../memory/arena";
import { Span } from "../memory/span";
import { UNKNOWN_WORD } from "../text/vocabulary";
import { EMPTY_CONTEXT, LanguageModel } from "./model";
import { PerfectHash } from "./perfect-hash";

/**
 * Answers independent queries together, with the same results as `LanguageModel.score`. Each read that may miss the
 * cache has a loop of its own, and no branch depends on it, so the processor waits for many such reads at once.
 */
@unmanaged
@final
export class QueryBatch {
  /** By query: its word, or the unknown word if the model lacks it. */
  words: Span<i32>;
  /** By query: the back-off so far and the state reached, and in the end its result. */
  scored: Span<u64>;
  private model: LanguageModel;
  /** The queries not yet answered, and for each the one arc that may answer it and that arc's word. */
  private pending: Span<i32>;
  private arcs: Span<i32>;
  private arcWords: Span<i32>;

  static create(arena: Arena, model: LanguageModel, capacity: i32): QueryBatch {
    const batch = arena.make<QueryBatch>();
    batch.model = model;
    batch.words = arena.unclearedSpan<i32>(capacity);
    batch.scored = arena.unclearedSpan<u64>(capacity);
    batch.pending = arena.unclearedSpan<i32>(capacity);
    batch.arcs = arena.unclearedSpan<i32>(capacity);
    batch.arcWords = arena.unclearedSpan<i32>(capacity);
    return batch;
  }

  @inline ask(query: i32, state: i32, word: i32): void {
    this.words[query] = this.model.knows(word) ? word : UNKNOWN_WORD;
    this.scored[query] = LanguageModel.scored(0, state);
    this.pending[query] = query;
  }

  /** Answers queries 0 to `count` − 1. */
  answer(count: i32): void {
    if (count == 1) {
      this.scored[0] = this.model.score(this.stateOf(0), this.words[0]);
      return;
    }
    for (let length = this.model.order - 1; length >= 0 && count > 0; length--) {
      count = this.answerFromUnigrams(count);
      this.findArcs(count);
      count = this.followArcsOrBackOff(count);
    }
  }

  /** Answers the queries that have no context left, and returns how many remain. */
  private answerFromUnigrams(count: i32): i32 {
    const scored = this.scored;
    const pending = this.pending;
    let remaining = 0;
    for (let i = 0; i < count; i++) {
      const query = pending[i];
      const soFar = scored[query];
      const hasContext = LanguageModel.nextState(soFar) != EMPTY_CONTEXT;
      const fromUnigram = this.model.backedOffTo(this.words[query], LanguageModel.logProbability(soFar));
      scored[query] = select(soFar, fromUnigram, hasContext);
      pending[remaining] = query;
      remaining += i32(hasContext);
    }
    return remaining;
  }

  private findArcs(count: i32): void {
    const model = this.model;
    const pending = this.pending;
    const arcs = this.arcs;
    const limit = model.states.length;
    for (let i = 0; i < count; i++) model.checkedCapacity(this.stateOf(pending[i]), limit);
    for (let i = 0; i < count; i++) {
      arcs[i] = model.arcFor(PerfectHash.key(this.words[pending[i]]), this.stateOf(pending[i]), limit);
    }
    for (let i = 0; i < count; i++) this.arcWords[i] = model.wordOf(arcs[i]);
  }

  /** Returns how many queries backed off. */
  private followArcsOrBackOff(count: i32): i32 {
    const model = this.model;
    const scored = this.scored;
    const pending = this.pending;
    let remaining = 0;
    for (let i = 0; i < count; i++) {
      const query = pending[i];
      const arc = this.arcs[i];
      const state = LanguageModel.nextState(scored[query]);
      const backoff = LanguageModel.logProbability(scored[query]);
      const onHit = LanguageModel.scored(backoff + model.probabilityOf(arc), model.targetOf(arc));
      const onMiss = LanguageModel.scored(backoff + model.backoffOf(state), model.shorterContext(state));
      const missed = this.arcWords[i] != this.words[query];
      scored[query] = select(onMiss, onHit, missed);
      pending[remaining] = query;
      remaining += i32(missed);
    }
    return remaining;
  }

  @inline private stateOf(query: i32): i32 {
    return LanguageModel.nextState(this.scored[query]);
  }
}
