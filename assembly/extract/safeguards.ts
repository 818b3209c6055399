import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { GAP } from "../text/vocabulary";

/** What the host knows of a word, as in src/train/marks.ts: flags, and above them what the word means. */
export enum Mark {
  /** The other side of a rule must have a word of the same meaning, as for a number in digits. */
  Required = 1,
  /** Stands for a protected span, which the output takes from the rule's source. */
  Placeholder = 2,
  /** Says something of its own, unlike an article or a particle. */
  Content = 4,
}
const MEANING_SHIFT = 8;

/** Keeps out the rules that would lose, invent or change a number or a protected span, and counts lesser losses. */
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

  /** A source content word is kept by a target word of the same meaning or, if it has none, by a link to content. */
  omissions(source: List<i32>, target: List<i32>, links: Span<i32>): i32 {
    let linked = 0;
    for (let j = 0; j < target.length; j++) if (markOf(this.targetMarks, target[j]) & Mark.Content) linked |= links[j];
    let omitted = 0;
    for (let i = 0; i < source.length; i++) {
      if (source[i] == GAP || source[i] >= this.sourceMarks.length) continue;
      const mark = this.sourceMarks[source[i]];
      const meaning = mark >> MEANING_SHIFT;
      const isKept = meaning ? countMeaning(target.items, target.length, this.targetMarks, meaning) : linked & 1;
      if (mark & Mark.Content && !isKept) omitted++;
      linked >>= 1;
    }
    return omitted;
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
