// IBM models 1 and 2 (Brown et al. 1993), in which each word is linked independently of the others.
import { Arena } from "../memory/arena";
import { Grid } from "./grid";
import { Positions } from "./positions";

/** Every position, the empty word's too, is as likely as any other. */
export function inferIbm1(grid: Grid, scratch: Arena): void {
  const prior = scratch.unclearedSpan<f32>(grid.width);
  prior.fill(1 / <f32>(grid.givenLength + 1), grid.width);
  for (let j = 0; j < grid.generatedLength; j++) grid.weighRow(j, prior);
}

/** Position i has the probability a(i | j, I, J). */
export function inferIbm2(grid: Grid, positions: Positions, scratch: Arena): void {
  const choices = grid.givenLength + 1;
  const prior = scratch.span<f32>(grid.width);
  for (let j = 0; j < grid.generatedLength; j++) {
    const anchor = Positions.anchor(j, grid.generatedLength, choices);
    for (let i = 0; i < choices; i++) prior[i] = positions.probability(choices, anchor, i);
    grid.weighRow(j, prior);
    if (!grid.learning) continue;
    for (let i = 0; i < choices; i++) positions.count(grid.lane, choices, anchor, i, grid.posteriorRow(j)[i]);
  }
}
