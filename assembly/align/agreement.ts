import { EMPTY, Grid } from "./grid";
import { Vectors } from "./vectors";

/** A word whose links have less support than this hands out next to nothing. */
const NO_AGREEMENT: f32 = 1e-20;

/**
 * Gives each link, in both grids, the product of its two posteriors, so that each direction learns only what
 * the other believes too (Liang, Taskar and Klein 2006). Each word still hands out a whole count.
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
  normalize(forward);
  normalize(reverse);
}

function normalize(grid: Grid): void {
  for (let j = 0; j < grid.generatedLength; j++) {
    const row = grid.posteriorRow(j);
    // The other direction has no posterior for the empty word, so this one's stands in for it.
    row[EMPTY] *= row[EMPTY];
    Vectors.scale(row, row, 1 / max(Vectors.sum(row, grid.width), NO_AGREEMENT), grid.width);
  }
}
