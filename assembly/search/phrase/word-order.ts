// The features that judge the order of phrases: distortion and lexicalized reordering, both as Moses defines them.
import { Span } from "../../memory/span";
import { Orientation } from "../../rules/rule";
import { RuleTable } from "../../rules/rule-table";
import { Feature } from "../features";
import { Edge } from "../hypergraph";
import { Option, OptionKind } from "../option";

export class WordOrder {
  /** Ends are exclusive. Before the first phrase, `previousStart` is −1 and `previousEnd` is 0. */
  @inline static orientation(previousStart: i32, previousEnd: i32, start: i32, end: i32): Orientation {
    return start == previousEnd
      ? Orientation.Monotone
      : end == previousStart
        ? Orientation.Swap
        : Orientation.Discontinuous;
  }

  @inline static distortion(previousEnd: i32, start: i32): f32 {
    return -(<f32>abs(start - previousEnd));
  }

  @inline static hasOrientations(table: RuleTable, option: Option): bool {
    return table.hasOrientations && option.kind == OptionKind.Rule;
  }

  /** Adds the values that come of taking `edge` after `previous`. */
  static addValues(table: RuleTable, previous: Edge | null, edge: Edge, values: Span<f32>): void {
    const previousEnd = previous ? <i32>previous.end : 0;
    const orientation = WordOrder.orientation(previous ? <i32>previous.start : -1, previousEnd, edge.start, edge.end);
    values[Feature.Distortion] += WordOrder.distortion(previousEnd, edge.start);
    if (WordOrder.hasOrientations(table, edge.option)) {
      values[Feature.ToPrevious + orientation] += table.orientationsToPrevious(edge.option.rule)[orientation];
    }
    if (previous && WordOrder.hasOrientations(table, previous.option)) {
      values[Feature.ToNext + orientation] += table.orientationsToNext(previous.option.rule)[orientation];
    }
  }
}
