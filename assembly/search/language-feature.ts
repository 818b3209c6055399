import { Hash } from "../collections/hash";
import { EMPTY_CONTEXT, LanguageModel } from "../lm/model";
import { Arena } from "../memory/arena";
import { Records } from "../memory/span";
import { Run } from "./run";

const CACHE_SLOTS = 1 << 15;

@unmanaged
class CacheSlot {
  key: u64;
  scored: u64;
}

/** The language model as a feature of the search: state in, score and state out. One serves one thread. */
@unmanaged
@final
export class LanguageFeature {
  model: LanguageModel;
  /** The state that the last `score` or `follow` ended in. */
  state: i32;
  /** Hypotheses that differ only in what they cover ask the same questions. */
  private cache: Records<CacheSlot>;

  static create(arena: Arena, model: LanguageModel): LanguageFeature {
    const feature = arena.make<LanguageFeature>();
    feature.model = model;
    feature.cache = arena.records<CacheSlot>(CACHE_SLOTS);
    return feature;
  }

  @inline score(state: i32, word: i32): f32 {
    const key = ~Hash.pair(state, word);
    const slot = this.cache[Hash.slot(key, CACHE_SLOTS)];
    if (slot.key != key) {
      slot.key = key;
      slot.scored = this.model.score(state, word);
    }
    this.state = LanguageModel.nextState(slot.scored);
    return LanguageModel.logProbability(slot.scored);
  }

  /** The log probability of a run after `state`. It stops asking once the context is forgotten. */
  @inline follow(state: i32, run: Run): f32 {
    let logProbability: f32 = 0;
    this.state = state;
    for (let i = 0; i < run.leftLength; i++) {
      const left = run.left[i];
      logProbability += this.score(this.state, left.word);
      if (this.state == left.state || (i == run.leftLength - 1 && run.sealed)) {
        logProbability += run.logProbability - left.logProbability;
        this.state = run.state;
        break;
      }
    }
    return logProbability;
  }

  /** How much likelier a run is after the current state than on its own. It moves the state past the run. */
  @inline correction(run: Run): f32 {
    if (this.state != EMPTY_CONTEXT) return this.follow(this.state, run) - run.logProbability;
    this.state = run.state;
    return 0;
  }

  appendWord(run: Run, word: i32): void {
    run.logProbability += this.score(run.state, word);
    run.state = this.state;
    if (run.sealed) return;
    run.left[run.leftLength++].set(word, run.state, run.logProbability);
    run.sealed = run.leftLength == this.model.order || this.model.contextLength(run.state) < run.leftLength;
  }

  appendRun(run: Run, next: Run): void {
    if (run.sealed) {
      run.logProbability += this.follow(run.state, next);
      run.state = this.state;
    } else if (!run.leftLength) {
      run.copyFrom(next);
    } else {
      for (let i = 0; i < next.leftLength; i++) this.appendWord(run, next.left[i].word);
      if (!next.sealed) return;
      run.logProbability += next.logProbability - next.left[next.leftLength - 1].logProbability;
      run.state = next.state;
      run.sealed = true;
    }
  }
}
