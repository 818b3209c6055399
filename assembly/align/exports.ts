import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Aligner } from "./aligner";
import { findWordPairs } from "./cells";
import { Lexicon } from "./lexicon";
import { Side } from "./side";

export function createSide(arena: Arena, sentences: Sequences<i32>, classes: List<i32>): Side {
  return Side.create(arena, sentences, classes);
}

export function createAligner(arena: Arena, source: Side, target: Side, lanes: i32): Aligner {
  const lexicon = Lexicon.over(arena, source, target, findWordPairs(arena, source, target));
  lexicon.startUniform(arena, lanes);
  return Aligner.create(arena, source, target, lexicon, lanes);
}

/** Opens a block of pairs from `first` on, and returns its end. */
export function openBlock(aligner: Aligner, first: i32, cellBudget: i32): i32 {
  aligner.cells.open(first, cellBudget);
  return aligner.cells.end;
}

export function fillBlock(aligner: Aligner, tasks: i32, lane: i32, task: i32): void {
  const scratch = aligner.lanes[lane].scratch;
  scratch.reset();
  aligner.cells.fill(task, tasks, scratch);
}

export function expect(aligner: Aligner, model: i32, agreeing: bool, tasks: i32, lane: i32, task: i32): void {
  const cells = aligner.cells;
  aligner.expect(model, agreeing, aligner.lanes[lane], cells.split(task, tasks), cells.split(task + 1, tasks));
}

export function maximize(aligner: Aligner, model: i32, sparse: bool): void {
  aligner.maximize(model, sparse);
}

/** Leaves in `parts` the address of each task's links. */
export function align(aligner: Aligner, model: i32, method: i32, parts: List<u32>, lane: i32, task: i32): void {
  const first = aligner.cells.split(task, parts.length);
  const end = aligner.cells.split(task + 1, parts.length);
  parts[task] = changetype<u32>(aligner.align(model, method, aligner.lanes[lane], first, end));
}

export function createLinks(arena: Arena): Sequences<i32> {
  return Sequences.create<i32>(arena);
}

export function appendLinks(links: Sequences<i32>, parts: List<u32>): void {
  for (let task = 0; task < parts.length; task++) {
    const part = changetype<Sequences<i32>>(parts[task]);
    for (let pair = 0; pair < part.count; pair++) links.add(part.at(pair), part.lengthOf(pair));
  }
}
