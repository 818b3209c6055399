import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader, SectionWriter } from "../memory/section";

/** With 32 values to a block, a block of w-bit values fills exactly w 32-bit words. */
const BLOCK = 32;
const SPARE_WORDS = 2;

/** Ascending integers, each stored as its distance from the first of its block, in as few bits as the block needs. */
@unmanaged
@final
export class Offsets {
  length: i32;
  private bases: List<i32>;
  private blockStarts: List<i32>;
  private words: List<u32>;

  static of(arena: Arena, values: List<i32>): Offsets {
    const offsets = arena.make<Offsets>();
    offsets.length = values.length;
    offsets.bases = List.create<i32>(arena);
    offsets.blockStarts = List.create<i32>(arena, 1);
    const words = (offsets.words = List.create<u32>(arena, SPARE_WORDS));
    for (let first = 0; first < values.length; first += BLOCK) {
      const count = min(BLOCK, values.length - first);
      const width = 32 - clz(values[first + count - 1] - values[first]);
      const start = words.length - SPARE_WORDS;
      words.extend(width).clear(width);
      for (let i = 0; i < count; i++) {
        const address = words.items.addressOf(start + ((i * width) >> 5));
        const distance = <u64>(values[first + i] - values[first]);
        store<u64>(address, load<u64>(address) | (distance << u64((i * width) & 31)));
      }
      offsets.bases.push(values[first]);
      offsets.blockStarts.push(start + width);
    }
    return offsets;
  }

  /** Any index is safe to read afterwards, but the values may be anything. */
  static read(reader: SectionReader): Offsets {
    const offsets = reader.arena.make<Offsets>();
    offsets.length = reader.number();
    const blocks = (offsets.bases = reader.list<i32>()).length;
    const starts = (offsets.blockStarts = reader.list<i32>());
    offsets.words = reader.list<u32>();
    reader.require(offsets.length >= 0 && <i64>offsets.length <= <i64>blocks * BLOCK && starts.length == blocks + 1);
    reader.require(starts[0] == 0 && starts[blocks] == offsets.words.length - SPARE_WORDS);
    for (let block = 0; block < blocks; block++) reader.require(<u32>(starts[block + 1] - starts[block]) <= 32);
    return offsets;
  }

  write(writer: SectionWriter): void {
    writer.number(this.length);
    writer.list<i32>(this.bases);
    writer.list<i32>(this.blockStarts);
    writer.list<u32>(this.words);
  }

  at(index: i32): i32 {
    const block = <i32>(<u32>index / BLOCK);
    const start = this.blockStarts[block];
    const width = this.blockStarts[block + 1] - start;
    const bit = (index & (BLOCK - 1)) * width;
    const bits = load<u64>(this.words.items.addressOf(start + (bit >> 5))) >> (<u64>(bit & 31));
    return this.bases[block] + <i32>(bits & (((<u64>1) << (<u64>width)) - 1));
  }
}
