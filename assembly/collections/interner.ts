import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader, SectionWriter } from "../memory/section";
import { Span } from "../memory/span";
import { Hash } from "./hash";
import { ABSENT } from "./int-map";
import { Sequences } from "./sequences";

/** Numbers distinct sequences from zero as they are first seen. */
@unmanaged
@final
export class Interner<T extends number> {
  sequences: Sequences<T>;
  /** Open addressing; a slot holds one more than an id, or zero. */
  private slots: List<i32>;

  static create<T extends number>(arena: Arena): Interner<T> {
    const interner = arena.make<Interner<T>>();
    interner.sequences = Sequences.create<T>(arena);
    interner.slots = List.create<i32>(arena, 16);
    return interner;
  }

  /** The result can `find` but not `intern`. */
  static read<T extends number>(reader: SectionReader): Interner<T> {
    const interner = reader.arena.make<Interner<T>>();
    interner.sequences = Sequences.read<T>(reader);
    const slots = (interner.slots = reader.list<i32>());
    let empty = 0;
    for (let i = 0; i < slots.length; i++) {
      reader.require(<u32>slots[i] <= <u32>interner.size);
      empty += i32(slots[i] == 0);
    }
    reader.require(empty > 0);
    return interner;
  }

  write(writer: SectionWriter): void {
    this.sequences.write(writer);
    writer.list<i32>(this.slots);
  }

  @inline get size(): i32 {
    return this.sequences.count;
  }

  /** The id of a sequence, or ABSENT. */
  find(items: Span<T>, length: i32): i32 {
    return this.slots[this.slotOf(items, length)] + ABSENT;
  }

  intern(items: Span<T>, length: i32): i32 {
    const slot = this.slotOf(items, length);
    if (this.slots[slot]) return this.slots[slot] - 1;
    this.sequences.add(items, length);
    this.slots[slot] = this.size;
    if (3 * this.size > 2 * this.slots.length) this.grow();
    return this.size - 1;
  }

  @inline private slotOf(items: Span<T>, length: i32): i32 {
    const slots = this.slots;
    const sequences = this.sequences;
    let slot = Hash.slot(Hash.sequence<T>(items, length), slots.length);
    while (slots[slot]) {
      const id = slots[slot] - 1;
      if (sequences.lengthOf(id) == length && sequences.at(id).equals(items, length)) break;
      if (++slot == slots.length) slot = 0;
    }
    return slot;
  }

  private grow(): void {
    const slots = this.slots;
    slots.reset(2 * slots.length);
    for (let id = 0; id < this.size; id++) {
      let slot = Hash.slot(Hash.sequence<T>(this.sequences.at(id), this.sequences.lengthOf(id)), slots.length);
      while (slots[slot]) if (++slot == slots.length) slot = 0;
      slots[slot] = id + 1;
    }
  }
}
