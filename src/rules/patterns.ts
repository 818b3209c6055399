// Tables whose keys are sequences of dictionary forms: "て は いける|なる ない", where | is "or" and ? is "optional".
import type { Token } from "./analysis/tokens.ts";

/** A rule, and the stretch of the sentence that it was found at. */
export interface Found<Rule> {
  rule: Rule;
  pattern: string;
  start: number;
  end: number;
  /** The position of the next token. */
  next: number;
}

function expand(pattern: string): string[] {
  let spellings = [""];
  for (const element of pattern.split(" ")) {
    const choices = element.endsWith("?") ? ["", ...element.slice(0, -1).split("|")] : element.split("|");
    spellings = spellings.flatMap((start) => choices.map((choice) => start + choice));
  }
  return spellings;
}

/** Spaces in a pattern are for the reader: it matches however the segmenter has cut the same words. */
export class PatternTable<Rule> {
  private readonly rules = new Map<string, [pattern: string, rule: Rule][]>();
  private readonly prefixes = new Set<string>();

  constructor(table: readonly (readonly [pattern: string, rule: Rule])[]) {
    for (const [pattern, rule] of table) {
      for (const spelling of expand(pattern)) {
        this.rules.set(spelling, [...(this.rules.get(spelling) ?? []), [pattern, rule]]);
        for (let length = spelling.length; length > 0; length--) this.prefixes.add(spelling.slice(0, length));
      }
    }
  }

  /** The longest match at `from` that `allows` accepts. Of equal ones, the first in the table wins. */
  match(
    tokens: readonly Token[],
    from: number,
    allows: (rule: Rule, next: number) => boolean,
  ): Found<Rule> | undefined {
    let found: Found<Rule> | undefined;
    let spelling = "";
    for (let at = from; at < tokens.length && this.prefixes.has((spelling += tokens[at].lemma)); at++) {
      const entry = this.rules.get(spelling)?.find(([, rule]) => allows(rule, at + 1));
      if (entry)
        found = { pattern: entry[0], rule: entry[1], start: tokens[from].start, end: tokens[at].end, next: at + 1 };
    }
    return found;
  }
}

/** A table of single words, in which spaces part the spellings that share an entry. */
export function wordTable<Value>(table: Record<string, Value>): ReadonlyMap<string, Value> {
  return new Map(Object.entries(table).flatMap(([words, value]) => words.split(" ").map((word) => [word, value])));
}

export function wordSet(...lines: string[]): ReadonlySet<string> {
  return new Set(lines.flatMap((line) => line.split(" ")));
}
