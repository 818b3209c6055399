import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { Matrix } from "./matrix";
import { VECTOR, Vectors } from "./vectors";

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.99;
const EPSILON: f32 = 1e-6;
const INITIAL_SQUARE: f32 = 0.1;

/** Adam (Kingma and Ba 2015) with decoupled weight decay, for the matrices that every sentence uses. */
@unmanaged
@final
export class Adam {
  private matrices: List<Matrix>;
  private means: Span<f32>;
  private squares: Span<f32>;

  /** Also readies the matrices for learning. */
  static create(arena: Arena, matrices: List<Matrix>): Adam {
    let size = 0;
    for (let i = 0; i < matrices.length; i++) {
      const matrix = matrices[i];
      matrix.gradient = arena.span<f32>(matrix.size);
      matrix.transposed = arena.span<f32>(matrix.size);
      matrix.transpose();
      size += matrix.size;
    }
    const adam = arena.make<Adam>();
    adam.matrices = matrices;
    adam.means = arena.span<f32>(size);
    adam.squares = arena.span<f32>(size);
    return adam;
  }

  /** Follows the gradients and clears them. The caller's warm-up stands in for the correction of bias. */
  step(rate: f32, weightDecay: f32): void {
    const kept = f32x4.splat(1 - rate * weightDecay);
    let means = this.means;
    let squares = this.squares;
    for (let m = 0; m < this.matrices.length; m++) {
      const matrix = this.matrices[m];
      const size = matrix.size;
      for (let i = 0; i < size; i += VECTOR) {
        const gradient = matrix.gradient.loadVector(i);
        const mean = Adam.blend(means.loadVector(i), gradient, MEAN_DECAY);
        const square = Adam.blend(squares.loadVector(i), f32x4.mul(gradient, gradient), SQUARE_DECAY);
        const direction = f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(EPSILON)));
        const value = f32x4.mul(matrix.values.loadVector(i), kept);
        means.storeVector(i, mean);
        squares.storeVector(i, square);
        matrix.values.storeVector(i, Vectors.addScaled(value, f32x4.splat(-rate), direction));
      }
      matrix.gradient.clear(size);
      matrix.transpose();
      means = means.from(size);
      squares = squares.from(size);
    }
  }

  @inline private static blend(average: v128, latest: v128, decay: f32): v128 {
    return Vectors.addScaled(latest, f32x4.splat(decay), f32x4.sub(average, latest));
  }
}

/** AdaGrad (Duchi, Hazan and Singer 2011) with one rate for each row, for embeddings, most of which are seldom used. */
@unmanaged
@final
export class RowAdaGrad {
  private matrix: Matrix;
  private squares: Span<f32>;

  static create(arena: Arena, matrix: Matrix): RowAdaGrad {
    const optimizer = arena.make<RowAdaGrad>();
    optimizer.matrix = matrix;
    optimizer.squares = arena.unclearedSpan<f32>(matrix.rows);
    optimizer.squares.fill(INITIAL_SQUARE, matrix.rows);
    return optimizer;
  }

  step(row: i32, gradient: Span<f32>, rate: f32): void {
    const width = this.matrix.columns;
    let square = f32x4.splat(0);
    for (let i = 0; i < width; i += VECTOR) {
      square = Vectors.addScaled(square, gradient.loadVector(i), gradient.loadVector(i));
    }
    this.squares[row] += Vectors.total(square);
    const factor = f32x4.splat(-rate / sqrt(this.squares[row]));
    const values = this.matrix.row(row);
    for (let i = 0; i < width; i += VECTOR) Vectors.addAt(values, i, f32x4.mul(factor, gradient.loadVector(i)));
  }
}
