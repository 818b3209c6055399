import { ABSENT } from "../../collections/int-map";
import { List, RecordList } from "../../memory/list";
import { Span } from "../../memory/span";
import { MAX_GAPS } from "../../rules/rule";
import { ROOT } from "../../rules/rule-table";
import { NO_LABEL, SpanLabels } from "../../rules/span-labels";
import { GAP, SENTENCE_END, SENTENCE_START } from "../../text/vocabulary";
import { Features } from "../features";
import { Edge, Node } from "../hypergraph";
import { Option, OptionKind } from "../option";
import { OptionStore, Options } from "../option-store";
import { Run } from "../run";
import { Sentence } from "../sentence";
import { Cell, CubePruner, Item } from "./cube-pruner";

const START: StaticArray<i32> = [SENTENCE_START];
const JOIN: StaticArray<i32> = [GAP, GAP];
const FINISH: StaticArray<i32> = [GAP, SENTENCE_END];

/** The beginning of a rule's source, matched from the current start up to `end`. */
@unmanaged
class Match {
  node: i32;
  end: i32;
  /** The cells that its gaps have taken. */
  cells: Span<Cell>;
  arity: i32;
}

/**
 * Bottom-up chart decoding for rules with gaps (Chiang 2007). Starts go from right to left, so only one start's partial
 * matches are ever kept (Sennrich 2014). With a tree, rules fit only its constituents, and gaps match by label.
 */
@unmanaged
@final
export class ChartSearch {
  private sentence: Sentence;
  private features: Features;
  private store: OptionStore;
  private labels: SpanLabels | null;
  private pruner: CubePruner;
  private cells: Span<Cell | null>;
  /** For each span, the best score of its items, or of those of its parts side by side. */
  private bestScores: Span<f32>;
  private matches: RecordList<Match>;
  /** Two gaps side by side: in order, and in either order. */
  private join: Options;
  private backoff: Options;

  /** Returns the node of all complete translations. The sentence must not be empty. */
  static run(
    sentence: Sentence,
    features: Features,
    store: OptionStore,
    maxSpan: i32,
    labels: SpanLabels | null,
  ): Node {
    const arena = sentence.arena;
    const search = arena.make<ChartSearch>();
    search.sentence = sentence;
    search.features = features;
    search.store = store;
    search.labels = labels;
    search.pruner = CubePruner.create(sentence, features);
    search.cells = arena.span<Cell | null>(sentence.length * sentence.length);
    search.bestScores = arena.span<f32>(sentence.length * sentence.length);
    search.matches = RecordList.create<Match>(arena);
    search.join = Options.only(arena, search.glue(JOIN));
    if (labels) search.backoff = search.eitherOrder();
    for (let start = sentence.length - 1; start >= 0; start--) {
      search.matches.clear();
      search.addMatch(ROOT, start, arena.span<Cell>(0), 0);
      for (let end = start + 1; end <= min(start + max(maxSpan, 1), sentence.length); end++) search.fill(start, end);
    }
    return search.glueSentence();
  }

  @inline private cellAt(start: i32, end: i32): Cell | null {
    return this.cells[this.place(start, end)];
  }

  @inline private place(start: i32, end: i32): i32 {
    return start * this.sentence.length + end - 1;
  }

  private bestOfParts(start: i32, end: i32): f32 {
    let best: f32 = -Infinity;
    for (let middle = start + 1; middle < end; middle++) {
      best = max(best, this.bestScores[this.place(start, middle)] + this.bestScores[this.place(middle, end)]);
    }
    return best;
  }

  /** The symbol of a gap over this span. */
  @inline private labelOf(start: i32, end: i32): i32 {
    const labels = this.labels;
    return labels ? labels.at(start, end) : GAP;
  }

  private fill(start: i32, end: i32): void {
    const table = this.features.table;
    const matches = this.matches;
    const first = matches.length;
    for (let i = 0; i < first; i++) {
      if (matches[i].end == end - 1)
        this.addMatch(
          table.child(matches[i].node, this.sentence.words[end - 1]),
          end,
          matches[i].cells,
          matches[i].arity,
        );
      if (i > 0) this.extendByGap(i, end);
    }
    const rival = (this.bestScores[this.place(start, end)] = this.bestOfParts(start, end));
    if (this.labelOf(start, end) == NO_LABEL && end > start + 1) return;

    for (let i = first; i < matches.length; i++) {
      const match = matches[i];
      if (table.hasRules(match.node)) this.pruner.addCube(this.store.at(match.node), match.cells, match.arity);
    }
    if (end == start + 1 && this.pruner.isEmpty)
      this.pruner.addCube(this.sentence.copyOptions(this.features, start), matches[0].cells, 0);
    if (this.labels) this.backOff(start, end);
    if (this.pruner.isEmpty) return;
    // A tree needs every constituent, however poor.
    const cell = this.pruner.fill(start, end, this.labels ? -Infinity : rival);
    if (!cell.length) return;
    this.cells[this.place(start, end)] = cell;
    this.bestScores[this.place(start, end)] = max(rival, cell[0].score);
    this.extendByGap(0, end);
  }

  private addMatch(node: i32, end: i32, cells: Span<Cell>, arity: i32): void {
    if (node == ABSENT) return;
    const match = this.matches.add();
    match.node = node;
    match.end = end;
    match.cells = cells;
    match.arity = arity;
  }

  private extendByGap(index: i32, end: i32): void {
    const match = this.matches[index];
    const cell = this.cellAt(match.end, end);
    if (!cell || match.arity == MAX_GAPS) return;
    const node = this.features.table.child(match.node, this.labelOf(match.end, end));
    if (node == ABSENT) return;
    const cells = this.sentence.arena.unclearedSpan<Cell>(match.arity + 1);
    for (let i = 0; i < match.arity; i++) cells[i] = match.cells[i];
    cells[match.arity] = cell;
    this.addMatch(node, end, cells, match.arity + 1);
  }

  /** Whether or not a rule fits a constituent, its two halves may be joined in either order, at the price of glue. */
  private backOff(start: i32, end: i32): void {
    for (let middle = start + 1; middle < end; middle++) {
      this.addPair(this.backoff, this.cellAt(start, middle), this.cellAt(middle, end));
    }
  }

  private addPair(options: Options, left: Cell | null, right: Cell | null): void {
    if (!left || !right) return;
    const cells = this.sentence.arena.unclearedSpan<Cell>(2);
    cells[0] = left;
    cells[1] = right;
    this.pruner.addCube(options, cells, 2);
  }

  /** Moses's glue rules: S → <s>, S → S X and S → S </s>. */
  private glueSentence(): Node {
    const length = this.sentence.length;
    const prefixes = this.sentence.arena.span<Cell>(length + 1);
    prefixes[0] = this.startCell();
    for (let end = 1; end <= length; end++) {
      for (let middle = 0; middle < end; middle++) this.addPair(this.join, prefixes[middle], this.cellAt(middle, end));
      prefixes[end] = this.pruner.fill(0, end);
    }
    this.pruner.addCube(Options.only(this.sentence.arena, this.glue(FINISH)), prefixes.from(length), 1);
    return this.pruner.fill(0, length)[0];
  }

  private startCell(): Cell {
    const arena = this.sentence.arena;
    const option = this.glue(START);
    const item = arena.make<Item>();
    item.run = Run.create(arena, 0);
    item.run.sealed = true;
    item.run.state = this.features.language.model.sentenceStart;
    item.addEdge(Edge.create(arena, option, option.score, 0, 0, 0), option.score, false);
    const cell = List.create<Item>(arena);
    cell.push(item);
    return cell;
  }

  private glue(symbols: StaticArray<i32>, swapped: bool = false): Option {
    return this.features.builtInOption(
      this.sentence.arena,
      OptionKind.Glue,
      changetype<Span<i32>>(symbols),
      symbols.length,
      swapped,
    );
  }

  private eitherOrder(): Options {
    const options = Options.create(this.sentence.arena, 2);
    for (let swapped = 0; swapped < 2; swapped++) {
      const option = this.glue(JOIN, bool(swapped));
      options.add(option.estimate, option.rule, option);
    }
    return options;
  }
}
