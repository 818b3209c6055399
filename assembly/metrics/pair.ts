import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { Span } from "../memory/span";

export const MASK_BITS = 64;

/** One thread's memory for comparing sentences. */
@unmanaged
@final
export class Workspace {
  /** Reset for each hypothesis. */
  scratch: Arena;
  /** A mask for each symbol id, all zeros between uses. */
  symbolMasks: Span<u64>;

  static create(arena: Arena, scratch: Arena, symbolCount: i32): Workspace {
    const workspace = arena.make<Workspace>();
    workspace.scratch = scratch;
    workspace.symbolMasks = arena.span<u64>(symbolCount);
    return workspace;
  }

  pair(hypotheses: Sequences<i32>, hypothesis: i32, references: Sequences<i32>, reference: i32): Pair {
    const pair = this.scratch.makeUncleared<Pair>();
    pair.hypothesis = hypotheses.at(hypothesis);
    pair.hypothesisLength = hypotheses.lengthOf(hypothesis);
    pair.reference = references.at(reference);
    pair.referenceLength = references.lengthOf(reference);
    pair.scratch = this.scratch;
    pair.symbolMasks = this.symbolMasks;
    return pair;
  }
}

/** A hypothesis and one reference, as word or character ids, with the workspace's memory. */
@unmanaged
export class Pair {
  hypothesis: Span<i32>;
  hypothesisLength: i32;
  reference: Span<i32>;
  referenceLength: i32;
  scratch: Arena;
  symbolMasks: Span<u64>;

  /** Sets bit j of `places[i]` if symbol i of the hypothesis equals `symbols[j]`. `count` is at most MASK_BITS. */
  findPlaces(symbols: Span<i32>, count: i32, places: Span<u64>): void {
    const masks = this.symbolMasks;
    const hypothesis = this.hypothesis;
    for (let j = 0; j < count; j++) masks[symbols[j]] |= (<u64>1) << j;
    for (let i = 0, length = this.hypothesisLength; i < length; i++) places[i] = masks[hypothesis[i]];
    for (let j = 0; j < count; j++) masks[symbols[j]] = 0;
  }
}
