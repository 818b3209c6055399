import { Arena } from "../memory/arena";
import { Span } from "../memory/span";
import { Matrix } from "./matrix";
import { VECTOR, Vectors } from "./vectors";
import { MAX_TOKENS, Weights } from "./weights";

/** Forget, output and candidate. */
const GATES = 3;

/**
 * One direction of an LSTM whose input and forget gates are coupled (Greff et al. 2017):
 * cell = forget × previous cell + (1 − forget) × candidate, and state = output × cell.
 */
@unmanaged
@final
export class Lstm {
  private width: i32;
  /** 1 reads left to right, and −1 right to left. */
  private direction: i32;
  private fromInput: Matrix;
  private fromState: Matrix;
  private bias: Matrix;
  /** A row for each token. The backward pass replaces the gates by their errors. */
  private gates: Span<f32>;
  /** A row for each token, with a row of zeros before the first and after the last. */
  private cells: Span<f32>;
  private states: Span<f32>;
  private cellError: Span<f32>;
  private stateError: Span<f32>;

  static create(arena: Arena, weights: Weights, direction: i32): Lstm {
    const lstm = arena.make<Lstm>();
    const width = weights.width / 2;
    lstm.width = width;
    lstm.direction = direction;
    lstm.fromInput = weights.take(weights.width, GATES * width);
    lstm.fromState = weights.take(width, GATES * width);
    lstm.bias = weights.take(1, GATES * width);
    lstm.gates = arena.span<f32>(MAX_TOKENS * GATES * width);
    lstm.cells = arena.span<f32>((MAX_TOKENS + 2) * width).from(width);
    lstm.states = arena.span<f32>((MAX_TOKENS + 2) * width).from(width);
    lstm.cellError = arena.span<f32>(width);
    lstm.stateError = arena.span<f32>(width);
    return lstm;
  }

  /** Adds each token's state to this direction's half of its row of `outputs`. */
  forward(inputs: Span<f32>, count: i32, outputs: Span<f32>): void {
    const width = this.width;
    this.cells.from(count * width).clear(width);
    this.states.from(count * width).clear(width);
    for (let token = 0; token < count; token++) this.gatesOf(token).copyFrom(this.bias.values, GATES * width);
    this.fromInput.apply(inputs, count, this.gates);
    for (let token = this.direction > 0 ? 0 : count - 1; <u32>token < <u32>count; token += this.direction) {
      const gates = this.gatesOf(token);
      const here = token * width;
      const before = here - this.direction * width;
      this.fromState.apply(this.states.from(before), 1, gates);
      for (let i = 0; i < width; i += VECTOR) {
        const forget = Vectors.sigmoid(gates.loadVector(i));
        const output = Vectors.sigmoid(gates.loadVector(width + i));
        const candidate = Vectors.tanh(gates.loadVector(2 * width + i));
        const cell = Vectors.addScaled(candidate, forget, f32x4.sub(this.cells.loadVector(before + i), candidate));
        gates.storeVector(i, forget);
        gates.storeVector(width + i, output);
        gates.storeVector(2 * width + i, candidate);
        this.cells.storeVector(here + i, cell);
        this.states.storeVector(here + i, f32x4.mul(output, cell));
      }
      Vectors.add(this.halfOf(outputs, token), this.states.from(here), width);
    }
  }

  /** Backpropagation through time, from the errors of the outputs to those of the gates. */
  findGateErrors(outputErrors: Span<f32>, count: i32): void {
    const width = this.width;
    this.cellError.clear(width);
    this.stateError.clear(width);
    for (let token = this.direction > 0 ? count - 1 : 0; <u32>token < <u32>count; token -= this.direction) {
      const gates = this.gatesOf(token);
      const here = token * width;
      const before = here - this.direction * width;
      const outputError = this.halfOf(outputErrors, token);
      for (let i = 0; i < width; i += VECTOR) {
        const forget = gates.loadVector(i);
        const output = gates.loadVector(width + i);
        const candidate = gates.loadVector(2 * width + i);
        const stateError = f32x4.add(this.stateError.loadVector(i), outputError.loadVector(i));
        const cellError = Vectors.addScaled(this.cellError.loadVector(i), stateError, output);
        const candidateError = f32x4.mul(cellError, Vectors.complement(forget));
        const change = f32x4.sub(this.cells.loadVector(before + i), candidate);
        const outputSlope = f32x4.mul(this.states.loadVector(here + i), Vectors.complement(output));
        gates.storeVector(i, f32x4.mul(candidateError, f32x4.mul(forget, change)));
        gates.storeVector(width + i, f32x4.mul(stateError, outputSlope));
        gates.storeVector(
          2 * width + i,
          f32x4.mul(candidateError, Vectors.complement(f32x4.mul(candidate, candidate))),
        );
        this.cellError.storeVector(i, f32x4.mul(cellError, forget));
        this.stateError.storeVector(i, f32x4.splat(0));
      }
      this.fromState.passBack(gates, 1, this.stateError);
    }
  }

  /** Adds what the gates' errors imply to the gradients and to `inputErrors`. */
  passBack(inputs: Span<f32>, count: i32, inputErrors: Span<f32>): void {
    for (let token = 0; token < count; token++) Vectors.add(this.bias.gradient, this.gatesOf(token), this.bias.size);
    this.fromInput.passBack(this.gates, count, inputErrors);
    this.fromInput.addGradient(inputs, this.gates, count);
    this.fromState.addGradient(this.states.from(-this.direction * this.width), this.gates, count);
  }

  @inline private gatesOf(token: i32): Span<f32> {
    return this.gates.from(token * GATES * this.width);
  }

  @inline private halfOf(rows: Span<f32>, token: i32): Span<f32> {
    return rows.from((2 * token + (this.direction > 0 ? 0 : 1)) * this.width);
  }
}
