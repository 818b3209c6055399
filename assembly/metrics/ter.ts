// TER: Snover et al. 2006, "A Study of Translation Edit Rate with Targeted Human Annotation", with sacreBLEU's limits.
import { Span } from "../memory/span";
import { BandedTable } from "./edit-distance";
import { Pair } from "./pair";

const MAX_SHIFT_LENGTH = 10;
const MAX_SHIFT_DISTANCE = 50;
/** For the whole sentence. The round that reaches it is thrown away. */
const MAX_CANDIDATES = 1000;

/** Moves `length` words from `start` to just before the word at `target`. */
@unmanaged
class Shift {
  distance: i32;
  start: i32;
  length: i32;
  target: i32;

  @inline losesTo(distance: i32, start: i32, length: i32, target: i32): bool {
    if (distance != this.distance) return distance < this.distance;
    if (length != this.length) return length > this.length;
    return start != this.start ? start < this.start : target < this.target;
  }
}

/** Greedily makes the shift that most reduces the edit distance, until none does. */
@unmanaged
@final
export class ShiftSearch {
  private pair: Pair;
  private words: Span<i32>;
  private table: BandedTable;
  private trialWords: Span<i32>;
  private trialTable: BandedTable;
  /** For each reference word, how many hypothesis words the best edit path has passed once it is reached. */
  private passed: Span<i32>;
  private hypothesisErrors: Span<bool>;
  private referenceErrors: Span<bool>;
  private best: Shift;
  private candidates: i32;

  /** The number of shifts, insertions, deletions and substitutions. */
  static edits(pair: Pair): i32 {
    const scratch = pair.scratch;
    const search = scratch.make<ShiftSearch>();
    search.pair = pair;
    search.words = scratch.unclearedSpan<i32>(pair.hypothesisLength);
    search.words.copyFrom(pair.hypothesis, pair.hypothesisLength);
    search.table = BandedTable.create(pair);
    search.trialWords = scratch.unclearedSpan<i32>(pair.hypothesisLength);
    search.trialTable = BandedTable.create(pair);
    search.passed = scratch.unclearedSpan<i32>(pair.referenceLength);
    search.hypothesisErrors = scratch.unclearedSpan<bool>(pair.hypothesisLength);
    search.referenceErrors = scratch.unclearedSpan<bool>(pair.referenceLength);
    search.best = scratch.make<Shift>();
    return search.run();
  }

  private run(): i32 {
    const best = this.best;
    let shifts = 0;
    while (true) {
      const distance = (best.distance = this.table.fill(this.words, this.table, 0));
      this.align();
      this.findBestShift();
      if (this.candidates >= MAX_CANDIDATES || best.distance == distance) return shifts + distance;
      this.shiftIntoTrial(best.start, best.length, best.target);
      this.words.copyFrom(this.trialWords, this.pair.hypothesisLength);
      shifts++;
    }
  }

  /** Traces the edit path back, preferring a match or substitution, then dropping a hypothesis word. */
  private align(): void {
    const rows = this.table.rows;
    let i = this.pair.hypothesisLength;
    let j = this.pair.referenceLength;
    while (i > 0 || j > 0) {
      const differ = i == 0 || j == 0 || this.words[i - 1] != this.pair.reference[j - 1];
      if (i > 0 && j > 0 && rows[i][j] == rows[i - 1][j - 1] + i32(differ)) {
        this.passed[--j] = i--;
        this.hypothesisErrors[i] = differ;
        this.referenceErrors[j] = differ;
      } else if (i > 0 && rows[i][j] == rows[i - 1][j] + 1) {
        this.hypothesisErrors[--i] = true;
      } else {
        this.passed[--j] = i;
        this.referenceErrors[j] = true;
      }
    }
  }

  private findBestShift(): void {
    const pair = this.pair;
    for (let start = 0; start < pair.hypothesisLength && this.candidates < MAX_CANDIDATES; start++) {
      const end = min(pair.referenceLength, start + MAX_SHIFT_DISTANCE + 1);
      for (let place = max(0, start - MAX_SHIFT_DISTANCE); place < end; place++) {
        if (this.words[start] == pair.reference[place]) this.tryBlocks(start, place);
      }
    }
  }

  /** Tries each block at `start` that equals the reference at `place`, if there is an error at both ends. */
  private tryBlocks(start: i32, place: i32): void {
    const pair = this.pair;
    const longest = min(MAX_SHIFT_LENGTH, min(pair.hypothesisLength - start, pair.referenceLength - place));
    let wrongHere = false;
    let wrongThere = false;
    for (let length = 1; length <= longest; length++) {
      if (this.words[start + length - 1] != pair.reference[place + length - 1]) return;
      if (this.hypothesisErrors[start + length - 1]) wrongHere = true;
      if (this.referenceErrors[place + length - 1]) wrongThere = true;
      const alreadyThere = start < this.passed[place] && this.passed[place] <= start + length;
      if (!wrongHere || !wrongThere || alreadyThere) continue;
      let previousTarget = -1;
      for (let j = place - 1; j < place + length; j++) {
        const target = j < 0 ? 0 : this.passed[j];
        if (target != previousTarget) this.tryShift(start, length, target);
        previousTarget = target;
      }
    }
  }

  private tryShift(start: i32, length: i32, target: i32): void {
    this.candidates++;
    this.shiftIntoTrial(start, length, target);
    const distance = this.trialTable.fill(this.trialWords, this.table, min(start, target));
    const best = this.best;
    if (!best.losesTo(distance, start, length, target)) return;
    best.distance = distance;
    best.start = start;
    best.length = length;
    best.target = target;
  }

  private shiftIntoTrial(start: i32, length: i32, target: i32): void {
    const count = this.pair.hypothesisLength;
    const words = this.words;
    const trial = this.trialWords;
    // A target within the block, or at its end, is where the block's first word goes.
    const newStart = target > start + length ? target - length : min(target, count - length);
    for (let i = 0; i < count; i++) {
      const amongRest = i < newStart ? i : i - length;
      const inBlock = <u32>(i - newStart) < <u32>length;
      trial[i] = words[inBlock ? start + i - newStart : amongRest < start ? amongRest : amongRest + length];
    }
  }
}
