import { Span } from "../memory/span";
import { Run } from "./run";

export enum OptionKind {
  Rule,
  /** Passes one source word through, for the host to spell. */
  Copy,
  /** Joins what rules have made. */
  Glue,
}

/** A rule made ready for search, with everything that does not depend on its context already scored. */
@unmanaged
@final
export class Option {
  /** The weighted features that have no state. */
  score: f32;
  /** `score` with the language model's opinion of the words on their own. */
  estimate: f32;
  /** The words before, between and after the gaps. */
  runs: Span<Run>;
  gaps: i32;
  kind: OptionKind;
  rule: i32;
  /** The target, as rules/rule.ts describes it. */
  symbols: Span<i32>;
  links: Span<i32>;
  length: i32;
  /** The links of the gaps in target order, two bits each. */
  gapLinks: i32;

  /** Which of the source's gaps fills the target's `gap`-th. */
  @inline gapOrder(gap: i32): i32 {
    return (this.gapLinks >> (2 * gap)) & 3;
  }
}
