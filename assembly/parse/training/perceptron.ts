import { Arena } from "../../memory/arena";
import { List } from "../../memory/list";
import { Span } from "../../memory/span";
import { MAX_CHOICES } from "../features";

/** Averaged weights are stored in units of a quarter of an update. */
const RESOLUTION: f64 = 4;
const LIMIT = 127;

/** The averaged perceptron (Collins 2002), which keeps its average lazily (Daumé 2006). */
@unmanaged
@final
export class Perceptron {
  weights: List<i8>;
  /** For each weight, the sum of its changes, each times the time that it was made. */
  private timedChanges: Span<i64>;
  private time: i64;

  static create(arena: Arena, rows: i32): Perceptron {
    const perceptron = arena.make<Perceptron>();
    perceptron.weights = List.create<i8>(arena, rows + MAX_CHOICES);
    perceptron.timedChanges = arena.span<i64>(rows + MAX_CHOICES);
    return perceptron;
  }

  @inline change(index: i32, change: i32): void {
    const weight = change + this.weights[index];
    if (abs(weight) > LIMIT) return;
    this.weights[index] = <i8>weight;
    this.timedChanges[index] += this.time * change;
  }

  @inline tick(): void {
    this.time++;
  }

  /** Replaces the weights by their averages, which ends the training. */
  average(): void {
    const weights = this.weights;
    for (let i = 0; i < weights.length; i++) {
      const mean = <f64>weights[i] - <f64>this.timedChanges[i] / <f64>this.time;
      weights[i] = <i8>max<f64>(-LIMIT, min<f64>(LIMIT, nearest(RESOLUTION * mean)));
    }
  }
}
