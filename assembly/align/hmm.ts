import { Arena } from "../memory/arena";
import { Span } from "../memory/span";
import { EMPTY, Grid } from "./grid";
import { BOUNDARY, Jumps } from "./jumps";
import { Vectors } from "./vectors";

const EMPTY_PROBABILITY: f32 = 0.2;
/** Positions with less than this share of the forward probability are dropped. */
const BEAM: f32 = 1e-4;
/** Jumps to a link less probable than this are not counted. */
const COUNTED: f32 = 0.01;

/**
 * The alignment HMM (Vogel, Ney and Tillmann 1996), with an empty word that keeps the last position and jumps that
 * depend on word classes (Och and Ney 2003). The chain starts at position 0 and ends with a jump to I + 1.
 */
@unmanaged
@final
export class Hmm {
  jumps: Jumps;

  static create(arena: Arena, longest: i32, lanes: i32): Hmm {
    const model = arena.make<Hmm>();
    model.jumps = Jumps.create(arena, longest, lanes);
    return model;
  }

  /** The forward-backward algorithm, rescaled at each word (Rabiner 1989). */
  infer(grid: Grid, scratch: Arena): void {
    const trellis = Trellis.create(scratch, grid);
    for (let j = 0; j < grid.generatedLength; j++) this.stepForward(grid, trellis, j);
    this.finish(grid, trellis);
    for (let j = grid.generatedLength - 1; j >= 0; j--) this.stepBackward(grid, trellis, j);
  }

  /** Leaves in the posterior's row j the forward probability of linking f_j to each word. */
  @inline private stepForward(grid: Grid, trellis: Trellis, j: i32): void {
    const width = grid.width;
    const generatedClass = grid.generatedClass(j);
    const lexical = grid.lexicalRow(j);
    const linked = grid.posteriorRow(j);
    const before = trellis.forward.from(j * width);
    const after = before.from(width);
    const live = trellis.live.from(j * width);
    const leaving = trellis.leaving.from(j * width);
    const liveCount = (trellis.liveCounts[j] = Vectors.findAbove(live, before, BEAM, width));

    Vectors.clear(linked, width);
    for (let n = 0; n < liveCount; n++) {
      const i = live[n];
      const context = Jumps.context(trellis.classes[i], generatedClass);
      const share: f32 = (1 - EMPTY_PROBABILITY) / this.jumps.mass(context, i, grid.givenLength);
      leaving[n] = share;
      Vectors.addScaled(linked, this.jumps.weightsIn(context).from(-i), before[i] * share, width);
    }
    const staying = EMPTY_PROBABILITY * lexical[EMPTY];
    // Position 0 can be kept but not jumped to.
    linked.storeVector(0, f32x4.replace_lane(linked.loadVector(0), <u8>EMPTY, 0));
    const total = Vectors.multiply(linked, linked, lexical, width) + staying;
    const scale: f32 = (trellis.scales[j] = 1 / total);
    Vectors.scale(after, linked, scale, width);
    Vectors.addScaled(after, before, staying * scale, width);
    grid.multiplyLikelihood(total);
  }

  /** Weighs each last position by its jump to the end, which starts the backward pass. */
  private finish(grid: Grid, trellis: Trellis): void {
    const last = trellis.forward.from(grid.generatedLength * grid.width);
    const backward = trellis.backward;
    Vectors.clear(backward, grid.width);
    for (let i = 0; i <= grid.givenLength; i++) {
      backward[i] = this.jumps.weightsIn(Jumps.context(trellis.classes[i], BOUNDARY))[grid.givenLength + 1 - i];
    }
    const total = Vectors.dot(last, backward, grid.width);
    Vectors.scale(backward, backward, 1 / total, grid.width);
    grid.multiplyLikelihood(total);
    if (!grid.learning) return;
    for (let i = 0; i <= grid.givenLength; i++) {
      const context = Jumps.context(trellis.classes[i], BOUNDARY);
      this.jumps.count(grid.lane, context, grid.givenLength + 1 - i, last[i] * backward[i]);
    }
  }

  @inline private stepBackward(grid: Grid, trellis: Trellis, j: i32): void {
    const width = grid.width;
    const generatedClass = grid.generatedClass(j);
    const lexical = grid.lexicalRow(j);
    const posterior = grid.posteriorRow(j);
    const before = trellis.forward.from(j * width);
    const live = trellis.live.from(j * width);
    const leaving = trellis.leaving.from(j * width);
    const backward = trellis.backward;
    const arriving = trellis.arriving;
    const staying = EMPTY_PROBABILITY * lexical[EMPTY];

    Vectors.scale(backward, backward, trellis.scales[j], width);
    Vectors.multiply(posterior, posterior, backward, width);
    Vectors.multiply(arriving, lexical, backward, width);
    arriving.storeVector(0, f32x4.replace_lane(arriving.loadVector(0), <u8>EMPTY, 0));
    const likelyCount = grid.learning ? Vectors.findAbove(trellis.likely, posterior, COUNTED, width) : 0;
    posterior[EMPTY] = staying * Vectors.dot(before, backward, width);

    Vectors.scale(backward, backward, staying, width);
    for (let n = 0, liveCount = trellis.liveCounts[j]; n < liveCount; n++) {
      const i = live[n];
      const context = Jumps.context(trellis.classes[i], generatedClass);
      const weights = this.jumps.weightsIn(context).from(-i);
      const onward = leaving[n] * Vectors.dot(weights, arriving, width);
      backward[i] += onward;
      if (before[i] * onward < COUNTED) continue;
      for (let k = 0; k < likelyCount; k++) {
        const next = trellis.likely[k];
        const count = before[i] * leaving[n] * weights[next] * arriving[next];
        this.jumps.count(grid.lane, context, next - i, count);
      }
    }
  }
}

/** The working memory of one forward-backward pass. Matrices have the shape of the grid. */
@unmanaged
@final
class Trellis {
  /** By position, the class of its word. */
  classes: Span<i32>;
  /** Row j: p(position | the first j words). */
  forward: Span<f32>;
  /** Row j: the positions within the beam, and the factor that makes each one's jump weights probabilities. */
  live: Span<i32>;
  leaving: Span<f32>;
  liveCounts: Span<i32>;
  scales: Span<f32>;
  /** For the word at hand, by position: the backward probability, and that times the word's. */
  backward: Span<f32>;
  arriving: Span<f32>;
  likely: Span<i32>;

  @inline static create(arena: Arena, grid: Grid): Trellis {
    const width = grid.width;
    const rows = grid.generatedLength;
    const trellis = arena.makeUncleared<Trellis>();
    trellis.classes = arena.unclearedSpan<i32>(width);
    trellis.forward = arena.unclearedSpan<f32>((rows + 1) * width);
    trellis.live = arena.unclearedSpan<i32>(rows * width);
    trellis.leaving = arena.unclearedSpan<f32>(rows * width);
    trellis.liveCounts = arena.unclearedSpan<i32>(rows);
    trellis.scales = arena.unclearedSpan<f32>(rows);
    trellis.backward = arena.unclearedSpan<f32>(width);
    trellis.arriving = arena.unclearedSpan<f32>(width);
    trellis.likely = arena.unclearedSpan<i32>(width);
    for (let i = 0; i <= grid.givenLength; i++) trellis.classes[i] = grid.givenClass(i);
    Vectors.clear(trellis.forward, width);
    trellis.forward[0] = 1;
    return trellis;
  }
}
