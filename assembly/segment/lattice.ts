import { Arena } from "../memory/arena";
import { List, RecordList } from "../memory/list";
import { Span } from "../memory/span";
import { CharacterKind, Dictionary } from "./dictionary";

const SPACE: u16 = 0x20;
/** The context of both ends of a sentence. */
const BOUNDARY = 0;
/** Ends a list of siblings. */
const NONE = -1;
/** MeCab guesses no longer word. It also keeps the time linear. */
const MAX_GUESS = 25;
const MAX_WORD = 64;

/** A word at one place in the sentence. */
@unmanaged
class Node {
  /** Of the best path that ends with this word. It may wrap around, since only differences count. */
  cost: i32;
  context: i32;
  /** Another node that ends at the same place. */
  sibling: i32;
  previous: i32;
  start: i32;
  end: i32;
  entry: i32;
}

/**
 * Finds the cheapest path through all the words that a sentence could be made of (Kudo, Yamamoto and Matsumoto 2004).
 * Unknown words are guessed, and ties are broken, as in MeCab.
 */
@unmanaged
@final
export class Lattice {
  private dictionary: Dictionary;
  private nodes: RecordList<Node>;
  /** For each position, the latest node that ends there. */
  private endings: List<i32>;
  /** The nodes that the next word may follow, side by side: each one's cost less `baseCost`, context and index. */
  private rivals: List<i32>;
  private baseCost: i32;

  static create(arena: Arena, dictionary: Dictionary): Lattice {
    const lattice = arena.make<Lattice>();
    lattice.dictionary = dictionary;
    lattice.nodes = RecordList.create<Node>(arena);
    lattice.endings = List.create<i32>(arena);
    lattice.rivals = List.create<i32>(arena);
    return lattice;
  }

  /** Appends the start, end, entry and word class of each morpheme. */
  segment(text: Span<u16>, length: i32, morphemes: List<i32>): void {
    while (length > 0 && this.isSpace(text[length - 1])) length--;
    this.begin(length);
    for (let position = 0; position < length; position++) {
      if (this.endings[position] == NONE) continue;
      this.gatherRivals(position);
      let start = position;
      while (this.isSpace(text[start])) start++;
      const nodeCount = this.nodes.length;
      this.addKnownWords(text, start, min(length, start + MAX_WORD));
      const kind = this.dictionary.kindOf(text[start]);
      if (kind.alwaysGuesses || this.nodes.length == nodeCount) this.addGuesses(text, start, length, kind, nodeCount);
    }
    this.gatherRivals(length);
    this.writePath(this.rivals[<i32>this.bestRival(BOUNDARY) + 2], morphemes);
  }

  private begin(length: i32): void {
    this.endings.clear();
    this.endings.extend(length + 1).fill(NONE, length + 1);
    this.nodes.clear();
    const node = this.nodes.add();
    node.cost = 0;
    node.context = BOUNDARY;
    node.sibling = NONE;
    this.endings[0] = 0;
  }

  @inline private isSpace(unit: u16): bool {
    return unit <= SPACE && (this.dictionary.kindOf(unit).categories & this.dictionary.kindOf(SPACE).categories) != 0;
  }

  @inline private gatherRivals(position: i32): void {
    const nodes = this.nodes;
    const rivals = this.rivals;
    const baseCost = nodes[this.endings[position]].cost;
    rivals.clear();
    for (let index = this.endings[position]; index != NONE; index = nodes[index].sibling) {
      const rival = rivals.extend(3);
      rival[0] = nodes[index].cost - baseCost;
      rival[1] = nodes[index].context;
      rival[2] = index;
    }
    this.baseCost = baseCost;
  }

  /** The least cost of reaching a word in `context`, above the place in `rivals` of the first to achieve it. */
  @inline private bestRival(context: i32): i64 {
    const costs = this.dictionary.connectionCosts.items.from(context * this.dictionary.contextCount);
    const rivals = this.rivals.items;
    let best = i64.MAX_VALUE;
    for (let i = 0, length = this.rivals.length; i < length; i += 3) {
      best = min(best, ((<i64>(rivals[i] + costs[rivals[i + 1]])) << 32) | i);
    }
    return best;
  }

  @inline private addKnownWords(text: Span<u16>, start: i32, limit: i32): void {
    const dictionary = this.dictionary;
    let node = dictionary.firstNode(text[start]);
    for (let end = start + 1; node; end++) {
      const count = dictionary.entryCount(node);
      if (count) this.addWords(start, end, dictionary.firstEntry(node), count);
      if (end == limit) break;
      node = dictionary.child(node, text[end]);
    }
  }

  private addGuesses(text: Span<u16>, start: i32, length: i32, kind: CharacterKind, nodesBefore: i32): void {
    const dictionary = this.dictionary;
    const limit = min(length, start + MAX_GUESS + 1);
    let runEnd = start;
    if (kind.groups) {
      let categories = kind.categories;
      while (runEnd < limit && categories & dictionary.kindOf(text[runEnd]).categories) {
        categories = dictionary.kindOf(text[runEnd++]).categories;
      }
      if (runEnd > start && runEnd - start <= MAX_GUESS) this.addWords(start, runEnd, kind.firstEntry, kind.entryCount);
    }
    for (let end = start + 1; end - start <= kind.guessLength && end != runEnd; end++) {
      this.addWords(start, end, kind.firstEntry, kind.entryCount);
      if (end == limit || !(kind.categories & dictionary.kindOf(text[end]).categories)) break;
    }
    if (this.nodes.length > nodesBefore) return;
    const isSurrogatePair = start + 1 < length && (text[start + 1] & 0xfc00) == 0xdc00;
    this.addWords(start, start + 1 + <i32>isSurrogatePair, kind.firstEntry, kind.entryCount);
  }

  private addWords(start: i32, end: i32, firstEntry: i32, count: i32): void {
    const dictionary = this.dictionary;
    let sibling = this.endings[end];
    // The node added last wins a tie, and that should be the first entry.
    for (let entry = firstEntry + count - 1; entry >= firstEntry; entry--) {
      const context = <i32>dictionary.contexts[dictionary.classOf(entry)];
      const best = this.bestRival(context);
      const node = this.nodes.add();
      node.cost = this.baseCost + <i32>(best >> 32) + dictionary.costOf(entry);
      node.context = context;
      node.sibling = sibling;
      node.previous = this.rivals[<i32>best + 2];
      node.start = start;
      node.end = end;
      node.entry = entry;
      sibling = this.nodes.length - 1;
    }
    this.endings[end] = sibling;
  }

  private writePath(last: i32, morphemes: List<i32>): void {
    const nodes = this.nodes;
    let count = 0;
    for (let index = last; index; index = nodes[index].previous) count++;
    const path = morphemes.extend(4 * count);
    for (let index = last; index; index = nodes[index].previous) {
      const morpheme = path.from(4 * --count);
      morpheme[0] = nodes[index].start;
      morpheme[1] = nodes[index].end;
      morpheme[2] = nodes[index].entry;
      morpheme[3] = this.dictionary.classOf(nodes[index].entry);
    }
  }
}
