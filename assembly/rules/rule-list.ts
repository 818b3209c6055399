import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { ORIENTATIONS } from "./rule";

/** Rules as plain columns: the form that they have on their way into or out of a RuleTable. */
@unmanaged
@final
export class RuleList {
  sources: Sequences<i32>;
  targets: Sequences<i32>;
  /** One per item of `targets`. */
  links: List<i32>;
  /** `scoreCount` natural logarithms or other feature values per rule. */
  scores: List<f32>;
  /** Per rule, the log probability of each orientation to the previous phrase, then to the next. May be empty. */
  orientations: List<f32>;
  /** How often each rule was seen. */
  counts: List<f32>;
  /** When a table must shrink, the least useful rules go first. */
  usefulness: List<f32>;
  scoreCount: i32;

  static create(arena: Arena, scoreCount: i32): RuleList {
    const rules = arena.make<RuleList>();
    rules.sources = Sequences.create<i32>(arena);
    rules.targets = Sequences.create<i32>(arena);
    rules.links = List.create<i32>(arena);
    rules.scores = List.create<f32>(arena);
    rules.orientations = List.create<f32>(arena);
    rules.counts = List.create<f32>(arena);
    rules.usefulness = List.create<f32>(arena);
    rules.scoreCount = scoreCount;
    return rules;
  }

  @inline get length(): i32 {
    return this.sources.count;
  }

  @inline linksOf(rule: i32): Span<i32> {
    return this.links.items.from(this.targets.starts[rule]);
  }

  /** Makes room for some lists and `spare` rules of one word, since growing would need the memory twice over. */
  reserveFor(lists: Span<RuleList>, count: i32, spare: i32): void {
    let rules = spare;
    let sourceSymbols = spare;
    let targetSymbols = spare;
    let hasOrientations = false;
    for (let i = 0; i < count; i++) {
      rules += lists[i].length;
      sourceSymbols += lists[i].sources.items.length;
      targetSymbols += lists[i].links.length;
      if (lists[i].orientations.length) hasOrientations = true;
    }
    this.sources.starts.reserve(rules);
    this.sources.items.reserve(sourceSymbols);
    this.targets.starts.reserve(rules);
    this.targets.items.reserve(targetSymbols);
    this.links.reserve(targetSymbols);
    this.scores.reserve(rules * this.scoreCount);
    if (hasOrientations) this.orientations.reserve(rules * 2 * ORIENTATIONS);
    this.counts.reserve(rules);
    this.usefulness.reserve(rules);
  }

  addAll(other: RuleList): void {
    this.sources.addAll(other.sources);
    this.targets.addAll(other.targets);
    this.links.append(other.links.items, other.links.length);
    this.scores.append(other.scores.items, other.scores.length);
    this.orientations.append(other.orientations.items, other.orientations.length);
    this.counts.append(other.counts.items, other.length);
    this.usefulness.append(other.usefulness.items, other.length);
  }
}
