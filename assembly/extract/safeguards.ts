import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";

/** What the host knows of a word, as in src/train/marks.ts: flags, and above them what the word means. */
export enum Mark {
  /** The other side of a rule must have a word of the same meaning, as for a number in digits. */
  Required = 1,
  /** Stands for a protected span, which the output takes from the rule's source. */
  Placeholder = 2,
}
const MEANING_SHIFT = 8;

/** Keeps out the rules that would lose, invent or change a number or a protected span. */
@unmanaged
@final
export class Safeguards {
  private sourceMarks: List<i32>;
  private targetMarks: List<i32>;

  /** The lists go by word id, and may be empty. */
  static create(arena: Arena, sourceMarks: List<i32>, targetMarks: List<i32>): Safeguards {
    const safeguards = arena.make<Safeguards>();
    safeguards.sourceMarks = sourceMarks;
    safeguards.targetMarks = targetMarks;
    return safeguards;
  }

  allows(source: Span<i32>, sourceLength: i32, target: Span<i32>, targetLength: i32): bool {
    return (
      isAnswered(source, sourceLength, this.sourceMarks, target, targetLength, this.targetMarks) &&
      isAnswered(target, targetLength, this.targetMarks, source, sourceLength, this.sourceMarks)
    );
  }
}

function markOf(marks: List<i32>, symbol: i32): i32 {
  return <u32>symbol < <u32>marks.length ? marks[symbol] : 0;
}

function isAnswered(
  words: Span<i32>,
  length: i32,
  marks: List<i32>,
  others: Span<i32>,
  otherLength: i32,
  otherMarks: List<i32>,
): bool {
  let placeholders = 0;
  for (let i = 0; i < length; i++) {
    const mark = markOf(marks, words[i]);
    if (!(mark & Mark.Required)) continue;
    // With one placeholder to a rule there is no doubt which span its target means.
    if (mark & Mark.Placeholder && ++placeholders > 1) return false;
    const meaning = mark >> MEANING_SHIFT;
    if (countMeaning(others, otherLength, otherMarks, meaning) != countMeaning(words, length, marks, meaning))
      return false;
  }
  return true;
}

function countMeaning(words: Span<i32>, length: i32, marks: List<i32>, meaning: i32): i32 {
  let count = 0;
  for (let i = 0; i < length; i++) count += i32(markOf(marks, words[i]) >> MEANING_SHIFT == meaning);
  return count;
}
