import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Objective } from "../metrics/objective";
import { Tuner } from "./tuner";

export function createTuner(
  arena: Arena,
  metric: List<f64>,
  sentences: i32,
  weights: List<f32>,
  tuned: List<i32>,
): Tuner {
  return Tuner.create(arena, Objective.create(arena, metric), sentences, weights, tuned);
}

export function addCandidates(tuner: Tuner, sentences: List<i32>, values: List<f32>, statistics: List<f64>): void {
  tuner.add(sentences, values, statistics);
}

export function beginClimbs(tuner: Tuner, weights: List<f32>, climbs: i32, radius: f32, seed: u32): void {
  tuner.begin(weights, climbs, radius, seed);
}

export function climb(tuner: Tuner, searches: i32, _lane: i32, index: i32): void {
  tuner.climb(index, searches);
}

export function finishClimbs(tuner: Tuner, weights: List<f32>): void {
  tuner.finish(weights);
}

/** The metric over sentences whose statistics follow one another. */
export function corpusScore(arena: Arena, metric: List<f64>, statistics: List<f64>): f64 {
  const objective = Objective.create(arena, metric);
  const totals = arena.span<f64>(objective.width);
  for (let i = 0; i < statistics.length; i++) totals[i % objective.width] += statistics[i];
  return objective.score(totals);
}
