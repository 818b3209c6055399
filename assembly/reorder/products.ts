// Matrix products, where most of the time goes. Each tile is as large as V8 can keep in registers.
import { Span } from "../memory/span";
import { VECTOR, Vectors } from "./vectors";

/** sums += factors × `right`, which has `depth` rows of `columns` floats, a multiple of 16. */
export function addRowProduct(sums: Span<f32>, factors: Span<f32>, right: Span<f32>, depth: i32, columns: i32): void {
  for (let column = 0; column < columns; column += 4 * VECTOR) {
    const tile = sums.addressOf(column);
    let sum0 = v128.load(tile, 0);
    let sum1 = v128.load(tile, 16);
    let sum2 = v128.load(tile, 32);
    let sum3 = v128.load(tile, 48);
    let row = right.addressOf(column);
    for (let next = factors.addressOf(0); next != factors.addressOf(depth); next += sizeof<f32>()) {
      const factor = v128.load32_splat(next);
      sum0 = Vectors.addScaled(sum0, factor, v128.load(row, 0));
      sum1 = Vectors.addScaled(sum1, factor, v128.load(row, 16));
      sum2 = Vectors.addScaled(sum2, factor, v128.load(row, 32));
      sum3 = Vectors.addScaled(sum3, factor, v128.load(row, 48));
      row += <usize>columns * sizeof<f32>();
    }
    v128.store(tile, sum0, 0);
    v128.store(tile, sum1, 16);
    v128.store(tile, sum2, 32);
    v128.store(tile, sum3, 48);
  }
}

/** The same for four rows of sums at once. Factor k of row r is `left[r × rowStep + k × depthStep]`. */
export function addFourRowProduct(
  sums: Span<f32>,
  left: Span<f32>,
  rowStep: i32,
  depthStep: i32,
  right: Span<f32>,
  depth: i32,
  columns: i32,
): void {
  const end = left.from(depth * depthStep);
  for (let column = 0; column < columns; column += 2 * VECTOR) {
    const tile = sums.from(column);
    let low0 = tile.loadVector(0);
    let high0 = tile.loadVector(VECTOR);
    let low1 = tile.loadVector(columns);
    let high1 = tile.loadVector(columns + VECTOR);
    let low2 = tile.loadVector(2 * columns);
    let high2 = tile.loadVector(2 * columns + VECTOR);
    let low3 = tile.loadVector(3 * columns);
    let high3 = tile.loadVector(3 * columns + VECTOR);
    let row = right.from(column);
    for (let factors = left; factors != end; factors = factors.from(depthStep)) {
      const low = v128.load(row.addressOf(0), 0);
      const high = v128.load(row.addressOf(0), 16);
      const factor0 = v128.load32_splat(factors.addressOf(0));
      const factor1 = v128.load32_splat(factors.addressOf(rowStep));
      const factor2 = v128.load32_splat(factors.addressOf(2 * rowStep));
      const factor3 = v128.load32_splat(factors.addressOf(3 * rowStep));
      low0 = Vectors.addScaled(low0, factor0, low);
      high0 = Vectors.addScaled(high0, factor0, high);
      low1 = Vectors.addScaled(low1, factor1, low);
      high1 = Vectors.addScaled(high1, factor1, high);
      low2 = Vectors.addScaled(low2, factor2, low);
      high2 = Vectors.addScaled(high2, factor2, high);
      low3 = Vectors.addScaled(low3, factor3, low);
      high3 = Vectors.addScaled(high3, factor3, high);
      row = row.from(columns);
    }
    tile.storeVector(0, low0);
    tile.storeVector(VECTOR, high0);
    tile.storeVector(columns, low1);
    tile.storeVector(columns + VECTOR, high1);
    tile.storeVector(2 * columns, low2);
    tile.storeVector(2 * columns + VECTOR, high2);
    tile.storeVector(3 * columns, low3);
    tile.storeVector(3 * columns + VECTOR, high3);
  }
}

/** sums += left × right, for matrices that lie row by row: `rows` × `depth` and `depth` × `columns`. */
export function addProduct(
  sums: Span<f32>,
  left: Span<f32>,
  right: Span<f32>,
  rows: i32,
  depth: i32,
  columns: i32,
): void {
  let row = 0;
  for (; row + 4 <= rows; row += 4) {
    addFourRowProduct(sums.from(row * columns), left.from(row * depth), depth, 1, right, depth, columns);
  }
  for (; row < rows; row++) addRowProduct(sums.from(row * columns), left.from(row * depth), right, depth, columns);
}
