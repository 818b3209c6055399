import { Arena } from "../memory/arena";
import { RecordList } from "../memory/list";
import { Span } from "../memory/span";
import { Cepts } from "./cepts";
import { FertileModels } from "./fertile";
import { EMPTY, Grid } from "./grid";
import { Model } from "./model";

/** A change whose words and fertilities alone cost more than this is not worth placing. */
const HOPELESS: f64 = 1e-4;
/** Neighbours less likely than this, against the best alignment, are left out of the sum. */
const NEGLIGIBLE: f64 = 1e-3;
/** Rounding must not let two alignments each look better than the other. */
const IMPROVEMENT: f64 = 1 + 1e-9;
const MAX_SWEEPS = 30;
const NONE = -1;

/** Links f_j to e_i and, in a swap, gives f_j's old link to f_other. */
@unmanaged
class Change {
  j: i32;
  i: i32;
  other: i32;
  /** The probability of the changed alignment over that of the best. */
  ratio: f64;
}

/**
 * The sum over alignments that IBM 3 to 5 can afford: climb to a local best by moves and swaps, then take it with
 * its neighbours (Brown et al. 1993, section 4.5). IBM 5 weighs the neighbourhood that IBM 4 finds.
 */
@unmanaged
@final
export class Neighbourhood {
  private models: FertileModels;
  private model: Model;
  private cepts: Cepts;
  private grid: Grid;
  private changes: RecordList<Change>;
  /** By i, for the current alignment: its cept's placement, and the factors for gaining and for losing a word. */
  private placements: Span<f64>;
  private gaining: Span<f64>;
  private losing: Span<f64>;

  /** Fills in the grid's posteriors and likelihood, starting from `cepts`. */
  static infer(models: FertileModels, model: Model, cepts: Cepts, scratch: Arena): void {
    const search = scratch.makeUncleared<Neighbourhood>();
    const grid = (search.grid = cepts.grid);
    search.models = models;
    search.model = min(model, Model.Ibm4);
    search.cepts = cepts;
    search.changes = RecordList.create<Change>(scratch);
    search.placements = scratch.unclearedSpan<f64>(grid.givenLength + 1);
    search.gaining = scratch.unclearedSpan<f64>(grid.givenLength + 1);
    search.losing = scratch.unclearedSpan<f64>(grid.givenLength + 1);
    search.weighCepts();
    for (let sweep = 1; search.sweep(sweep < MAX_SWEEPS); sweep++);
    if (model != search.model) search.reweigh(model);
    search.sum(model);
  }

  /** Lists the neighbours, and says whether it met a better one and moved there. */
  private sweep(climbing: bool): bool {
    const grid = this.grid;
    const links = this.cepts.links;
    let climbed = false;
    this.changes.clear();
    for (let j = 0; j < grid.generatedLength; j++) {
      const row = grid.lexicalRow(j);
      let inverse = <f64>1 / row[links[j]];
      for (let i = 0; i <= grid.givenLength; i++) {
        const ratio = inverse * row[i] * this.gaining[i] * this.losing[links[j]];
        if (ratio < HOPELESS || i == links[j] || !this.consider(j, i, NONE, ratio, climbing)) continue;
        climbed = true;
        inverse = <f64>1 / row[i];
      }
      for (let other = 0; other < j; other++) {
        const i = links[other];
        const otherRow = grid.lexicalRow(other);
        const ratio = (inverse * row[i] * otherRow[links[j]]) / otherRow[i];
        if (ratio < HOPELESS || i == links[j] || !this.consider(j, i, other, ratio, climbing)) continue;
        climbed = true;
        inverse = <f64>1 / row[i];
      }
    }
    return climbed;
  }

  /** Keeps a change if it is for the better, and otherwise lists it. `ratio` covers all but the places. */
  private consider(j: i32, i: i32, other: i32, ratio: f64, climbing: bool): bool {
    const old = this.relink(j, i, other);
    ratio *= this.placementRatio(min(i, old), max(i, old));
    if (climbing && ratio > IMPROVEMENT) {
      this.weighCepts();
      return true;
    }
    this.relink(j, old, other);
    if (ratio > NEGLIGIBLE && ratio <= IMPROVEMENT) {
      const change = this.changes.add();
      change.j = j;
      change.i = i;
      change.other = other;
      change.ratio = ratio;
    }
    return false;
  }

  /** Makes a change and returns f_j's old link, with which the same call undoes it. */
  @inline private relink(j: i32, i: i32, other: i32): i32 {
    const old = this.cepts.links[j];
    this.cepts.move(j, i);
    if (other != NONE) this.cepts.move(other, old);
    return old;
  }

  /** After a change to two cepts, only they and the next after each can be placed differently. */
  @inline private placementRatio(low: i32, high: i32): f64 {
    let ratio = this.renewed(high) * this.renewedAfter(high, this.grid.givenLength + 1);
    if (low != EMPTY) ratio *= this.renewed(low) * this.renewedAfter(low, high);
    return ratio;
  }

  private renewed(i: i32): f64 {
    return this.models.distortion.place(this.model, this.cepts, i, 0) / this.placements[i];
  }

  private renewedAfter(i: i32, end: i32): f64 {
    if (this.model == Model.Ibm3) return 1;
    while (++i < end) if (this.cepts.fertilities[i]) return this.renewed(i);
    return 1;
  }

  private weighCepts(): void {
    const fertility = this.models.fertility;
    for (let i = 0; i <= this.grid.givenLength; i++) {
      const words = this.cepts.fertilities[i];
      this.gaining[i] = fertility.growth(this.grid, i, words);
      if (words) this.losing[i] = 1 / fertility.growth(this.grid, i, words - 1);
      if (i != EMPTY) this.placements[i] = this.models.distortion.place(this.model, this.cepts, i, 0);
    }
  }

  private reweigh(model: Model): void {
    const best = this.models.score(model, this.cepts);
    for (let n = 0; n < this.changes.length; n++) {
      const change = this.changes[n];
      const old = this.relink(change.j, change.i, change.other);
      change.ratio = Math.exp(this.models.score(model, this.cepts) - best);
      this.relink(change.j, old, change.other);
    }
  }

  private sum(model: Model): void {
    const grid = this.grid;
    let total: f64 = 1;
    for (let n = 0; n < this.changes.length; n++) total += this.changes[n].ratio;
    grid.posterior.clear(grid.generatedLength * grid.width);
    this.models.add(model, this.cepts, 1 / total);
    for (let n = 0; n < this.changes.length; n++) {
      const change = this.changes[n];
      const old = this.relink(change.j, change.i, change.other);
      this.models.add(model, this.cepts, change.ratio / total);
      this.relink(change.j, old, change.other);
    }
    this.models.score(model, this.cepts);
    grid.multiplyLikelihood(total);
  }
}
