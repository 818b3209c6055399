import { Arena } from "./arena";
import { aligned } from "./heap";
import { Fault, fail } from "./host";
import { List } from "./list";
import { Span } from "./span";

/**
 * Writes a section of a model file: 32-bit numbers and arrays, in an order that its reader knows.
 * An array is its length, zeros up to a multiple of 16 bytes, and its items.
 */
@unmanaged
@final
export class SectionWriter {
  bytes: List<u8>;

  static create(arena: Arena): SectionWriter {
    const writer = arena.make<SectionWriter>();
    writer.bytes = List.create<u8>(arena);
    return writer;
  }

  number(value: u32): void {
    store<u32>(this.bytes.extend(sizeof<u32>()).addressOf(0), value);
  }

  list<T>(list: List<T>): void {
    this.array<T>(list.length).copyFrom(list.items, list.length);
  }

  /** Adds an array of `length` uncleared items for the caller to fill, before anything else is written. */
  array<T>(length: i32): Span<T> {
    this.number(length);
    const padding = <i32>aligned(this.bytes.length) - this.bytes.length;
    this.bytes.extend(padding).clear(padding);
    return changetype<Span<T>>(this.bytes.extend(length * <i32>sizeof<T>()));
  }
}

/** Reads a section in place. Its bytes may come from a stranger, so each reader `require`s what it relies on. */
@unmanaged
@final
export class SectionReader {
  arena: Arena;
  private bytes: List<u8>;
  private position: u64;

  static create(arena: Arena, bytes: List<u8>): SectionReader {
    const reader = arena.make<SectionReader>();
    reader.arena = arena;
    reader.bytes = bytes;
    return reader;
  }

  @inline require(condition: bool): void {
    if (!condition) fail(Fault.DamagedSection);
  }

  number(): u32 {
    return load<u32>(this.advance(sizeof<u32>()));
  }

  list<T>(): List<T> {
    const length = this.number();
    this.position = aligned(<usize>this.position);
    const items = this.advance((<u64>length) << (<u64>alignof<T>()));
    return List.view<T>(this.arena, changetype<Span<T>>(items), length);
  }

  private advance(bytes: u64): usize {
    const start = this.position;
    this.position += bytes;
    this.require(this.position <= <u64>this.bytes.length);
    return this.bytes.items.addressOf(<i32>start);
  }
}
