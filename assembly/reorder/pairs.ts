import { Arena } from "../memory/arena";
import { Records, Span } from "../memory/span";
import { Matrix } from "./matrix";
import { VECTOR, Vectors } from "./vectors";
import { MAX_TOKENS, Weights } from "./weights";

/** Greater distances count as this one. */
const MAX_DISTANCE = 16;
/** A token may be the left one of a pair, the right one, or part of the way between them. */
const ROLES = 3;
const EVENTS = 3;

/** The chances of what may become of two tokens in the target order: all that tau and chunk loss depend on. */
@unmanaged
@final
export class Pair {
  /** The right token comes somewhere before the left one. */
  swapped: f32;
  /** The right token comes just after the left one. */
  rightFollows: f32;
  /** The left token comes just after the right one. */
  leftFollows: f32;
  private padding: f32;
}

/**
 * Predicts each Pair with one hidden layer: relu(left token + right token + the way between + distance). The way
 * between is a maximum over its tokens, since the strongest break between two words decides how they are ordered.
 */
@unmanaged
@final
export class PairScorer {
  private width: i32;
  private toRoles: Matrix;
  private distances: Matrix;
  private toEvents: Matrix;
  private roles: Span<f32>;
  private roleErrors: Span<f32>;
  /** These three are by right token, for the left token that was last scored. */
  private ways: Span<f32>;
  private hidden: Span<f32>;
  private pairs: Records<Pair>;

  static create(arena: Arena, weights: Weights): PairScorer {
    const scorer = arena.make<PairScorer>();
    const width = weights.pairWidth;
    scorer.width = width;
    scorer.toRoles = weights.take(weights.width, ROLES * width);
    scorer.distances = weights.take(MAX_DISTANCE, width);
    scorer.toEvents = weights.take(EVENTS, width);
    scorer.roles = arena.span<f32>(MAX_TOKENS * ROLES * width);
    scorer.roleErrors = arena.span<f32>(MAX_TOKENS * ROLES * width);
    scorer.ways = arena.span<f32>(MAX_TOKENS * width);
    scorer.hidden = arena.span<f32>(MAX_TOKENS * width);
    scorer.pairs = arena.records<Pair>(MAX_TOKENS);
    return scorer;
  }

  /** Starts a sentence. */
  read(tokens: Span<f32>, count: i32): void {
    this.roles.clear(count * this.toRoles.columns);
    this.toRoles.apply(tokens, count, this.roles);
  }

  /** The pairs of `left` with each later token, by that token. */
  score(left: i32, count: i32): Records<Pair> {
    const width = this.width;
    const toEvents = this.toEvents.values;
    const asLeft = this.roles.from(left * ROLES * width);
    const zero = f32x4.splat(0);
    for (let right = left + 1; right < count; right++) {
      const asRight = this.roles.from((right * ROLES + 1) * width);
      const asWay = asRight.from(width);
      const ways = this.ways.from(right * width);
      const waySoFar = right == left + 1 ? asWay : ways.from(-width);
      const distance = this.distances.row(min(right - left, MAX_DISTANCE) - 1);
      const hidden = this.hidden.from(right * width);
      let swapped = zero;
      let rightFollows = zero;
      let leftFollows = zero;
      for (let i = 0; i < width; i += VECTOR) {
        const way = f32x4.pmax(waySoFar.loadVector(i), asWay.loadVector(i));
        const ends = f32x4.add(asLeft.loadVector(i), asRight.loadVector(i));
        const unit = f32x4.pmax(f32x4.add(ends, f32x4.add(way, distance.loadVector(i))), zero);
        ways.storeVector(i, way);
        hidden.storeVector(i, unit);
        swapped = Vectors.addScaled(swapped, unit, toEvents.loadVector(i));
        rightFollows = Vectors.addScaled(rightFollows, unit, toEvents.loadVector(width + i));
        leftFollows = Vectors.addScaled(leftFollows, unit, toEvents.loadVector(2 * width + i));
      }
      const logits = f32x4(Vectors.total(swapped), Vectors.total(rightFollows), Vectors.total(leftFollows), 0);
      v128.store(changetype<usize>(this.pairs[right]), Vectors.sigmoid(logits));
    }
    return this.pairs;
  }

  /** Learns from the pairs that `score` last returned, in which the caller has replaced each chance by its error. */
  addErrors(left: i32, count: i32): void {
    const width = this.width;
    const zero = f32x4.splat(0);
    for (let i = 0; i < width; i += VECTOR) {
      const toEvents = this.toEvents.values.from(i);
      const roleErrors = this.roleErrors.from(i);
      let swappedGradient = zero;
      let rightFollowsGradient = zero;
      let leftFollowsGradient = zero;
      let leftError = zero;
      // A maximum owes its error to the token that set it, which this scan from the right has yet to meet.
      let wayError = zero;
      for (let right = count - 1; right > left; right--) {
        const pair = this.pairs[right];
        const swapped = f32x4.splat(pair.swapped);
        const rightFollows = f32x4.splat(pair.rightFollows);
        const leftFollows = f32x4.splat(pair.leftFollows);
        const unit = this.hidden.loadVector(right * width + i);
        swappedGradient = Vectors.addScaled(swappedGradient, swapped, unit);
        rightFollowsGradient = Vectors.addScaled(rightFollowsGradient, rightFollows, unit);
        leftFollowsGradient = Vectors.addScaled(leftFollowsGradient, leftFollows, unit);

        let error = f32x4.mul(swapped, toEvents.loadVector(0));
        error = Vectors.addScaled(error, rightFollows, toEvents.loadVector(width));
        error = Vectors.addScaled(error, leftFollows, toEvents.loadVector(2 * width));
        error = v128.and(error, f32x4.gt(unit, zero));
        leftError = f32x4.add(leftError, error);
        Vectors.addAt(roleErrors, (right * ROLES + 1) * width, error);
        Vectors.addAt(this.distances.gradient, (min(right - left, MAX_DISTANCE) - 1) * width + i, error);

        const asWay = (right * ROLES + 2) * width;
        const setsMaximum = f32x4.eq(this.roles.loadVector(asWay + i), this.ways.loadVector(right * width + i));
        wayError = f32x4.add(wayError, error);
        Vectors.addAt(roleErrors, asWay, v128.and(wayError, setsMaximum));
        wayError = v128.andnot(wayError, setsMaximum);
      }
      Vectors.addAt(roleErrors, left * ROLES * width, leftError);
      Vectors.addAt(this.toEvents.gradient, i, swappedGradient);
      Vectors.addAt(this.toEvents.gradient, width + i, rightFollowsGradient);
      Vectors.addAt(this.toEvents.gradient, 2 * width + i, leftFollowsGradient);
    }
  }

  /** Ends a sentence by writing the errors of its tokens. */
  passBack(tokens: Span<f32>, count: i32, tokenErrors: Span<f32>): void {
    const toRoles = this.toRoles;
    tokenErrors.clear(count * toRoles.rows);
    toRoles.passBack(this.roleErrors, count, tokenErrors);
    toRoles.addGradient(tokens, this.roleErrors, count);
    this.roleErrors.clear(count * toRoles.columns);
  }
}
