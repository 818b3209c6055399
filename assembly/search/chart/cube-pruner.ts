import { Hash } from "../../collections/hash";
import { PriorityQueue } from "../../collections/priority-queue";
import { Fault, fail } from "../../memory/host";
import { List, RecordList } from "../../memory/list";
import { Span } from "../../memory/span";
import { MAX_GAPS } from "../../rules/rule";
import { Beam, BeamNode, slack } from "../beam";
import { Feature, Features } from "../features";
import { Edge } from "../hypergraph";
import { LanguageFeature } from "../language-feature";
import { Option } from "../option";
import { Options } from "../option-store";
import { Run } from "../run";
import { Sentence } from "../sentence";

/** How many combinations may be scored for each item that a cell keeps. */
const POPS_PER_ITEM = 12;
/** How much of the surprise in a corner's score its neighbours are expected to share. */
const SHARED_CORRECTION: f32 = 0.6;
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
 * it is ranked by what the neighbour that it came from turned out to score, less what the one changed rank gives up.
 */
@unmanaged
@final
export class CubePruner {
  private sentence: Sentence;
  private features: Features;
  private language: LanguageFeature;
  private languageWeight: f32;
  /** How much joining may be expected to improve on an estimate. */
  private margin: f32;
  private rivalWidth: f32;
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
    pruner.features = features;
    pruner.language = features.language;
    pruner.languageWeight = features.weights[Feature.LanguageModel];
    pruner.margin = slack(sentence.beam, pruner.languageWeight, 1.25, 0.25);
    pruner.rivalWidth = slack(sentence.beam, pruner.languageWeight, 1.7, 0);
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
    let estimate = options.estimate(0);
    for (let i = 0; i < arity; i++) estimate += cells[i][0].score;
    this.push(this.cubes.length - 1, 0, estimate);
  }

  /**
   * The best items that the cubes added since the last call can make of a span. Those far below `rival`, the score of
   * some other way to translate it, are not worth making.
   */
  fill(start: i32, end: i32, rival: f32 = -Infinity): Cell {
    const beam = this.beam;
    beam.threshold = rival - this.rivalWidth;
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
        const options = cube.options;
        if (rank + 1 < min(options.count, RANK_MASK))
          this.push(index, next, score - options.estimate(rank) + options.estimate(rank + 1));
      } else {
        const cell = cube.cells[axis - 1];
        if (rank + 1 < cell.length) this.push(index, next, score - cell[rank].score + cell[rank + 1].score);
      }
      if (rank) break;
    }
  }

  /** Scores one corner and offers it to the beam. Returns what its neighbours' estimates should start from. */
  private combine(cube: Cube, ranks: u64, start: i32, end: i32): f32 {
    const option = cube.options.at(Corner.rank(ranks, 0), this.features);
    if (option.gaps != cube.arity) fail(Fault.DamagedSection);
    let tailScores: f32 = 0;
    for (let i = 0; i < cube.arity; i++) {
      const tail = (this.tails[i] = cube.cells[i][Corner.rank(ranks, i + 1)]);
      tailScores += tail.score;
    }
    const correction = this.languageWeight * this.joinCorrection(option);
    const score = tailScores + option.estimate + correction;
    if (!(score < this.beam.threshold)) this.offer(option, option.estimate + correction, score, start, end);
    return score - (1 - SHARED_CORRECTION) * correction;
  }

  /** How the log probability of the runs changes when they are put side by side. */
  @inline private joinCorrection(option: Option): f32 {
    const language = this.language;
    let correction: f32 = 0;
    language.state = option.runs[0].state;
    for (let gap = 0; gap < option.gaps; gap++) {
      correction += language.correction(this.tails[option.gapOrder(gap)].run);
      correction += language.correction(option.runs[gap + 1]);
    }
    return correction;
  }

  private offer(option: Option, ownScore: f32, score: f32, start: i32, end: i32): void {
    const arena = this.sentence.arena;
    const run = this.joinRuns(option);
    const item = this.beam.nodeFor(keyOf(run));
    if (!item.edges) {
      item.run = option.gaps ? run.clone(arena) : run;
      item.outlook = 0;
    }
    const edge = Edge.create(arena, option, ownScore, start, end, option.gaps);
    for (let i = 0; i < option.gaps; i++) edge.tails[i] = this.tails[i];
    item.addEdge(edge, score, this.sentence.keepsAlternatives);
    this.beam.update(item.score);
  }

  private joinRuns(option: Option): Run {
    if (!option.gaps) return option.runs[0];
    const run = this.run;
    run.copyFrom(option.runs[0]);
    for (let gap = 0; gap < option.gaps; gap++) {
      this.language.appendRun(run, this.tails[option.gapOrder(gap)].run);
      this.language.appendRun(run, option.runs[gap + 1]);
    }
    return run;
  }
}

function keyOf(run: Run): u64 {
  let key = Hash.pair(i32(run.sealed), run.state);
  for (let i = 0; i < run.leftLength; i++) key = Hash.combine(Hash.combine(key, i), run.left[i].word);
  return key;
}
