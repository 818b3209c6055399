import { ABSENT, IntMap } from "../collections/int-map";
import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { LINE_FEED, SPACE, Vocabulary } from "../text/vocabulary";
import { VECTOR_BYTES, withRoomFor } from "./tokenize";

/** A word this short fits in a key together with its length. */
const SHORT_WORD_BYTES = 7;
const ASCII_CHARACTERS = 128;
const EXPECTED_SHORT_WORDS = 4096;

/**
 * Numbers the words or characters of text in which spaces part the words and a line feed ends each line. It finds short
 * words without looking at their bytes one by one, which would be most of BLEU's time.
 */
@unmanaged
@final
export class SymbolEncoder {
  private vocabulary: Vocabulary;
  private shortWords: IntMap;

  static create(arena: Arena, vocabulary: Vocabulary): SymbolEncoder {
    const encoder = arena.make<SymbolEncoder>();
    encoder.vocabulary = vocabulary;
    encoder.shortWords = IntMap.create(arena, EXPECTED_SHORT_WORDS);
    return encoder;
  }

  /** One more than the highest id. */
  get size(): i32 {
    return ASCII_CHARACTERS + this.vocabulary.size;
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
    if (length > SHORT_WORD_BYTES) return this.vocabulary.learn(word, length);
    const key = (load<u64>(word.addressOf(0)) << (64 - 8 * length)) | length;
    let id = this.shortWords.get(key);
    if (id == ABSENT) this.shortWords.set(key, (id = this.vocabulary.learn(word, length)));
    return id;
  }
}

function emptyLines(arena: Arena, room: i32): Sequences<i32> {
  return Sequences.of<i32>(arena, withRoomFor<i32>(arena, room), List.create<i32>(arena, 1));
}
