import { Arena } from "../memory/arena";
import { Span } from "../memory/span";
import { MAX_GAPS } from "../rules/rule";
import { Option } from "./option";

/** A set of derivations that every later step scores alike. Decoders extend it with what makes them alike. */
@unmanaged
export class Node {
  /** That of the best derivation. */
  score: f32;
  edges: Edge | null;
  /** Zero until the k-best search visits the node. */
  ranking: usize;

  /** `edge` leads to a derivation with this score. One that loses is dropped unless `keepsAlternatives`. */
  @inline addEdge(edge: Edge, score: f32, keepsAlternatives: bool): void {
    edge.next = keepsAlternatives ? this.edges : null;
    if (!this.edges || score > this.score) this.score = score;
    else if (!keepsAlternatives) return;
    this.edges = edge;
  }
}

/**
 * One use of an option, over the source words from `start` to `end`. Its tails fill the option's gaps, in source order.
 * A tail beyond the gaps is what was translated before it, which makes a lattice a hypergraph too.
 */
@unmanaged
@final
export class Edge {
  next: Edge | null;
  option: Option;
  /** What this step adds to the scores of its tails. */
  score: f32;
  start: u8;
  end: u8;
  arity: u8;

  /** The caller sets the tails. */
  @inline static create(arena: Arena, option: Option, score: f32, start: i32, end: i32, arity: i32): Edge {
    const edge = changetype<Edge>(arena.unclearedSpan<u32>(<i32>(Edge.tailsOffset >> 2) + MAX_GAPS));
    edge.option = option;
    edge.score = score;
    edge.start = <u8>start;
    edge.end = <u8>end;
    edge.arity = <u8>arity;
    return edge;
  }

  @inline get tails(): Span<Node> {
    return changetype<Span<Node>>(changetype<usize>(this) + Edge.tailsOffset);
  }

  @inline get continuesTail(): bool {
    return <i32>this.arity > this.option.gaps;
  }

  @inline private static get tailsOffset(): usize {
    return (offsetof<Edge>() + 3) & ~3;
  }
}
