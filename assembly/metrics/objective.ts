import { Arena } from "../memory/arena";
import { List, RecordList } from "../memory/list";
import { Span } from "../memory/span";
import { Metric, corpusScore, isErrorRate, isSentenceMean, widthOf } from "./formulas";

@unmanaged
class Term {
  weight: f64;
  metric: Metric;
  /** Where its statistics start among the sentence's. */
  offset: i32;
}

/** What tuning maximises: a weighted mean of metrics, each put on a scale where 100 is perfect. */
@unmanaged
@final
export class Objective {
  /** Statistics per sentence. */
  width: i32;
  private terms: RecordList<Term>;

  /** `description` is pairs of a Metric and its weight, as src/evaluate/objective.ts writes them. */
  static create(arena: Arena, description: List<f64>): Objective {
    const objective = arena.make<Objective>();
    objective.terms = RecordList.create<Term>(arena);
    for (let i = 0; i < description.length; i += 2) {
      const term = objective.terms.add();
      term.metric = <i32>description[i];
      term.weight = description[i + 1];
      term.offset = objective.width;
      objective.width += widthOf(term.metric);
    }
    return objective;
  }

  /** The score of statistics summed over sentences. Higher is better, and it is never NaN. */
  score(totals: Span<f64>): f64 {
    let sum: f64 = 0;
    for (let i = 0; i < this.terms.length; i++) {
      const term = this.terms[i];
      const score = corpusScore(term.metric, totals.from(term.offset));
      sum += term.weight * (isErrorRate(term.metric) ? 100 - score : isSentenceMean(term.metric) ? 100 * score : score);
    }
    return sum;
  }
}
