// Collects the analysis of a sentence and the rules that fire on it, and writes them as indented text.
import type { Phrase } from "./analysis/phrases.ts";
import type { Span } from "./generation/structure.ts";

export class Explanation {
  private readonly tree: string[] = [];
  private readonly rules = new Set<string>();

  constructor(private readonly sentence: string) {}

  /** Adds a phrase and, below it, those that depend on it. */
  show(phrase: Phrase, depth = 1): void {
    const words = phrase.tokens.map((token) => (token.word || token.inside ? this.quote(token) : token.lemma));
    const marks = [
      ...phrase.particles.map((particle) => this.quote(particle)),
      ...phrase.endings.map((ending) => `${this.quote(ending)}:${ending.rule.name}`),
    ];
    const role = phrase.topic ? ", topic" : phrase.adnominal && phrase.kind !== "adnominal" ? ", adnominal" : "";
    this.tree.push(["  ".repeat(depth) + words.join("+"), `(${phrase.kind}${role})`, ...marks].join(" "));
    for (const dependent of phrase.dependents) this.show(dependent, depth + 1);
  }

  note(rule: string, span: Span, result: string): void {
    this.rules.add(`  ${rule}: ${this.quote(span)}${result && ` → ${result}`}`);
  }

  write(translation: string): string {
    return ["Analysis", ...this.tree, "Rules", ...this.rules, "Translation", `  ${translation}`].join("\n");
  }

  private quote({ start, end }: Span): string {
    return this.sentence.slice(start, end);
  }
}
