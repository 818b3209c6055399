import { Arena } from "../memory/arena";
import { SectionReader, SectionWriter } from "../memory/section";
import { Span } from "../memory/span";
import { EMPTY, Grid } from "./grid";
import { Tally } from "./tally";
import { LANES, Vectors } from "./vectors";

const EMPTY_PROBABILITY: f32 = 0.08;
const FIRST_TENSION: f32 = 4;
const MIN_TENSION: f64 = 0.1;
const MAX_TENSION: f64 = 14;

enum Statistic {
  Gradient,
  Curvature,
  Count,
}

/** IBM 2 with one parameter: p(a_j = i) ∝ exp(−tension × |i/I − j/J|) (Dyer, Chahuneau and Smith 2013). */
@unmanaged
@final
export class Diagonal {
  private tension: f32;
  private statistics: Tally;

  static create(arena: Arena, lanes: i32): Diagonal {
    const model = arena.make<Diagonal>();
    model.tension = FIRST_TENSION;
    model.statistics = Tally.create(arena, Statistic.Count, lanes);
    return model;
  }

  read(reader: SectionReader): void {
    this.tension = reinterpret<f32>(reader.number());
    reader.require(this.tension > 0 && this.tension <= MAX_TENSION);
  }

  write(writer: SectionWriter): void {
    writer.number(reinterpret<u32>(this.tension));
  }

  infer(grid: Grid, scratch: Arena): void {
    const width = grid.width;
    // The weight is the lesser of rising[i] ÷ g and falling[i] × g, where g = exp(tension × j/J).
    const rising = scratch.span<f32>(width);
    const falling = scratch.span<f32>(width);
    const places = scratch.span<f32>(width);
    const prior = scratch.unclearedSpan<f32>(width);
    const distances = scratch.unclearedSpan<f32>(width);
    const columnStep = Mathf.exp(this.tension / <f32>grid.givenLength);
    for (let i = 1, power = columnStep; i <= grid.givenLength; i++, power *= columnStep) {
      rising[i] = power;
      falling[i] = 1 / power;
      places[i] = <f32>i / <f32>grid.givenLength;
    }
    const rowStep = Mathf.exp(this.tension / <f32>grid.generatedLength);
    for (let j = 0, power = rowStep; j < grid.generatedLength; j++, power *= rowStep) {
      const up = f32x4.splat(power);
      const down = f32x4.splat(1 / power);
      const place = f32x4.splat(<f32>(j + 1) / <f32>grid.generatedLength);
      for (let i = 0; i < width; i += LANES) {
        prior.storeVector(i, f32x4.pmin(f32x4.mul(rising.loadVector(i), down), f32x4.mul(falling.loadVector(i), up)));
        distances.storeVector(i, f32x4.abs(f32x4.sub(places.loadVector(i), place)));
      }
      Vectors.scale(prior, prior, (1 - EMPTY_PROBABILITY) / Vectors.sum(prior, width), width);
      prior[EMPTY] = EMPTY_PROBABILITY;
      grid.weighRow(j, prior);
      if (grid.learning) this.count(grid, j, prior, distances);
    }
  }

  /** One Newton step on the expected log-likelihood. */
  maximize(): void {
    const gradient = this.statistics.take(Statistic.Gradient);
    const curvature = this.statistics.take(Statistic.Curvature);
    if (curvature > 0) this.tension = <f32>min(max(gradient / curvature + this.tension, MIN_TENSION), MAX_TENSION);
  }

  /** The gradient is the mean distance under the prior less that under the posterior; the curvature, its variance. */
  @inline private count(grid: Grid, j: i32, prior: Span<f32>, distances: Span<f32>): void {
    const posterior = grid.posteriorRow(j);
    const linked: f32 = 1 - posterior[EMPTY];
    distances[EMPTY] = 0;
    const mean = Vectors.multiply(prior, prior, distances, grid.width) / (1 - EMPTY_PROBABILITY);
    const variance = Vectors.dot(prior, distances, grid.width) / (1 - EMPTY_PROBABILITY) - mean * mean;
    this.statistics.add(grid.lane, Statistic.Gradient, linked * mean - Vectors.dot(posterior, distances, grid.width));
    this.statistics.add(grid.lane, Statistic.Curvature, linked * variance);
  }
}
