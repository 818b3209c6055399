import { Arena } from "../memory/arena";
import { SectionReader, SectionWriter } from "../memory/section";
import { Span } from "../memory/span";
import { smooth, Table, uniform } from "./table";
import { LANES } from "./vectors";

/** Induced classes lie below BOUNDARY, which is the class of the start and the end of a sentence. */
export const BOUNDARY = 32;
const CLASSES = BOUNDARY + 1;
const CONTEXTS = CLASSES * CLASSES;

/** Jumps shorter than this have a bucket each. Longer ones share buckets that double in width. */
const NEAR = 8;
const FAR_BUCKETS = 6;
const BUCKETS_EACH_WAY = NEAR - 1 + FAR_BUCKETS;
const BUCKETS = 2 * BUCKETS_EACH_WAY + 1;

/** How many observations the estimate from the two classes taken singly is worth. */
const BACK_OFF_COUNT: f64 = 50;
const UNIFORM_SHARE: f64 = 0.1;

/** The weight of a jump, given the class of the given word that it leaves and of the generated word that it places. */
@unmanaged
@final
export class Jumps {
  /** By context and bucket, the weight of one jump in that bucket. */
  private table: Table;
  /** Each context's weights from −reach to reach, so that a row of a transition matrix is a slice. */
  private weights: Span<f32>;
  /** Running sums of the weights, from jump 0 outwards so that they do not depend on the reach. */
  private sums: Span<f32>;
  private reach: i32;

  static create(arena: Arena, longest: i32, lanes: i32): Jumps {
    const jumps = arena.make<Jumps>();
    jumps.table = Table.create(arena, CONTEXTS * BUCKETS, <f32>1 / <f32>BUCKETS, lanes);
    jumps.reach = longest + LANES;
    jumps.weights = arena.span<f32>(CONTEXTS * (2 * jumps.reach + 1));
    jumps.sums = arena.span<f32>(CONTEXTS * (2 * jumps.reach + 1));
    jumps.spread();
    return jumps;
  }

  @inline static context(givenClass: i32, generatedClass: i32): i32 {
    return generatedClass * CLASSES + givenClass;
  }

  read(reader: SectionReader): void {
    this.table.read(reader);
    this.spread();
  }

  write(writer: SectionWriter): void {
    this.table.write(writer);
  }

  /** Indexed by the jump, which may be negative. */
  @inline weightsIn(context: i32): Span<f32> {
    return this.weights.from(this.originOf(context));
  }

  /** The total weight of the jumps from position `from` to positions 1 to `length`. */
  @inline mass(context: i32, from: i32, length: i32): f32 {
    const sums = this.sums.from(this.originOf(context) - from);
    return sums[length] - sums[0];
  }

  @inline count(lane: i32, context: i32, jump: i32, count: f64): void {
    this.table.counts.add(lane, context * BUCKETS + Jumps.bucketOf(jump), count);
  }

  maximize(scratch: Arena): void {
    const counts = this.table.takeCounts(scratch);
    const byGiven = scratch.span<f64>(CLASSES * BUCKETS);
    const byGenerated = scratch.span<f64>(CLASSES * BUCKETS);
    const overall = scratch.span<f64>(BUCKETS);
    for (let event = 0; event < CONTEXTS * BUCKETS; event++) {
      const bucket = event % BUCKETS;
      byGiven[event % (CLASSES * BUCKETS)] += counts[event];
      byGenerated[(event / (CLASSES * BUCKETS)) * BUCKETS + bucket] += counts[event];
      overall[bucket] += counts[event];
    }
    const prior = uniform(scratch, BUCKETS);
    smooth(overall, prior, BACK_OFF_COUNT, BUCKETS);
    for (let wordClass = 0; wordClass < CLASSES; wordClass++) {
      smooth(byGiven.from(wordClass * BUCKETS), overall, BACK_OFF_COUNT, BUCKETS);
      smooth(byGenerated.from(wordClass * BUCKETS), overall, BACK_OFF_COUNT, BUCKETS);
    }
    for (let context = 0; context < CONTEXTS; context++) {
      const given = byGiven.from((context % CLASSES) * BUCKETS);
      const generated = byGenerated.from((context / CLASSES) * BUCKETS);
      for (let bucket = 0; bucket < BUCKETS; bucket++) {
        prior[bucket] = (given[bucket] * generated[bucket]) / overall[bucket];
      }
      const row = counts.from(context * BUCKETS);
      smooth(row, prior, BACK_OFF_COUNT, BUCKETS);
      for (let bucket = 0; bucket < BUCKETS; bucket++) {
        row[bucket] = ((1 - UNIFORM_SHARE) * row[bucket]) / Jumps.widthOf(bucket) + UNIFORM_SHARE / BUCKETS;
      }
    }
    this.table.set(0, counts, CONTEXTS * BUCKETS);
    this.spread();
  }

  private spread(): void {
    const reach = this.reach;
    for (let context = 0; context < CONTEXTS; context++) {
      const buckets = this.table.probabilities.items.from(context * BUCKETS);
      const weights = this.weightsIn(context);
      const sums = this.sums.from(this.originOf(context));
      for (let jump = -reach; jump <= reach; jump++) weights[jump] = buckets[Jumps.bucketOf(jump)];
      for (let jump = 1; jump <= reach; jump++) {
        sums[jump] = sums[jump - 1] + weights[jump];
        sums[-jump] = sums[1 - jump] - weights[1 - jump];
      }
    }
  }

  @inline private originOf(context: i32): i32 {
    return context * (2 * this.reach + 1) + this.reach;
  }

  @inline private static bucketOf(jump: i32): i32 {
    const length = abs(jump);
    const rank = select<i32>(length, min(NEAR + 30 - clz(length - NEAR + 2), BUCKETS_EACH_WAY), length < NEAR);
    return BUCKETS_EACH_WAY + select<i32>(-rank, rank, jump < 0);
  }

  private static widthOf(bucket: i32): i32 {
    const rank = abs(bucket - BUCKETS_EACH_WAY);
    return rank < NEAR ? 1 : 2 << (rank - NEAR);
  }
}
