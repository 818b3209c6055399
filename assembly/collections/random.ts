import { Arena } from "../memory/arena";
import { Span } from "../memory/span";

/** Seeded random numbers: SplitMix64 (Steele, Lea and Flood 2014). */
@unmanaged
@final
export class Random {
  private state: u64;

  static create(arena: Arena, seed: u64): Random {
    const random = arena.make<Random>();
    random.reseed(seed);
    return random;
  }

  @inline reseed(seed: u64): void {
    this.state = seed;
  }

  @inline bits(): u64 {
    let mixed = (this.state += 0x9e3779b97f4a7c15);
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }

  /** An integer in 0 .. limit − 1. */
  @inline below(limit: i32): i32 {
    return <i32>(((this.bits() >> 32) * <u64>limit) >> 32);
  }

  /** A number in [0, 1). */
  @inline uniform(): f64 {
    return <f64>(this.bits() >> 11) / <f64>((<u64>1) << 53);
  }

  shuffle<T>(items: Span<T>, count: i32): void {
    for (let i = count - 1; i > 0; i--) {
      const j = this.below(i + 1);
      const item = items[i];
      items[i] = items[j];
      items[j] = item;
    }
  }
}
