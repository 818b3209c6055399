import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader, SectionWriter } from "../memory/section";
import { Span } from "../memory/span";
import { Tally } from "./tally";

/** No event is impossible, which keeps every sentence pair alignable. */
export const FLOOR: f32 = 1e-9;

/** Reads a list of `length` probabilities. */
export function readProbabilities(reader: SectionReader, length: i32): List<f32> {
  const list = reader.list<f32>();
  reader.require(list.length == length);
  // Rounding, and the approximate digamma, can go a little above one.
  for (let i = 0; i < length; i++) reader.require(list[i] >= FLOOR && list[i] <= 2);
  return list;
}

/** Probability distributions side by side, with the expected counts from which EM renews them. */
@unmanaged
@final
export class Table {
  probabilities: List<f32>;
  counts: Tally;

  static create(arena: Arena, size: i32, probability: f32, lanes: i32): Table {
    const table = arena.make<Table>();
    table.probabilities = List.create<f32>(arena, size);
    table.probabilities.items.fill(probability, size);
    table.counts = Tally.create(arena, size, lanes);
    return table;
  }

  read(reader: SectionReader): void {
    this.probabilities = readProbabilities(reader, this.probabilities.length);
  }

  write(writer: SectionWriter): void {
    writer.list<f32>(this.probabilities);
  }

  /** The counts, which then start again from zero. */
  takeCounts(arena: Arena): Span<f64> {
    const counts = arena.unclearedSpan<f64>(this.probabilities.length);
    for (let event = 0; event < this.probabilities.length; event++) counts[event] = this.counts.take(event);
    return counts;
  }

  set(first: i32, probabilities: Span<f64>, size: i32): void {
    for (let i = 0; i < size; i++) this.probabilities[first + i] = max(<f32>probabilities[i], FLOOR);
  }
}

/** Turns counts into probabilities, after adding `weight` more in proportion to `prior`. */
export function smooth(counts: Span<f64>, prior: Span<f64>, weight: f64, size: i32): void {
  let total = weight;
  let priorTotal: f64 = 0;
  for (let i = 0; i < size; i++) {
    total += counts[i];
    priorTotal += prior[i];
  }
  for (let i = 0; i < size; i++) counts[i] = (counts[i] + (weight / priorTotal) * prior[i]) / total;
}

export function uniform(arena: Arena, size: i32): Span<f64> {
  const prior = arena.unclearedSpan<f64>(size);
  prior.fill(1, size);
  return prior;
}
