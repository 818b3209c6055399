import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SortKey } from "./sort";

/** A binary heap of indices that yields the best score first, and the lower index on a tie. */
@unmanaged
@final
export class PriorityQueue {
  private keys: List<u64>;

  static create(arena: Arena): PriorityQueue {
    const queue = arena.make<PriorityQueue>();
    queue.keys = List.create<u64>(arena);
    return queue;
  }

  @inline get size(): i32 {
    return this.keys.length;
  }

  @inline get best(): i32 {
    return SortKey.indexOf(this.keys[0]);
  }

  @inline clear(): void {
    this.keys.clear();
  }

  push(score: f32, index: i32): void {
    this.keys.extend(1);
    this.siftUp(this.size - 1, SortKey.descending(score, index));
  }

  pop(): i32 {
    const best = this.best;
    const last = this.keys.pop();
    if (this.size) this.siftDown(last);
    return best;
  }

  /** Does the work of a pop and a push in one pass. */
  @inline replaceBest(score: f32, index: i32): void {
    this.siftDown(SortKey.descending(score, index));
  }

  @inline private siftUp(hole: i32, key: u64): void {
    const keys = this.keys.items;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (keys[parent] <= key) break;
      keys[hole] = keys[parent];
      hole = parent;
    }
    keys[hole] = key;
  }

  /** Sinks the hole at the root to a leaf without branching on keys, then lifts `key` (Wegener 1993). */
  private siftDown(key: u64): void {
    const keys = this.keys.items;
    const last = this.size - 1;
    let hole = 0;
    for (let child = 1; child <= last; child = 2 * hole + 1) {
      child += i32(keys[min(child + 1, last)] < keys[child]);
      keys[hole] = keys[child];
      hole = child;
    }
    this.siftUp(hole, key);
  }
}
