import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { Span } from "../memory/span";
import { Features } from "./features";
import { OptionKind } from "./option";
import { Options } from "./option-store";

/** What a decoder is asked to translate, and how hard it should try. */
@unmanaged
@final
export class Sentence {
  /** Freed when the sentence is done. */
  arena: Arena;
  words: Span<i32>;
  length: i32;
  /** From `firstCopy` on, for each word, the target words that the language model sees if it is passed through. */
  copies: Sequences<i32>;
  firstCopy: i32;
  beam: i32;
  /** Whether the graph should hold more than the best derivation. */
  keepsAlternatives: bool;

  copyOptions(features: Features, position: i32): Options {
    const index = this.firstCopy + position;
    const option = features.builtInOption(
      this.arena,
      OptionKind.Copy,
      this.copies.at(index),
      this.copies.lengthOf(index),
    );
    return Options.only(this.arena, option);
  }
}
