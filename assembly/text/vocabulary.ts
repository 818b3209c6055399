import { ABSENT } from "../collections/int-map";
import { Interner } from "../collections/interner";
import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader, SectionWriter } from "../memory/section";
import { Span } from "../memory/span";

// Ids that no text can produce: a literal "<s>" in a corpus is a word like any other.
export const UNKNOWN_WORD: i32 = 0;
export const SENTENCE_START: i32 = 1;
export const SENTENCE_END: i32 = 2;
/** Stands for a sub-phrase in a rule. */
export const GAP: i32 = 3;
export const FIRST_WORD: i32 = 4;

export const SPACE: u8 = 0x20;
export const LINE_FEED: u8 = 0x0a;

/** The UTF-8 spellings of one language's words, numbered from FIRST_WORD as they are first seen. */
@unmanaged
@final
export class Vocabulary {
  private spellings: Interner<u8>;

  static create(arena: Arena): Vocabulary {
    return Vocabulary.over(arena, Interner.create<u8>(arena));
  }

  /** The result cannot learn new words. */
  static read(reader: SectionReader): Vocabulary {
    return Vocabulary.over(reader.arena, Interner.read<u8>(reader));
  }

  write(writer: SectionWriter): void {
    this.spellings.write(writer);
  }

  /** One more than the highest id. */
  @inline get size(): i32 {
    return FIRST_WORD + this.spellings.size;
  }

  @inline learn(bytes: Span<u8>, length: i32): i32 {
    return FIRST_WORD + this.spellings.intern(bytes, length);
  }

  @inline idOf(bytes: Span<u8>, length: i32): i32 {
    const index = this.spellings.find(bytes, length);
    return index == ABSENT ? UNKNOWN_WORD : FIRST_WORD + index;
  }

  @inline spelling(id: i32): Span<u8> {
    return this.spellings.sequences.at(id - FIRST_WORD);
  }

  @inline spellingLength(id: i32): i32 {
    return this.spellings.sequences.lengthOf(id - FIRST_WORD);
  }

  /** Appends to `sentences` the ids of `text`, in which spaces part the words and a line feed ends each sentence. */
  encode(text: List<u8>, learnNewWords: bool, sentences: Sequences<i32>): void {
    const bytes = text.items;
    let start = 0;
    for (let end = 0; end < text.length; end++) {
      const byte = bytes[end];
      if (byte != SPACE && byte != LINE_FEED) continue;
      if (end > start) {
        const word = bytes.from(start);
        sentences.items.push(learnNewWords ? this.learn(word, end - start) : this.idOf(word, end - start));
      }
      if (byte == LINE_FEED) sentences.close();
      start = end + 1;
    }
  }

  private static over(arena: Arena, spellings: Interner<u8>): Vocabulary {
    const vocabulary = arena.make<Vocabulary>();
    vocabulary.spellings = spellings;
    return vocabulary;
  }
}
