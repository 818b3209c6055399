import { SortKey, sort } from "../collections/sort";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { Examples } from "./examples";
import { Link } from "./ranks";
import { MAX_TOKENS } from "./weights";

const NOWHERE: f32 = -1;
/** A word leans left if it is nearer to the word before it this many times as often as to the word after it. */
const LEFT_LEANING_ODDS = 4;

/**
 * The order to learn for a sentence, as ranks with ties. A word stands at the mean position of its links, so that one
 * bad link misplaces one word; in the blocks of `rankWords` it can tie a whole sentence. An unaligned word goes with
 * the next word, as an article should, unless where it is aligned it leans to the word before, as a suffix does.
 */
@unmanaged
@final
export class TargetOrder {
  /** These are by token: the start mark, the words and the end mark. */
  ranks: Span<i32>;
  linkCounts: Span<i32>;
  private positions: Span<f32>;
  private sorted: Span<u64>;
  private examples: Examples;
  /** By word id. Above zero, the word leans left. */
  private leftLeanings: Span<i32>;

  static create(arena: Arena, examples: Examples, sample: List<i32>): TargetOrder {
    const order = arena.make<TargetOrder>();
    order.examples = examples;
    order.ranks = arena.span<i32>(MAX_TOKENS);
    order.linkCounts = arena.span<i32>(MAX_TOKENS);
    order.positions = arena.span<f32>(MAX_TOKENS);
    order.sorted = arena.span<u64>(MAX_TOKENS);
    order.leftLeanings = arena.span<i32>(examples.classes.length);
    for (let i = 0; i < sample.length; i++) order.countLeanings(sample[i]);
    return order;
  }

  read(sentence: i32): void {
    const length = this.placeAlignedWords(sentence);
    const words = this.examples.text.at(sentence);
    const positions = this.positions;
    for (let token = 2; token <= length; token++) {
      if (this.leftLeanings[words[token - 1]] > 0) this.attach(token, token - 1);
    }
    for (let token = length - 1; token >= 1; token--) this.attach(token, token + 1);
    for (let token = 2; token <= length; token++) this.attach(token, token - 1);

    for (let token = 1; token <= length; token++) this.sorted[token - 1] = SortKey.ascending(positions[token], token);
    sort<u64>(this.sorted, length);
    let rank = 0;
    for (let i = 0; i < length; i++) {
      const token = SortKey.indexOf(this.sorted[i]);
      if (i == 0 || positions[token] != positions[SortKey.indexOf(this.sorted[i - 1])]) rank++;
      this.ranks[token] = rank;
    }
    this.ranks[length + 1] = rank + 1;
  }

  @inline private attach(token: i32, neighbour: i32): void {
    if (this.positions[token] == NOWHERE) this.positions[token] = this.positions[neighbour];
  }

  /** Returns the number of words. */
  private placeAlignedWords(sentence: i32): i32 {
    const length = this.examples.lengthOf(sentence);
    const links = this.examples.links.at(sentence);
    const positions = this.positions;
    const linkCounts = this.linkCounts;
    positions.clear(length + 1);
    linkCounts.clear(length + 1);
    for (let i = 0; i < this.examples.links.lengthOf(sentence); i++) {
      const token = Link.source(links[i]) + 1;
      if (token > length) break;
      positions[token] += <f32>Link.target(links[i]);
      linkCounts[token]++;
    }
    for (let token = 1; token <= length; token++) {
      positions[token] = linkCounts[token] ? positions[token] / <f32>linkCounts[token] : NOWHERE;
    }
    return length;
  }

  private countLeanings(sentence: i32): void {
    const length = this.placeAlignedWords(sentence);
    const words = this.examples.text.at(sentence);
    for (let token = 2; token < length; token++) {
      if (!this.linkCounts[token - 1] || !this.linkCounts[token] || !this.linkCounts[token + 1]) continue;
      const toLeft = abs(this.positions[token] - this.positions[token - 1]);
      const toRight = abs(this.positions[token] - this.positions[token + 1]);
      this.leftLeanings[words[token - 1]] += i32(toLeft < toRight) - LEFT_LEANING_ODDS * i32(toLeft > toRight);
    }
  }
}
