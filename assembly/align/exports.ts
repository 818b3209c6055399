import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader, SectionWriter } from "../memory/section";
import { Aligner, Round } from "./aligner";
import { Lexicon } from "./lexicon";
import { Side } from "./side";

export { countLinkedWords, symmetrizeLinks } from "./links";

export function createSide(arena: Arena, sentences: Sequences<i32>, standIns: List<i32>, classes: List<i32>): Side {
  return Side.create(arena, sentences, standIns, classes);
}

export function createAligner(
  arena: Arena,
  last: i32,
  source: Side,
  target: Side,
  lanes: i32,
  countBudget: i32,
): Aligner {
  return Aligner.create(arena, last, source, target, Lexicon.create(arena, source, target, lanes, countBudget), lanes);
}

export function readAligner(
  arena: Arena,
  section: List<u8>,
  source: Sequences<i32>,
  target: Sequences<i32>,
  lanes: i32,
): Aligner {
  return Aligner.read(SectionReader.create(arena, section), source, target, lanes);
}

export function writeAligner(arena: Arena, aligner: Aligner): List<u8> {
  const writer = SectionWriter.create(arena);
  aligner.write(writer);
  return writer.bytes;
}

export function createRound(arena: Arena, model: i32, teacher: i32, agreeing: bool, prior: i32): Round {
  const round = arena.make<Round>();
  round.model = model;
  round.teacher = teacher;
  round.agreeing = agreeing;
  round.prior = prior;
  return round;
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

export function expect(aligner: Aligner, round: Round, tasks: i32, lane: i32, task: i32): void {
  const cells = aligner.cells;
  aligner.expect(round, aligner.lanes[lane], cells.split(task, tasks), cells.split(task + 1, tasks));
}

export function maximize(aligner: Aligner, round: Round): void {
  aligner.maximize(round);
}

/** Leaves in `parts` the address of each task's links. */
export function align(aligner: Aligner, method: i32, parts: List<u32>, lane: i32, task: i32): void {
  const first = aligner.cells.split(task, parts.length);
  const end = aligner.cells.split(task + 1, parts.length);
  parts[task] = changetype<u32>(aligner.align(method, aligner.lanes[lane], first, end));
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

export function alignmentScores(aligner: Aligner): List<f64> {
  return aligner.scores;
}
