import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { Lstm } from "./lstm";
import { MAX_TOKENS, Weights } from "./weights";

/** Puts each token's vector in context: layers of bidirectional LSTMs, each adding to what it reads. */
@unmanaged
@final
export class Encoder {
  private width: i32;
  private layers: i32;
  /** Two for each layer. */
  private lstms: List<Lstm>;
  private vectors: Span<f32>;

  static create(arena: Arena, weights: Weights): Encoder {
    const encoder = arena.make<Encoder>();
    encoder.width = weights.width;
    encoder.layers = weights.layers;
    encoder.lstms = List.create<Lstm>(arena);
    for (let i = 0; i < 2 * weights.layers; i++) encoder.lstms.push(Lstm.create(arena, weights, i % 2 ? -1 : 1));
    encoder.vectors = arena.span<f32>((weights.layers + 1) * MAX_TOKENS * weights.width);
    return encoder;
  }

  /** A row for each token, which the caller fills. */
  @inline get inputs(): Span<f32> {
    return this.vectors;
  }

  /** Returns a row for each token. */
  forward(count: i32): Span<f32> {
    for (let layer = 0; layer < this.layers; layer++) {
      const inputs = this.inputsOf(layer);
      const outputs = this.inputsOf(layer + 1);
      outputs.copyFrom(inputs, count * this.width);
      this.lstms[2 * layer].forward(inputs, count, outputs);
      this.lstms[2 * layer + 1].forward(inputs, count, outputs);
    }
    return this.inputsOf(this.layers);
  }

  /** Turns the errors of the outputs into those of the inputs, in place, and adds to the gradients. */
  backward(errors: Span<f32>, count: i32): void {
    for (let layer = this.layers - 1; layer >= 0; layer--) {
      this.lstms[2 * layer].findGateErrors(errors, count);
      this.lstms[2 * layer + 1].findGateErrors(errors, count);
      this.lstms[2 * layer].passBack(this.inputsOf(layer), count, errors);
      this.lstms[2 * layer + 1].passBack(this.inputsOf(layer), count, errors);
    }
  }

  @inline private inputsOf(layer: i32): Span<f32> {
    return this.vectors.from(layer * MAX_TOKENS * this.width);
  }
}
