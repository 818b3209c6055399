import { Hash } from "../collections/hash";
import { countsToOffsets, sort } from "../collections/sort";
import { Arena } from "../memory/arena";
import { Fault, fail } from "../memory/host";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { PerfectHash, SIZE_CLASSES } from "./perfect-hash";

const SEED_VALUES = 256;

/** Finds the seeds of perfect hash tables. */
@unmanaged
@final
export class SeedSearch {
  capacities: Span<i32>;
  /** Of all the tables so far, one after another. */
  seeds: List<u8>;
  /** The keys of the current table, by bucket. */
  private keys: List<u32>;
  private bucketStarts: List<i32>;
  private bucketOrder: List<u64>;
  private taken: List<bool>;

  static create(arena: Arena): SeedSearch {
    const search = arena.make<SeedSearch>();
    search.capacities = PerfectHash.capacities(arena);
    search.seeds = List.create<u8>(arena);
    search.keys = List.create<u32>(arena);
    search.bucketStarts = List.create<i32>(arena);
    search.bucketOrder = List.create<u64>(arena);
    search.taken = List.create<bool>(arena);
    return search;
  }

  /** Adds the seeds of a table for distinct `words`, and returns its size class, which is never zero. */
  @inline addTable(words: Span<i32>, count: i32): i32 {
    return count <= 1 ? 1 : this.addSmallestTable(words, count);
  }

  private addSmallestTable(words: Span<i32>, count: i32): i32 {
    // The last keys of a large table rarely find a place unless some slots are spare.
    const needed = count + (count >> 5);
    const firstSeed = this.seeds.length;
    for (let sizeClass = 2; sizeClass < SIZE_CLASSES; sizeClass++) {
      const capacity = this.capacities[sizeClass];
      if (capacity < needed) continue;
      if (this.tryTable(words, count, capacity)) return sizeClass;
      this.seeds.length = firstSeed;
    }
    fail(Fault.OutOfMemory);
    return 0;
  }

  /** Places the fullest buckets first, while most slots are free. */
  private tryTable(words: Span<i32>, count: i32, capacity: i32): bool {
    const buckets = PerfectHash.bucketCount(capacity);
    this.fillBuckets(words, count, capacity);
    const starts = this.bucketStarts;
    this.bucketOrder.clear();
    for (let bucket = 0; bucket < buckets; bucket++) {
      this.bucketOrder.push(Hash.pair(count - (starts[bucket + 1] - starts[bucket]), bucket));
    }
    sort<u64>(this.bucketOrder.items, buckets);

    const seeds = this.seeds.extend(buckets);
    this.taken.reset(capacity);
    for (let i = 0; i < buckets; i++) {
      const bucket = <i32>this.bucketOrder[i];
      const seed = this.place(this.keys.items.from(starts[bucket]), starts[bucket + 1] - starts[bucket], capacity);
      if (seed == SEED_VALUES) return false;
      seeds[bucket] = <u8>seed;
    }
    return true;
  }

  private fillBuckets(words: Span<i32>, count: i32, capacity: i32): void {
    const buckets = PerfectHash.bucketCount(capacity);
    this.bucketStarts.reset(buckets + 1);
    // Filling moves each bucket's offset to its end, which is the start of the next.
    const offsets = this.bucketStarts.items.from(1);
    for (let i = 0; i < count; i++) {
      const bucket = PerfectHash.bucket(PerfectHash.key(words[i]), capacity);
      offsets[bucket] += 1;
    }
    countsToOffsets(offsets, buckets);
    this.keys.clear();
    const keys = this.keys.extend(count);
    for (let i = 0; i < count; i++) {
      const key = PerfectHash.key(words[i]);
      const bucket = PerfectHash.bucket(key, capacity);
      keys[offsets[bucket]] = key;
      offsets[bucket] += 1;
    }
  }

  /** Takes a free slot for each key with the first seed that can, and returns it, or SEED_VALUES if none can. */
  private place(keys: Span<u32>, count: i32, capacity: i32): i32 {
    const taken = this.taken.items;
    for (let seed = 0; seed < SEED_VALUES; seed++) {
      let placed = 0;
      for (; placed < count; placed++) {
        const slot = PerfectHash.slot(keys[placed], seed, capacity);
        if (taken[slot]) break;
        taken[slot] = true;
      }
      if (placed == count) return seed;
      while (placed--) taken[PerfectHash.slot(keys[placed], seed, capacity)] = false;
    }
    return SEED_VALUES;
  }
}
