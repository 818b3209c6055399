import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader, SectionWriter } from "../memory/section";

/** Unsigned integers stored in just the bits that the largest of them needs. */
@unmanaged
@final
export class Packed {
  length: i32;
  private width: u32;
  private mask: u32;
  private bytes: List<u8>;

  static of(arena: Arena, values: List<i32>): Packed {
    let all = 0;
    for (let i = 0; i < values.length; i++) all |= values[i];
    const width = <u32>(32 - clz(all));
    const packed = Packed.over(
      arena,
      List.create<u8>(arena, <i32>Packed.bytesFor(values.length, width)),
      values.length,
      width,
    );
    for (let i = 0; i < values.length; i++) {
      const bit = <u64>i * <u64>width;
      const address = packed.bytes.items.addressOf(<i32>(bit >> 3));
      store<u64>(address, load<u64>(address) | ((<u64>(<u32>values[i])) << (bit & 7)));
    }
    return packed;
  }

  static read(reader: SectionReader): Packed {
    const length = <i32>reader.number();
    const width = reader.number();
    const bytes = reader.list<u8>();
    reader.require(length >= 0 && width <= 32 && <u64>bytes.length == Packed.bytesFor(length, width));
    return Packed.over(reader.arena, bytes, length, width);
  }

  write(writer: SectionWriter): void {
    writer.number(this.length);
    writer.number(this.width);
    writer.list<u8>(this.bytes);
  }

  @inline at(index: i32): i32 {
    assert(<u32>index < <u32>this.length, "index out of range");
    const bit = <u64>index * <u64>this.width;
    return (<u32>(load<u64>(this.bytes.items.addressOf(<i32>(bit >> 3))) >> (bit & 7))) & this.mask;
  }

  private static over(arena: Arena, bytes: List<u8>, length: i32, width: u32): Packed {
    const packed = arena.make<Packed>();
    packed.length = length;
    packed.width = width;
    packed.mask = <u32>(((<u64>1) << width) - 1);
    packed.bytes = bytes;
    return packed;
  }

  /** Includes room to load eight bytes at the last value. */
  private static bytesFor(length: i32, width: u32): u64 {
    return ((<u64>length * <u64>width) >> 3) + sizeof<u64>();
  }
}
