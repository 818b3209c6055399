import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader } from "../memory/section";
import { Dictionary } from "./dictionary";
import { Lattice, MORPHEME_FIELDS, SPACE } from "./lattice";

const LINE_FEED: u16 = 0x0a;

export function readDictionary(arena: Arena, section: List<u8>): Dictionary {
  return Dictionary.read(SectionReader.create(arena, section));
}

export function wordClassFeatures(dictionary: Dictionary): List<u8> {
  return dictionary.features;
}

export function wordClassCount(dictionary: Dictionary): i32 {
  return dictionary.contexts.length;
}

/** `text` is the sentences end to end. Gives four numbers a morpheme: start, end, entry and word class. */
export function segment(arena: Arena, dictionary: Dictionary, text: List<u16>, lengths: List<i32>): Sequences<i32> {
  const lattice = Lattice.create(arena, dictionary);
  const morphemes = Sequences.create<i32>(arena);
  for (let i = 0, start = 0; i < lengths.length; start += lengths[i++]) {
    lattice.segment(text.items.from(start), lengths[i], morphemes.items);
    morphemes.close();
  }
  return morphemes;
}

/** The same words as text: parted by spaces, with a line feed after each sentence. */
export function spaceWords(arena: Arena, dictionary: Dictionary, text: List<u16>, lengths: List<i32>): List<u16> {
  const lattice = Lattice.create(arena, dictionary);
  const path = List.create<i32>(arena);
  const output = arena.unclearedSpan<u16>(2 * text.length + lengths.length);
  let written = 0;
  for (let i = 0, start = 0; i < lengths.length; start += lengths[i++]) {
    const sentence = text.items.from(start);
    path.clear();
    lattice.segment(sentence, lengths[i], path);
    for (let at = 0; at < path.length; at += MORPHEME_FIELDS) {
      if (at) output[written++] = SPACE;
      for (let unit = path[at]; unit < path[at + 1]; unit++) output[written++] = sentence[unit];
    }
    output[written++] = LINE_FEED;
  }
  return List.view<u16>(arena, output, written);
}

/** The stored part of an entry's reading, then 1 if the kana that end the word follow it and 0 if not. */
export function spellReading(arena: Arena, dictionary: Dictionary, entry: i32): List<u16> {
  const reading = List.create<u16>(arena);
  const continues = dictionary.spellReading(entry, reading);
  reading.push(<u16>continues);
  return reading;
}

export function kanjiReadings(dictionary: Dictionary): List<u8> {
  return dictionary.kanjiReadings;
}
