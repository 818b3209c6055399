import { Sequences } from "../collections/sequences";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { MAX_WORDS } from "./weights";

/** What a pre-orderer learns from. */
@unmanaged
@final
export class Examples {
  text: Sequences<i32>;
  /** One for each item of the text, or none. */
  tags: List<i32>;
  /** One for each word of the vocabulary. */
  classes: List<i32>;
  links: Sequences<i32>;

  /** Of a long sentence, only the start is used. */
  @inline lengthOf(sentence: i32): i32 {
    return min(this.text.lengthOf(sentence), MAX_WORDS);
  }

  @inline tagsOf(sentence: i32): Span<i32> {
    return this.tags.items.from(this.text.starts[sentence]);
  }
}
