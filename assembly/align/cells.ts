import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { Side } from "./side";

/** For each source word, the target words that share a sentence pair with it. A place in `items` is an entry. */
export function findWordPairs(arena: Arena, source: Side, target: Side): Sequences<i32> {
  const scratch = Arena.create();
  const occurrences = source.occurrences(scratch, 0, source.sentences.count);
  const lastSeenWith = scratch.unclearedSpan<i32>(target.vocabularySize);
  lastSeenWith.fill(-1, target.vocabularySize);
  const pairs = Sequences.create<i32>(arena);
  for (let word = 0; word < source.vocabularySize; word++) {
    const places = occurrences.at(word);
    for (let n = 0, count = occurrences.lengthOf(word); n < count; n++) {
      const pair = <i32>(places[n] >> 32);
      const partners = target.sentences.at(pair);
      const length = target.sentences.lengthOf(pair);
      const found = pairs.items.extend(length);
      let kept = 0;
      for (let j = 0; j < length; j++) {
        const partner = partners[j];
        found[kept] = partner;
        kept += i32(lastSeenWith[partner] != word);
        lastSeenWith[partner] = word;
      }
      pairs.items.length -= length - kept;
    }
    pairs.close();
  }
  scratch.destroy();
  return pairs;
}

/**
 * The entry of every source and target word that meet in a block of sentence pairs, so that EM never hashes.
 * They are found one source word at a time, with that word's row of entries spread over a dense array.
 */
@unmanaged
@final
export class Cells {
  first: i32;
  end: i32;
  private arena: Arena;
  private source: Side;
  private target: Side;
  private wordPairs: Sequences<i32>;
  private occurrences: Sequences<u64>;
  private entries: Sequences<i32>;

  static create(arena: Arena, source: Side, target: Side, wordPairs: Sequences<i32>): Cells {
    const cells = arena.make<Cells>();
    cells.arena = Arena.create();
    cells.source = source;
    cells.target = target;
    cells.wordPairs = wordPairs;
    return cells;
  }

  /** Makes room for the pairs from `first` on, stopping once it has `budget` cells. `fill` must follow. */
  open(first: i32, budget: i32): void {
    const arena = this.arena;
    arena.reset();
    const starts = List.create<i32>(arena, 1);
    let size = 0;
    let end = first;
    for (; end < this.source.sentences.count && size < budget; end++) {
      size += this.source.sentences.lengthOf(end) * this.target.sentences.lengthOf(end);
      starts.push(size);
    }
    this.first = first;
    this.end = end;
    this.entries = Sequences.of<i32>(arena, List.view<i32>(arena, arena.unclearedSpan<i32>(size), size), starts);
    this.occurrences = this.source.occurrences(arena, first, end);
  }

  /** Fills the cells of every `shares`-th source word. Words that never met in training get the entry past the last. */
  fill(share: i32, shares: i32, scratch: Arena): void {
    const wordPairs = this.wordPairs;
    const sentences = this.target.sentences;
    const unseen = wordPairs.items.length;
    const entryOf = scratch.unclearedSpan<i32>(this.target.vocabularySize);
    entryOf.fill(unseen, this.target.vocabularySize);
    for (let word = share; word < this.source.vocabularySize; word += shares) {
      const count = this.occurrences.lengthOf(word);
      if (!count) continue;
      const rowStart = wordPairs.starts[word];
      for (let entry = rowStart, end = wordPairs.starts[word + 1]; entry < end; entry++) {
        entryOf[wordPairs.items[entry]] = entry;
      }
      const places = this.occurrences.at(word);
      for (let n = 0; n < count; n++) {
        const pair = <i32>(places[n] >> 32);
        const partners = sentences.at(pair);
        const length = sentences.lengthOf(pair);
        const row = this.of(pair).from(<i32>places[n] * length);
        for (let j = 0; j < length; j++) {
          const entry = entryOf[partners[j]];
          row[j] = select<i32>(entry, unseen, entry >= rowStart);
        }
      }
    }
  }

  /** The first pair of one of the block's equal `shares`. */
  split(share: i32, shares: i32): i32 {
    return this.first + <i32>((<i64>(this.end - this.first) * share) / shares);
  }

  /** A row of entries for each source word, with a column for each target word. */
  @inline of(pair: i32): Span<i32> {
    return this.entries.at(pair - this.first);
  }
}
