import { Hash } from "../collections/hash";
import { sort } from "../collections/sort";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader, SectionWriter } from "../memory/section";
import { Records, Span } from "../memory/span";
import { LINE_FEED, SPACE } from "../text/vocabulary";

/** Blank words on each side of a sentence, so that features need not check for its ends. */
const PADDING = 4;
export const MAX_CANDIDATES = 3;

const ZERO: u8 = 0x30;
const CAPITAL_A: u8 = 0x41;
const SMALL_A: u8 = 0x61;
const NOT_ASCII: u8 = 0x80;
const SHAPE_RUNS = 4;

/** What the features know of a word. All but its shape ignore ASCII case and the values of digits. */
@unmanaged
@final
export class Word {
  form: u32;
  /** Its first and last four bytes, with the outermost lowest. */
  prefix: u32;
  suffix: u32;
  shape: u32;
  coarseClass: u32;
  fineClass: u32;
  /** How often running text capitalizes it: 0 for unknown, then from 1 (never) to 4 (always). */
  capitalization: u32;
  /** The label of the tagger's best tag. */
  tag: u32;
  /** Its close rivals, best first or zero, and how far each scored behind. */
  secondTag: u32;
  secondGap: u32;
  thirdTag: u32;
  thirdGap: u32;

  @inline candidate(rank: i32): i32 {
    return rank == 0 ? this.tag : rank == 1 ? this.secondTag : this.thirdTag;
  }

  addRival(tag: u32, gap: u32): void {
    if (this.secondTag) {
      this.thirdTag = tag;
      this.thirdGap = gap;
    } else {
      this.secondTag = tag;
      this.secondGap = gap;
    }
  }

  @inline gapOf(tag: u32): u32 {
    return tag == this.tag ? 0 : tag == this.secondTag ? this.secondGap : this.thirdGap;
  }

  /** The capital of an opening word says nothing, and truecasing removes it. */
  spell(bytes: Span<u8>, length: i32, opensSentence: bool): void {
    let hash: u64 = 0;
    let kept = 0;
    let runs = 0;
    for (let i = 0; i < length; i++) {
      let byte = bytes[i];
      let kind = byte;
      if (<u32>(byte - CAPITAL_A) < 26) {
        byte += SMALL_A - CAPITAL_A;
        kind = opensSentence && i == 0 ? SMALL_A : CAPITAL_A;
      } else if (<u32>(byte - SMALL_A) < 26) {
        kind = SMALL_A;
      } else if (byte >= NOT_ASCII) {
        kind = NOT_ASCII;
      } else if (<u32>(byte - ZERO) < 10) {
        if (<u8>this.suffix == ZERO) continue;
        byte = kind = ZERO;
      }
      hash = Hash.combine(hash, byte);
      if (kept < 4) this.prefix |= (<u32>byte) << (8 * kept++);
      this.suffix = (this.suffix << 8) | byte;
      if (kind != <u8>this.shape && runs++ < SHAPE_RUNS) this.shape = (this.shape << 8) | kind;
    }
    this.form = <u32>(hash >> 32);
  }
}

/** What unlabelled text says of each word. An entry is a form in its high half and traits in its low half. */
@unmanaged
@final
export class Lexicon {
  private entries: List<u64>;

  /** `text` is one sentence of the words; a word's traits are coarse class << 24 | fine class << 8 | capitalization. */
  static create(arena: Arena, text: List<u8>, traits: List<u32>): Lexicon {
    const lexicon = arena.make<Lexicon>();
    lexicon.entries = List.create<u64>(arena);
    const words = Sentence.read(arena, text.items, lexicon).words;
    for (let i = 0; i < traits.length; i++) lexicon.entries.push(Hash.pair(words[i].form, traits[i]));
    sort<u64>(lexicon.entries.items, traits.length);
    return lexicon;
  }

  static read(reader: SectionReader): Lexicon {
    const lexicon = reader.arena.make<Lexicon>();
    lexicon.entries = reader.list<u64>();
    return lexicon;
  }

  write(writer: SectionWriter): void {
    writer.list<u64>(this.entries);
  }

  describe(word: Word): void {
    const entries = this.entries;
    if (!entries.length) return;
    const highest = Hash.pair(word.form, u32.MAX_VALUE);
    let index = 0;
    for (let count = entries.length; count > 1; count -= count >> 1) {
      const middle = index + (count >> 1);
      index = select(middle, index, entries[middle] <= highest);
    }
    const entry = entries[index];
    if (<u32>(entry >> 32) != word.form) return;
    word.coarseClass = (<u32>entry) >> 24;
    word.fineClass = <u16>(entry >> 8);
    word.capitalization = <u8>entry;
  }
}

@unmanaged
@final
export class Sentence {
  words: Records<Word>;
  length: i32;

  /** In `text`, a space ends each word and a line feed ends the sentence. */
  static read(arena: Arena, text: Span<u8>, lexicon: Lexicon): Sentence {
    const sentence = arena.make<Sentence>();
    for (let i = 0; text[i] != LINE_FEED; i++) sentence.length += i32(text[i] == SPACE);
    sentence.words = changetype<Records<Word>>(arena.records<Word>(sentence.length + 2 * PADDING)[PADDING]);
    for (let i = 0; i < sentence.length; i++) {
      let length = 0;
      while (text[length] != SPACE) length++;
      sentence.words[i].spell(text, length, i == 0);
      lexicon.describe(sentence.words[i]);
      text = text.from(length + 1);
    }
    return sentence;
  }

  /** Where each sentence of `text` starts. */
  static split(arena: Arena, text: List<u8>): List<Span<u8>> {
    const lines = List.create<Span<u8>>(arena);
    for (let i = 0; i < text.length; i++) if (i == 0 || text[i - 1] == LINE_FEED) lines.push(text.items.from(i));
    return lines;
  }
}
