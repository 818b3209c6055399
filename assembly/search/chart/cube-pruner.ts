import { Hash } from "../../collections/hash";
import { PriorityQueue } from "../../collections/priority-queue";
import { Arena } from "../../memory/arena";
import { Fault, fail } from "../../memory/host";
import { List, RecordList } from "../../memory/list";
import { Span } from "../../memory/span";
import { MAX_GAPS } from "../../rules/rule";
import { GAP } from "../../text/vocabulary";
import { Beam, BeamNode, marginFor } from "../beam";
import { Feature, Features } from "../features";
import { Edge } from "../hypergraph";
import { LanguageFeature } from "../language-feature";
import { Option } from "../option";
import { Options } from "../option-store";
import { Run } from "../run";
import { Sentence } from "../sentence";

/** How many combinations may be scored for each item that a cell keeps. */
const POPS_PER_ITEM = 5;
const RANK_BITS = 16;
const RANK_MASK = (1 << RANK_BITS) - 1;

/** The translations of one span that begin and end alike. */
@unmanaged
@final
export class Item extends BeamNode {
  run: Run;
}

/** The items of one span, best first. */
export type Cell = List<Item>;

/** A source that matches a span: any of its options, with any item of each gap's cell, makes a translation. */
@unmanaged
class Cube {
  options: Options;
  cells: Span<Cell>;
  arity: i32;
}

/** A place in a cube: a rank along the options, then along each cell. */
@unmanaged
class Corner {
  ranks: u64;
  cube: i32;
  estimate: f32;

  @inline static rank(ranks: u64, axis: i32): i32 {
    return i32(ranks >> u64(RANK_BITS * axis)) & RANK_MASK;
  }
}

/**
 * Cube pruning (Chiang 2007, section 5.3.4). A corner is shown to the language model only when it is popped: until then
 * it is ranked by the true score of the neighbour that it came from, less what the one changed rank gives up.
 */
@unmanaged
@final
export class CubePruner {
  private sentence: Sentence;
  private language: LanguageFeature;
  private languageWeight: f32;
  private margin: f32;
  private cubes: RecordList<Cube>;
  private corners: RecordList<Corner>;
  private queue: PriorityQueue;
  private beam: Beam<Item>;
  private run: Run;
  private tails: Span<Item>;

  static create(sentence: Sentence, features: Features): CubePruner {
    const arena = sentence.arena;
    const pruner = arena.make<CubePruner>();
    pruner.sentence = sentence;
    pruner.language = features.language;
    pruner.languageWeight = features.weights[Feature.LanguageModel];
    pruner.margin = marginFor(sentence.beam, pruner.languageWeight);
    pruner.cubes = RecordList.create<Cube>(arena);
    pruner.corners = RecordList.create<Corner>(arena);
    pruner.queue = PriorityQueue.create(arena);
    pruner.beam = Beam.create<Item>(arena, sentence.beam, pruner.languageWeight);
    pruner.run = Run.create(arena, features.language.model.order);
    pruner.tails = arena.span<Item>(MAX_GAPS);
    return pruner;
  }

  @inline get isEmpty(): bool {
    return this.cubes.length == 0;
  }

  /** `cells` must stay as it is until `fill`. */
  addCube(options: Options, cells: Span<Cell>, arity: i32): void {
    const cube = this.cubes.add();
    cube.options = options;
    cube.cells = cells;
    cube.arity = arity;
    let estimate = options.items[0].estimate;
    for (let i = 0; i < arity; i++) estimate += cells[i][0].score;
    this.push(this.cubes.length - 1, 0, estimate);
  }

  /** The best items that the cubes added since the last call can make of a span. */
  fill(start: i32, end: i32): Cell {
    const beam = this.beam;
    for (let pops = POPS_PER_ITEM * this.sentence.beam; pops > 0 && this.queue.size; pops--) {
      const corner = this.corners[this.queue.pop()];
      if (corner.estimate + this.margin < beam.threshold) break;
      const cube = corner.cube;
      const ranks = corner.ranks;
      this.pushNeighbours(cube, ranks, this.combine(this.cubes[cube], ranks, start, end));
    }
    beam.prune();
    const cell = beam.nodes;
    beam.restart();
    this.cubes.clear();
    this.corners.clear();
    this.queue.clear();
    return cell;
  }

  @inline private push(cube: i32, ranks: u64, estimate: f32): void {
    if (estimate + this.margin < this.beam.threshold) return;
    this.queue.push(estimate, this.corners.length);
    const corner = this.corners.add();
    corner.cube = cube;
    corner.ranks = ranks;
    corner.estimate = estimate;
  }

  /** An axis advances only while those before it are at their best, so each corner is reached once. */
  private pushNeighbours(index: i32, ranks: u64, score: f32): void {
    const cube = this.cubes[index];
    for (let axis = 0; axis <= cube.arity; axis++) {
      const rank = Corner.rank(ranks, axis);
      const next = ranks + (u64(1) << u64(RANK_BITS * axis));
      if (axis == 0) {
        const options = cube.options.items;
        if (rank + 1 < min(cube.options.count, RANK_MASK))
          this.push(index, next, score - options[rank].estimate + options[rank + 1].estimate);
      } else {
        const cell = cube.cells[axis - 1];
        if (rank + 1 < cell.length) this.push(index, next, score - cell[rank].score + cell[rank + 1].score);
      }
      if (rank) break;
    }
  }

  /** Scores one corner, offers it to the beam, and returns its score. */
  private combine(cube: Cube, ranks: u64, start: i32, end: i32): f32 {
    const option = cube.options.items[Corner.rank(ranks, 0)];
    if (option.gaps != cube.arity) fail(Fault.DamagedSection);
    let tailScores: f32 = 0;
    let alreadyScored: f32 = 0;
    for (let i = 0; i < cube.arity; i++) {
      const tail = (this.tails[i] = cube.cells[i][Corner.rank(ranks, i + 1)]);
      tailScores += tail.score;
      alreadyScored += tail.run.logProbability;
    }
    const run = this.joinRuns(option);
    const ownScore = option.score + this.languageWeight * (run.logProbability - alreadyScored);
    const score = tailScores + ownScore;
    if (score < this.beam.threshold) return score;

    const arena = this.sentence.arena;
    const item = this.beam.nodeFor(keyOf(run));
    if (!item.edges) {
      item.run = option.gaps ? run.clone(arena) : run;
      item.outlook = 0;
    }
    const edge = Edge.create(arena, option, ownScore, start, end, cube.arity);
    for (let i = 0; i < cube.arity; i++) edge.tails[i] = this.tails[i];
    item.addEdge(edge, score, this.sentence.keepsAlternatives);
    this.beam.update(item.score);
    return score;
  }

  private joinRuns(option: Option): Run {
    if (!option.gaps) return option.runs[0];
    const run = this.run;
    run.copyFrom(option.runs[0]);
    for (let i = 0, gap = 0; gap < option.gaps; i++) {
      if (option.symbols[i] != GAP) continue;
      this.language.appendRun(run, this.tails[option.links[i]].run);
      this.language.appendRun(run, option.runs[++gap]);
    }
    return run;
  }
}

function keyOf(run: Run): u64 {
  let key = Hash.pair(i32(run.sealed), run.state);
  for (let i = 0; i < run.leftLength; i++) key = Hash.combine(Hash.combine(key, i), run.left[i].word);
  return key;
}
