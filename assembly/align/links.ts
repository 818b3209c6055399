// Work on finished links, each source << 16 | target.
import { Sequences } from "../collections/sequences";
import { radixSort } from "../collections/sort";
import { Hash } from "../collections/hash";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { IN_FORWARD, IN_REVERSE, LinkMatrix } from "./symmetrize";

export function symmetrizeLinks(
  arena: Arena,
  forward: Sequences<i32>,
  reverse: Sequences<i32>,
  method: i32,
): Sequences<i32> {
  const links = Sequences.create<i32>(arena);
  const scratch = Arena.create();
  for (let pair = 0; pair < forward.count; pair++) {
    // No index exceeds the bits of all of them together.
    let bound = 0;
    for (let n = 0; n < forward.lengthOf(pair); n++) bound |= forward.at(pair)[n];
    for (let n = 0; n < reverse.lengthOf(pair); n++) bound |= reverse.at(pair)[n];
    scratch.reset();
    const matrix = LinkMatrix.create(scratch, (bound >> 16) + 1, (bound & 0xffff) + 1);
    for (let n = 0; n < forward.lengthOf(pair); n++) matrix.propose(forward.at(pair)[n], IN_FORWARD);
    for (let n = 0; n < reverse.lengthOf(pair); n++) matrix.propose(reverse.at(pair)[n], IN_REVERSE);
    matrix.symmetrize(method, links.items);
    links.close();
  }
  scratch.destroy();
  return links;
}

/** Each pair of words that is ever linked, as source word, target word and count, in the order of their ids. */
export function countLinkedWords(
  arena: Arena,
  source: Sequences<i32>,
  target: Sequences<i32>,
  links: Sequences<i32>,
): List<i32> {
  const keys = List.create<u64>(arena, links.items.length);
  for (let pair = 0; pair < links.count; pair++) {
    for (let n = links.starts[pair]; n < links.starts[pair + 1]; n++) {
      keys[n] = Hash.pair(source.at(pair)[links.items[n] >> 16], target.at(pair)[links.items[n] & 0xffff]);
    }
  }
  radixSort(keys.items, keys.length, 0, arena);
  const counts = List.create<i32>(arena);
  for (let start = 0, end = 0; start < keys.length; start = end) {
    while (end < keys.length && keys[end] == keys[start]) end++;
    counts.push(<i32>(keys[start] >> 32));
    counts.push(<i32>keys[start]);
    counts.push(end - start);
  }
  return counts;
}
