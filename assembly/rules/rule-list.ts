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

  @inline scoresOf(rule: i32): Span<f32> {
    return this.scores.items.from(rule * this.scoreCount);
  }

  @inline orientationsOf(rule: i32): Span<f32> {
    return this.orientations.items.from(rule * 2 * ORIENTATIONS);
  }

  addCopy(other: RuleList, rule: i32): void {
    this.sources.add(other.sources.at(rule), other.sources.lengthOf(rule));
    this.targets.add(other.targets.at(rule), other.targets.lengthOf(rule));
    this.links.append(other.linksOf(rule), other.targets.lengthOf(rule));
    this.scores.append(other.scoresOf(rule), this.scoreCount);
    if (other.orientations.length) this.orientations.append(other.orientationsOf(rule), 2 * ORIENTATIONS);
    this.counts.push(other.counts[rule]);
    this.usefulness.push(other.usefulness[rule]);
  }

  addAll(other: RuleList): void {
    for (let rule = 0; rule < other.length; rule++) this.addCopy(other, rule);
  }
}
