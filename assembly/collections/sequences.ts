import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader, SectionWriter } from "../memory/section";
import { Span } from "../memory/span";

/** Many short arrays in one: sequence i is items[starts[i] .. starts[i + 1]). The host reads these two fields. */
@unmanaged
@final
export class Sequences<T> {
  items: List<T>;
  starts: List<i32>;

  static create<T>(arena: Arena): Sequences<T> {
    return Sequences.of<T>(arena, List.create<T>(arena), List.create<i32>(arena, 1));
  }

  static of<T>(arena: Arena, items: List<T>, starts: List<i32>): Sequences<T> {
    const sequences = arena.make<Sequences<T>>();
    sequences.items = items;
    sequences.starts = starts;
    return sequences;
  }

  static read<T>(reader: SectionReader): Sequences<T> {
    const items = reader.list<T>();
    const starts = reader.list<i32>();
    reader.require(starts.length > 0 && starts[0] == 0 && starts[starts.length - 1] == items.length);
    for (let i = 1; i < starts.length; i++) reader.require(starts[i - 1] <= starts[i]);
    return Sequences.of<T>(reader.arena, items, starts);
  }

  write(writer: SectionWriter): void {
    writer.list<T>(this.items);
    writer.list<i32>(this.starts);
  }

  @inline get count(): i32 {
    return this.starts.length - 1;
  }

  @inline at(index: i32): Span<T> {
    return this.items.items.from(this.starts[index]);
  }

  @inline lengthOf(index: i32): i32 {
    return this.starts[index + 1] - this.starts[index];
  }

  /** Ends the sequence made of the items pushed since the last call. */
  @inline close(): void {
    this.starts.push(this.items.length);
  }

  add(items: Span<T>, length: i32): void {
    this.items.append(items, length);
    this.close();
  }

  addAll(other: Sequences<T>): void {
    this.starts.reserve(other.count);
    for (let i = 1; i <= other.count; i++) this.starts.push(this.items.length + other.starts[i]);
    this.items.append(other.items.items, other.items.length);
  }
}
