import { countsToOffsets } from "../collections/sort";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";

/**
 * The n-grams of one order while a model is being made, as columns. A model is a list of these by order, from the
 * one empty n-gram of order zero. Every n-gram's context and suffix are in the order below.
 */
@unmanaged
@final
export class Ngrams {
  /** The last word. */
  words: List<i32>;
  /** The n-gram without its last word. */
  contexts: List<i32>;
  /** The n-gram without its first word. */
  suffixes: List<i32>;
  /** Natural logarithms, as are the back-off weights. */
  probabilities: List<f32>;
  backoffs: List<f32>;

  static create(arena: Arena, size: i32): Ngrams {
    const ngrams = arena.make<Ngrams>();
    ngrams.words = List.create<i32>(arena, size);
    ngrams.contexts = List.create<i32>(arena, size);
    ngrams.suffixes = List.create<i32>(arena, size);
    ngrams.probabilities = List.create<f32>(arena, size);
    ngrams.backoffs = List.create<f32>(arena, size);
    return ngrams;
  }

  static startModel(arena: Arena): List<Ngrams> {
    const orders = List.create<Ngrams>(arena);
    orders.push(Ngrams.create(arena, 1));
    return orders;
  }

  @inline get size(): i32 {
    return this.words.length;
  }

  add(word: i32, context: i32, suffix: i32, probability: f32, backoff: f32): i32 {
    this.words.push(word);
    this.contexts.push(context);
    this.suffixes.push(suffix);
    this.probabilities.push(probability);
    this.backoffs.push(backoff);
    return this.size - 1;
  }

  /** Where the run of n-grams from `first` that have `context` ends. They must be in order of context. */
  @inline endOfRun(first: i32, context: i32): i32 {
    let end = first;
    while (end < this.size && this.contexts[end] == context) end++;
    return end;
  }
}

/** A copy of a model with each order sorted by context, and without the n-grams whose flag in `dropped` is set. */
export function sortedCopy(arena: Arena, orders: List<Ngrams>, dropped: List<Span<bool>> | null): List<Ngrams> {
  const copies = Ngrams.startModel(arena);
  const scratch = Arena.create();
  let places = scratch.span<i32>(1);
  for (let order = 1; order < orders.length; order++) {
    const ngrams = orders[order];
    const isDropped = dropped ? dropped[order] : scratch.span<bool>(ngrams.size);
    const lowerPlaces = places;
    places = scratch.unclearedSpan<i32>(ngrams.size);
    const size = findPlaces(ngrams, isDropped, lowerPlaces, copies[order - 1].size, places);
    copies.push(Ngrams.create(arena, size));
    copyToPlaces(ngrams, isDropped, lowerPlaces, places, copies[order]);
  }
  scratch.destroy();
  return copies;
}

/** A counting sort by the new place of each context. Returns how many n-grams are kept. */
function findPlaces(
  ngrams: Ngrams,
  dropped: Span<bool>,
  lowerPlaces: Span<i32>,
  contexts: i32,
  places: Span<i32>,
): i32 {
  const scratch = Arena.create();
  const nextPlaces = scratch.span<i32>(contexts);
  for (let i = 0; i < ngrams.size; i++) if (!dropped[i]) places[i] = lowerPlaces[ngrams.contexts[i]];
  for (let i = 0; i < ngrams.size; i++) if (!dropped[i]) nextPlaces[places[i]] += 1;
  const size = countsToOffsets(nextPlaces, contexts);
  for (let i = 0; i < ngrams.size; i++) {
    if (dropped[i]) continue;
    const context = places[i];
    places[i] = nextPlaces[context];
    nextPlaces[context] += 1;
  }
  scratch.destroy();
  return size;
}

function copyToPlaces(from: Ngrams, dropped: Span<bool>, lowerPlaces: Span<i32>, places: Span<i32>, to: Ngrams): void {
  for (let i = 0; i < from.size; i++) {
    if (dropped[i]) continue;
    const place = places[i];
    to.words[place] = from.words[i];
    to.contexts[place] = lowerPlaces[from.contexts[i]];
    to.suffixes[place] = lowerPlaces[from.suffixes[i]];
    to.probabilities[place] = from.probabilities[i];
    to.backoffs[place] = from.backoffs[i];
  }
}
