// Tree-to-string rules (Galley et al. 2004 and 2006). A frontier node is a constituent whose words translate to a span
// that no other word links into. A rule is a frontier node with frontier nodes below it cut out: minimal if all the
// highest ones are, and otherwise composed. Its source is the fringe of that fragment: words, and the gaps' labels.
import { Arena } from "../memory/arena";
import { RecordList } from "../memory/list";
import { Records, Span } from "../memory/span";
import { MAX_GAPS, MAX_SENTENCE_WORDS } from "../rules/rule";
import { NO_LABEL } from "../rules/span-labels";
import { Bitext, Token } from "./bitext";
import { Box } from "./box";
import { Draft, Occurrence } from "./draft";
import { linksStayWithin } from "./phrases";

/** By the number of gaps, the most source words that a rule with gaps may have. */
const MAX_WORDS_WITH_GAPS: StaticArray<i32> = [0, 4, 3, 0];
const MAX_TARGET_WORDS = 12;
/** Unlinked target words, such as particles, may join a rule from either side. */
const MAX_ATTACHED = 2;

/** The recipe holds the source spans of the node and its gaps, and how many target words are attached on each side. */
class Recipe {
  @inline static span(index: i32, start: i32, end: i32): u64 {
    return u64(start | (end << 7)) << u64(8 + 14 * index);
  }

  @inline static start(recipe: u64, index: i32): i32 {
    return i32(recipe >> u64(8 + 14 * index)) & 0x7f;
  }

  /** Zero for a gap that the rule lacks. */
  @inline static end(recipe: u64, index: i32): i32 {
    return i32(recipe >> u64(15 + 14 * index)) & 0x7f;
  }

  @inline static attached(before: i32, after: i32): u64 {
    return before | (after << 4);
  }

  @inline static before(recipe: u64): i32 {
    return i32(recipe) & 0xf;
  }

  @inline static after(recipe: u64): i32 {
    return (i32(recipe) >> 4) & 0xf;
  }
}

/** The source span with the least target span that holds its links, which is empty if it has none. */
function project(source: Records<Token>, start: i32, end: i32): u32 {
  let targetStart = MAX_SENTENCE_WORDS;
  let targetEnd = 0;
  for (let i = start; i < end; i++) {
    if (!source[i].linkCount) continue;
    targetStart = min<i32>(targetStart, source[i].firstLink);
    targetEnd = max<i32>(targetEnd, source[i].lastLink + 1);
  }
  return Box.of(start, end, min(targetStart, targetEnd), targetEnd);
}

@unmanaged
@final
export class TreeRules {
  private bitext: Bitext;
  private maxLength: i32;
  /** The frontier nodes of the current pair by start, then by end. */
  private frontier: Span<u32>;
  private firstAt: Span<i32>;
  private pair: i32;
  private node: u32;
  private found: RecordList<Occurrence>;

  static create(arena: Arena, bitext: Bitext, maxLength: i32): TreeRules {
    const rules = arena.make<TreeRules>();
    rules.bitext = bitext;
    rules.maxLength = maxLength;
    rules.frontier = arena.span<u32>((MAX_SENTENCE_WORDS * (MAX_SENTENCE_WORDS + 1)) / 2);
    rules.firstAt = arena.span<i32>(MAX_SENTENCE_WORDS + 1);
    return rules;
  }

  /** The rules of each frontier node share one count among them. */
  find(pair: i32, found: RecordList<Occurrence>): void {
    this.pair = pair;
    this.found = found;
    const nodes = this.findFrontier();
    for (let i = 0; i < nodes; i++) {
      const node = (this.node = this.frontier[i]);
      const first = found.length;
      this.cut(
        Box.sourceStart(node),
        Recipe.span(0, Box.sourceStart(node), Box.sourceEnd(node)),
        0,
        0,
        Box.targetLength(node),
      );
      for (let rule = first; rule < found.length; rule++) found[rule].weight = 1 / <f32>(found.length - first);
    }
  }

  private findFrontier(): i32 {
    const source = this.bitext.source.sentence(this.pair);
    const target = this.bitext.target.sentence(this.pair);
    const length = this.bitext.source.lengthOf(this.pair);
    let count = 0;
    for (let start = 0; start < length; start++) {
      for (let end = start + 1; end <= length; end++) {
        if (this.bitext.labels[this.pair].at(start, end) == NO_LABEL) continue;
        const box = project(source, start, end);
        const isFrontier =
          Box.targetLength(box) && linksStayWithin(target, Box.targetStart(box), Box.targetEnd(box), start, end);
        if (isFrontier) this.frontier[count++] = box;
      }
      this.firstAt[start + 1] = count;
    }
    return count;
  }

  /** Goes on through the node from `position`, keeping the word there or cutting out a node that starts there. */
  private cut(position: i32, recipe: u64, gaps: i32, words: i32, targetWords: i32): void {
    if (words > (gaps ? MAX_WORDS_WITH_GAPS[gaps] : this.maxLength)) return;
    const end = Box.sourceEnd(this.node);
    if (position == end) {
      if (targetWords <= MAX_TARGET_WORDS && (gaps != 1 || words)) this.attach(recipe, gaps);
      return;
    }
    this.cut(position + 1, recipe, gaps, words + 1, targetWords);
    for (let i = this.firstAt[position]; gaps < MAX_GAPS && i < this.firstAt[position + 1]; i++) {
      const gap = this.frontier[i];
      if (Box.sourceEnd(gap) > end) break;
      const withGap = recipe | Recipe.span(gaps + 1, position, Box.sourceEnd(gap));
      this.cut(Box.sourceEnd(gap), withGap, gaps + 1, words, targetWords - Box.targetLength(gap));
    }
  }

  private attach(recipe: u64, gaps: i32): void {
    const target = this.bitext.target.sentence(this.pair);
    const start = Box.targetStart(this.node);
    const end = Box.targetEnd(this.node);
    const most = gaps > 1 ? 0 : MAX_ATTACHED;
    let before = 0;
    let after = 0;
    while (before < most && start - before > 0 && !target[start - before - 1].linkCount) before++;
    while (after < most && end + after < this.bitext.target.lengthOf(this.pair) && !target[end + after].linkCount)
      after++;
    for (let i = 0; i <= before; i++) {
      for (let j = 0; j <= after; j++) Occurrence.add(this.found, this.pair, recipe | Recipe.attached(i, j), 1);
    }
  }
}

export function spellTreeRule(bitext: Bitext, occurrence: Occurrence, draft: Draft): void {
  const source = bitext.source.sentence(occurrence.pair);
  const target = bitext.target.sentence(occurrence.pair);
  const recipe = occurrence.recipe;
  const node = project(source, Recipe.start(recipe, 0), Recipe.end(recipe, 0));
  let gaps = 0;
  for (let i = Box.sourceStart(node); i < Box.sourceEnd(node); i++) {
    const gapEnd = gaps < MAX_GAPS && i == Recipe.start(recipe, gaps + 1) ? Recipe.end(recipe, gaps + 1) : 0;
    if (!gapEnd) {
      draft.addSourceWord(source[i], i);
      continue;
    }
    draft.addSourceSymbol(bitext.labels[occurrence.pair].at(i, gapEnd));
    draft.gaps[gaps++] = project(source, i, gapEnd);
    i = gapEnd - 1;
  }
  draft.addTarget(
    target,
    Box.targetStart(node) - Recipe.before(recipe),
    Box.targetEnd(node) + Recipe.after(recipe),
    gaps,
  );
}
