import { Random } from "../collections/random";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader, SectionWriter } from "../memory/section";
import { Span } from "../memory/span";
import { addFourRowProduct, addProduct } from "./products";

/** Weights that share a scale when stored. Every width in the network is a multiple of it. */
export const BLOCK = 16;
/** What a block of weights takes in a section: a byte each, and their scale. */
export const STORED_BLOCK_BYTES = BLOCK + <i32>sizeof<f32>();
const LARGEST_CODE: f32 = 127;
/** Far above any learned scale, and low enough that no sum overflows. */
const LARGEST_SCALE: f32 = 100;

/** Weights, row by row. As a linear map it has a row for each input and a column for each output. */
@unmanaged
@final
export class Matrix {
  rows: i32;
  columns: i32;
  values: Span<f32>;
  /** These two exist only while learning. */
  gradient: Span<f32>;
  transposed: Span<f32>;

  static create(arena: Arena, rows: i32, columns: i32): Matrix {
    const matrix = arena.make<Matrix>();
    matrix.rows = rows;
    matrix.columns = columns;
    matrix.values = arena.span<f32>(matrix.size);
    return matrix;
  }

  static read(reader: SectionReader, rows: i32, columns: i32): Matrix {
    const scales = reader.list<f32>();
    const codes = reader.list<i8>();
    reader.require(<i64>codes.length == <i64>rows * <i64>columns && scales.length == codes.length / BLOCK);
    const matrix = Matrix.create(reader.arena, rows, columns);
    for (let block = 0; block < scales.length; block++) {
      const scale = scales[block];
      reader.require(abs(scale) <= LARGEST_SCALE);
      for (let i = block * BLOCK; i < (block + 1) * BLOCK; i++) matrix.values[i] = scale * <f32>codes[i];
    }
    return matrix;
  }

  write(writer: SectionWriter, scratch: Arena): void {
    const scales = List.create<f32>(scratch);
    const codes = List.create<i8>(scratch);
    for (let start = 0; start < this.size; start += BLOCK) {
      const block = this.values.from(start);
      let largest: f32 = 0;
      for (let i = 0; i < BLOCK; i++) largest = max(largest, abs(block[i]));
      const scale = largest / LARGEST_CODE;
      scales.push(scale);
      for (let i = 0; i < BLOCK; i++) codes.push(scale > 0 ? <i8>nearest(block[i] / scale) : 0);
    }
    writer.list<f32>(scales);
    writer.list<i8>(codes);
  }

  @inline get size(): i32 {
    return this.rows * this.columns;
  }

  @inline row(index: i32): Span<f32> {
    return this.values.from(index * this.columns);
  }

  /** Fills the first `rows` rows uniformly from −`bound` to `bound`. */
  randomize(random: Random, rows: i32, bound: f32): void {
    for (let i = 0; i < rows * this.columns; i++) this.values[i] = bound * <f32>(2 * random.uniform() - 1);
  }

  /** outputs += inputs × this, for `count` rows of each. */
  @inline apply(inputs: Span<f32>, count: i32, outputs: Span<f32>): void {
    addProduct(outputs, inputs, this.values, count, this.rows, this.columns);
  }

  /** Adds to `inputErrors` what `outputErrors` imply. */
  @inline passBack(outputErrors: Span<f32>, count: i32, inputErrors: Span<f32>): void {
    addProduct(inputErrors, outputErrors, this.transposed, count, this.columns, this.rows);
  }

  /** gradient += inputsᵀ × outputErrors. This and `passBack` are for linear maps, whose rows come in fours. */
  addGradient(inputs: Span<f32>, outputErrors: Span<f32>, count: i32): void {
    for (let row = 0; row < this.rows; row += 4) {
      const sums = this.gradient.from(row * this.columns);
      addFourRowProduct(sums, inputs.from(row), 1, this.rows, outputErrors, count, this.columns);
    }
  }

  /** Brings `transposed` up to date, four rows and four columns at a time. */
  transpose(): void {
    const rows = this.rows;
    const columns = this.columns;
    for (let row = 0; row + 4 <= rows; row += 4) {
      for (let column = 0; column < columns; column += 4) {
        const from = this.row(row).from(column);
        const to = this.transposed.from(column * rows + row);
        const upperLeft = v128.shuffle<f32>(from.loadVector(0), from.loadVector(columns), 0, 4, 1, 5);
        const upperRight = v128.shuffle<f32>(from.loadVector(0), from.loadVector(columns), 2, 6, 3, 7);
        const lowerLeft = v128.shuffle<f32>(from.loadVector(2 * columns), from.loadVector(3 * columns), 0, 4, 1, 5);
        const lowerRight = v128.shuffle<f32>(from.loadVector(2 * columns), from.loadVector(3 * columns), 2, 6, 3, 7);
        to.storeVector(0, v128.shuffle<f64>(upperLeft, lowerLeft, 0, 2));
        to.storeVector(rows, v128.shuffle<f64>(upperLeft, lowerLeft, 1, 3));
        to.storeVector(2 * rows, v128.shuffle<f64>(upperRight, lowerRight, 0, 2));
        to.storeVector(3 * rows, v128.shuffle<f64>(upperRight, lowerRight, 1, 3));
      }
    }
  }
}
