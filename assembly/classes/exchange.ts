import { Sequences } from "../collections/sequences";
import { sort } from "../collections/sort";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { countNeighbours } from "./neighbours";

const LANES = 4;

/** How often one word has each class on one side of it. */
@unmanaged
@final
class Context {
  neighbours: Sequences<i32>;
  counts: Span<i32>;
  /** The classes whose count is not zero. */
  classes: List<i32>;
  /** How often the word is its own neighbour, which `counts` leaves out. */
  repeats: i32;

  static create(arena: Arena, neighbours: Sequences<i32>, classes: i32): Context {
    const context = arena.make<Context>();
    context.neighbours = neighbours;
    context.counts = arena.span<i32>(classes);
    context.classes = List.create<i32>(arena);
    return context;
  }

  gather(word: i32, classOf: Span<i32>): void {
    const counts = this.counts;
    while (this.classes.length) counts[this.classes.pop()] = 0;
    this.repeats = 0;
    const neighbours = this.neighbours.at(word);
    for (let n = 0, end = this.neighbours.lengthOf(word); n < end; n += 2) {
      if (neighbours[n] == word) {
        this.repeats = neighbours[n + 1];
        continue;
      }
      const wordClass = classOf[neighbours[n]];
      if (!counts[wordClass]) this.classes.push(wordClass);
      counts[wordClass] += neighbours[n + 1];
    }
  }
}

/**
 * The exchange algorithm (Kneser and Ney 1993; Martin, Liermann and Ney 1998). It moves each word to the class that
 * most raises the likelihood of a class bigram model, Σ N(c, d) log N(c, d) − 2 Σ N(c) log N(c).
 */
@unmanaged
@final
export class Clustering {
  /** By word. One more item lies past its end: the edge of a sentence, which has a class of its own. */
  classOf: List<i32>;
  private classes: i32;
  private width: i32;
  private tokens: i32;
  private frequencies: Span<i32>;
  /** The words that occur, most frequent first. */
  private order: List<u64>;
  private before: Context;
  private after: Context;
  /** N(c, d) at c × width + d, and at d × width + c. */
  private bigrams: Span<i32>;
  private transposed: Span<i32>;
  private sizes: Span<i32>;
  private gains: Span<f32>;

  static create(arena: Arena, text: Sequences<i32>, vocabularySize: i32, classes: i32): Clustering {
    const clustering = arena.make<Clustering>();
    const width = (clustering.width = (classes + LANES) & -LANES);
    clustering.classes = classes;
    clustering.tokens = text.items.length;
    clustering.before = Context.create(arena, countNeighbours(arena, text, vocabularySize, -1), width);
    clustering.after = Context.create(arena, countNeighbours(arena, text, vocabularySize, 1), width);
    clustering.bigrams = arena.span<i32>(width * width);
    clustering.transposed = arena.span<i32>(width * width);
    clustering.sizes = arena.span<i32>(width);
    clustering.gains = arena.span<f32>(width);
    clustering.frequencies = arena.span<i32>(vocabularySize);
    clustering.order = List.create<u64>(arena);
    clustering.classOf = List.view<i32>(arena, arena.span<i32>(vocabularySize + 1), vocabularySize);
    clustering.start(text);
    return clustering;
  }

  /** Gives every word a turn, and returns the share of the text that changed class. */
  exchange(): f64 {
    let moved = 0;
    for (let rank = 0; rank < this.order.length; rank++) {
      const word = <i32>this.order[rank];
      const old = this.classOf[word];
      this.before.gather(word, this.classOf.items);
      this.after.gather(word, this.classOf.items);
      this.shift(word, old, -1);
      const best = (this.classOf[word] = this.bestClass(word, old));
      this.shift(word, best, 1);
      if (best != old) moved += this.frequencies[word];
    }
    return <f64>moved / max(this.tokens, 1);
  }

  /** The most frequent words get a class each, and the rest share class 0. */
  private start(text: Sequences<i32>): void {
    const classOf = this.classOf.items;
    const order = this.order;
    for (let i = 0; i < text.items.length; i++) this.frequencies[text.items[i]]++;
    for (let word = 0; word < this.classOf.length; word++) {
      if (this.frequencies[word]) order.push(((<u64>(this.tokens - this.frequencies[word])) << 32) | (<u64>word));
    }
    sort<u64>(order.items, order.length);
    for (let rank = 0; rank < min(order.length, this.classes - 1); rank++) classOf[<i32>order[rank]] = rank + 1;
    const edge = (classOf[this.classOf.length] = this.classes);
    for (let sentence = 0; sentence < text.count; sentence++) {
      let previous = edge;
      for (let i = text.starts[sentence]; i < text.starts[sentence + 1]; i++) {
        const wordClass = classOf[text.items[i]];
        this.addBigrams(previous, wordClass, 1);
        this.sizes[wordClass]++;
        previous = wordClass;
      }
      this.addBigrams(previous, edge, 1);
    }
  }

  /** Adds the word at hand to a class, or with a `sign` of −1 takes it out. */
  private shift(word: i32, wordClass: i32, sign: i32): void {
    const before = this.before;
    const after = this.after;
    for (let n = 0; n < before.classes.length; n++) {
      this.addBigrams(before.classes[n], wordClass, sign * before.counts[before.classes[n]]);
    }
    for (let n = 0; n < after.classes.length; n++) {
      this.addBigrams(wordClass, after.classes[n], sign * after.counts[after.classes[n]]);
    }
    this.addBigrams(wordClass, wordClass, sign * after.repeats);
    this.sizes[wordClass] += sign * this.frequencies[word];
  }

  @inline private addBigrams(first: i32, second: i32, count: i32): void {
    this.bigrams[first * this.width + second] += count;
    this.transposed[second * this.width + first] += count;
  }

  private bestClass(word: i32, old: i32): i32 {
    const gains = this.gains;
    gains.clear(this.width);
    this.addGains(this.sizes, this.frequencies[word], -2);
    this.addContextGains(this.before, this.bigrams);
    this.addContextGains(this.after, this.transposed);
    let best = 0;
    for (let wordClass = 0; wordClass < this.classes; wordClass++) {
      // Bigrams within the class all fall in one cell, so their gains do not simply add up.
      const left = this.before.counts[wordClass];
      const right = this.after.counts[wordClass];
      if (this.after.repeats || (left && right)) {
        const within = this.bigrams[wordClass * this.width + wordClass];
        const added = i32x4(left + right + this.after.repeats, left, right, 0);
        const parts = Entropy.gain(f32x4.splat(<f32>within), f32x4.convert_i32x4_s(added));
        gains[wordClass] += f32x4.extract_lane(parts, 0) - f32x4.extract_lane(parts, 1) - f32x4.extract_lane(parts, 2);
      }
      if (gains[wordClass] > gains[best]) best = wordClass;
    }
    return gains[best] > gains[old] ? best : old;
  }

  private addContextGains(context: Context, bigrams: Span<i32>): void {
    for (let n = 0; n < context.classes.length; n++) {
      const neighbour = context.classes[n];
      this.addGains(bigrams.from(neighbour * this.width), context.counts[neighbour], 1);
    }
  }

  /** For every class at once, what adding to its count does to the likelihood. */
  private addGains(counts: Span<i32>, added: i32, weight: f32): void {
    const gains = this.gains;
    const additions = f32x4.splat(<f32>added);
    const weights = f32x4.splat(weight);
    for (let i = 0, width = this.width; i < width; i += LANES) {
      const gain = Entropy.gain(f32x4.convert_i32x4_s(counts.loadVector(i)), additions);
      gains.storeVector(i, f32x4.add(gains.loadVector(i), f32x4.mul(gain, weights)));
    }
  }
}

class Entropy {
  /** (n + k) log (n + k) − n log n, as k log (n + k) + n log (1 + k/n) so that large counts do not cancel. */
  @inline static gain(n: v128, k: v128): v128 {
    const one = f32x4.splat(1);
    const sum = f32x4.pmax(f32x4.add(n, k), one);
    return f32x4.add(f32x4.mul(k, Entropy.logRatio(sum, one)), f32x4.mul(n, Entropy.logRatio(sum, f32x4.pmax(n, one))));
  }

  /** log (a/b): whole powers of two come from the floats' bits, and the rest from the series of artanh. */
  @inline private static logRatio(a: v128, b: v128): v128 {
    const octaves = i32x4.shr_s(i32x4.add(i32x4.sub(a, b), i32x4.splat(1 << 22)), 23);
    const near = i32x4.add(b, i32x4.shl(octaves, 23));
    const z = f32x4.div(f32x4.sub(a, near), f32x4.add(a, near));
    const square = f32x4.mul(z, z);
    const series = f32x4.add(f32x4.mul(square, f32x4.splat(2.0 / 5)), f32x4.splat(2.0 / 3));
    const rest = f32x4.mul(z, f32x4.add(f32x4.mul(square, series), f32x4.splat(2)));
    return f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(octaves), f32x4.splat(Mathf.LN2)), rest);
  }
}
