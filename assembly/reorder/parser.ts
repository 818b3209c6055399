import { Arena } from "../memory/arena";
import { Span } from "../memory/span";
import { Chart } from "./chart";
import { Encoder } from "./encoder";
import { Lexicon } from "./lexicon";
import { PairScorer } from "./pairs";
import { MAX_WORDS, Weights } from "./weights";

/** A pair in the wrong order costs this many broken chunks, divided by the sentence's length. */
const SWAP_WEIGHT: f32 = 3;
/** Of a window that does not end its sentence, only a part between these lengths is kept. */
const LEAST_KEPT = MAX_WORDS / 4;
const MOST_KEPT = MAX_WORDS - LEAST_KEPT;

/** Finds the order of least expected loss, Kendall's and chunk loss together. Each thread has its own. */
@unmanaged
@final
export class Parser {
  lexicon: Lexicon;
  private encoder: Encoder;
  private scorer: PairScorer;
  private chart: Chart;

  static create(arena: Arena, lexicon: Lexicon, weights: Weights): Parser {
    const parser = arena.make<Parser>();
    weights.rewind();
    parser.lexicon = lexicon;
    parser.encoder = Encoder.create(arena, weights);
    parser.scorer = PairScorer.create(arena, weights);
    parser.chart = Chart.create(arena);
    return parser;
  }

  /** Writes the index of the word that goes to each place. A long sentence is parsed in overlapping windows. */
  reorder(words: Span<i32>, tags: Span<i32>, length: i32, order: Span<i32>): void {
    for (let done = 0; done < length;) {
      const window = order.from(done);
      const size = min(length - done, MAX_WORDS);
      this.parse(words.from(done), tags.from(done), size, window);
      const kept = done + size == length ? size : closedPrefix(window);
      for (let i = 0; i < kept; i++) window[i] += done;
      done += kept;
    }
  }

  private parse(words: Span<i32>, tags: Span<i32>, length: i32, order: Span<i32>): void {
    const tokens = length + 2;
    const swapWeight = SWAP_WEIGHT / <f32>length;
    this.lexicon.embed(words, tags, length, this.encoder.inputs);
    this.scorer.read(this.encoder.forward(tokens), tokens);
    this.chart.start(tokens);
    for (let left = 0; left <= length; left++) {
      const pairs = this.scorer.score(left, tokens);
      for (let right = left + 1; right < tokens; right++) {
        const pair = pairs[right];
        this.chart.setGains(left, right, swapWeight * (2 * pair.swapped - 1), pair.rightFollows, pair.leftFollows);
      }
    }
    this.chart.parse(order);
  }
}

/** The longest start of a window's order that no word enters or leaves, or all of it if none is of a useful length. */
function closedPrefix(order: Span<i32>): i32 {
  let length = MAX_WORDS;
  let highest = 0;
  for (let i = 0; i < MOST_KEPT; i++) {
    highest = max(highest, order[i]);
    if (highest == i && i >= LEAST_KEPT) length = i + 1;
  }
  return length;
}
