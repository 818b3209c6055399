import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { GAP } from "../text/vocabulary";
import { Bitext } from "./bitext";
import { Draft } from "./draft";
import { Mark, Marks } from "./marks";

/** Keeps out the rules that would lose, invent or change a number or a protected span, and weighs lesser losses. */
@unmanaged
@final
export class Safeguards {
  private source: Marks;
  private target: Marks;
  /** By source word, the share of its occurrences that the corpus's translations keep. */
  private keepRates: Span<f32>;

  /** The lists go by word id, and may be empty. */
  static create(arena: Arena, sourceMarks: List<i32>, targetMarks: List<i32>, bitext: Bitext): Safeguards {
    const safeguards = arena.make<Safeguards>();
    safeguards.source = Marks.of(sourceMarks);
    safeguards.target = Marks.of(targetMarks);
    const kept = (safeguards.keepRates = arena.span<f32>(sourceMarks.length));
    const seen = arena.span<f32>(sourceMarks.length);
    for (let pair = 0; pair < bitext.size; pair++) safeguards.countKept(bitext, pair, kept, seen);
    for (let word = 0; word < sourceMarks.length; word++) kept[word] = (kept[word] + 0.5) / (seen[word] + 1);
    return safeguards;
  }

  allows(source: Span<i32>, sourceLength: i32, target: Span<i32>, targetLength: i32): bool {
    return (
      isAnswered(source, sourceLength, this.source, target, targetLength, this.target) &&
      isAnswered(target, targetLength, this.target, source, sourceLength, this.source)
    );
  }

  /**
   * How many content words that a translator would have kept the rule is expected to lose. A word is kept by a target
   * word of the same meaning or, if it has none, by a link to content.
   */
  expectedLoss(draft: Draft): f32 {
    const target = draft.target;
    let linked = 0;
    for (let j = 0; j < target.length; j++) if (this.target.has(target[j], Mark.Content)) linked |= draft.links[j];
    let loss: f32 = 0;
    for (let i = 0; i < draft.source.length; i++) {
      const word = draft.source[i];
      if (word == GAP || word >= this.source.size) continue;
      const meaning = this.source.meaningOf(word);
      const isKept = meaning ? this.target.countMeaning(target.items, target.length, meaning) : linked & 1;
      if (this.source.has(word, Mark.Content) && !isKept) loss += this.keepRates[word];
      linked >>= 1;
    }
    return loss;
  }

  private countKept(bitext: Bitext, pair: i32, kept: Span<f32>, seen: Span<f32>): void {
    const source = bitext.source.sentence(pair);
    const target = bitext.target.sentence(pair);
    for (let i = 0; i < bitext.source.lengthOf(pair); i++) {
      const word = source[i].word;
      if (!this.source.has(word, Mark.Content)) continue;
      const meaning = this.source.meaningOf(word);
      let isKept: bool = false;
      for (let j = 0; !isKept && j < bitext.target.lengthOf(pair); j++) {
        const other = target[j].word;
        isKept = meaning
          ? this.target.meaningOf(other) == meaning
          : source[i].linksTo(j) && this.target.has(other, Mark.Content);
      }
      seen[word] += 1;
      kept[word] += f32(isKept);
    }
  }
}

function isAnswered(
  words: Span<i32>,
  length: i32,
  marks: Marks,
  others: Span<i32>,
  otherLength: i32,
  otherMarks: Marks,
): bool {
  let placeholders = 0;
  for (let i = 0; i < length; i++) {
    if (!marks.has(words[i], Mark.Required)) continue;
    // With one placeholder to a rule there is no doubt which span its target means.
    if (marks.has(words[i], Mark.Placeholder) && ++placeholders > 1) return false;
    const meaning = marks.meaningOf(words[i]);
    if (otherMarks.countMeaning(others, otherLength, meaning) != marks.countMeaning(words, length, meaning))
      return false;
  }
  return true;
}
