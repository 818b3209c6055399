import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Records, Span } from "../memory/span";
import { Features, MAX_CHOICES } from "./features";
import { Model } from "./model";
import { HEAD_LEFT, HEAD_RIGHT, SHIFT, State } from "./state";
import { ROOT } from "./tagger";
import { labelFeatures, structureFeatures, tagFeatures } from "./templates";
import { MAX_CANDIDATES, Sentence } from "./words";

/** A step that may earn a place in the next beam. */
@unmanaged
class Move {
  score: i64;
  from: State;
  action: i32;
}

/** Beam search over derivations (Zhang and Clark 2009), for one thread. */
@unmanaged
@final
export class Search {
  features: Features;
  /** Holds the states of one sentence. */
  arena: Arena;
  /** In training: the right actions, and the head start of a derivation that leaves them. */
  oracle: Span<i32> | null;
  margin: i32;
  private model: Model;
  private sentence: Sentence;
  private step: i32;
  private width: i32;
  private threshold: i32;
  private beam: List<State>;
  /** Best first. */
  private moves: Records<Move>;
  private moveCount: i32;
  /** The score that a move must beat. */
  private floor: i64;
  private scores: Span<i16>;

  /** The beam holds at most `width` states, none of them `threshold` or more behind the best. */
  static create(arena: Arena, model: Model, width: i32, threshold: i32): Search {
    const search = arena.make<Search>();
    search.features = Features.create(arena, model.parserWeights);
    search.arena = Arena.create();
    search.model = model;
    search.width = width;
    search.threshold = threshold;
    search.beam = List.create<State>(arena, width);
    search.moves = arena.records<Move>(width);
    search.scores = arena.span<i16>(MAX_CHOICES);
    return search;
  }

  @inline get best(): State {
    return this.beam[0];
  }

  /** Appends the best tree of a tagged sentence: the label, start and end of each node, in post-order. */
  parse(sentence: Sentence, tree: List<i32>): void {
    const steps = State.stepsFor(sentence.length);
    this.begin(sentence);
    for (let step = 0; step < steps; step++) this.advance();
    const path = this.best.path(this.arena, steps);
    const chains = this.model.chains;
    for (let step = 0; step < steps; step++) {
      const node = path[step];
      if (State.isLabelStep(step)) {
        const chain = chains.at(node.action);
        for (let i = 0; i < chains.lengthOf(node.action); i++) addNode(tree, chain[i], node.start, node.end);
      } else if (node.action >= SHIFT) {
        addNode(tree, node.category, node.start, node.end);
      }
    }
    addNode(tree, ROOT, 0, sentence.length);
  }

  begin(sentence: Sentence): void {
    this.sentence = sentence;
    this.step = 0;
    this.beam.clear();
    this.beam.push(State.initial(this.arena));
  }

  advance(): void {
    const beam = this.beam;
    this.moveCount = 0;
    this.floor = i64.MIN_VALUE;
    for (let i = 0; i < beam.length; i++) {
      if (State.isLabelStep(this.step)) this.offerLabels(beam[i]);
      else this.offerStructures(beam[i]);
    }
    beam.clear();
    for (let i = 0; i < this.moveCount && this.moves[i].score >= this.floor; i++) {
      const move = this.moves[i];
      const next = move.from.after(this.arena, this.step, move.action, this.model.chains);
      next.score = move.score;
      next.isCorrect = this.isCorrect(move.from, move.action);
      beam.push(next);
    }
    this.step++;
  }

  private offerStructures(state: State): void {
    const sentence = this.sentence;
    const scores = this.scores;
    structureFeatures(this.features, sentence, state);
    this.features.scoreAll(SHIFT + 1, scores);
    const canShift = state.end < sentence.length;
    if (state.start > 0) {
      // An open node must go on as the head, unless that leaves no move.
      const leftIsOpen = state.below.isOpen;
      if (!state.isOpen || (leftIsOpen && !canShift)) this.offer(state, HEAD_LEFT, scores[HEAD_LEFT]);
      if (!leftIsOpen) this.offer(state, HEAD_RIGHT, scores[HEAD_RIGHT]);
    }
    if (!canShift) return;
    const word = sentence.words[state.end];
    if (!word.secondTag) return this.offer(state, SHIFT + word.tag, scores[SHIFT]);
    for (let rank = 0; rank < MAX_CANDIDATES && word.candidate(rank); rank++) {
      const tag = word.candidate(rank);
      tagFeatures(this.features, sentence.words, state, tag);
      this.offer(state, SHIFT + tag, this.features.score(0) + scores[SHIFT]);
    }
  }

  private offerLabels(state: State): void {
    const scores = this.scores;
    const count = this.model.chains.count;
    labelFeatures(this.features, this.sentence, state);
    this.features.scoreAll(count, scores);
    const base = state.score + this.margin;
    for (let chain = 0; chain < count; chain++) {
      if (base + scores[chain] > this.floor) this.offer(state, chain, scores[chain]);
    }
  }

  @inline private isCorrect(state: State, action: i32): bool {
    const oracle = this.oracle;
    return state.isCorrect && oracle != null && oracle[this.step] == action;
  }

  private offer(from: State, action: i32, gain: i32): void {
    const score = from.score + gain + (from.isCorrect && !this.isCorrect(from, action) ? this.margin : 0);
    if (score <= this.floor) return;
    const moves = this.moves;
    if (this.moveCount < this.width) this.moveCount++;
    let place = this.moveCount - 1;
    for (; place > 0 && moves[place - 1].score < score; place--) {
      v128.store(changetype<usize>(moves[place]), v128.load(changetype<usize>(moves[place - 1])));
    }
    const move = moves[place];
    move.score = score;
    move.from = from;
    move.action = action;
    this.floor = moves[0].score - this.threshold;
    if (this.moveCount == this.width) this.floor = max(this.floor, moves[this.width - 1].score);
  }
}

function addNode(tree: List<i32>, label: i32, start: i32, end: i32): void {
  tree.push(label);
  tree.push(start);
  tree.push(end);
}
