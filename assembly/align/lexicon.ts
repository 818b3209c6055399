import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader, SectionWriter } from "../memory/section";
import { Span } from "../memory/span";
import { EMPTY, Grid } from "./grid";
import { findWordPairs } from "./cells";
import { Side } from "./side";
import { FLOOR, readProbabilities } from "./table";
import { Tally } from "./tally";
import { LANES } from "./vectors";

/** Forward, the source generates the target. */
export const FORWARD = 0;
export const REVERSE = 1;
export const DIRECTIONS = 2;

/**
 * A word hands out a count of one each time it occurs, so 32 bits hold its share of any entry if all its
 * occurrences together are worth this much. Both directions' counts then make one 64-bit sum.
 */
const WORD_MASS: f32 = 0x40000000;
/** Smaller posteriors are not worth a cache miss. */
const NEGLIGIBLE: f32 = 1e-5;

/** The translation probabilities t(f | e) of both directions, with their expected counts. */
@unmanaged
@final
export class Lexicon {
  wordPairs: Sequences<i32>;
  /** By entry and direction. A last entry stands for words that never met. */
  probabilities: List<f32>;
  /** t(word | the empty word), for the target's words and then the source's. */
  unlinked: List<f32>;
  private source: Side;
  private target: Side;
  private counts: Span<u64>;
  private copies: i32;
  private shared: bool;
  private unlinkedCounts: Tally;

  /** A uniform lexicon to train. Threads whose own counts would exceed `countBudget` share one atomic copy. */
  static create(arena: Arena, source: Side, target: Side, lanes: i32, countBudget: i32): Lexicon {
    const lexicon = Lexicon.over(arena, source, target, findWordPairs(arena, source, target));
    const size = lexicon.size;
    const words = source.vocabularySize + target.vocabularySize;
    lexicon.probabilities = List.create<f32>(arena, (size + 1) * DIRECTIONS);
    lexicon.probabilities.items.fill(FLOOR, lexicon.probabilities.length);
    lexicon.unlinked = List.create<f32>(arena, words);
    lexicon.unlinked.items.fill(FLOOR, words);
    lexicon.shared = lanes > 1 && <i64>size * lanes > countBudget;
    lexicon.copies = lexicon.shared ? 1 : lanes;
    lexicon.counts = arena.span<u64>(size * lexicon.copies);
    lexicon.unlinkedCounts = Tally.create(arena, words, lanes);
    return lexicon;
  }

  /** The result cannot be trained. */
  static read(reader: SectionReader, source: Side, target: Side): Lexicon {
    const wordPairs = Sequences.read<i32>(reader);
    reader.require(wordPairs.count == source.vocabularySize);
    const lexicon = Lexicon.over(reader.arena, source, target, wordPairs);
    for (let entry = 0; entry < lexicon.size; entry++) {
      reader.require(<u32>wordPairs.items[entry] < <u32>target.vocabularySize);
    }
    lexicon.probabilities = readProbabilities(reader, (lexicon.size + 1) * DIRECTIONS);
    lexicon.unlinked = readProbabilities(reader, source.vocabularySize + target.vocabularySize);
    return lexicon;
  }

  private static over(arena: Arena, source: Side, target: Side, wordPairs: Sequences<i32>): Lexicon {
    const lexicon = arena.make<Lexicon>();
    lexicon.source = source;
    lexicon.target = target;
    lexicon.wordPairs = wordPairs;
    return lexicon;
  }

  /** Leaves out the entries that are no likelier than words that never met. */
  write(writer: SectionWriter, scratch: Arena): void {
    const wordPairs = Sequences.create<i32>(scratch);
    const probabilities = List.create<f32>(scratch);
    for (let word = 0; word < this.wordPairs.count; word++) {
      for (let entry = this.wordPairs.starts[word]; entry < this.wordPairs.starts[word + 1]; entry++) {
        const both = this.probabilities.items.from(entry * DIRECTIONS);
        if (both[FORWARD] == FLOOR && both[REVERSE] == FLOOR) continue;
        wordPairs.items.push(this.wordPairs.items[entry]);
        probabilities.append(both, DIRECTIONS);
      }
      wordPairs.close();
    }
    probabilities.extend(DIRECTIONS).fill(FLOOR, DIRECTIONS);
    wordPairs.write(writer);
    writer.list<f32>(probabilities);
    writer.list<f32>(this.unlinked);
  }

  @inline get size(): i32 {
    return this.wordPairs.items.length;
  }

  /** Fills in the lexical probabilities of a pair. */
  lookUp(cells: Span<i32>, forward: Grid, reverse: Grid): void {
    const probabilities = this.probabilities.items;
    const targetLength = forward.generatedLength;
    const forwardWidth = forward.width;
    for (let s = 0; s < reverse.generatedLength; s++) {
      const entries = cells.from(s * targetLength);
      const row = reverse.lexicalRow(s).from(1);
      let column = forward.lexical.from(s + 1);
      for (let t = 0; t < targetLength; t++, column = column.from(forwardWidth)) {
        const both = probabilities.from(entries[t] * DIRECTIONS);
        column[0] = both[FORWARD];
        row[t] = both[REVERSE];
      }
    }
    this.lookUpUnlinked(forward, 0);
    this.lookUpUnlinked(reverse, this.target.vocabularySize);
  }

  /** Adds a pair's posteriors to the counts, and spoils them. */
  count(cells: Span<i32>, forward: Grid, reverse: Grid): void {
    this.toFixedPoint(forward, 0);
    this.toFixedPoint(reverse, this.target.vocabularySize);
    const shared = this.shared;
    const counts = this.counts.from(shared ? 0 : forward.lane * this.size);
    const targetLength = forward.generatedLength;
    const forwardWidth = forward.width;
    for (let s = 0; s < reverse.generatedLength; s++) {
      const entries = cells.from(s * targetLength);
      const row = changetype<Span<u32>>(reverse.posteriorRow(s).from(1));
      let column = changetype<Span<u32>>(forward.posterior.from(s + 1));
      for (let t = 0; t < targetLength; t++, column = column.from(forwardWidth)) {
        const both = ((<u64>row[t]) << 32) | (<u64>column[0]);
        const entry = entries[t];
        if (!shared) counts[entry] += both;
        else if (both) atomic.add<u64>(counts.addressOf(entry), both);
      }
    }
  }

  /** Replaces each probability by its expected count, and starts the counts again. */
  takeCounts(): void {
    const wordPairs = this.wordPairs;
    const counts = this.counts;
    const size = this.size;
    for (let copy = 1; copy < this.copies; copy++) {
      const other = counts.from(copy * size);
      for (let entry = 0; entry < size; entry++) counts[entry] += other[entry];
    }
    const targets = wordPairs.items.items;
    const targetFrequencies = this.target.frequencies.items;
    const probabilities = this.probabilities.items;
    for (let word = 0; word < wordPairs.count; word++) {
      const unit = <f32>this.source.frequencies[word] / WORD_MASS;
      for (let entry = wordPairs.starts[word], end = wordPairs.starts[word + 1]; entry < end; entry++) {
        const both = probabilities.from(entry * DIRECTIONS);
        both[FORWARD] = <f32>(<i32>counts[entry]) * (<f32>targetFrequencies[targets[entry]] * (1 / WORD_MASS));
        both[REVERSE] = <f32>(<i32>(counts[entry] >> 32)) * unit;
      }
    }
    counts.clear(size * this.copies);
    for (let word = 0; word < this.unlinked.length; word++) this.unlinked[word] = <f32>this.unlinkedCounts.take(word);
  }

  @inline private lookUpUnlinked(grid: Grid, firstWord: i32): void {
    for (let j = 0; j < grid.generatedLength; j++) {
      grid.lexicalRow(j)[EMPTY] = this.unlinked[firstWord + grid.generatedWords[j]];
    }
  }

  @inline private toFixedPoint(grid: Grid, firstWord: i32): void {
    for (let j = 0; j < grid.generatedLength; j++) {
      const word = grid.generatedWords[j];
      const row = grid.posteriorRow(j);
      this.unlinkedCounts.add(grid.lane, firstWord + word, row[EMPTY]);
      const scale = f32x4.splat(WORD_MASS / <f32>grid.generated.frequencies[word]);
      for (let i = 0; i < grid.width; i += LANES) {
        const posteriors = row.loadVector(i);
        const kept = v128.and(posteriors, f32x4.gt(posteriors, f32x4.splat(NEGLIGIBLE)));
        row.storeVector(i, i32x4.trunc_sat_f32x4_s(f32x4.mul(kept, scale)));
      }
    }
  }
}
