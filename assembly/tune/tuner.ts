import { Hash } from "../collections/hash";
import { IntMap } from "../collections/int-map";
import { Random } from "../collections/random";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { Objective } from "../metrics/objective";
import { LineSearch } from "./line-search";
import { Candidates } from "./pool";

/**
 * Minimum error rate training (Och 2003), along the axes and random directions (Cer, Jurafsky and Manning 2008).
 * One run fits the quirks of a small tuning set, so several climb on bootstrap samples of it and are averaged.
 */
@unmanaged
@final
export class Tuner {
  private objective: Objective;
  private pool: List<Candidates>;
  private seen: IntMap;
  /** Which of the decoder's features are tuned. The others keep their weights, and make one more dimension. */
  private tuned: List<i32>;
  private featureCount: i32;
  private fixedWeights: Span<f32>;
  private values: Span<f32>;
  private start: Span<f32>;
  private summits: List<f32>;
  private radius: f32;
  private seed: u32;

  static create(arena: Arena, objective: Objective, sentences: i32, weights: List<f32>, tuned: List<i32>): Tuner {
    const featureCount = weights.length;
    const tuner = arena.make<Tuner>();
    tuner.objective = objective;
    tuner.pool = List.create<Candidates>(arena);
    for (let i = 0; i < sentences; i++) tuner.pool.push(Candidates.create(arena, tuned.length + 1, objective.width));
    tuner.seen = IntMap.create(arena);
    tuner.tuned = tuned;
    tuner.featureCount = featureCount;
    tuner.values = arena.span<f32>(tuned.length + 1);
    tuner.fixedWeights = arena.span<f32>(featureCount);
    tuner.fixedWeights.copyFrom(weights.items, featureCount);
    for (let d = 0; d < tuned.length; d++) tuner.fixedWeights[tuned[d]] = 0;
    tuner.start = arena.span<f32>(tuned.length);
    tuner.summits = List.create<f32>(arena);
    return tuner;
  }

  /** Adds translations that are not in the pool yet. `values` has a total and then the features for each. */
  add(sentences: List<i32>, values: List<f32>, statistics: List<f64>): void {
    for (let i = 0; i < sentences.length; i++) {
      const features = values.items.from(i * (this.featureCount + 1) + 1);
      const hash = Hash.sequence<u32>(changetype<Span<u32>>(features), this.featureCount);
      if (this.seen.size != this.seen.intern(Hash.combine(hash, sentences[i]))) continue;
      for (let d = 0; d < this.tuned.length; d++) this.values[d] = features[this.tuned[d]];
      let fixedScore: f32 = 0;
      for (let f = 0; f < this.featureCount; f++) fixedScore += this.fixedWeights[f] * features[f];
      this.values[this.tuned.length] = fixedScore;
      this.pool[sentences[i]].add(this.values, statistics.items.from(i * this.objective.width));
    }
  }

  /** No step is longer than `radius`: the pool says little about weights far from those that filled it. */
  begin(weights: List<f32>, climbs: i32, radius: f32, seed: u32): void {
    for (let d = 0; d < this.tuned.length; d++) this.start[d] = weights[this.tuned[d]];
    normalize(this.start, this.tuned.length);
    this.summits.reset(climbs * this.tuned.length);
    this.radius = radius;
    this.seed = seed;
  }

  climb(index: i32, searches: i32): void {
    const arena = Arena.create();
    const dimensions = this.tuned.length;
    const random = Random.create(arena, Hash.pair(this.seed, index));
    const times = arena.span<i32>(this.pool.length);
    for (let i = 0; i < this.pool.length; i++) {
      const drawn = random.below(this.pool.length);
      times[drawn]++;
    }
    const search = LineSearch.create(arena, this.objective);
    const point = arena.span<f32>(dimensions + 1);
    const direction = arena.span<f32>(dimensions + 1);
    point[dimensions] = 1;
    point.copyFrom(this.start, dimensions);
    for (let i = 0; i < searches; i++) {
      chooseDirection(direction, dimensions, random);
      const step = search.run(this.pool, times, point, direction, this.radius);
      for (let d = 0; d < dimensions; d++) point[d] += step * direction[d];
      normalize(point, dimensions);
    }
    this.summits.items.from(index * dimensions).copyFrom(point, dimensions);
    arena.destroy();
  }

  /** Sets the tuned weights to the mean of where the climbs ended. */
  finish(weights: List<f32>): void {
    const dimensions = this.tuned.length;
    this.start.clear(dimensions);
    for (let i = 0; i < this.summits.length; i++) this.start[i % dimensions] += this.summits[i];
    normalize(this.start, dimensions);
    for (let d = 0; d < dimensions; d++) weights[this.tuned[d]] = this.start[d];
  }
}

/** Mixes from one to three axes. */
function chooseDirection(direction: Span<f32>, dimensions: i32, random: Random): void {
  direction.clear(dimensions);
  for (let axes = 1 + random.below(3); axes > 0; axes--) {
    const axis = random.below(dimensions);
    direction[axis] = <f32>(2 * random.uniform() - 1);
  }
  normalize(direction, dimensions);
}

/** Keeps the absolute values summing to one, so that fixed weights and the length of a step keep their meaning. */
function normalize(vector: Span<f32>, dimensions: i32): void {
  let norm: f32 = 0;
  for (let d = 0; d < dimensions; d++) norm += abs(vector[d]);
  for (let d = 0; norm > 0 && d < dimensions; d++) vector[d] /= norm;
}
