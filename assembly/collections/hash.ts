import { Span } from "../memory/span";

const GOLDEN_RATIO: u64 = 0x9e3779b97f4a7c15;

export class Hash {
  /** Folds one more value into a running hash. */
  @inline static combine(hash: u64, value: u64): u64 {
    const mixed = (hash + value + 1) * GOLDEN_RATIO;
    return mixed ^ (mixed >> 29);
  }

  /** Spreads a key over 0 .. size − 1, for any size, without dividing (Lemire 2016). */
  @inline static slot(key: u64, size: i32): i32 {
    return <i32>((((key * GOLDEN_RATIO) >> 32) * <u64>size) >> 32);
  }

  @inline static pair(high: u32, low: u32): u64 {
    return ((<u64>high) << 32) | (<u64>low);
  }

  @inline static sequence<T extends number>(items: Span<T>, length: i32): u64 {
    let hash: u64 = 0;
    for (let i = 0; i < length; i++) hash = Hash.combine(hash, <u64>items[i]);
    return hash;
  }
}
