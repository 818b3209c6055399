import { Arena } from "./arena";
import { Records, Span } from "./span";

const SHORT_COPY = 16;

/** What all lists share. The host reads `address` and `length`, so they stay first. */
@unmanaged
export class Storage {
  address: usize;
  length: i32;
  protected capacity: i32;
  protected arena: Arena;

  initialize(arena: Arena, length: i32, itemBytes: usize): void {
    this.arena = arena;
    this.address = arena.allocateArray(length, itemBytes);
    this.length = this.capacity = length;
  }

  @inline clear(): void {
    this.length = 0;
  }

  /** Lengthens the list by `count` uncleared items and returns the index of the first. */
  @inline protected lengthen(count: i32, itemBytes: usize): i32 {
    const index = this.length;
    if (count > this.capacity - index) this.grow(index + count, itemBytes);
    this.length = index + count;
    return index;
  }

  private grow(needed: i32, itemBytes: usize): void {
    // An overflowed `needed` is negative, and the arena refuses it.
    const capacity = needed < 0 ? needed : max(needed, this.capacity + (this.capacity >> 1) + 8);
    const address = this.arena.allocateArray(capacity, itemBytes);
    memory.copy(address, this.address, <usize>this.length * itemBytes);
    this.arena.discard(this.address, this.capacity, itemBytes);
    this.address = address;
    this.capacity = capacity;
  }
}

/** A growable array of numbers or pointers, bounds-checked in the checked build. Growing moves its items. */
@unmanaged
@final
export class List<T> extends Storage {
  [key: number]: T;

  /** A list of `length` zeros. */
  static create<T>(arena: Arena, length: i32 = 0): List<T> {
    const list = arena.makeUncleared<List<T>>();
    list.initialize(arena, length, sizeof<T>());
    list.items.clear(length);
    return list;
  }

  /** A list that cannot grow, over items that stay where they are. */
  static view<T>(arena: Arena, items: Span<T>, length: i32): List<T> {
    const list = arena.make<List<T>>();
    list.address = changetype<usize>(items);
    list.length = length;
    return list;
  }

  @inline get items(): Span<T> {
    return changetype<Span<T>>(this.address);
  }

  @inline @operator("[]") get(index: i32): T {
    assert(<u32>index < <u32>this.length, "index out of range");
    return this.items[index];
  }

  @inline @operator("[]=") set(index: i32, value: T): void {
    assert(<u32>index < <u32>this.length, "index out of range");
    this.items[index] = value;
  }

  @inline push(value: T): void {
    const index = this.lengthen(1, sizeof<T>());
    this.items[index] = value;
  }

  @inline pop(): T {
    assert(this.length > 0, "the list is empty");
    return this.items[--this.length];
  }

  /** Adds `count` uncleared items and returns them. */
  @inline extend(count: i32): Span<T> {
    const index = this.lengthen(count, sizeof<T>());
    return this.items.from(index);
  }

  /** Makes room for `count` more items. */
  reserve(count: i32): void {
    this.length = this.lengthen(count, sizeof<T>());
  }

  append(source: Span<T>, count: i32): void {
    const added = this.extend(count);
    // A bulk copy calls out of WebAssembly, which costs more than a short loop.
    if (count > SHORT_COPY) added.copyFrom(source, count);
    else for (let i = 0; i < count; i++) added[i] = source[i];
  }

  /** Makes this a list of `length` zeros. */
  reset(length: i32): void {
    this.length = 0;
    this.extend(length).clear(length);
  }

  /** Empties the list and returns its memory. */
  release(): void {
    this.arena.discard(this.address, this.capacity, sizeof<T>());
    this.length = this.capacity = 0;
  }
}

/** A growable array of inline structs. Growing moves them, so hold indices rather than records across `add`. */
@unmanaged
@final
export class RecordList<T> extends Storage {
  [key: number]: T;

  static create<T>(arena: Arena): RecordList<T> {
    const list = arena.makeUncleared<RecordList<T>>();
    list.initialize(arena, 0, offsetof<T>());
    return list;
  }

  @inline @operator("[]") get(index: i32): T {
    assert(<u32>index < <u32>this.length, "index out of range");
    return changetype<Records<T>>(this.address)[index];
  }

  /** Adds a record whose every field the caller will set. */
  @inline add(): T {
    const index = this.lengthen(1, offsetof<T>());
    return this[index];
  }
}
