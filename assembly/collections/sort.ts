import { Arena } from "../memory/arena";
import { Span } from "../memory/span";

const INSERTION_LIMIT = 24;
const RADIX = 256;

/** Floats as integers that sort the same way, so that a score and an index make one sortable key. */
export class SortKey {
  @inline static ofFloat(value: f32): u32 {
    const bits = reinterpret<i32>(value);
    return <u32>(bits ^ ((bits >> 31) | i32.MIN_VALUE));
  }

  @inline static ascending(score: f32, index: i32): u64 {
    return ((<u64>SortKey.ofFloat(score)) << 32) | (<u64>(<u32>index));
  }

  /** Sorts the best score first, and the lower index on a tie. */
  @inline static descending(score: f32, index: i32): u64 {
    return ((<u64>~SortKey.ofFloat(score)) << 32) | (<u64>(<u32>index));
  }

  @inline static indexOf(key: u64): i32 {
    return <i32>key;
  }
}

/** Sorts ascending, in place: quicksort with a median of three (Sedgewick 1978). */
export function sort<T extends number>(items: Span<T>, count: i32): void {
  while (count > INSERTION_LIMIT) {
    const split = partition<T>(items, count);
    if (split < count - split) {
      sort<T>(items, split);
      items = items.from(split);
      count -= split;
    } else {
      sort<T>(items.from(split), count - split);
      count = split;
    }
  }
  for (let i = 1; i < count; i++) {
    const item = items[i];
    let j = i;
    for (; j > 0 && items[j - 1] > item; j--) items[j] = items[j - 1];
    items[j] = item;
  }
}

/** Moves the `wanted` smallest items to the front, in ascending order. */
export function sortSmallest<T extends number>(items: Span<T>, count: i32, wanted: i32): void {
  let low = 0;
  while (wanted < count && count - low > INSERTION_LIMIT) {
    const split = low + partition<T>(items.from(low), count - low);
    if (split < wanted) low = split;
    else count = split;
  }
  sort<T>(items, count);
}

/** The item that sorting would put at index `k`. It reorders the items (Hoare 1961). */
export function kthSmallest<T extends number>(items: Span<T>, count: i32, k: i32): T {
  let low = 0;
  while (count - low > INSERTION_LIMIT) {
    const split = low + partition<T>(items.from(low), count - low);
    if (split <= k) low = split;
    else count = split;
  }
  sort<T>(items.from(low), count - low);
  return items[k];
}

/** Hoare's partition: no item before the returned index is above any item from it on. */
function partition<T extends number>(items: Span<T>, count: i32): i32 {
  const first = items[count >> 2];
  const middle = items[count >> 1];
  const last = items[count - (count >> 2)];
  const pivot = max<T>(min<T>(first, middle), min<T>(max<T>(first, middle), last));
  let left = -1;
  let right = count;
  while (true) {
    do left++;
    while (items[left] < pivot);
    do right--;
    while (items[right] > pivot);
    if (left >= right) return right + 1;
    const item = items[left];
    items[left] = items[right];
    items[right] = item;
  }
}

/** Sorts many keys ascending and stably, by their bytes from `lowestByte` up. Lower bytes are a payload. */
export function radixSort(keys: Span<u64>, count: i32, lowestByte: i32, scratch: Arena): void {
  const spare = scratch.unclearedSpan<u64>(count);
  const offsets = scratch.unclearedSpan<i32>(RADIX);
  let varying: u64 = 0;
  for (let i = 1; i < count; i++) varying |= keys[i] ^ keys[0];
  let from = keys;
  let to = spare;
  for (let shift: u64 = 8 * lowestByte; shift < 64; shift += 8) {
    if (!(<u8>(varying >> shift))) continue;
    offsets.clear(RADIX);
    for (let i = 0; i < count; i++) offsets[<u8>(from[i] >> shift)]++;
    countsToOffsets(offsets, RADIX);
    for (let i = 0; i < count; i++) {
      const key = from[i];
      const digit = <i32>(<u8>(key >> shift));
      to[offsets[digit]] = key;
      offsets[digit]++;
    }
    const sorted = to;
    to = from;
    from = sorted;
  }
  if (from != keys) keys.copyFrom(from, count);
  scratch.discard(spare.addressOf(0), count, sizeof<u64>());
}

/** Replaces each count by the sum of those before it, and returns the total. */
export function countsToOffsets(counts: Span<i32>, length: i32): i32 {
  let total = 0;
  for (let i = 0; i < length; i++) {
    const count = counts[i];
    counts[i] = total;
    total += count;
  }
  return total;
}
