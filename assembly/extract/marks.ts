import { List } from "../memory/list";
import { Span } from "../memory/span";

/** What the host knows of a word, as in src/train/marks.ts: flags, and above them what the word means. */
export enum Mark {
  /** The other side of a rule must have a word of the same meaning, as for a number in digits. */
  Required = 1,
  /** Stands for a protected span, which the output takes from the rule's source. */
  Placeholder = 2,
  /** Says something of its own, unlike an article or a particle. */
  Content = 4,
}
const MEANING_SHIFT = 8;

/** The marks of one language's words. Other symbols have none. */
@unmanaged
@final
export class Marks {
  @inline static of(byWord: List<i32>): Marks {
    return changetype<Marks>(byWord);
  }

  @inline get size(): i32 {
    return changetype<List<i32>>(this).length;
  }

  @inline has(symbol: i32, mark: Mark): bool {
    return (this.at(symbol) & mark) != 0;
  }

  /** Zero if the host knows none. Words of either language that mean the same have the same number. */
  @inline meaningOf(symbol: i32): i32 {
    return this.at(symbol) >> MEANING_SHIFT;
  }

  countMeaning(symbols: Span<i32>, length: i32, meaning: i32): i32 {
    let count = 0;
    for (let i = 0; i < length; i++) count += i32(this.meaningOf(symbols[i]) == meaning);
    return count;
  }

  @inline private at(symbol: i32): i32 {
    return symbol < this.size ? changetype<List<i32>>(this)[symbol] : 0;
  }
}
