import { Hash } from "../collections/hash";
import { Fault, fail } from "../memory/host";
import { List } from "../memory/list";
import { SectionReader } from "../memory/section";
import { Records, Span } from "../memory/span";

const CODE_UNITS = 0x10000;
/** A node's shape is its number of children, shifted by this, plus its number of entries. */
const ENTRY_BITS = 5;
export const MAX_ENTRIES = (1 << ENTRY_BITS) - 1;
const NODES_PER_BLOCK = 16;
const READINGS_PER_BLOCK = 32;
/** Bytes below this end a reading. */
const FIRST_LETTER = 2;

export const ROOT = 0;
const FIRST_KATAKANA: u16 = 0x30a0;
const REMEMBERED_STEPS = 1 << 15;

/** Where one more character leads in the trie. */
@unmanaged
export class Step {
  from: i32;
  unit: u16;
  /** Of the word that ends here. */
  entryCount: u16;
  firstEntry: i32;
  /** The node reached, or ROOT if no word goes this way. */
  to: i32;
  /**
   * A bit, by its code modulo 64, for each character that may come next, which spares most steps that would lead
   * nowhere. Particles follow most words, so hiragana do not share their bits with katakana and kanji.
   */
  private hiraganaAhead: u64;
  private othersAhead: u64;

  @inline mayContinue(unit: u16): bool {
    return (((unit < FIRST_KATAKANA ? this.hiraganaAhead : this.othersAhead) >> (<u64>unit)) & 1) != 0;
  }

  setContinuations(labels: Span<u16>, count: i32): void {
    let hiragana: u64 = 0;
    let others: u64 = 0;
    let i = 0;
    for (; i < count && labels[i] < FIRST_KATAKANA; i++) hiragana |= (<u64>1) << (<u64>labels[i]);
    for (; i < count; i++) others |= (<u64>1) << (<u64>labels[i]);
    this.hiraganaAhead = hiragana;
    this.othersAhead = others;
  }
}

/** How words that the dictionary lacks are made from one kind of character. */
@unmanaged
export class CharacterKind {
  /** A bit for each category. Characters that share one may form a word. */
  categories: i32;
  /** Whether to guess even where the dictionary has a word. */
  alwaysGuesses: i32;
  /** Whether to guess the whole run of such characters. */
  groups: i32;
  /** Also guesses every word of up to this many characters. */
  guessLength: i32;
  firstEntry: i32;
  entryCount: i32;
}

/**
 * A lexicon and its connection costs, read in place; docs/text.md gives the layout. The trie's nodes lie in
 * breadth-first order, so a node's children, like its entries, start where those of the node before it end.
 * Indices are checked as they are used, so that opening a dictionary touches none of its pages.
 */
@unmanaged
@final
export class Dictionary {
  private contextCount: i32;
  /** By the context of the word on the right, then that of the word on the left. */
  private connectionCosts: List<i16>;
  /** The context of each word class. */
  contexts: List<u16>;
  /** A line of features for each word class. */
  features: List<u8>;
  /** A line for each kanji: itself, then its commonest reading. */
  kanjiReadings: List<u8>;
  private kindOfUnit: List<u8>;
  private kinds: List<i32>;
  /** The node that each code unit leads to from the root, or ROOT. */
  private firstNodes: List<u16>;
  private labels: List<u16>;
  private shapes: List<u16>;
  /** The first child and first entry of every sixteenth node. */
  private blocks: List<i32>;
  private classes: List<u16>;
  private costs: List<i16>;
  private alphabet: List<u16>;
  private readings: List<u8>;
  private readingBlocks: List<i32>;
  /** Recent steps, by their hash. The trie is compact but slow, and text takes the same few steps again and again. */
  private steps: Records<Step>;

  static read(reader: SectionReader): Dictionary {
    const dictionary = reader.arena.make<Dictionary>();
    dictionary.contextCount = reader.number();
    dictionary.connectionCosts = reader.list<i16>();
    dictionary.contexts = reader.list<u16>();
    dictionary.features = reader.list<u8>();
    dictionary.kindOfUnit = reader.list<u8>();
    dictionary.kinds = reader.list<i32>();
    dictionary.firstNodes = reader.list<u16>();
    dictionary.labels = reader.list<u16>();
    dictionary.shapes = reader.list<u16>();
    dictionary.blocks = reader.list<i32>();
    dictionary.classes = reader.list<u16>();
    dictionary.costs = reader.list<i16>();
    dictionary.alphabet = reader.list<u16>();
    dictionary.readings = reader.list<u8>();
    dictionary.readingBlocks = reader.list<i32>();
    dictionary.kanjiReadings = reader.list<u8>();
    dictionary.check(reader);
    dictionary.steps = reader.arena.records<Step>(REMEMBERED_STEPS);
    return dictionary;
  }

  @inline kindOf(unit: u16): CharacterKind {
    return changetype<Records<CharacterKind>>(this.kinds.address)[this.kindOfUnit[unit]];
  }

  /** Valid until the next step. An unused record is right as it is: no word starts with NUL. */
  @inline step(from: i32, unit: u16): Step {
    const step = this.steps[Hash.slot(Hash.pair(from, unit), REMEMBERED_STEPS)];
    if ((step.from ^ from) | (step.unit ^ unit)) this.walk(from, unit, step);
    return step;
  }

  private walk(from: i32, unit: u16, step: Step): void {
    const node = from == ROOT ? <i32>this.firstNodes[unit] : this.child(from, unit);
    const count = this.shapes[node] & (<u16>MAX_ENTRIES);
    const first = this.blocks[2 * (node / NODES_PER_BLOCK) + 1] + this.sumBefore(node, 0, <i16>MAX_ENTRIES);
    Dictionary.requireRange(first, count, this.classes.length);
    step.from = from;
    step.unit = unit;
    step.entryCount = count;
    step.firstEntry = first;
    step.to = node;
    step.setContinuations(this.labels.items.from(this.firstChild(node)), this.childCount(node));
  }

  @inline private childCount(node: i32): i32 {
    return (<i32>this.shapes[node]) >> ENTRY_BITS;
  }

  @inline private firstChild(node: i32): i32 {
    const first = this.blocks[2 * (node / NODES_PER_BLOCK)] + this.sumBefore(node, ENTRY_BITS, -1);
    Dictionary.requireRange(first, this.childCount(node), this.labels.length);
    return first;
  }

  /** The child that `unit` leads to, or ROOT. */
  private child(node: i32, unit: u16): i32 {
    let count = this.childCount(node);
    let first = this.firstChild(node);
    const labels = this.labels.items;
    while (count > 8) {
      const half = count >> 1;
      first += half & ((<i32>labels[first + half] - <i32>unit - 1) >> 31);
      count -= half;
    }
    const offset = ctz(i16x8.bitmask(i16x8.eq(labels.loadVector(first), i16x8.splat(unit))));
    return offset < count ? first + offset : ROOT;
  }

  @inline classOf(entry: i32): i32 {
    const wordClass = <i32>this.classes[entry];
    if (wordClass >= this.contexts.length) fail(Fault.DamagedSection);
    return wordClass;
  }

  @inline contextOf(entry: i32): i32 {
    return this.contexts[this.classOf(entry)];
  }

  /** The cost of going on to a word in `context`, by the context of the word before it. */
  @inline costsOfReaching(context: i32): Span<i16> {
    return this.connectionCosts.items.from(context * this.contextCount);
  }

  /** The costs of `entry` and the three after it. */
  @inline fourCosts(entry: i32): v128 {
    return v128.load16x4_s(this.costs.items.addressOf(entry));
  }

  /** Writes the stored part of an entry's reading, and says whether the kana that end the word follow it. */
  spellReading(entry: i32, reading: List<u16>): bool {
    let position = this.readingBlocks[entry / READINGS_PER_BLOCK];
    let toSkip = entry % READINGS_PER_BLOCK;
    for (; <u32>position < <u32>this.readings.length; position++) {
      const byte = <i32>this.readings[position];
      if (byte < FIRST_LETTER) {
        if (toSkip-- == 0) return byte == 1;
      } else if (toSkip == 0) {
        reading.push(this.alphabet[byte]);
      }
    }
    fail(Fault.DamagedSection);
    return false;
  }

  /** Adds up one field of the shapes that precede `node` in its block. */
  @inline private sumBefore(node: i32, shift: i32, mask: i16): i32 {
    const block = node & -NODES_PER_BLOCK;
    const limit = i16x8.splat(<i16>(node - block));
    const low = v128.and(this.shapes.items.loadVector(block), i16x8.lt_s(i16x8(0, 1, 2, 3, 4, 5, 6, 7), limit));
    const high = v128.and(
      this.shapes.items.loadVector(block + 8),
      i16x8.lt_s(i16x8(8, 9, 10, 11, 12, 13, 14, 15), limit),
    );
    const field = i16x8.splat(mask);
    let sums = i16x8.add(v128.and(i16x8.shr_u(low, shift), field), v128.and(i16x8.shr_u(high, shift), field));
    sums = i16x8.add(sums, i64x2.shuffle(sums, sums, 1, 0));
    // The product's top quarter is the sum of the four quarters.
    return <i32>((<u64>i64x2.extract_lane(sums, 0) * 0x0001000100010001) >> 48);
  }

  @inline private static requireRange(first: i32, count: i32, length: i32): void {
    if (<u64>(<u32>first) + <u64>(<u32>count) > <u64>length) fail(Fault.DamagedSection);
  }

  private check(reader: SectionReader): void {
    const contextCount = <u64>(<u32>this.contextCount);
    reader.require(contextCount > 0 && contextCount * contextCount == <u64>this.connectionCosts.length);
    for (let i = 0; i < this.contexts.length; i++) reader.require(<u64>this.contexts[i] < contextCount);

    const nodeCount = this.labels.length;
    const entryCount = this.classes.length;
    reader.require(this.shapes.length == nodeCount && this.blocks.length * NODES_PER_BLOCK == 2 * nodeCount);
    reader.require(
      this.costs.length == entryCount && this.readingBlocks.length > (entryCount - 1) / READINGS_PER_BLOCK,
    );
    reader.require(this.alphabet.length == 256);

    const kindCount = this.kinds.length / <i32>(offsetof<CharacterKind>() / sizeof<i32>());
    reader.require(this.kindOfUnit.length == CODE_UNITS && this.firstNodes.length == CODE_UNITS);
    for (let unit = 0; unit < CODE_UNITS; unit++) {
      reader.require(<i32>this.kindOfUnit[unit] < kindCount && <i32>this.firstNodes[unit] < nodeCount);
    }
    for (let i = 0; i < kindCount; i++) {
      const kind = changetype<Records<CharacterKind>>(this.kinds.address)[i];
      reader.require(kind.entryCount > 0 && kind.entryCount <= MAX_ENTRIES);
      Dictionary.requireRange(kind.firstEntry, kind.entryCount, entryCount);
    }
  }
}
