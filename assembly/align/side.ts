import { Sequences } from "../collections/sequences";
import { countsToOffsets } from "../collections/sort";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";

/** One language's half of a parallel corpus. */
@unmanaged
@final
export class Side {
  sentences: Sequences<i32>;
  /** By word, how often it occurs. */
  frequencies: List<i32>;
  /** By word, its induced class. */
  classes: List<i32>;
  longest: i32;

  static create(arena: Arena, sentences: Sequences<i32>, classes: List<i32>): Side {
    const side = arena.make<Side>();
    side.sentences = sentences;
    side.classes = classes;
    side.frequencies = List.create<i32>(arena, classes.length);
    for (let i = 0; i < sentences.items.length; i++) side.frequencies[sentences.items[i]]++;
    for (let i = 0; i < sentences.count; i++) side.longest = max(side.longest, sentences.lengthOf(i));
    return side;
  }

  @inline get vocabularySize(): i32 {
    return this.classes.length;
  }

  /** For each word, where it stands in sentences `first` to `end` − 1, as sentence << 32 | position. */
  occurrences(arena: Arena, first: i32, end: i32): Sequences<u64> {
    const sentences = this.sentences;
    const starts = List.create<i32>(arena, this.vocabularySize + 1);
    // Shifted by one, each word's start serves as its cursor and ends up as the next word's start.
    const cursors = starts.items.from(1);
    for (let i = sentences.starts[first]; i < sentences.starts[end]; i++) cursors[sentences.items[i]]++;
    const places = List.create<u64>(arena, countsToOffsets(cursors, this.vocabularySize));
    for (let sentence = first; sentence < end; sentence++) {
      const words = sentences.at(sentence);
      for (let position = 0, length = sentences.lengthOf(sentence); position < length; position++) {
        const word = words[position];
        places[cursors[word]] = ((<u64>sentence) << 32) | (<u64>position);
        cursors[word]++;
      }
    }
    return Sequences.of<u64>(arena, places, starts);
  }
}
