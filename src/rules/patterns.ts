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

/** Copies of the rules that all have the same fields, which the JavaScript engine reads several times faster. */
function ofOneShape<Rule>(rules: readonly Rule[]): Rule[] {
  if (typeof rules[0] !== "object") return [...rules];
  const fields = [...new Set(rules.flatMap((rule) => Object.keys(rule as object)))] as (keyof Rule)[];
  return rules.map((rule) => {
    const copy = {} as Rule;
    for (const field of fields) copy[field] = rule[field];
    return copy;
  });
}

/** A trie over code units. */
interface Node<Rule> {
  rules: [pattern: string, rule: Rule][];
  next: Map<number, Node<Rule>>;
}

const createNode = <Rule>(): Node<Rule> => ({ rules: [], next: new Map() });

/** Spaces in a pattern are for the reader: it matches however the segmenter has cut the same words. */
export class PatternTable<Rule> {
  private readonly root = createNode<Rule>();

  constructor(table: readonly (readonly [pattern: string, rule: Rule])[]) {
    const rules = ofOneShape(table.map(([, rule]) => rule));
    table.forEach(([pattern], index) => {
      for (const spelling of expand(pattern)) {
        let node = this.root;
        for (let i = 0; i < spelling.length; i++) {
          const next = node.next.get(spelling.charCodeAt(i)) ?? createNode<Rule>();
          node.next.set(spelling.charCodeAt(i), next);
          node = next;
        }
        node.rules.push([pattern, rules[index]]);
      }
    });
  }

  /** The longest match at `from` that `allows` accepts. Of equal ones, the first in the table wins. */
  match(
    tokens: readonly Token[],
    from: number,
    allows: (rule: Rule, next: number) => boolean,
  ): Found<Rule> | undefined {
    let found: Found<Rule> | undefined;
    let node: Node<Rule> | undefined = this.root;
    for (let at = from; node && at < tokens.length; at++) {
      const { lemma, end } = tokens[at];
      for (let i = 0; node && i < lemma.length; i++) node = node.next.get(lemma.charCodeAt(i));
      const entry = node?.rules.find(([, rule]) => allows(rule, at + 1));
      if (entry) found = { rule: entry[1], pattern: entry[0], start: tokens[from].start, end, next: at + 1 };
    }
    return found;
  }
}

/** A table of single words, in which spaces part the spellings that share an entry. */
export function wordTable<Value>(table: Record<string, Value>): ReadonlyMap<string, Value> {
  const values = ofOneShape(Object.values(table));
  return new Map(Object.keys(table).flatMap((words, index) => words.split(" ").map((word) => [word, values[index]])));
}

export function wordSet(...lines: string[]): ReadonlySet<string> {
  return new Set(lines.flatMap((line) => line.split(" ")));
}
