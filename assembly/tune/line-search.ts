import { SortKey, sort } from "../collections/sort";
import { Arena } from "../memory/arena";
import { List, RecordList } from "../memory/list";
import { Span } from "../memory/span";
import { Objective } from "../metrics/objective";
import { BLOCK, Candidates } from "./pool";

/** A point on the line where one sentence's best translation changes. */
@unmanaged
class Crossing {
  step: f32;
  times: f64;
  from: Span<f64>;
  to: Span<f64>;
}

/**
 * Och's (2003) exact line search. Along a line in weight space each candidate's score is itself a line, so a sentence's
 * best translation changes only at the corners of their upper envelope, and the metric only at such corners.
 */
@unmanaged
@final
export class LineSearch {
  /** After `run`, the metric at the step that it returned. */
  score: f64;
  private objective: Objective;
  private totals: Span<f64>;
  private intercepts: List<f32>;
  private slopes: List<f32>;
  private contenders: List<i32>;
  private crossings: RecordList<Crossing>;
  private order: List<u64>;

  static create(arena: Arena, objective: Objective): LineSearch {
    const search = arena.make<LineSearch>();
    search.objective = objective;
    search.totals = arena.span<f64>(objective.width);
    search.intercepts = List.create<f32>(arena);
    search.slopes = List.create<f32>(arena);
    search.contenders = List.create<i32>(arena);
    search.crossings = RecordList.create<Crossing>(arena);
    search.order = List.create<u64>(arena);
    return search;
  }

  /** The best step from −`radius` to `radius`, where sentence i counts `times[i]` times. */
  run(pool: List<Candidates>, times: Span<i32>, point: Span<f32>, direction: Span<f32>, radius: f32): f32 {
    this.totals.clear(this.objective.width);
    this.crossings.clear();
    for (let i = 0; i < pool.length; i++) {
      if (!times[i] || !pool[i].count) continue;
      this.intercepts.clear();
      this.slopes.clear();
      pool[i].project(
        point,
        direction,
        this.intercepts.extend(pool[i].count + BLOCK),
        this.slopes.extend(pool[i].count + BLOCK),
      );
      this.traceEnvelope(pool[i], times[i], radius);
    }
    return this.sweep(radius);
  }

  @inline private height(candidate: i32, step: f32): f32 {
    return this.intercepts[candidate] + step * this.slopes[candidate];
  }

  @inline private meeting(a: i32, b: i32): f32 {
    return (this.intercepts[a] - this.intercepts[b]) / (this.slopes[b] - this.slopes[a]);
  }

  private highestAt(step: f32, count: i32): i32 {
    let best = 0;
    let highest = this.height(0, step);
    for (let i = 1; i < count; i++) {
      const height = this.height(i, step);
      if (height > highest) {
        highest = height;
        best = i;
      }
    }
    return best;
  }

  /** No sort is needed: few lines rise above the point where the winners at the two ends meet. */
  private traceEnvelope(candidates: Candidates, times: f64, radius: f32): void {
    let current = this.highestAt(-radius, candidates.count);
    const last = this.highestAt(radius, candidates.count);
    this.count(candidates.statisticsOf(current), times);
    if (this.slopes[last] <= this.slopes[current]) return;

    const middle = this.meeting(current, last);
    const floor = this.height(current, middle);
    const contenders = this.contenders;
    contenders.clear();
    for (let i = 0; i < candidates.count; i++) if (this.height(i, middle) > floor) contenders.push(i);

    let reached = -radius;
    while (this.slopes[current] < this.slopes[last]) {
      let next = last;
      let step = this.meeting(current, last);
      for (let i = 0; i < contenders.length; i++) {
        const contender = contenders[i];
        if (this.slopes[contender] <= this.slopes[current] || this.meeting(current, contender) >= step) continue;
        next = contender;
        step = this.meeting(current, contender);
      }
      const crossing = this.crossings.add();
      crossing.step = reached = min(max(step, reached), radius);
      crossing.times = times;
      crossing.from = candidates.statisticsOf(current);
      crossing.to = candidates.statisticsOf(next);
      current = next;
    }
  }

  /** Takes the middle of the best interval, and of equally good ones the nearest to the starting point. */
  private sweep(radius: f32): f32 {
    const order = this.order;
    order.clear();
    for (let i = 0; i < this.crossings.length; i++) order.push(SortKey.ascending(this.crossings[i].step, i));
    sort<u64>(order.items, order.length);

    let bestStep: f32 = 0;
    let left = -radius;
    this.score = -Infinity;
    for (let i = 0; i <= order.length; i++) {
      const right = i < order.length ? this.crossings[SortKey.indexOf(order[i])].step : radius;
      if (right > left) {
        const score = this.objective.score(this.totals);
        const step = (left + right) / 2;
        if (score > this.score || (score == this.score && abs(step) < abs(bestStep))) {
          this.score = score;
          bestStep = step;
        }
      }
      if (i == order.length) break;
      const crossing = this.crossings[SortKey.indexOf(order[i])];
      this.count(crossing.to, crossing.times);
      this.count(crossing.from, -crossing.times);
      left = right;
    }
    return bestStep;
  }

  @inline private count(statistics: Span<f64>, times: f64): void {
    for (let i = 0; i < this.objective.width; i++) this.totals[i] += times * statistics[i];
  }
}
