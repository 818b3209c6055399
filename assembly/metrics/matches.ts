// Clipped n-gram matches: the k-th copy of an n-gram in the hypothesis matches if the reference has k copies.
import { Span } from "../memory/span";
import { SharedNgrams } from "./ngrams";
import { MASK_BITS, Pair } from "./pair";
import { VECTOR_BYTES } from "./tokenize";

/** Masks are several times faster than hashing on a sentence, but their time grows with the square of its length. */
const LONGEST_FOR_MASKS = 512;

/** A byte for each place in the hypothesis, whose bit n − 1 says whether the n-gram that starts there matches. */
export function matchNgrams(pair: Pair, orders: i32): Span<u8> {
  const matched = pair.scratch.span<u8>(pair.hypothesisLength + VECTOR_BYTES);
  if (pair.referenceLength > LONGEST_FOR_MASKS) matchByHashing(pair, orders, matched);
  else matchByMasks(pair, orders, matched);
  return matched;
}

export function countMatches(matched: Span<u8>, length: i32, order: i32): i32 {
  let count = 0;
  for (let i = 0; i < length; i += VECTOR_BYTES) {
    count += popcnt(i8x16.bitmask(i16x8.shl(matched.loadVector(i), 8 - order)));
  }
  return count;
}

function matchByHashing(pair: Pair, orders: i32, matched: Span<u8>): void {
  const shared = SharedNgrams.of(pair);
  for (let n = 0; n < orders; n++) {
    shared.nextOrder();
    for (let i = 0; i < shared.count; i++) {
      const occurrence = shared.occurrences[i];
      matched[occurrence.start] |= <u8>(occurrence.matched << n);
    }
  }
}

/** Shift-and matching (Baeza-Yates and Gonnet 1992), on blocks of the reference that overlap by `orders` − 1. */
function matchByMasks(pair: Pair, orders: i32, matched: Span<u8>): void {
  const length = pair.hypothesisLength;
  const symbolPlaces = pair.scratch.unclearedSpan<u64>(length);
  const ngramPlaces = pair.scratch.unclearedSpan<u64>(length);
  for (let first = 0; first < pair.referenceLength;) {
    const size = min(MASK_BITS, pair.referenceLength - first);
    pair.findPlaces(pair.reference.from(first), size, symbolPlaces);
    ngramPlaces.copyFrom(symbolPlaces, length);

    const starts = first + size == pair.referenceLength ? size : size - orders + 1;
    for (let n = 0; n < orders; n++) {
      let unused = u64.MAX_VALUE >> (MASK_BITS - starts);
      for (let i = 0; i < length - n; i++) {
        const places = ngramPlaces[i] & (symbolPlaces[i + n] >> n);
        ngramPlaces[i] = places;
        const flags = <u64>matched[i];
        // All ones, unless an earlier block has given this n-gram its match.
        const wanted = ((flags >> n) & 1) - 1;
        const free = places & wanted & unused;
        unused ^= free & -free;
        matched[i] = <u8>(flags | (u64(free != 0) << n));
      }
    }
    first += starts;
  }
}
