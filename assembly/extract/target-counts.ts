import { Hash } from "../collections/hash";
import { ABSENT, IntMap } from "../collections/int-map";
import { Arena } from "../memory/arena";
import { RecordList } from "../memory/list";
import { Span } from "../memory/span";
import { Tally } from "./tally";

/** Rules seen up to this many times are counted, to estimate discounts. */
const HIGHEST_COUNTED = 4;

@unmanaged
@final
export class TargetCount {
  weight: f32;
  occurrences: i32;
  rules: i32;
  inSeveralSentences: bool;
}

@unmanaged
@final
class Shard {
  index: IntMap;
  counts: RecordList<TargetCount>;
  countsOfCounts: Span<i32>;
}

/** What scoring needs to know of each target. Most occur once, and those are left out. */
@unmanaged
@final
export class TargetCounts {
  private shards: Span<Shard>;
  private shardCount: i32;

  static create(arena: Arena, shardCount: i32): TargetCounts {
    const counts = arena.make<TargetCounts>();
    counts.shards = arena.span<Shard>(shardCount);
    counts.shardCount = shardCount;
    return counts;
  }

  /** Turns the key's halves round, so that a shard's keys still spread over a hash table. */
  @inline static shardOf(hash: u64, shardCount: i32): i32 {
    return Hash.slot(rotl<u64>(hash, 32), shardCount);
  }

  keep(arena: Arena, shardIndex: i32, tally: Tally): void {
    let repeated = 0;
    for (let i = 0; i < tally.sides.length; i++) repeated += i32(tally.sides[i].occurrences > 1);
    const shard = arena.make<Shard>();
    shard.index = IntMap.create(arena, repeated);
    shard.counts = RecordList.create<TargetCount>(arena);
    shard.countsOfCounts = arena.span<i32>(HIGHEST_COUNTED + 2);
    for (let i = 0; i < tally.sides.length; i++) {
      const side = tally.sides[i];
      if (side.occurrences == 1) continue;
      shard.index.intern(side.hash);
      const count = shard.counts.add();
      count.weight = side.weight;
      count.occurrences = side.occurrences;
      count.rules = side.rules;
      count.inSeveralSentences = side.inSeveralSentences;
    }
    for (let i = 0; i < tally.rules.length; i++) {
      const times = min(tally.rules[i].occurrences, HIGHEST_COUNTED + 1);
      shard.countsOfCounts[times]++;
    }
    this.shards[shardIndex] = shard;
  }

  /** Null for a target that occurs once. */
  @inline find(hash: u64): TargetCount | null {
    const shard = this.shards[TargetCounts.shardOf(hash, this.shardCount)];
    const index = shard.index.get(hash);
    return index == ABSENT ? null : shard.counts[index];
  }

  /** How many rules occur exactly `times` times. */
  rulesSeen(times: i32): i32 {
    let total = 0;
    for (let i = 0; i < this.shardCount; i++) total += this.shards[i].countsOfCounts[times];
    return total;
  }
}
