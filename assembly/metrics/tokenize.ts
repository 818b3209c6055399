// The metrics' own tokenizers. Their input is UTF-8 whose only white space is spaces and a line feed after each line.
import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { LINE_FEED, SPACE } from "../text/vocabulary";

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

  @inline static pushAsWord(text: List<u8>, byte: u8): void {
    const bytes = text.extend(3);
    bytes[0] = bytes[2] = SPACE;
    bytes[1] = byte;
  }
}

/**
 * Puts spaces around punctuation as mteval-v13a does, in one pass. A stop or comma is parted from a neighbour that is
 * not a digit; `partAtEdges` says whether the start and end of the line count as such neighbours.
 */
export function partPunctuation(arena: Arena, text: List<u8>, partAtEdges: bool): List<u8> {
  const parted = List.create<u8>(arena);
  let previous = LINE_FEED;
  // The script's substitutions do not overlap, so a stop that was parted on its left cannot part the next stop.
  let partedOnLeft = false;
  for (let i = 0; i < text.length; i++) {
    const byte = text[i];
    const isStop = byte == FULL_STOP || byte == COMMA;
    partedOnLeft = isStop && !partedOnLeft && partsFromStop(previous, partAtEdges);
    let alone = Ascii.isPunctuation(byte);
    if (alone) {
      if (isStop) alone = partedOnLeft || partsFromStop(text[i + 1], partAtEdges);
      else alone = byte == HYPHEN ? Ascii.isDigit(previous) : byte != APOSTROPHE;
    }
    if (alone) Ascii.pushAsWord(parted, byte);
    else parted.push(byte);
    previous = byte;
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

/** Each line's characters without its spaces. A character's id is its bytes packed together. */
export function splitCharacters(arena: Arena, text: List<u8>): Sequences<i32> {
  const lines = Sequences.of<i32>(arena, List.create<i32>(arena, text.length), List.create<i32>(arena, 1));
  const characters = lines.items;
  characters.clear();
  for (let i = 0; i < text.length; i++) {
    const byte = text[i];
    if (byte == LINE_FEED) lines.close();
    else if ((byte & 0xc0) == 0x80) characters.push((characters.pop() << 8) | (<i32>byte));
    else if (byte != SPACE) characters.push(byte);
  }
  return lines;
}
