import { IntMap } from "../collections/int-map";
import { SortKey, sortSmallest } from "../collections/sort";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { Node } from "./hypergraph";

/** Scores have no unit but the weights', so distances are in nats of the language model, or this if it weighs less. */
const LEAST_SCALE: f32 = 0.02;

/** A distance between scores, of `base` nats and `slope` more for each e-fold of the beam's size. */
export function slack(size: i32, languageWeight: f32, slope: f32, base: f32): f32 {
  return max(abs(languageWeight), LEAST_SCALE) * (base + slope * Mathf.log(<f32>size));
}

@unmanaged
export class BeamNode extends Node {
  /** An estimate of all that is still to be scored. */
  outlook: f32;
  /** Nodes with equal keys have equal futures, and are one. */
  key: u64;

  @inline get total(): f32 {
    return this.score + this.outlook;
  }
}

/** The best of the nodes that compete: those that cover one span, or one number of words. */
@unmanaged
@final
export class Beam<T extends BeamNode> {
  /** A node whose total is lower cannot be among the best. It only rises. */
  threshold: f32;
  nodes: List<T>;
  private arena: Arena;
  private size: i32;
  /** How far below the best a node may be. */
  private width: f32;
  private index: IntMap;
  private ranking: Span<u64>;
  private spare: Span<T>;

  static create<T extends BeamNode>(arena: Arena, size: i32, languageWeight: f32): Beam<T> {
    const beam = arena.make<Beam<T>>();
    beam.arena = arena;
    beam.size = size;
    beam.width = slack(size, languageWeight, 2.5, 4);
    beam.index = IntMap.create(arena, 2 * size);
    beam.ranking = arena.unclearedSpan<u64>(2 * size);
    beam.spare = arena.unclearedSpan<T>(2 * size);
    beam.restart();
    return beam;
  }

  /** Starts afresh, and leaves the old list of nodes to whoever holds it. */
  restart(): void {
    this.threshold = -Infinity;
    this.nodes = List.create<T>(this.arena);
    this.nodes.reserve(2 * this.size);
    if (this.index.size) this.index.clear();
  }

  /** The node with this key. If it has no edges it is new, and the caller fills it in. */
  @inline nodeFor(key: u64): T {
    const index = this.index.intern(key);
    if (index < this.nodes.length) return this.nodes[index];
    const node = this.arena.makeUncleared<T>();
    node.key = key;
    node.edges = null;
    node.ranking = 0;
    this.nodes.push(node);
    return node;
  }

  /** Call after adding to a node. Pruning waits until the beam is twice too full. */
  @inline update(total: f32): void {
    if (total - this.width > this.threshold) this.threshold = total - this.width;
    if (this.nodes.length < 2 * this.size) return;
    this.prune();
    this.index.clear();
    for (let i = 0; i < this.nodes.length; i++) this.index.intern(this.nodes[i].key);
  }

  /** Leaves the best nodes, best first. */
  prune(): void {
    const nodes = this.nodes;
    let count = 0;
    for (let i = 0; i < nodes.length; i++) {
      this.spare[i] = nodes[i];
      this.ranking[count] = SortKey.descending(nodes[i].total, i);
      count += i32(!(nodes[i].total < this.threshold));
    }
    sortSmallest<u64>(this.ranking, count, this.size);
    nodes.length = min(count, this.size);
    for (let i = 0; i < nodes.length; i++) nodes[i] = this.spare[SortKey.indexOf(this.ranking[i])];
    if (count >= this.size) this.threshold = nodes[this.size - 1].total;
  }
}
