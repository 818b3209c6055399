import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { EMPTY, Grid } from "./grid";
import { IN_FORWARD, IN_REVERSE, LinkMatrix, Symmetrization } from "./symmetrize";

/** A link is worth making when it is more probable than not (Kumar and Byrne 2002). */
const LINK_THRESHOLD: f32 = 0.5;

/** Appends to `links` those that the posteriors of the two directions support. */
export function decode(forward: Grid, reverse: Grid, method: Symmetrization, links: List<i32>, scratch: Arena): void {
  if (method == Symmetrization.Posterior) {
    for (let s = 0; s < reverse.generatedLength; s++) {
      for (let t = 0; t < forward.generatedLength; t++) {
        const mean = (forward.posteriorRow(t)[s + 1] + reverse.posteriorRow(s)[t + 1]) / 2;
        if (mean > LINK_THRESHOLD) links.push((s << 16) | t);
      }
    }
    return;
  }
  const matrix = LinkMatrix.create(scratch, reverse.generatedLength, forward.generatedLength);
  for (let t = 0; t < forward.generatedLength; t++) {
    const column = forward.bestLink(t);
    if (column != EMPTY) matrix.propose(((column - 1) << 16) | t, IN_FORWARD);
  }
  for (let s = 0; s < reverse.generatedLength; s++) {
    const column = reverse.bestLink(s);
    if (column != EMPTY) matrix.propose((s << 16) | (column - 1), IN_REVERSE);
  }
  matrix.symmetrize(method, links);
}
