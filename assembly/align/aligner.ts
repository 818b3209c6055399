import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { Records } from "../memory/span";
import { agree } from "./agreement";
import { Cells } from "./cells";
import { decode } from "./decode";
import { Direction, Model } from "./direction";
import { estimateLexicon } from "./estimate";
import { Grid } from "./grid";
import { Lexicon } from "./lexicon";
import { Side } from "./side";
import { Symmetrization } from "./symmetrize";

/** What one thread works with. */
@unmanaged
class Lane {
  scratch: Arena;
  /** Holds the links that it finds. */
  results: Arena;
  forward: Grid;
  reverse: Grid;
}

/** The EM driver that all models share. It works on both directions at once, over the open block of `cells`. */
@unmanaged
@final
export class Aligner {
  cells: Cells;
  lexicon: Lexicon;
  forward: Direction;
  reverse: Direction;
  lanes: Records<Lane>;

  static create(arena: Arena, source: Side, target: Side, lexicon: Lexicon, lanes: i32): Aligner {
    const aligner = arena.make<Aligner>();
    aligner.lexicon = lexicon;
    aligner.cells = Cells.create(arena, source, target, lexicon.wordPairs);
    aligner.forward = Direction.create(arena, source, lanes);
    aligner.reverse = Direction.create(arena, target, lanes);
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

  /** The E-step for pairs `first` to `end` − 1. */
  expect(model: Model, agreeing: bool, lane: Lane, first: i32, end: i32): void {
    for (let pair = first; pair < end; pair++) {
      if (!this.infer(model, lane, pair, true)) continue;
      if (agreeing) agree(lane.forward, lane.reverse);
      this.lexicon.count(this.cells.of(pair), lane.forward, lane.reverse);
    }
  }

  maximize(model: Model, sparse: bool): void {
    const scratch = this.lanes[0].scratch;
    scratch.reset();
    this.lexicon.takeCounts();
    estimateLexicon(this.lexicon, sparse, scratch);
    this.forward.maximize(model, scratch);
    this.reverse.maximize(model, scratch);
  }

  align(model: Model, method: Symmetrization, lane: Lane, first: i32, end: i32): Sequences<i32> {
    const links = Sequences.create<i32>(lane.results);
    for (let pair = first; pair < end; pair++) {
      if (this.infer(model, lane, pair, false)) decode(lane.forward, lane.reverse, method, links.items, lane.scratch);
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
