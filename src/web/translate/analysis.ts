// What the page shows of a translation, worked out from its alignment and derivation.
import type { Tree } from "../../formats/tree-svg.ts";
import type { Step, TextRange, Translation, WordAlignment } from "../../index.ts";

/** A line of input and the translation that is shown for it. */
export interface Line {
  input: string;
  /** Where it starts in the whole text. */
  offset: number;
  translation: Translation;
}

/** Neighbouring words that one rule wrote or translated itself, not through a rule in its gaps. */
export interface Run extends TextRange {
  step: Step;
}

export interface Variant {
  text: string;
  /** The best translation that has it. */
  translation: Translation;
}

export function slice(text: string, { start, end }: TextRange): string {
  return text.slice(start, end);
}

export function overlaps(a: TextRange, b: TextRange): boolean {
  return a.start < b.end && b.start < a.end;
}

/** In reading order, each once. Several words may come from one character, as from "㍿". */
export function inOrder(ranges: readonly TextRange[]): TextRange[] {
  const sorted = ranges.filter(({ start, end }) => start < end).sort((a, b) => a.start - b.start);
  return sorted.filter(({ start }, index) => index === 0 || start >= sorted[index - 1].end);
}

/** Some words of a text, with an ellipsis for any between them. */
export function quote(text: string, ranges: readonly TextRange[]): string {
  const words = inOrder(ranges);
  const gapBefore = (index: number): string => text.slice(words[index - 1]?.end ?? words[0].start, words[index].start);
  return words.map((word, index) => (gapBefore(index).trim() ? " … " : gapBefore(index)) + slice(text, word)).join("");
}

/** The words of `translation` that translate any of `sources`. */
export function wordsFor({ alignment }: Translation, sources: readonly TextRange[]): WordAlignment[] {
  return alignment.filter((word) => word.sources.some((own) => sources.some((source) => overlaps(own, source))));
}

/** The different ways in which `translations` put some source words, in the order of the translations. */
export function variants(translations: readonly Translation[], sources: readonly TextRange[]): Variant[] {
  const found = new Map<string, Variant>();
  for (const translation of translations) {
    const targets = wordsFor(translation, sources).map(({ target }) => target);
    const text = quote(translation.text, targets);
    if (text && !found.has(text.toLowerCase())) found.set(text.toLowerCase(), { text, translation });
  }
  return [...found.values()];
}

/** The translation with at most `count` of its outermost rules: those around `word`, or else the first. */
export function excerpt(translation: Translation, count: number, word?: WordAlignment): Translation {
  const { derivation } = translation;
  const roots = derivation.flatMap(({ depth }, index) => (depth === 0 ? [index] : []));
  const pointed = roots.findIndex((index) => word && overlaps(derivation[index].target, word.target));
  const first = Math.max(Math.min(pointed - Math.floor(count / 2), roots.length - count), 0);
  return { ...translation, derivation: derivation.slice(roots[first], roots[first + count]) };
}

/** Both sides of a translation, cut wherever the rule changes. */
export function runsOf({ derivation, alignment }: Translation): { source: Run[]; target: Run[] } {
  // Steps are in pre-order, so the last one that covers a word is the deepest.
  const owners = new Map(derivation.flatMap((step) => step.sources.map(({ start }) => [start, step])));
  const sources = inOrder(derivation.flatMap((step) => step.sources));
  const targets = inOrder(alignment.map(({ target }) => target));
  return {
    source: joinRuns(sources, ({ start }) => owners.get(start)),
    target: joinRuns(targets, (word) => derivation.findLast(({ target }) => overlaps(target, word))),
  };
}

function joinRuns(words: TextRange[], ownerOf: (word: TextRange) => Step | undefined): Run[] {
  const runs: Run[] = [];
  for (const word of words) {
    const [step, last] = [ownerOf(word), runs.at(-1)];
    if (last && last.step === step) last.end = word.end;
    else if (step) runs.push({ ...word, step });
  }
  return runs;
}

/** Each rule is labelled with its own source words. Below it are its target words and the rules in its gaps. */
export function ruleTree(input: string, translation: Translation): Tree {
  type Node = { label: string; start: number; children: Node[] };
  const runs = runsOf(translation);
  const own = (side: Run[], step: Step): Run[] => side.filter((run) => run.step === step);
  const path: Node[] = [{ label: "•", start: 0, children: [] }];
  const nodes = translation.derivation.map((step) => {
    const label = quote(input, own(runs.source, step)) || "•";
    const children = own(runs.target, step).map((run) => ({
      label: slice(translation.text, run),
      start: run.start,
      children: [],
    }));
    const node: Node = { label, start: step.target.start, children };
    path[step.depth].children.push(node);
    return (path[step.depth + 1] = node);
  });
  for (const { children, start } of [path[0], ...nodes]) {
    if (children.length === 0) children.push({ label: "∅", start, children: [] });
    children.sort((a, b) => a.start - b.start);
  }
  return path[0].children.length === 1 ? path[0].children[0] : path[0];
}
