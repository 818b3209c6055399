import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { Span } from "../memory/span";

/** A hypothesis and one reference, as word or character ids, with an arena for whatever comparing them needs. */
@unmanaged
@final
export class Pair {
  hypothesis: Span<i32>;
  hypothesisLength: i32;
  reference: Span<i32>;
  referenceLength: i32;
  scratch: Arena;

  static of(scratch: Arena, hypotheses: Sequences<i32>, index: i32, references: Sequences<i32>, reference: i32): Pair {
    const pair = scratch.makeUncleared<Pair>();
    pair.hypothesis = hypotheses.at(index);
    pair.hypothesisLength = hypotheses.lengthOf(index);
    pair.reference = references.at(reference);
    pair.referenceLength = references.lengthOf(reference);
    pair.scratch = scratch;
    return pair;
  }
}
