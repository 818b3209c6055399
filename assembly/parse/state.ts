// Shift-reduce transitions (Sagae and Lavie 2005), with structure and labels chosen in alternate steps (Cross and
// Huang 2016). Every derivation of n words has 4n − 2 steps, so the scores in a beam compare fairly.
import { Hash } from "../collections/hash";
import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";

/** Even steps join the top two nodes under the head of one, or shift a word with the tag `action − SHIFT`. */
export const HEAD_LEFT: i32 = 0;
export const HEAD_RIGHT: i32 = 1;
export const SHIFT: i32 = 2;
/** Odd steps put a chain of labels over the top node. The empty chain lets it gather more children first. */
export const NO_LABEL: i32 = 0;

/** Marks the category of a node that has children and no label yet. The rest is the category of its head child. */
const OPEN: u32 = 1 << 16;

/** The top node of a stack, and the step that made it. */
@unmanaged
@final
export class State {
  score: i64;
  previous: State;
  action: i32;
  /** In training: whether every step so far was right. */
  isCorrect: bool;
  /** The bottom of the stack is a blank node that is below itself. */
  below: State;
  start: i32;
  end: i32;
  category: u32;
  /** The categories of the two nodes that were last joined, or of the one that was last labelled. */
  left: u32;
  right: u32;
  /** A hash of the categories of all its children. */
  rule: u32;
  head: i32;
  headTag: u32;
  /** The head word of the last child that it gathered. */
  modifier: i32;
  firstTag: u32;
  lastTag: u32;

  static initial(arena: Arena): State {
    const state = arena.make<State>();
    state.below = state;
    state.head = state.modifier = -1;
    state.isCorrect = true;
    return state;
  }

  @inline static stepsFor(words: i32): i32 {
    return max(0, 4 * words - 2);
  }

  @inline static isLabelStep(step: i32): bool {
    return (step & 1) != 0;
  }

  @inline get isOpen(): bool {
    return (this.category & OPEN) != 0;
  }

  /** The state after one more step. The caller sets its score. */
  after(arena: Arena, step: i32, action: i32, chains: Sequences<i32>): State {
    const next = arena.makeUncleared<State>();
    if (State.isLabelStep(step)) next.label(this, action, chains);
    else if (action >= SHIFT) next.shift(this, action - SHIFT);
    else next.join(this.below, this, action == HEAD_LEFT);
    next.previous = this;
    next.action = action;
    return next;
  }

  /** The states after each of the `steps` steps that led here. */
  path(arena: Arena, steps: i32): List<State> {
    const path = List.create<State>(arena, steps);
    if (steps) path[steps - 1] = this;
    for (let step = steps - 1; step > 0; step--) path[step - 1] = path[step].previous;
    return path;
  }

  @inline private shift(below: State, tag: u32): void {
    this.below = below;
    this.start = this.head = below.end;
    this.end = below.end + 1;
    this.category = this.rule = this.headTag = this.firstTag = this.lastTag = tag;
    this.left = this.right = 0;
    this.modifier = -1;
  }

  @inline private join(left: State, right: State, headIsLeft: bool): void {
    const head = headIsLeft ? left : right;
    const modifier = headIsLeft ? right : left;
    this.below = left.below;
    this.start = left.start;
    this.end = right.end;
    this.category = head.category | OPEN;
    this.left = left.category;
    this.right = right.category;
    const children = Hash.pair(head.isOpen ? head.rule : head.category, 2 * modifier.category + u32(headIsLeft));
    this.rule = <u32>Hash.combine(0, children);
    this.head = head.head;
    this.headTag = head.headTag;
    this.modifier = modifier.head;
    this.firstTag = left.firstTag;
    this.lastTag = right.lastTag;
  }

  @inline private label(node: State, chain: i32, chains: Sequences<i32>): void {
    memory.copy(changetype<usize>(this), changetype<usize>(node), offsetof<State>());
    const length = chains.lengthOf(chain);
    if (!length) return;
    this.category = chains.at(chain)[length - 1];
    if (length == 1 && node.isOpen) return;
    this.left = length > 1 ? chains.at(chain)[length - 2] : node.category;
    this.right = 0;
  }
}
