// Carries a passage's parts over to its translation, along the word alignment. Whatever the alignment says, each part
// comes out once and in its own parent, since the result is built from the passage's tree, not the model's text.
import { ANY_LETTER } from "../text/scripts.ts";
import type { TextRange } from "../translate/translation.ts";
import { isSpacer, type Passage, type Scope } from "./passage.ts";
import type { PlacedWord } from "./target-words.ts";
import type { Content, Part } from "./tree.ts";

/** What a word adds to a wrapper that takes it in. One aligned to its contents adds up to 1. */
const Gain = { foreignWord: -0.6, object: 100 };
/** How far to look for a word for a wrapper whose own words were dropped. */
const NEARBY = [0, -1, 1, -2, 2];
const STOP = /[.!?。．！？।]["”」』)）]?$/;

const overlaps = (a: TextRange, b: TextRange): boolean => a.start < b.end && b.start < a.end;

/** The contents of the translated passage. Each word and each space is a string of its own. */
export function project(passage: Passage, words: readonly PlacedWord[]): Content[] {
  return new Projection(passage, words).fill(passage.root, { start: 0, end: words.length });
}

class Projection {
  private anchors?: Int32Array;

  constructor(
    private readonly passage: Passage,
    private readonly words: readonly PlacedWord[],
  ) {}

  /** The contents of a scope that has been given a range of the words. */
  fill(scope: Scope, range: TextRange): Content[] {
    const { wrappers, insertions } = this.arrange(scope, range);
    const contents: Content[] = [];
    const missing = new Set(scope.objects);
    for (let index = range.start; index < range.end;) {
      const { gap, text, object } = this.words[index];
      const wrapper = wrappers.get(index);
      const end = wrapper?.end ?? index + 1;
      const inserted: Part[] = [];
      for (; index < end; index++) if (insertions.has(index)) inserted.push(...(insertions.get(index) as Part[]));
      const isShown = wrapper || !object || missing.delete(object);
      contents.push(...inserted.filter(({ clings }) => clings));
      if (gap && isShown && contents.length && !inserted.some(isSpacer)) contents.push(gap);
      for (const part of inserted) if (!part.clings) contents.push(part);
      if (isShown) contents.push(...(wrapper ? [wrapper.part] : (object?.contents ?? [text])));
    }
    for (const object of missing) contents.push(...(contents.length ? [" "] : []), ...object.contents);
    return contents.concat(insertions.get(range.end) ?? []);
  }

  /** By the index of a word: the wrapper that starts at it, and the wordless parts that come before it. */
  private arrange(scope: Scope, range: TextRange) {
    const wrappers = new Map<number, { part: Part; end: number }>();
    const insertions = new Map<number, Part[]>();
    const insert = (part: Part, position: number): void => {
      let index = position <= scope.start ? range.start : range.end;
      if (position > scope.start && position < scope.end) {
        index = part.clings ? this.after(position, range) : this.anchor(position, range);
      }
      if (!insertions.get(index)?.push(part)) insertions.set(index, [part]);
    };
    for (const { part, position } of scope.marks) insert(part, position);
    if (!scope.scopes.length) return { wrappers, insertions };

    const ranges = this.share(scope, range);
    for (const inner of scope.scopes) {
      const own = ranges.get(inner);
      const part = inner.part as Part;
      part.children = this.fill(inner, own ?? { start: 0, end: 0 });
      if (own) wrappers.set(own.start, { part, end: own.end });
      else insert(part, inner.start);
    }
    return { wrappers, insertions };
  }

  /** Shares out a scope's words among its wrappers. The shortest choose first, as they have the least to lose. */
  private share(scope: Scope, range: TextRange): Map<Scope, TextRange | undefined> {
    const ranges = new Map<Scope, TextRange | undefined>();
    const taken = new Set<number>();
    const isFree = (index: number): boolean => index >= range.start && index < range.end && !taken.has(index);
    const give = (inner: Scope, own?: TextRange): void => {
      ranges.set(inner, own);
      if (own) for (let index = own.start; index < own.end; index++) taken.add(index);
    };
    const hulls = [...this.hulls(scope.scopes, range)].sort(([, a], [, b]) => a.end - a.start - (b.end - b.start));
    for (const [inner, hull] of hulls) {
      const isWhole = inner.start === scope.start && inner.end === scope.end;
      give(inner, isWhole ? range : this.bestRange(inner, hull, isFree));
    }
    for (const inner of scope.scopes) {
      const own = ranges.get(inner);
      if (!own) give(inner, this.spareWord(this.anchor(inner.start, range), isFree));
      else if (this.isWholeSentences(inner)) give(inner, this.widen(own, isFree));
    }
    return ranges;
  }

  /** For each wrapper, the words from the first to the last that are aligned to it. */
  private hulls(scopes: readonly Scope[], range: TextRange): Map<Scope, TextRange> {
    const hulls = new Map<Scope, TextRange>();
    for (let index = range.start; index < range.end; index++) {
      for (const source of this.words[index].sources) {
        for (let at = firstEndingAfter(scopes, source.start); scopes[at]?.start < source.end; at++) {
          hulls.set(scopes[at], { start: hulls.get(scopes[at])?.start ?? index, end: index + 1 });
        }
      }
    }
    return hulls;
  }

  /** The run of free words with the greatest gain (Kadane's algorithm). */
  private bestRange(scope: Scope, hull: TextRange, isFree: (index: number) => boolean): TextRange | undefined {
    let best: TextRange | undefined;
    for (let index = hull.start, start = index, sum = 0, most = 0; index < hull.end; index++) {
      if (sum <= 0) [start, sum] = [index, 0];
      sum += isFree(index) ? gainOf(this.words[index], scope) : -Infinity;
      if (sum > most) [best, most] = [{ start, end: index + 1 }, sum];
    }
    return best;
  }

  /** An empty link could not be clicked, so it takes a word nearby: if it can, one that translates nothing else. */
  private spareWord(anchor: number, isFree: (index: number) => boolean): TextRange | undefined {
    const free = NEARBY.map((offset) => anchor + offset).filter(
      (index) => isFree(index) && ANY_LETTER.test(this.words[index].text),
    );
    const start = free.find((index) => !this.words[index].sources.length) ?? free.at(0);
    return start === undefined ? undefined : { start, end: start + 1 };
  }

  private isWholeSentences({ start, end }: Scope): boolean {
    return (start === 0 || this.endsSentence(start)) && this.endsSentence(end);
  }

  private endsSentence(position: number): boolean {
    return STOP.test(this.passage.text.slice(Math.max(0, position - 4), position).trimEnd());
  }

  /** Takes in the unaligned words, such as an article, as far as the ends of the sentences. */
  private widen({ start, end }: TextRange, isFree: (index: number) => boolean): TextRange {
    const isSpare = (index: number): boolean => isFree(index) && !this.words[index].sources.length;
    while (isSpare(start - 1) && !STOP.test(this.words[start - 1].text)) start--;
    while (isSpare(end) && !STOP.test(this.words[end - 1].text)) end++;
    return { start, end };
  }

  /** The place in `range` after the translation of the word, or of the sentence, that ends at a position. */
  private after(position: number, range: TextRange): number {
    const endsSentence = this.endsSentence(position);
    let index = this.anchor(Math.max(position - (endsSentence ? 2 : 1), 0), range);
    while (endsSentence && index < range.end && !STOP.test(this.words[index].text)) index++;
    return Math.min(index + 1, range.end);
  }

  /** The word in `range` that translates what stands at or next after a position in the passage. */
  private anchor(position: number, range: TextRange): number {
    if (!this.anchors) {
      const anchors = (this.anchors = new Int32Array(this.passage.text.length + 1).fill(-1));
      for (let index = this.words.length - 1; index >= 0; index--) {
        for (const { start, end } of this.words[index].sources) anchors.fill(index, start, end);
      }
      anchors[anchors.length - 1] = this.words.length;
      for (let at = anchors.length - 2; at >= 0; at--) if (anchors[at] < 0) anchors[at] = anchors[at + 1];
    }
    return Math.max(range.start, Math.min(this.anchors[position], range.end));
  }
}

function gainOf({ sources, object }: PlacedWord, scope: Scope): number {
  if (!sources.length) return 0;
  const share = sources.filter((source) => overlaps(source, scope)).length / sources.length;
  if (object) return share ? Gain.object : -Gain.object;
  return share || Gain.foreignWord;
}

function firstEndingAfter(ranges: readonly TextRange[], position: number): number {
  let [low, high] = [0, ranges.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ranges[middle].end > position) high = middle;
    else low = middle + 1;
  }
  return low;
}
