import { Arena } from "../memory/arena";
import { Span } from "../memory/span";

export const SIZE_CLASSES = 256;

/**
 * Hash and displace (Belazzougui, Botelho and Dietzfelbinger 2009): a key's bucket holds a one-byte seed, chosen
 * so that no two keys of the table share a slot. A lookup therefore tries one slot only. Stored models depend on
 * every constant here.
 */
export class PerfectHash {
  /** One to one, so distinct words have distinct keys. */
  @inline static key(word: i32): u32 {
    const mixed = <u32>word * 0x9e3779b1;
    return (mixed ^ (mixed >> 15)) * 0x85ebca6b;
  }

  /** A table of one slot needs no seed. */
  @inline static bucketCount(capacity: i32): i32 {
    return capacity >> 1;
  }

  @inline static bucket(key: u32, capacity: i32): i32 {
    return PerfectHash.scale(key, PerfectHash.bucketCount(capacity));
  }

  @inline static slot(key: u32, seed: u32, capacity: i32): i32 {
    return PerfectHash.scale((key ^ (seed * 0x27d4eb2f)) * 0xc2b2ae35, capacity);
  }

  /** The number of slots in each size class: 1, 1, 2, 3 and so on to 16, then a sixteenth more each time. */
  static capacities(arena: Arena): Span<i32> {
    const capacities = arena.unclearedSpan<i32>(SIZE_CLASSES);
    capacities[0] = capacities[1] = 1;
    for (let i = 2; i < SIZE_CLASSES; i++) capacities[i] = capacities[i - 1] + max(capacities[i - 1] >> 4, 1);
    return capacities;
  }

  @inline private static scale(fraction: u32, range: u32): i32 {
    return <i32>((<u64>fraction * <u64>range) >> 32);
  }
}
