import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { Tally } from "./tally";

/** Induced classes lie below BOUNDARY, which is the class of the start and the end of a sentence. */
export const BOUNDARY = 32;
const CLASSES = BOUNDARY + 1;
export const CONTEXTS = CLASSES * CLASSES;

/** Jumps shorter than this have a bucket each. Longer ones share buckets that double in width. */
const NEAR = 8;
const FAR_BUCKETS = 6;
const BUCKETS_EACH_WAY = NEAR - 1 + FAR_BUCKETS;
const BUCKETS = 2 * BUCKETS_EACH_WAY + 1;

/** How many observations the estimate from the two classes taken singly is worth. */
const BACK_OFF_COUNT: f64 = 50;
const UNIFORM_SHARE: f64 = 0.1;

/** p(jump | class of the given word that it leaves, class of the generated word that it places). */
@unmanaged
@final
export class Jumps {
  /** By context and bucket, the probability of one jump in that bucket. */
  probabilities: List<f32>;
  private counts: Tally;

  static create(arena: Arena, lanes: i32): Jumps {
    const jumps = arena.make<Jumps>();
    jumps.probabilities = List.create<f32>(arena, CONTEXTS * BUCKETS);
    jumps.probabilities.items.fill(<f32>1 / <f32>BUCKETS, CONTEXTS * BUCKETS);
    jumps.counts = Tally.create(arena, CONTEXTS * BUCKETS, lanes);
    return jumps;
  }

  @inline static context(givenClass: i32, generatedClass: i32): i32 {
    return generatedClass * CLASSES + givenClass;
  }

  /** Where `probabilities` holds a jump. */
  @inline static event(context: i32, jump: i32): i32 {
    const length = abs(jump);
    const rank = length < NEAR ? length : min(NEAR + 30 - clz(length - NEAR + 2), BUCKETS_EACH_WAY);
    return context * BUCKETS + BUCKETS_EACH_WAY + (jump < 0 ? -rank : rank);
  }

  @inline count(lane: i32, event: i32, count: f64): void {
    this.counts.add(lane, event, count);
  }

  maximize(scratch: Arena): void {
    const counts = scratch.unclearedSpan<f64>(CONTEXTS * BUCKETS);
    const byGiven = scratch.span<f64>(CLASSES * BUCKETS);
    const byGenerated = scratch.span<f64>(CLASSES * BUCKETS);
    const overall = scratch.span<f64>(BUCKETS);
    for (let event = 0; event < CONTEXTS * BUCKETS; event++) {
      const count = (counts[event] = this.counts.take(event));
      const bucket = event % BUCKETS;
      byGiven[event % (CLASSES * BUCKETS)] += count;
      byGenerated[(event / (CLASSES * BUCKETS)) * BUCKETS + bucket] += count;
      overall[bucket] += count;
    }
    const prior = scratch.unclearedSpan<f64>(BUCKETS);
    prior.fill(1, BUCKETS);
    smooth(overall, prior);
    for (let wordClass = 0; wordClass < CLASSES; wordClass++) {
      smooth(byGiven.from(wordClass * BUCKETS), overall);
      smooth(byGenerated.from(wordClass * BUCKETS), overall);
    }
    for (let context = 0; context < CONTEXTS; context++) {
      const given = byGiven.from((context % CLASSES) * BUCKETS);
      const generated = byGenerated.from((context / CLASSES) * BUCKETS);
      for (let bucket = 0; bucket < BUCKETS; bucket++) {
        prior[bucket] = (given[bucket] * generated[bucket]) / overall[bucket];
      }
      const row = counts.from(context * BUCKETS);
      smooth(row, prior);
      for (let bucket = 0; bucket < BUCKETS; bucket++) {
        const probability = ((1 - UNIFORM_SHARE) * row[bucket]) / widthOf(bucket) + UNIFORM_SHARE / BUCKETS;
        this.probabilities[context * BUCKETS + bucket] = <f32>probability;
      }
    }
  }
}

function widthOf(bucket: i32): i32 {
  const rank = abs(bucket - BUCKETS_EACH_WAY);
  return rank < NEAR ? 1 : 2 << (rank - NEAR);
}

/** Turns counts into probabilities under a Dirichlet prior, whose mean is proportional to `prior`. */
function smooth(counts: Span<f64>, prior: Span<f64>): void {
  let total = BACK_OFF_COUNT;
  let priorTotal: f64 = 0;
  for (let bucket = 0; bucket < BUCKETS; bucket++) {
    total += counts[bucket];
    priorTotal += prior[bucket];
  }
  for (let bucket = 0; bucket < BUCKETS; bucket++) {
    counts[bucket] = (counts[bucket] + (BACK_OFF_COUNT * prior[bucket]) / priorTotal) / total;
  }
}
