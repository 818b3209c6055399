import { Arena } from "../memory/arena";
import { Span } from "../memory/span";
import { BOUNDARY } from "./jumps";
import { Side } from "./side";
import { LANES, Vectors } from "./vectors";

/** The column of the empty word, which generates the words that translate nothing. */
export const EMPTY = 0;

/**
 * One sentence pair as one direction sees it, in the terms of Brown et al. 1993: the given words e₁ … e_I generate
 * the words f₀ … f_(J−1). Row j is for f_j and column i for e_i; the padding after column I is zero.
 * A model reads `lexical` and writes `posterior`.
 */
@unmanaged
@final
export class Grid {
  given: Side;
  generated: Side;
  /** I */
  givenLength: i32;
  /** J */
  generatedLength: i32;
  width: i32;
  /** e_i is at i − 1. */
  givenWords: Span<i32>;
  generatedWords: Span<i32>;
  /** t(f_j | e_i) */
  lexical: Span<f32>;
  /** p(a_j = i | e, f) */
  posterior: Span<f32>;
  /** The thread at work, and whether it adds up expected counts. */
  lane: i32;
  learning: bool;
  /** p(f | e) is likelihood × 2^exponent. */
  private likelihood: f64;
  private exponent: i32;

  static create(arena: Arena, given: Side, generated: Side, lane: i32): Grid {
    const grid = arena.make<Grid>();
    grid.given = given;
    grid.generated = generated;
    grid.lane = lane;
    const capacity = Vectors.widthFor(given.longest + 1) * generated.longest;
    grid.lexical = arena.span<f32>(capacity);
    grid.posterior = arena.span<f32>(capacity);
    return grid;
  }

  open(pair: i32): void {
    this.givenWords = this.given.sentences.at(pair);
    this.givenLength = this.given.sentences.lengthOf(pair);
    this.generatedWords = this.generated.sentences.at(pair);
    this.generatedLength = this.generated.sentences.lengthOf(pair);
    this.width = Vectors.widthFor(this.givenLength + 1);
    for (let j = 0; j < this.generatedLength; j++) Vectors.clear(this.lexicalRow(j).from(this.width - LANES), LANES);
    this.resetLikelihood();
  }

  @inline lexicalRow(j: i32): Span<f32> {
    return this.lexical.from(j * this.width);
  }

  @inline posteriorRow(j: i32): Span<f32> {
    return this.posterior.from(j * this.width);
  }

  /** Position 0 is the start of the sentence. */
  @inline givenClass(i: i32): i32 {
    return i ? this.given.classes[this.givenWords[i - 1]] : BOUNDARY;
  }

  @inline generatedClass(j: i32): i32 {
    return this.generated.classes[this.generatedWords[j]];
  }

  /** The column that most probably generated f_j. */
  bestLink(j: i32): i32 {
    const row = this.posteriorRow(j);
    let best = EMPTY;
    for (let i = 1; i <= this.givenLength; i++) if (row[i] > row[best]) best = i;
    return best;
  }

  /** For models that link each word on its own: p(a_j = i | e, f) ∝ prior[i] × t(f_j | e_i). */
  @inline weighRow(j: i32, prior: Span<f32>): void {
    const row = this.posteriorRow(j);
    const total = Vectors.multiply(row, this.lexicalRow(j), prior, this.width);
    Vectors.scale(row, row, 1 / total, this.width);
    this.multiplyLikelihood(total);
  }

  @inline resetLikelihood(): void {
    this.likelihood = 1;
    this.exponent = 0;
  }

  /** Keeps the exponent apart, which avoids both underflow and a logarithm for each word. */
  @inline multiplyLikelihood(factor: f64): void {
    const bits = reinterpret<i64>(this.likelihood * factor);
    const exponent = (bits >> 52) - 1023;
    this.likelihood = reinterpret<f64>(bits - (exponent << 52));
    this.exponent += <i32>exponent;
  }

  get logLikelihood(): f64 {
    return Math.log(this.likelihood) + Math.LN2 * this.exponent;
  }
}
