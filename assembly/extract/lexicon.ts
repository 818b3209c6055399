import { Hash } from "../collections/hash";
import { IntMap } from "../collections/int-map";
import { Offsets } from "../collections/offsets";
import { Packed } from "../collections/packed";
import { SortKey, countsToOffsets, radixSort } from "../collections/sort";
import { Arena } from "../memory/arena";
import { List, RecordList } from "../memory/list";
import { SectionWriter } from "../memory/section";
import { UNKNOWN_WORD } from "../text/vocabulary";

/** What a word without links counts as linked to. No corpus contains this id. */
export const NULL_WORD = UNKNOWN_WORD;

@unmanaged
export class WordPair {
  source: i32;
  target: i32;
  count: i32;
}

/** How often each pair of words is linked: the word translation table of Koehn, Och and Marcu (2003). */
@unmanaged
@final
export class Lexicon {
  pairs: RecordList<WordPair>;
  sourceTotals: List<i32>;
  targetTotals: List<i32>;
  private index: IntMap;

  static create(arena: Arena, sourceVocabularySize: i32, targetVocabularySize: i32): Lexicon {
    const lexicon = arena.make<Lexicon>();
    lexicon.pairs = RecordList.create<WordPair>(arena);
    lexicon.sourceTotals = List.create<i32>(arena, sourceVocabularySize);
    lexicon.targetTotals = List.create<i32>(arena, targetVocabularySize);
    lexicon.index = IntMap.create(arena);
    return lexicon;
  }

  add(source: i32, target: i32): void {
    const index = this.index.intern(Hash.pair(source, target));
    if (index == this.pairs.length) {
      const pair = this.pairs.add();
      pair.source = source;
      pair.target = target;
      pair.count = 0;
    }
    this.pairs[index].count++;
    this.sourceTotals[source]++;
    this.targetTotals[target]++;
  }

  /** The two words must have been added together. */
  @inline find(source: i32, target: i32): WordPair {
    return this.pairs[this.index.get(Hash.pair(source, target))];
  }

  @inline sourceGivenTarget(pair: WordPair): f32 {
    return <f32>pair.count / <f32>this.targetTotals[pair.target];
  }

  @inline targetGivenSource(pair: WordPair): f32 {
    return <f32>pair.count / <f32>this.sourceTotals[pair.source];
  }

  /** Writes the pairs linked at least `leastCount` times, by source word, then each word's total. */
  write(writer: SectionWriter, leastCount: i32): void {
    const scratch = Arena.create();
    const keys = List.create<u64>(scratch);
    const starts = List.create<i32>(scratch, this.sourceTotals.length + 1);
    for (let i = 0; i < this.pairs.length; i++) {
      const pair = this.pairs[i];
      if (pair.count < leastCount) continue;
      keys.push(Hash.pair(pair.source, pair.target));
      starts[pair.source]++;
    }
    countsToOffsets(starts.items, starts.length);
    radixSort(keys.items, keys.length, 0, scratch);
    const targets = List.create<i32>(scratch, keys.length);
    const counts = List.create<i32>(scratch, keys.length);
    for (let i = 0; i < keys.length; i++) {
      targets[i] = SortKey.indexOf(keys[i]);
      counts[i] = this.pairs[this.index.get(keys[i])].count;
    }
    Offsets.of(scratch, starts).write(writer);
    Packed.of(scratch, targets).write(writer);
    Packed.of(scratch, counts).write(writer);
    Packed.of(scratch, this.sourceTotals).write(writer);
    Packed.of(scratch, this.targetTotals).write(writer);
    scratch.destroy();
  }
}
