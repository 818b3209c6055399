// A linear model with no keys: the hashing trick (Weinberger et al. 2009). A feature hashes to a row of byte weights,
// one for each choice. Rows start anywhere and overlap, which wastes nothing, since a perceptron touches few choices
// of any one feature.
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";

const VECTOR_BYTES = 16;
/** No more than this, so that sums of weights fit 16 bits. */
const MAX_FEATURES = 128;
/** The most tags, or chains of labels, that a model can choose among. */
export const MAX_CHOICES = 1024;

/** Templates are numbered in the order that they are added, from one of these, which lie MAX_FEATURES apart. */
export enum Family {
  Tagger = 0,
  Structure = 128,
  Label = 256,
  TagChoice = 384,
}

/** The features of one decision. */
@unmanaged
@final
export class Features {
  weights: List<i8>;
  rows: Span<i32>;
  count: i32;
  private family: Family;
  private rowCount: u32;
  /** In training, a feature is left out when its row times `salt` is below `dropped`. */
  private salt: u32;
  private dropped: u32;

  static create(arena: Arena, weights: List<i8>): Features {
    const features = arena.make<Features>();
    features.weights = weights;
    features.rowCount = weights.length - MAX_CHOICES;
    features.rows = arena.span<i32>(MAX_FEATURES);
    return features;
  }

  /** Hides a random share of all features until the next call, so that the others must learn too. */
  dropOut(share: f64, randomBits: u64): void {
    this.salt = (<u32>randomBits) | 1;
    this.dropped = <u32>(share * <f64>u32.MAX_VALUE);
  }

  @inline begin(family: Family): void {
    this.family = family;
    this.count = 0;
  }

  /** Adds the next template, filled with up to four values. */
  @inline add(a: u32, b: u32 = 0, c: u32 = 0, d: u32 = 0): void {
    const count = this.count;
    let hash = <u64>(this.family + count + 1) * 0xa0761d6478bd642f;
    hash += <u64>a * 0xe7037ed1a0b428db + <u64>b * 0x8ebc6af09c88c6e3;
    hash += <u64>c * 0x589965cc75374cc3 + <u64>d * 0x1d8e4e27c47d124f;
    hash = (hash ^ (hash >> 32)) * 0x9e3779b97f4a7c15;
    this.rows[count] = <i32>(((hash >> 32) * <u64>this.rowCount) >> 32);
    this.count = count + 1;
  }

  end(): void {
    assert(this.count <= 128, "too many features");
    if (!this.dropped) return;
    const rows = this.rows;
    let kept = 0;
    for (let i = 0; i < this.count; i++) {
      rows[kept] = rows[i];
      kept += i32(<u32>rows[i] * this.salt >= this.dropped);
    }
    this.count = kept;
  }

  score(choice: i32): i32 {
    const weights = this.weights.items.from(choice);
    let sum = 0;
    for (let i = 0; i < this.count; i++) sum += weights[this.rows[i]];
    return sum;
  }

  /** Scores the first `choices` choices, rounded up to whole vectors. */
  scoreAll(choices: i32, scores: Span<i16>): void {
    const rows = this.rows;
    const count = this.count;
    for (let first = 0; first < choices; first += VECTOR_BYTES) {
      const weights = this.weights.items.from(first);
      let low = i16x8.splat(0);
      let high = low;
      for (let i = 0; i < count; i++) {
        const row = weights.addressOf(rows[i]);
        low = i16x8.add(low, v128.load8x8_s(row));
        high = i16x8.add(high, v128.load8x8_s(row, 8));
      }
      scores.storeVector(first, low);
      scores.storeVector(first + 8, high);
    }
  }
}
