import { Sequences } from "../collections/sequences";
import { countsToOffsets } from "../collections/sort";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";

/**
 * For each word, the distinct words found `step` (1 or −1) places from it, each followed by how often.
 * The id `vocabularySize` stands for the edge of a sentence.
 */
export function countNeighbours(arena: Arena, text: Sequences<i32>, vocabularySize: i32, step: i32): Sequences<i32> {
  const scratch = Arena.create();
  const cursors = scratch.span<i32>(vocabularySize);
  for (let i = 0; i < text.items.length; i++) cursors[text.items[i]]++;
  const found = scratch.unclearedSpan<i32>(countsToOffsets(cursors, vocabularySize));
  for (let sentence = 0; sentence < text.count; sentence++) {
    const words = text.at(sentence);
    for (let i = 0, length = text.lengthOf(sentence); i < length; i++) {
      const word = words[i];
      found[cursors[word]] = <u32>(i + step) < <u32>length ? words[i + step] : vocabularySize;
      cursors[word]++;
    }
  }

  const neighbours = Sequences.create<i32>(arena);
  const items: List<i32> = neighbours.items;
  const countAt = scratch.span<i32>(vocabularySize + 1);
  for (let word = 0, i = 0; word < vocabularySize; word++) {
    for (const start = items.length; i < cursors[word]; i++) {
      const neighbour = found[i];
      if (countAt[neighbour] <= start) {
        items.push(neighbour);
        countAt[neighbour] = items.length;
        items.push(0);
      }
      const place = countAt[neighbour];
      items[place]++;
    }
    neighbours.close();
  }
  scratch.destroy();
  return neighbours;
}
