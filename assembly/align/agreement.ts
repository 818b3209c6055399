import { EMPTY, Grid } from "./grid";
import { Vectors } from "./vectors";

/**
 * Gives each link, in both grids, the product of its two posteriors, so that each direction learns only what
 * the other believes too (Liang, Taskar and Klein 2006). What a word loses goes to the empty word.
 */
export function agree(forward: Grid, reverse: Grid): void {
  const forwardWidth = forward.width;
  for (let s = 0; s < reverse.generatedLength; s++) {
    const row = reverse.posteriorRow(s).from(1);
    let column = forward.posterior.from(s + 1);
    for (let t = 0, length = forward.generatedLength; t < length; t++, column = column.from(forwardWidth)) {
      column[0] = row[t] = column[0] * row[t];
    }
  }
  giveRestToEmpty(forward);
  giveRestToEmpty(reverse);
}

function giveRestToEmpty(grid: Grid): void {
  for (let j = 0; j < grid.generatedLength; j++) {
    const row = grid.posteriorRow(j);
    row[EMPTY] = max<f32>(0, row[EMPTY] + 1 - Vectors.sum(row, grid.width));
  }
}
