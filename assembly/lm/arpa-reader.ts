import { Hash } from "../collections/hash";
import { IntMap } from "../collections/int-map";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { LINE_FEED, SPACE, UNKNOWN_WORD, Vocabulary } from "../text/vocabulary";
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

/** Gathers the lines of an ARPA file's n-gram sections, in ascending order. */
@unmanaged
@final
export class ArpaReader {
  /** The file's own words, markers included, as they are spelled there. */
  vocabulary: Vocabulary;
  orders: List<Ngrams>;
  /** Whole lines that the last call to `read` got through. */
  linesRead: i32;
  /** By order, each n-gram's place by its context and word. */
  private places: List<IntMap>;
  private arena: Arena;
  private field: Span<u8>;
  private fieldLength: i32;

  static create(arena: Arena): ArpaReader {
    const reader = arena.make<ArpaReader>();
    reader.arena = arena;
    reader.vocabulary = Vocabulary.create(arena);
    reader.orders = Ngrams.startModel(arena);
    reader.places = List.create<IntMap>(arena, 1);
    return reader;
  }

  startOrder(expectedSize: i32): void {
    this.orders.push(Ngrams.create(this.arena, 0));
    this.places.push(IntMap.create(this.arena, min(expectedSize, MAX_EXPECTED)));
  }

  /** Reads n-grams of the latest order, up to the first bad line. `text` is whole lines. */
  read(text: List<u8>): ArpaProblem {
    this.linesRead = 0;
    this.field = text.items;
    for (const end = text.items.addressOf(text.length); this.field.addressOf(0) < end; this.linesRead++) {
      this.fieldLength = 0;
      const problem = this.nextField() ? this.readNgram() : ArpaProblem.None;
      if (problem != ArpaProblem.None) return problem;
      this.field = this.field.from(1);
    }
    return ArpaProblem.None;
  }

  /** Changes the file's own word ids to `ids`, and adds the unknown word if the file has none. */
  renumber(ids: List<i32>): void {
    for (let order = 1; order < this.orders.length; order++) {
      const words = this.orders[order].words;
      for (let i = 0; i < words.length; i++) words[i] = ids[words[i]];
    }
    const unigrams = this.orders[1];
    for (let i = 0; i < unigrams.size; i++) if (unigrams.words[i] == UNKNOWN_WORD) return;
    unigrams.add(UNKNOWN_WORD, 0, 0, naturalLog(FLOOR));
  }

  private readNgram(): ArpaProblem {
    const order = this.orders.length - 1;
    const ngrams = this.orders[order];
    const probability = parseDecimal(this.field, this.fieldLength);
    if (isNaN(probability)) return ArpaProblem.NotANumber;
    if (probability > 0) return ArpaProblem.AboveOne;

    const newPlace = ngrams.size;
    let place = 0;
    for (let length = 1; length <= order; length++) {
      if (!this.nextField()) return ArpaProblem.WrongLength;
      const word =
        order == 1
          ? this.vocabulary.learn(this.field, this.fieldLength)
          : this.vocabulary.idOf(this.field, this.fieldLength);
      if (word == UNKNOWN_WORD) return ArpaProblem.NewWord;
      place = this.extend(length, place, word);
    }
    if (place != newPlace) return ArpaProblem.Repeated;
    ngrams.probabilities[place] = naturalLog(probability);
    if (!this.nextField()) return ArpaProblem.None;

    const backoff = parseDecimal(this.field, this.fieldLength);
    if (!(backoff <= -FLOOR) || this.nextField()) return ArpaProblem.WrongLength;
    ngrams.backoffs[place] = naturalLog(backoff);
    return ArpaProblem.None;
  }

  /**
   * The n-gram of `order` that is `context` followed by `word`. Pruning tools may leave out the context or the suffix
   * of an n-gram that they keep; it is added with the probability that backing off gives it, which changes no score.
   */
  private extend(order: i32, context: i32, word: i32): i32 {
    const ngrams = this.orders[order];
    const place = this.places[order].getOrSet(Hash.pair(context, word), ngrams.size);
    if (place < ngrams.size) return place;
    const lower = this.orders[order - 1];
    const suffix = order == 1 ? 0 : this.extend(order - 1, lower.suffixes[context], word);
    return ngrams.add(word, context, suffix, min(lower.backoffs[context] + lower.probabilities[suffix], 0));
  }

  /** Moves to the next field of the line, or to its line feed if there is none. */
  @inline private nextField(): bool {
    let field = this.field.from(this.fieldLength);
    while (isBlank(field[0])) field = field.from(1);
    let length = 0;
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
