import { Sequences } from "../collections/sequences";
import { countsToOffsets } from "../collections/sort";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader, SectionWriter } from "../memory/section";
import { BOUNDARY } from "./jumps";

/** One language's half of a parallel corpus. */
@unmanaged
@final
export class Side {
  sentences: Sequences<i32>;
  /** By word, the word that takes its place in `sentences`: itself, or a more frequent one with the same stem. */
  private standIns: List<i32>;
  /** By word, how often it occurs. */
  frequencies: List<i32>;
  /** By word, its induced class. */
  classes: List<i32>;
  longest: i32;

  static create(arena: Arena, sentences: Sequences<i32>, standIns: List<i32>, classes: List<i32>): Side {
    const side = arena.make<Side>();
    side.sentences = sentences;
    side.standIns = standIns;
    side.classes = classes;
    side.frequencies = List.create<i32>(arena, classes.length);
    for (let i = 0; i < sentences.items.length; i++) {
      const word = (sentences.items[i] = standIns[sentences.items[i]]);
      side.frequencies[word]++;
    }
    for (let i = 0; i < sentences.count; i++) side.longest = max(side.longest, sentences.lengthOf(i));
    return side;
  }

  static read(reader: SectionReader, sentences: Sequences<i32>): Side {
    const standIns = reader.list<i32>();
    const classes = reader.list<i32>();
    const size = <u32>classes.length;
    reader.require(standIns.length == classes.length);
    for (let word = 0; word < classes.length; word++) {
      reader.require(<u32>standIns[word] < size && <u32>classes[word] < <u32>BOUNDARY);
    }
    for (let i = 0; i < sentences.items.length; i++) reader.require(<u32>sentences.items[i] < size);
    return Side.create(reader.arena, sentences, standIns, classes);
  }

  write(writer: SectionWriter): void {
    writer.list<i32>(this.standIns);
    writer.list<i32>(this.classes);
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
