import { Arena } from "../memory/arena";
import { Cepts } from "./cepts";
import { Distortion } from "./distortion";
import { Fertility } from "./fertility";
import { EMPTY } from "./grid";
import { Model } from "./model";
import { Side } from "./side";

/** IBM models 3 to 5: each given word chooses a fertility, then that many words, then their places. */
@unmanaged
@final
export class FertileModels {
  fertility: Fertility;
  distortion: Distortion;

  static create(arena: Arena, last: Model, given: Side, generated: Side, lanes: i32): FertileModels {
    const models = arena.make<FertileModels>();
    models.fertility = Fertility.create(arena, given.vocabularySize, lanes);
    models.distortion = Distortion.create(arena, last, generated.longest, lanes);
    return models;
  }

  /** log p(f, a | e), which it also leaves as the grid's likelihood. */
  score(model: Model, cepts: Cepts): f64 {
    const grid = cepts.grid;
    grid.resetLikelihood();
    for (let j = 0; j < grid.generatedLength; j++) grid.multiplyLikelihood(grid.lexicalRow(j)[cepts.links[j]]);
    for (let i = 0; i <= grid.givenLength; i++) {
      grid.multiplyLikelihood(this.fertility.barren(grid, i));
      for (let k = 0; k < cepts.fertilities[i]; k++) grid.multiplyLikelihood(this.fertility.growth(grid, i, k));
      if (i) grid.multiplyLikelihood(max(this.distortion.place(model, cepts, i, 0), f64.MIN_NORMAL_VALUE));
    }
    return grid.logLikelihood;
  }

  /** Adds an alignment, of posterior probability `weight`, to the grid's posteriors and to the expected counts. */
  add(model: Model, cepts: Cepts, weight: f64): void {
    const grid = cepts.grid;
    for (let j = 0; j < grid.generatedLength; j++) grid.posterior[j * grid.width + cepts.links[j]] += <f32>weight;
    if (grid.learning) this.count(model, cepts, weight);
  }

  /** Adds an alignment's fertilities and places to the expected counts. */
  count(model: Model, cepts: Cepts, weight: f64): void {
    for (let i = 1; i <= cepts.grid.givenLength; i++) {
      this.fertility.count(cepts.grid, i, cepts.fertilities[i], weight);
      this.distortion.place(model, cepts, i, weight);
    }
  }

  /** Fills in the grid's posteriors and likelihood from every alignment that there is. */
  enumerate(model: Model, cepts: Cepts): void {
    const grid = cepts.grid;
    for (let j = 0; j < grid.generatedLength; j++) cepts.move(j, EMPTY);
    let total: f64 = 0;
    do total += Math.exp(this.score(model, cepts));
    while (cepts.advance());
    grid.posterior.clear(grid.generatedLength * grid.width);
    do this.add(model, cepts, Math.exp(this.score(model, cepts)) / total);
    while (cepts.advance());
    grid.resetLikelihood();
    grid.multiplyLikelihood(total);
  }

  maximize(model: Model, scratch: Arena): void {
    this.fertility.maximize(scratch);
    this.distortion.maximize(model, scratch);
  }
}
