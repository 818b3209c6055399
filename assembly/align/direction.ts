import { Arena } from "../memory/arena";
import { Diagonal } from "./diagonal";
import { Grid } from "./grid";
import { Hmm } from "./hmm";
import { Side } from "./side";

/** As in src/align/recipes.ts. */
export enum Model {
  Ibm1,
  Diagonal,
  Hmm,
}

/** All that one direction knows apart from the lexicon: where words go, under each model. */
@unmanaged
@final
export class Direction {
  diagonal: Diagonal;
  hmm: Hmm;

  static create(arena: Arena, given: Side, lanes: i32): Direction {
    const direction = arena.make<Direction>();
    direction.diagonal = Diagonal.create(arena, lanes);
    direction.hmm = Hmm.create(arena, given.longest, lanes);
    return direction;
  }

  /** The E-step for one pair. */
  infer(model: Model, grid: Grid, scratch: Arena): void {
    if (model == Model.Ibm1) inferIbm1(grid, scratch);
    else if (model == Model.Diagonal) this.diagonal.infer(grid, scratch);
    else this.hmm.infer(grid, scratch);
  }

  maximize(model: Model, scratch: Arena): void {
    if (model == Model.Diagonal) this.diagonal.maximize();
    else if (model == Model.Hmm) this.hmm.maximize(scratch);
  }
}

/** Every position, the empty word's too, is as likely as any other. */
function inferIbm1(grid: Grid, scratch: Arena): void {
  const prior = scratch.unclearedSpan<f32>(grid.width);
  prior.fill(1 / <f32>(grid.givenLength + 1), grid.width);
  for (let j = 0; j < grid.generatedLength; j++) grid.weighRow(j, prior);
}
