import { sort } from "../collections/sort";
import { Arena } from "../memory/arena";
import { Fault, fail } from "../memory/host";
import { List } from "../memory/list";
import { LINE_FEED, SPACE } from "../text/vocabulary";
import { TAB } from "./arpa-reader";
import { appendDecimal } from "./decimal";
import { EMPTY_CONTEXT, LanguageModel } from "./model";

/** Lists a model's n-grams of one order as the lines of an ARPA file, in order of word ids. */
@unmanaged
@final
export class ArpaWriter {
  text: List<u8>;
  private model: LanguageModel;
  /** Every word's spelling, each ended by a line feed, and where each starts. */
  private spellings: List<u8>;
  private spellingStarts: List<i32>;
  /** The words of the n-gram being visited. */
  private path: List<i32>;
  /** The successors of each state on the way to it. */
  private successors: List<i32>;

  static create(arena: Arena, model: LanguageModel, spellings: List<u8>): ArpaWriter {
    const writer = arena.make<ArpaWriter>();
    writer.model = model;
    writer.spellings = spellings;
    writer.spellingStarts = List.create<i32>(arena, 1);
    for (let i = 0; i < spellings.length; i++) if (spellings[i] == LINE_FEED) writer.spellingStarts.push(i + 1);
    if (writer.spellingStarts.length <= model.unigrams.length) fail(Fault.DamagedSection);
    writer.text = List.create<u8>(arena);
    writer.path = List.create<i32>(arena);
    writer.successors = List.create<i32>(arena);
    return writer;
  }

  /** Counts the n-grams of `order` that start with `word` and, if `writes`, appends them to `text`. */
  list(order: i32, word: i32, writes: bool): i32 {
    return this.model.knows(word) ? this.visit(EMPTY_CONTEXT, word, order, writes) : 0;
  }

  private visit(state: i32, word: i32, order: i32, writes: bool): i32 {
    if (!writes && this.path.length + 1 == order) return 1;
    const model = this.model;
    const scored = model.score(state, word);
    const next = LanguageModel.nextState(scored);
    this.path.push(word);
    const isState = model.contextLength(next) == this.path.length;
    const first = this.successors.length;
    if (isState) model.listSuccessors(next, this.successors);
    const end = this.successors.length;
    let count = 0;
    if (this.path.length == order) {
      this.writeLine(LanguageModel.logProbability(scored), isState ? model.backoffOf(next) : 0);
      count++;
    } else {
      if (writes) sort<i32>(this.successors.items.from(first), end - first);
      for (let i = first; i < end; i++) count += this.visit(next, this.successors[i], order, writes);
    }
    this.successors.length = first;
    this.path.pop();
    return count;
  }

  private writeLine(probability: f64, backoff: f64): void {
    const text = this.text;
    appendDecimal(text, probability / Math.LN10);
    for (let i = 0; i < this.path.length; i++) {
      text.push(i == 0 ? TAB : SPACE);
      const word = this.path[i];
      for (let j = this.spellingStarts[word]; j < this.spellingStarts[word + 1] - 1; j++) text.push(this.spellings[j]);
    }
    if (this.path.length < this.model.order) {
      text.push(TAB);
      appendDecimal(text, backoff / Math.LN10);
    }
    text.push(LINE_FEED);
  }
}
