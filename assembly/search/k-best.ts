// Lazy k-best derivations (Huang and Chiang 2005, algorithm 3), each with a different string (Huang et al. 2006).
import { PriorityQueue } from "../collections/priority-queue";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { GAP } from "../text/vocabulary";
import { Edge, Node } from "./hypergraph";
import { OptionKind } from "./option";

const HASH_BASE: u64 = 0x9e3779b97f4a7c15;
const HASH_MIX: u64 = 0xbf58476d1ce4e5b9;

/** An edge, with a choice of derivation for each of its tails. */
@unmanaged
@final
export class Derivation {
  /** A polynomial hash of the string, and the base to the power of its length, so that hashes can be joined. */
  hash: u64;
  power: u64;
  edge: Edge;
  score: f32;
  ranks: Span<i32>;

  /** Only for a derivation that `kthBest` returned. */
  @inline tail(index: i32): Derivation {
    return changetype<Ranking>(this.edge.tails[index].ranking).found[this.ranks[index]];
  }

  @inline appendWord(word: i32): void {
    const mixed = (<u64>word + 1) * HASH_MIX;
    this.hash = this.hash * HASH_BASE + (mixed ^ (mixed >> 31));
    this.power *= HASH_BASE;
  }

  @inline appendString(other: Derivation): void {
    this.hash = this.hash * other.power + other.hash;
    this.power *= other.power;
  }
}

@unmanaged
class Ranking {
  found: List<Derivation>;
  candidates: List<Derivation>;
  queue: PriorityQueue;
  /** The last one taken from the queue, whose successors are not in it yet. */
  taken: Derivation | null;
}

/** The derivation of `node` with the k-th best string, counting from zero, or null if it has no more. */
export function kthBest(arena: Arena, node: Node, k: i32): Derivation | null {
  if (!node.ranking) node.ranking = changetype<usize>(firstCandidates(arena, node));
  const ranking = changetype<Ranking>(node.ranking);
  while (ranking.found.length <= k) {
    const previous = ranking.taken;
    if (previous) pushSuccessors(arena, ranking, previous);
    ranking.taken = null;
    if (!ranking.queue.size) return null;
    const derivation = ranking.candidates[ranking.queue.pop()];
    ranking.taken = derivation;
    hashString(arena, derivation);
    if (isNew(ranking, derivation)) ranking.found.push(derivation);
  }
  return ranking.found[k];
}

function firstCandidates(arena: Arena, node: Node): Ranking {
  const ranking = arena.make<Ranking>();
  ranking.found = List.create<Derivation>(arena);
  ranking.candidates = List.create<Derivation>(arena);
  ranking.queue = PriorityQueue.create(arena);
  let edge = node.edges;
  while (edge) {
    let score = edge.score;
    for (let i = 0; i < <i32>edge.arity; i++) score += edge.tails[i].score;
    push(arena, ranking, edge, score);
    edge = edge.next;
  }
  return ranking;
}

function push(arena: Arena, ranking: Ranking, edge: Edge, score: f32): Derivation {
  const derivation = arena.make<Derivation>();
  derivation.edge = edge;
  derivation.score = score;
  derivation.ranks = arena.span<i32>(edge.arity);
  ranking.queue.push(score, ranking.candidates.length);
  ranking.candidates.push(derivation);
  return derivation;
}

/** A tail advances only while those before it are at their best, so each choice of ranks is reached once. */
function pushSuccessors(arena: Arena, ranking: Ranking, derivation: Derivation): void {
  const edge = derivation.edge;
  for (let i = 0; i < <i32>edge.arity; i++) {
    const next = kthBest(arena, edge.tails[i], derivation.ranks[i] + 1);
    if (next) {
      const successor = push(arena, ranking, edge, derivation.score - derivation.tail(i).score + next.score);
      successor.ranks.copyFrom(derivation.ranks, edge.arity);
      successor.ranks[i]++;
    }
    if (derivation.ranks[i]) break;
  }
}

function hashString(arena: Arena, derivation: Derivation): void {
  const edge = derivation.edge;
  const option = edge.option;
  for (let i = 0; i < <i32>edge.arity; i++) kthBest(arena, edge.tails[i], derivation.ranks[i]);
  derivation.power = 1;
  if (edge.continuesTail) derivation.appendString(derivation.tail(option.gaps));
  if (option.kind == OptionKind.Copy) {
    derivation.appendWord(~(<i32>edge.start));
    return;
  }
  for (let i = 0; i < option.length; i++) {
    if (option.symbols[i] == GAP) derivation.appendString(derivation.tail(option.links[i]));
    else derivation.appendWord(option.symbols[i]);
  }
}

function isNew(ranking: Ranking, derivation: Derivation): bool {
  for (let i = 0; i < ranking.found.length; i++) if (ranking.found[i].hash == derivation.hash) return false;
  return true;
}
