import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader } from "../memory/section";
import { Dictionary } from "./dictionary";
import { Lattice } from "./lattice";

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

/** The stored part of an entry's reading, then 1 if the kana that end the word follow it and 0 if not. */
export function spellReading(arena: Arena, dictionary: Dictionary, entry: i32): List<u16> {
  const reading = List.create<u16>(arena);
  const continues = dictionary.spellReading(entry, reading);
  reading.push(<u16>continues);
  return reading;
}

/** The likeliest entry that is just this character, or −1. */
export function cheapestEntry(dictionary: Dictionary, unit: u16): i32 {
  const node = dictionary.firstNode(unit);
  const first = dictionary.firstEntry(node);
  let best = -1;
  for (let entry = first; entry < first + dictionary.entryCount(node); entry++) {
    if (best < 0 || dictionary.costOf(entry) < dictionary.costOf(best)) best = entry;
  }
  return best;
}
