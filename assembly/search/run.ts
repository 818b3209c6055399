import { Arena } from "../memory/arena";
import { Records } from "../memory/span";

@unmanaged
@final
export class RunWord {
  word: i32;
  /** The language model's state after this word, and its log probability up to and including it. */
  state: i32;
  logProbability: f32;

  @inline set(word: i32, state: i32, logProbability: f32): void {
    this.word = word;
    this.state = state;
    this.logProbability = logProbability;
  }
}

/**
 * Target words that were scored with nothing to their left. It keeps only the first words, whose scores a left context
 * can still change, and the state that follows the last (Heafield et al. 2011).
 */
@unmanaged
@final
export class Run {
  left: Records<RunWord>;
  leftLength: i32;
  /** No context reaches past the left words. Otherwise they are all the words. */
  sealed: bool;
  state: i32;
  logProbability: f32;

  static create(arena: Arena, leftCapacity: i32): Run {
    const run = arena.make<Run>();
    run.left = changetype<Records<RunWord>>(arena.unclearedSpan<u8>(leftCapacity * <i32>offsetof<RunWord>()));
    return run;
  }

  @inline clear(): void {
    this.leftLength = this.state = 0;
    this.sealed = false;
    this.logProbability = 0;
  }

  copyFrom(other: Run): void {
    for (let i = 0; i < other.leftLength; i++)
      this.left[i].set(other.left[i].word, other.left[i].state, other.left[i].logProbability);
    this.leftLength = other.leftLength;
    this.sealed = other.sealed;
    this.state = other.state;
    this.logProbability = other.logProbability;
  }

  clone(arena: Arena): Run {
    const run = Run.create(arena, this.leftLength);
    run.copyFrom(this);
    return run;
  }
}
