import { Arena } from "../memory/arena";
import { Records } from "../memory/span";
import { Hash } from "./hash";

export const ABSENT: i32 = -1;

@unmanaged
class Slot {
  key: u64;
  /** One more than the value, so that zero marks an empty slot. */
  successor: i32;
}

/** Maps 64-bit keys to non-negative integers, by linear probing in a table at most half full. */
@unmanaged
@final
export class IntMap {
  size: i32;
  private capacity: i32;
  private slots: Records<Slot>;
  private arena: Arena;

  static create(arena: Arena, expectedSize: i32 = 8): IntMap {
    const map = arena.make<IntMap>();
    map.arena = arena;
    map.capacity = 2 * expectedSize + 2;
    map.slots = arena.records<Slot>(map.capacity);
    return map;
  }

  /** The value of `key`, or ABSENT. */
  @inline get(key: u64): i32 {
    return this.find(key).successor - 1;
  }

  /** The value of `key`, which becomes `value` if it had none. */
  @inline getOrSet(key: u64, value: i32): i32 {
    const slot = this.find(key);
    if (slot.successor) return slot.successor - 1;
    this.occupy(slot, key, value);
    return value;
  }

  @inline set(key: u64, value: i32): void {
    const slot = this.find(key);
    if (slot.successor) slot.successor = value + 1;
    else this.occupy(slot, key, value);
  }

  /** Numbers the keys from zero as they are first seen. */
  @inline intern(key: u64): i32 {
    return this.getOrSet(key, this.size);
  }

  clear(): void {
    this.slots.clear(this.capacity);
    this.size = 0;
  }

  @inline private find(key: u64): Slot {
    let index = Hash.slot(key, this.capacity);
    let slot = this.slots[index];
    while (slot.successor && slot.key != key) {
      if (++index == this.capacity) index = 0;
      slot = this.slots[index];
    }
    return slot;
  }

  @inline private occupy(slot: Slot, key: u64, value: i32): void {
    slot.key = key;
    slot.successor = value + 1;
    if (2 * ++this.size > this.capacity) this.grow();
  }

  private grow(): void {
    const oldSlots = this.slots;
    const oldCapacity = this.capacity;
    this.capacity *= 2;
    this.slots = this.arena.records<Slot>(this.capacity);
    for (let i = 0; i < oldCapacity; i++) {
      const old = oldSlots[i];
      if (!old.successor) continue;
      const slot = this.find(old.key);
      slot.key = old.key;
      slot.successor = old.successor;
    }
    this.arena.discard(changetype<usize>(oldSlots), oldCapacity, offsetof<Slot>());
  }
}
