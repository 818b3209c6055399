// The metrics' own tokenizers. Their input is UTF-8 whose only white space is spaces and a line feed after each line.
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { LINE_FEED, SPACE } from "../text/vocabulary";

export const VECTOR_BYTES = 16;

const APOSTROPHE: u8 = 0x27;
const COMMA: u8 = 0x2c;
const HYPHEN: u8 = 0x2d;
const FULL_STOP: u8 = 0x2e;

class Ascii {
  @inline static isDigit(byte: u8): bool {
    return <u32>byte - 0x30 < 10;
  }

  @inline static isPunctuation(byte: u8): bool {
    const isLetter = ((<u32>byte) | 0x20) - 0x61 < 26;
    return !isLetter && byte > SPACE && byte < 0x7f && !Ascii.isDigit(byte);
  }

  /** How many of the bytes come before the first that may be punctuation. */
  @inline static countPlain(bytes: v128): i32 {
    const letters = i8x16.lt_u(i8x16.sub(v128.or(bytes, i8x16.splat(0x20)), i8x16.splat(0x61)), i8x16.splat(26));
    const visible = i8x16.gt_s(bytes, i8x16.splat(SPACE));
    return ctz(i8x16.bitmask(v128.andnot(visible, letters)) | (1 << VECTOR_BYTES));
  }

  @inline static pushAsWord(text: List<u8>, byte: u8): void {
    const bytes = text.extend(3);
    bytes[0] = bytes[2] = SPACE;
    bytes[1] = byte;
  }
}

/** An empty list that takes `count` items without moving. */
export function withRoomFor<T>(arena: Arena, count: i32): List<T> {
  const list = List.create<T>(arena);
  list.extend(count);
  list.clear();
  return list;
}

/** Lowers the ASCII capitals in place. */
export function lowerAscii(text: List<u8>): void {
  const bytes = text.items;
  let i = 0;
  for (; i + VECTOR_BYTES <= text.length; i += VECTOR_BYTES) {
    const vector = bytes.loadVector(i);
    const capitals = i8x16.lt_u(i8x16.sub(vector, i8x16.splat(0x41)), i8x16.splat(26));
    bytes.storeVector(i, v128.or(vector, v128.and(capitals, i8x16.splat(0x20))));
  }
  for (; i < text.length; i++) if (<u32>bytes[i] - 0x41 < 26) bytes[i] |= 0x20;
}

/**
 * Puts spaces around punctuation as mteval-v13a does, in one pass. A stop or comma is parted from a neighbour that is
 * not a digit; `partAtEdges` says whether the start and end of the line count as such neighbours.
 */
export function partPunctuation(arena: Arena, text: List<u8>, partAtEdges: bool): List<u8> {
  const parted = withRoomFor<u8>(arena, text.length + text.length / 4);
  // The script's substitutions do not overlap, so a stop that was parted on its left cannot part the next stop.
  let afterPartedStop = -1;
  for (let i = 0; i < text.length;) {
    const vector = text.items.loadVector(i);
    const plain = min(Ascii.countPlain(vector), text.length - i);
    parted.extend(VECTOR_BYTES).storeVector(0, vector);
    parted.length -= VECTOR_BYTES - plain;
    i += plain;
    if (plain == VECTOR_BYTES || i == text.length) continue;

    const previous = i ? text[i - 1] : LINE_FEED;
    const byte = text[i];
    let alone = byte == HYPHEN ? Ascii.isDigit(previous) : byte != APOSTROPHE && Ascii.isPunctuation(byte);
    if (byte == FULL_STOP || byte == COMMA) {
      if (i != afterPartedStop && partsFromStop(previous, partAtEdges)) afterPartedStop = i + 1;
      else alone = partsFromStop(text[i + 1], partAtEdges);
    }
    if (alone) Ascii.pushAsWord(parted, byte);
    else parted.push(byte);
    i++;
  }
  return parted;
}

function partsFromStop(neighbour: u8, partAtEdges: bool): bool {
  return neighbour == LINE_FEED ? partAtEdges : !Ascii.isDigit(neighbour);
}

/** The words of chrF++: one punctuation mark is parted from the end of each word or, failing that, from its start. */
export function partOuterMarks(arena: Arena, text: List<u8>): List<u8> {
  const parted = List.create<u8>(arena);
  let start = 0;
  for (let end = 0; end < text.length; end++) {
    if (text[end] != SPACE && text[end] != LINE_FEED) continue;
    const mark = end > start && Ascii.isPunctuation(text[end - 1]) ? end - 1 : start;
    for (let i = start; i <= end; i++) {
      if (i == mark && Ascii.isPunctuation(text[i])) Ascii.pushAsWord(parted, text[i]);
      else parted.push(text[i]);
    }
    start = end + 1;
  }
  return parted;
}
