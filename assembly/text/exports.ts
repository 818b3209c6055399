import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader, SectionWriter } from "../memory/section";
import { FIRST_WORD, LINE_FEED, Vocabulary } from "./vocabulary";

export function createVocabulary(arena: Arena): Vocabulary {
  return Vocabulary.create(arena);
}

export function readVocabulary(arena: Arena, section: List<u8>): Vocabulary {
  return Vocabulary.read(SectionReader.create(arena, section));
}

export function writeVocabulary(arena: Arena, vocabulary: Vocabulary): List<u8> {
  const writer = SectionWriter.create(arena);
  vocabulary.write(writer);
  return writer.bytes;
}

export function vocabularySize(vocabulary: Vocabulary): i32 {
  return vocabulary.size;
}

export function encodeText(arena: Arena, vocabulary: Vocabulary, text: List<u8>, learnNewWords: bool): Sequences<i32> {
  const sentences = Sequences.create<i32>(arena);
  vocabulary.encode(text, learnNewWords, sentences);
  return sentences;
}

/** The spellings of `ids`, each ended by a line feed. Reserved ids have empty ones. */
export function spellWords(arena: Arena, vocabulary: Vocabulary, ids: List<i32>): List<u8> {
  const text = List.create<u8>(arena);
  for (let i = 0; i < ids.length; i++) {
    if (ids[i] >= FIRST_WORD) text.append(vocabulary.spelling(ids[i]), vocabulary.spellingLength(ids[i]));
    text.push(LINE_FEED);
  }
  return text;
}
