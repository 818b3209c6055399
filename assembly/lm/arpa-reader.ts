import { Hash } from "../collections/hash";
import { ABSENT, IntMap } from "../collections/int-map";
import { Arena } from "../memory/arena";
import { List, RecordList } from "../memory/list";
import { Span } from "../memory/span";
import { FIRST_WORD, LINE_FEED, SPACE, UNKNOWN_WORD, Vocabulary } from "../text/vocabulary";
import { parseDecimal } from "./decimal";
import { Ngrams } from "./ngrams";

/** What is wrong with a line. src/lm/arpa.ts words each one for the user, in this order. */
export enum ArpaProblem {
  None,
  NotANumber,
  AboveOne,
  WrongLength,
  NewWord,
  Repeated,
}

export const TAB: u8 = 0x09;
const CARRIAGE_RETURN: u8 = 0x0d;
/** In base 10: what KenLM gives a word that a closed vocabulary lacks. Nothing scores less. */
const FLOOR: f64 = -100;
/** A header may promise any number of n-grams, so make room for no more than this ahead of them. */
const MAX_EXPECTED = 1 << 23;

/** Lines are looked up this many at a time, so that the processor can wait for their cache misses together. */
const BATCH_LINES = 256;

/** Most words fit in one integer with their length, and are found by it with one read. */
const SHORT_WORD_BYTES = 7;

/** A line that has been parsed but not yet added. */
@unmanaged
class Entry {
  line: i32;
  probability: f32;
  backoff: f32;
  context: i32;
  suffix: i32;
}

/** Gathers the lines of an ARPA file's n-gram sections, in ascending order. */
@unmanaged
@final
export class ArpaReader {
  /** The file's own words, markers included, as they are spelled there. */
  vocabulary: Vocabulary;
  orders: List<Ngrams>;
  /** How many lines the last call to `read` took, or how many came before the bad one. */
  linesRead: i32;
  /** By order, each n-gram's place by its context and word. */
  private places: List<IntMap>;
  private shortWords: IntMap;
  private arena: Arena;
  private entries: RecordList<Entry>;
  /** The words of each entry in turn. */
  private words: List<i32>;
  private field: Span<u8>;
  private fieldLength: i32;

  static create(arena: Arena): ArpaReader {
    const reader = arena.make<ArpaReader>();
    reader.arena = arena;
    reader.vocabulary = Vocabulary.create(arena);
    reader.orders = Ngrams.startModel(arena);
    reader.places = List.create<IntMap>(arena, 1);
    reader.shortWords = IntMap.create(arena);
    reader.entries = RecordList.create<Entry>(arena);
    reader.words = List.create<i32>(arena);
    return reader;
  }

  startOrder(expectedSize: i32): void {
    this.orders.push(Ngrams.create(this.arena, 0));
    this.places.push(IntMap.create(this.arena, min(expectedSize, MAX_EXPECTED)));
  }

  /** Reads n-grams of the latest order, and stops at a bad line. `text` is whole lines. */
  read(text: List<u8>): ArpaProblem {
    this.linesRead = 0;
    this.field = text.items;
    for (const end = text.items.addressOf(text.length); this.field.addressOf(0) < end; this.linesRead++) {
      this.fieldLength = 0;
      const problem = this.nextField() ? this.parseEntry() : ArpaProblem.None;
      if (problem != ArpaProblem.None) return problem;
      if (this.entries.length == BATCH_LINES && !this.addEntries()) return ArpaProblem.Repeated;
      this.field = this.field.from(1);
    }
    return this.addEntries() ? ArpaProblem.None : ArpaProblem.Repeated;
  }

  /** Changes the file's own word ids to `ids`, and adds the unknown word if the file has none. */
  renumber(ids: List<i32>): void {
    for (let order = 1; order < this.orders.length; order++) {
      const words = this.orders[order].words;
      for (let i = 0; i < words.length; i++) words[i] = ids[words[i]];
    }
    const unigrams = this.orders[1];
    for (let i = 0; i < unigrams.size; i++) if (unigrams.words[i] == UNKNOWN_WORD) return;
    unigrams.add(UNKNOWN_WORD, 0, 0, naturalLog(FLOOR), 0);
  }

  private parseEntry(): ArpaProblem {
    const order = this.orders.length - 1;
    const probability = parseDecimal(this.field, this.fieldLength);
    if (isNaN(probability)) return ArpaProblem.NotANumber;
    if (probability > 0) return ArpaProblem.AboveOne;
    for (let i = 0; i < order; i++) {
      if (!this.nextField()) return ArpaProblem.WrongLength;
      const word = order == 1 ? this.learnWord() : this.findWord();
      if (word == UNKNOWN_WORD) return ArpaProblem.NewWord;
      this.words.push(word);
    }
    const backoff = this.nextField() ? parseDecimal(this.field, this.fieldLength) : 0;
    if (!(backoff <= -FLOOR) || this.nextField()) return ArpaProblem.WrongLength;

    const entry = this.entries.add();
    entry.line = this.linesRead;
    entry.probability = naturalLog(probability);
    entry.backoff = naturalLog(backoff);
    entry.context = entry.suffix = 0;
    return ArpaProblem.None;
  }

  private learnWord(): i32 {
    const word = this.vocabulary.learn(this.field, this.fieldLength);
    if (this.fieldLength <= SHORT_WORD_BYTES) this.shortWords.set(this.shortKey(), word);
    return word;
  }

  @inline private findWord(): i32 {
    if (this.fieldLength > SHORT_WORD_BYTES) return this.vocabulary.idOf(this.field, this.fieldLength);
    return max(this.shortWords.get(this.shortKey()), UNKNOWN_WORD);
  }

  @inline private shortKey(): u64 {
    return (load<u64>(this.field.addressOf(0)) << (64 - 8 * this.fieldLength)) | this.fieldLength;
  }

  /** Returns false if an entry repeats an n-gram. */
  private addEntries(): bool {
    const order = this.orders.length - 1;
    const ngrams = this.orders[order];
    const entries = this.entries;
    if (order > 1) this.findContextsAndSuffixes(order);
    for (let i = 0; i < entries.length; i++) {
      const entry = entries[i];
      const word = this.words[(i + 1) * order - 1];
      const place = this.places[order].getOrSet(Hash.pair(entry.context, word), ngrams.size);
      if (place < ngrams.size) {
        this.linesRead = entry.line;
        return false;
      }
      ngrams.add(word, entry.context, entry.suffix, entry.probability, entry.backoff);
    }
    entries.clear();
    this.words.clear();
    return true;
  }

  private findContextsAndSuffixes(order: i32): void {
    const entries = this.entries;
    for (let length = 1; length < order; length++) {
      for (let i = 0; i < entries.length; i++) {
        entries[i].context = this.extend(length, entries[i].context, this.words[i * order + length - 1]);
      }
    }
    const lowerSuffixes = this.orders[order - 1].suffixes;
    for (let i = 0; i < entries.length; i++) entries[i].suffix = lowerSuffixes[entries[i].context];
    for (let i = 0; i < entries.length; i++) {
      entries[i].suffix = this.extend(order - 1, entries[i].suffix, this.words[(i + 1) * order - 1]);
    }
  }

  /** The n-gram of `order` that is `context` followed by `word`. */
  private extend(order: i32, context: i32, word: i32): i32 {
    if (order == 1) return word - FIRST_WORD;
    const place = this.places[order].get(Hash.pair(context, word));
    return place == ABSENT ? this.addMissing(order, context, word) : place;
  }

  /**
   * Pruning tools may leave out the context or the suffix of an n-gram that they keep. It gets the probability that
   * backing off gives it, which changes no score.
   */
  private addMissing(order: i32, context: i32, word: i32): i32 {
    const lower = this.orders[order - 1];
    const suffix = this.extend(order - 1, lower.suffixes[context], word);
    const probability = min(lower.backoffs[context] + lower.probabilities[suffix], 0);
    const place = this.orders[order].add(word, context, suffix, probability, 0);
    this.places[order].set(Hash.pair(context, word), place);
    return place;
  }

  /** Moves to the next field of the line, or to its line feed if there is none. */
  @inline private nextField(): bool {
    let field = this.field.from(this.fieldLength);
    while (isBlank(field[0])) field = field.from(1);
    // Skips to the first control character or space, 16 bytes at most, without a branch to mispredict.
    let length = ctz(i8x16.bitmask(i8x16.le_u(field.loadVector(0), i8x16.splat(SPACE))) | (1 << 16));
    while (field[length] > SPACE || (field[length] != LINE_FEED && !isBlank(field[length]))) length++;
    this.field = field;
    this.fieldLength = length;
    return length > 0;
  }
}

function isBlank(byte: u8): bool {
  return byte == SPACE || byte == TAB || byte == CARRIAGE_RETURN;
}

function naturalLog(log10: f64): f32 {
  return <f32>(max(log10, FLOOR) * Math.LN10);
}
