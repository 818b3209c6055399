import { IntMap } from "../collections/int-map";
import { Interner } from "../collections/interner";
import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { LINE_FEED, SPACE } from "../text/vocabulary";
import { VECTOR_BYTES, withRoomFor } from "./tokenize";

const CHUNK_BYTES = 8;
const ASCII_CHARACTERS = 128;
const EXPECTED_WORDS = 8192;

/**
 * Numbers the words or characters of text in which spaces part the words and a line feed ends each line. It reads words
 * eight bytes at a time, since hashing them byte by byte would be most of a metric's time.
 */
@unmanaged
@final
export class SymbolEncoder {
  /** The spellings of the words that the host has yet to collect, in the order of their ids, one on each line. */
  newWords: List<u8>;
  /** A short word's key is its last chunk, and a long one's is its number among `longWords` over a zero byte. */
  private ids: IntMap;
  private longWords: Interner<u64>;
  private chunks: List<u64>;

  static create(arena: Arena): SymbolEncoder {
    const encoder = arena.make<SymbolEncoder>();
    encoder.newWords = List.create<u8>(arena);
    encoder.ids = IntMap.create(arena, EXPECTED_WORDS);
    encoder.longWords = Interner.create<u64>(arena);
    encoder.chunks = List.create<u64>(arena);
    return encoder;
  }

  /** One more than the highest id. */
  get size(): i32 {
    return ASCII_CHARACTERS + this.ids.size;
  }

  /** Spaces are left out. */
  characters(arena: Arena, text: List<u8>): Sequences<i32> {
    const lines = emptyLines(arena, text.length);
    const ids = lines.items.extend(text.length);
    const bytes = text.items;
    let count = 0;
    for (let i = 0, end = text.length; i < end; i++) {
      let id = <i32>bytes[i];
      if (id == LINE_FEED) {
        lines.starts.push(count);
        continue;
      }
      if (id >= ASCII_CHARACTERS) {
        // The first byte of a UTF-8 sequence starts with a one for each of its bytes.
        const length = clz(~(id << 24));
        id = ASCII_CHARACTERS + this.idOf(bytes.from(i), length);
        i += length - 1;
      }
      ids[count] = id;
      count += i32(id != SPACE);
    }
    lines.items.length = count;
    return lines;
  }

  words(arena: Arena, text: List<u8>): Sequences<i32> {
    const lines = emptyLines(arena, text.length / 2);
    const bytes = text.items;
    let start = 0;
    for (let block = 0; block < text.length; block += VECTOR_BYTES) {
      const vector = bytes.loadVector(block);
      let ends = i8x16.bitmask(v128.or(i8x16.eq(vector, i8x16.splat(SPACE)), i8x16.eq(vector, i8x16.splat(LINE_FEED))));
      for (ends &= (1 << min(VECTOR_BYTES, text.length - block)) - 1; ends; ends &= ends - 1) {
        const end = block + ctz(ends);
        if (end > start) lines.items.push(this.idOf(bytes.from(start), end - start));
        if (bytes[end] == LINE_FEED) lines.close();
        start = end + 1;
      }
    }
    return lines;
  }

  @inline private idOf(word: Span<u8>, length: i32): i32 {
    const known = this.ids.size;
    const id = this.ids.intern(
      length < CHUNK_BYTES ? SymbolEncoder.lastChunk(word, length) : this.longKey(word, length),
    );
    if (id == known) {
      this.newWords.append(word, length);
      this.newWords.push(LINE_FEED);
    }
    return id;
  }

  private longKey(word: Span<u8>, length: i32): u64 {
    const chunks = this.chunks;
    chunks.clear();
    let start = 0;
    for (; start + CHUNK_BYTES <= length; start += CHUNK_BYTES) chunks.push(load<u64>(word.addressOf(start)));
    if (start < length) chunks.push(SymbolEncoder.lastChunk(word.from(start), length - start));
    else chunks.push(0);
    return (<u64>this.longWords.intern(chunks.items, chunks.length)) << 8;
  }

  /** One to seven bytes, with their count in the lowest. */
  @inline private static lastChunk(bytes: Span<u8>, length: i32): u64 {
    return (load<u64>(bytes.addressOf(0)) << (64 - 8 * length)) | length;
  }
}

function emptyLines(arena: Arena, room: i32): Sequences<i32> {
  return Sequences.of<i32>(arena, withRoomFor<i32>(arena, room), List.create<i32>(arena, 1));
}
