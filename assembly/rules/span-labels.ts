import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { Span } from "../memory/span";

export const NO_LABEL = 0;
const NODE_FIELDS = 3;

/**
 * A parse tree as the label of each span that is a constituent, in every binarization at once: any run of siblings
 * counts too (Wang, Knight and Marcu 2007). Of a unary chain only the top is kept.
 */
@unmanaged
@final
export class SpanLabels {
  private labels: Span<i32>;

  /**
   * A tree is triples of a label, a start and an end, in post-order. A label is an even symbol that no word has; the
   * symbol after it stands for a run of that node's children.
   */
  static ofTree(arena: Arena, length: i32, trees: Sequences<i32>, index: i32): SpanLabels {
    const spans = arena.make<SpanLabels>();
    spans.labels = arena.span<i32>(SpanLabels.place(0, length + 1));
    const tree = trees.at(index);
    for (let node = 0; node < trees.lengthOf(index); node += NODE_FIELDS) {
      const start = tree[node + 1];
      const end = tree[node + 2];
      for (let left = start; left < end; left = spans.childEnd(left, end)) {
        spans.labelRuns(left, spans.childEnd(left, end), end, tree[node] + 1);
      }
      spans.labels[SpanLabels.place(start, end)] = tree[node];
    }
    return spans;
  }

  /** NO_LABEL for a span that crosses a bracket. */
  @inline at(start: i32, end: i32): i32 {
    return this.labels[SpanLabels.place(start, end)];
  }

  @inline private static place(start: i32, end: i32): i32 {
    return ((end * (end - 1)) >> 1) + start;
  }

  /** The end of the longest node so far that starts at `start`. Labels of nodes are even, and those of runs odd. */
  private childEnd(start: i32, limit: i32): i32 {
    let end = limit;
    while (end > start + 1 && (this.at(start, end) == NO_LABEL || this.at(start, end) & 1)) end--;
    return end;
  }

  private labelRuns(start: i32, firstEnd: i32, limit: i32, label: i32): void {
    for (let end = firstEnd; end < limit;) {
      end = this.childEnd(end, limit);
      this.labels[SpanLabels.place(start, end)] = label;
    }
  }
}
