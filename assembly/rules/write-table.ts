import { Hash } from "../collections/hash";
import { Offsets } from "../collections/offsets";
import { Packed } from "../collections/packed";
import { quantize } from "../collections/quantize";
import { SortKey, radixSort, sort, kthSmallest } from "../collections/sort";
import { Arena } from "../memory/arena";
import { List, RecordList } from "../memory/list";
import { SectionWriter } from "../memory/section";
import { Span } from "../memory/span";
import { Codebook } from "./codebook";
import { ORIENTATIONS } from "./rule";
import { RuleList } from "./rule-list";

const RADIX_SORT_FROM = 2048;

/** The indices of the `limit` most useful rules, in their own order. */
function mostUseful(arena: Arena, rules: RuleList, limit: i32): List<i32> {
  const keys = List.create<u64>(arena, rules.length);
  for (let rule = 0; rule < rules.length; rule++) keys[rule] = SortKey.descending(rules.usefulness[rule], rule);
  let lastKept = u64.MAX_VALUE;
  if (limit < rules.length) {
    lastKept = kthSmallest<u64>(keys.items, keys.length, limit) - 1;
  }
  keys.release();
  const kept = List.create<i32>(arena);
  for (let rule = 0; rule < rules.length; rule++) {
    if (SortKey.descending(rules.usefulness[rule], rule) <= lastKept) kept.push(rule);
  }
  return kept;
}

/** Writes the `limit` most useful rules as RuleTable reads them, with scores of `bits` bits, or exact ones for zero. */
export function writeTable(writer: SectionWriter, rules: RuleList, limit: i32, bits: i32): void {
  const scratch = Arena.create();
  const hasOrientations = rules.orientations.length > 0;
  writer.number(rules.scoreCount);
  writer.number(u32(hasOrientations));
  const order = writeTrie(writer, scratch, rules, mostUseful(scratch, rules, limit));
  writeTargets(writer, scratch, rules, order);
  for (let column = 0; column < rules.scoreCount; column++) {
    writeColumn(writer, rules.scores.items.from(column), rules.scoreCount, 1, order, bits);
  }
  writeColumn(writer, rules.counts.items, 1, 1, order, 0);
  for (let side = 0; hasOrientations && side < 2; side++) {
    writeColumn(writer, rules.orientations.items.from(side * ORIENTATIONS), 2 * ORIENTATIONS, ORIENTATIONS, order, 0);
  }
  scratch.destroy();
}

/** The rules whose sources share a prefix: one node of the trie. */
@unmanaged
class Prefix {
  first: i32;
  end: i32;
  length: i32;
}

/** Sorts each node's rules by their next symbol, breadth first. Returns the rules in the order of their nodes. */
function writeTrie(writer: SectionWriter, arena: Arena, rules: RuleList, selected: List<i32>): List<i32> {
  const keys = arena.unclearedSpan<u64>(selected.length);
  for (let i = 0; i < selected.length; i++) keys[i] = selected[i];
  const order = List.create<i32>(arena);
  const symbols = List.create<i32>(arena, 1);
  const childStarts = List.create<i32>(arena);
  const ruleStarts = List.create<i32>(arena);
  const prefixes = RecordList.create<Prefix>(arena);
  addPrefix(prefixes, 0, selected.length, 0);

  for (let node = 0; node < prefixes.length; node++) {
    const end = prefixes[node].end;
    const length = prefixes[node].length;
    let i = prefixes[node].first;
    sortByNextSymbol(keys.from(i), end - i, rules, length, arena);
    childStarts.push(prefixes.length);
    ruleStarts.push(order.length);
    while (i < end && keys[i] >> 32 == 0) order.push(SortKey.indexOf(keys[i++]));
    while (i < end) {
      const first = i;
      while (i < end && keys[i] >> 32 == keys[first] >> 32) i++;
      symbols.push(<i32>(keys[first] >> 32) - 1);
      addPrefix(prefixes, first, i, length + 1);
    }
  }
  childStarts.push(prefixes.length);
  ruleStarts.push(order.length);
  Packed.of(arena, symbols).write(writer);
  Offsets.of(arena, childStarts).write(writer);
  Offsets.of(arena, ruleStarts).write(writer);
  return order;
}

function addPrefix(prefixes: RecordList<Prefix>, first: i32, end: i32, length: i32): void {
  const prefix = prefixes.add();
  prefix.first = first;
  prefix.end = end;
  prefix.length = length;
}

/** A key is one more than the symbol at `position`, or zero if the source ends there, above the rule's index. */
function sortByNextSymbol(keys: Span<u64>, count: i32, rules: RuleList, position: i32, scratch: Arena): void {
  for (let i = 0; i < count; i++) {
    const rule = SortKey.indexOf(keys[i]);
    keys[i] = Hash.pair(position < rules.sources.lengthOf(rule) ? rules.sources.at(rule)[position] + 1 : 0, rule);
  }
  if (count < RADIX_SORT_FROM) sort<u64>(keys, count);
  else radixSort(keys, count, sizeof<i32>(), scratch);
}

function writeTargets(writer: SectionWriter, arena: Arena, rules: RuleList, order: List<i32>): void {
  const starts = List.create<i32>(arena, 1);
  const symbols = List.create<i32>(arena);
  const links = List.create<i32>(arena);
  for (let i = 0; i < order.length; i++) {
    symbols.append(rules.targets.at(order[i]), rules.targets.lengthOf(order[i]));
    links.append(rules.linksOf(order[i]), rules.targets.lengthOf(order[i]));
    starts.push(symbols.length);
  }
  Offsets.of(arena, starts).write(writer);
  Packed.of(arena, symbols).write(writer);
  Packed.of(arena, links).write(writer);
}

function writeColumn(
  writer: SectionWriter,
  matrix: Span<f32>,
  stride: i32,
  width: i32,
  order: List<i32>,
  bits: i32,
): void {
  const scratch = Arena.create();
  const values = List.create<f32>(scratch, order.length * width);
  for (let i = 0; i < order.length; i++) {
    for (let j = 0; j < width; j++) values[i * width + j] = matrix[order[i] * stride + j];
  }
  if (bits) quantize(values, bits);
  Codebook.of(scratch, values, width).write(writer);
  scratch.destroy();
}
