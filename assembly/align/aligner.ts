import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader, SectionWriter } from "../memory/section";
import { Records } from "../memory/span";
import { agree } from "./agreement";
import { Cells } from "./cells";
import { decode } from "./decode";
import { Direction } from "./direction";
import { estimateLexicon, Prior } from "./estimate";
import { Grid } from "./grid";
import { DIRECTIONS, FORWARD, Lexicon, REVERSE } from "./lexicon";
import { Model } from "./model";
import { Side } from "./side";
import { Symmetrization } from "./symmetrize";

/** What one thread works with. */
@unmanaged
class Lane {
  scratch: Arena;
  /** Holds its grids and the links that it finds. */
  results: Arena;
  forward: Grid;
  reverse: Grid;
}

/** One round of EM. The posteriors come from the `teacher`, which is `model` itself unless that has yet to start. */
@unmanaged
export class Round {
  model: Model;
  teacher: Model;
  agreeing: bool;
  prior: Prior;
}

/** The EM driver that all models share. It works on both directions at once, over the open block of `cells`. */
@unmanaged
@final
export class Aligner {
  cells: Cells;
  lanes: Records<Lane>;
  /** By pair and direction, log p(f | e) as of the last `align`. */
  scores: List<f64>;
  private last: Model;
  private lexicon: Lexicon;
  private forward: Direction;
  private reverse: Direction;

  static create(arena: Arena, last: Model, source: Side, target: Side, lexicon: Lexicon, lanes: i32): Aligner {
    const aligner = arena.make<Aligner>();
    aligner.last = last;
    aligner.lexicon = lexicon;
    aligner.cells = Cells.create(arena, source, target, lexicon.wordPairs);
    aligner.scores = List.create<f64>(arena, source.sentences.count * DIRECTIONS);
    aligner.forward = Direction.create(arena, last, source, target, lanes);
    aligner.reverse = Direction.create(arena, last, target, source, lanes);
    aligner.lanes = arena.records<Lane>(lanes);
    for (let index = 0; index < lanes; index++) {
      const lane = aligner.lanes[index];
      lane.scratch = Arena.create();
      lane.results = Arena.create();
      lane.forward = Grid.create(lane.results, source, target, index);
      lane.reverse = Grid.create(lane.results, target, source, index);
    }
    return aligner;
  }

  /** A stored aligner, set to work on a corpus. It cannot be trained. */
  static read(reader: SectionReader, sourceText: Sequences<i32>, targetText: Sequences<i32>, lanes: i32): Aligner {
    const last = reader.number();
    reader.require(last <= <u32>Model.Ibm5);
    const source = Side.read(reader, sourceText);
    const target = Side.read(reader, targetText);
    const aligner = Aligner.create(reader.arena, last, source, target, Lexicon.read(reader, source, target), lanes);
    aligner.forward.read(reader);
    aligner.reverse.read(reader);
    return aligner;
  }

  write(writer: SectionWriter): void {
    writer.number(this.last);
    this.lanes[0].forward.given.write(writer);
    this.lanes[0].reverse.given.write(writer);
    this.lexicon.write(writer, this.lanes[0].scratch);
    this.forward.write(writer);
    this.reverse.write(writer);
  }

  /** The E-step for pairs `first` to `end` − 1. */
  expect(round: Round, lane: Lane, first: i32, end: i32): void {
    const seeding = round.teacher != round.model;
    for (let pair = first; pair < end; pair++) {
      if (!this.infer(round.teacher, lane, pair, !seeding)) continue;
      if (seeding) {
        this.forward.seed(round.model, lane.forward, lane.scratch);
        this.reverse.seed(round.model, lane.reverse, lane.scratch);
      }
      if (round.agreeing) agree(lane.forward, lane.reverse);
      this.lexicon.count(this.cells.of(pair), lane.forward, lane.reverse);
    }
  }

  maximize(round: Round): void {
    const scratch = this.lanes[0].scratch;
    scratch.reset();
    this.lexicon.takeCounts();
    estimateLexicon(this.lexicon, round.prior, scratch);
    this.forward.maximize(round.model, scratch);
    this.reverse.maximize(round.model, scratch);
  }

  align(method: Symmetrization, lane: Lane, first: i32, end: i32): Sequences<i32> {
    const links = Sequences.create<i32>(lane.results);
    for (let pair = first; pair < end; pair++) {
      if (this.infer(this.last, lane, pair, false)) {
        decode(lane.forward, lane.reverse, method, links.items, lane.scratch);
        this.scores[pair * DIRECTIONS + FORWARD] = lane.forward.logLikelihood;
        this.scores[pair * DIRECTIONS + REVERSE] = lane.reverse.logLikelihood;
      }
      links.close();
    }
    return links;
  }

  /** Fills the lane's grids with a pair's posteriors, unless one of its sides is empty. */
  private infer(model: Model, lane: Lane, pair: i32, learning: bool): bool {
    const forward = lane.forward;
    const reverse = lane.reverse;
    forward.open(pair);
    reverse.open(pair);
    if (!forward.givenLength || !reverse.givenLength) return false;
    forward.learning = reverse.learning = learning;
    lane.scratch.reset();
    this.lexicon.lookUp(this.cells.of(pair), forward, reverse);
    this.forward.infer(model, forward, lane.scratch);
    this.reverse.infer(model, reverse, lane.scratch);
    return true;
  }
}
