import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { GAP, SENTENCE_END, SENTENCE_START } from "../text/vocabulary";
import { Feature, Features } from "./features";
import { Edge } from "./hypergraph";
import { Derivation } from "./k-best";
import { OptionKind } from "./option";
import { WordOrder } from "./phrase/word-order";

/** Source start and end, target start and end, depth in the derivation, and the OptionKind. */
const STEP_FIELDS = 6;

/** The translations that one thread has made of a batch, flat for the host. Each has one entry in every list. */
@unmanaged
@final
export class Results {
  sentences: List<i32>;
  /** A word's id, or the complement of its source position if it is a copy. */
  words: Sequences<i32>;
  /** `source position << 16 | target position`, in target order. */
  links: Sequences<i32>;
  /** The options used, but for glue, each before those in its gaps. */
  steps: Sequences<i32>;
  /** The total score, then the value of each feature. */
  values: List<f32>;
  private features: Features;
  private isLattice: bool;
  /** Where the walk through a derivation has got to. */
  private state: i32;
  private previous: Edge | null;
  private sums: Span<f32>;

  static create(arena: Arena, features: Features, isLattice: bool): Results {
    const results = arena.make<Results>();
    results.sentences = List.create<i32>(arena);
    results.words = Sequences.create<i32>(arena);
    results.links = Sequences.create<i32>(arena);
    results.steps = Sequences.create<i32>(arena);
    results.values = List.create<f32>(arena);
    results.features = features;
    results.isLattice = isLattice;
    return results;
  }

  /** The search keeps only totals, so the features' values are worked out here, for the few derivations wanted. */
  add(sentence: i32, derivation: Derivation): void {
    const features = this.features;
    this.sentences.push(sentence);
    this.values.push(derivation.score);
    this.sums = this.values.extend(features.count);
    this.sums.clear(features.count);
    this.state = features.language.model.sentenceStart;
    this.previous = null;
    this.walk(derivation, 0);
    this.readWord(SENTENCE_END);
    this.words.close();
    this.links.close();
    this.steps.close();
  }

  @inline private get position(): i32 {
    return this.words.items.length - this.words.starts[this.words.count];
  }

  private readWord(word: i32): void {
    this.sums[Feature.LanguageModel] += this.features.language.score(this.state, word);
    this.state = this.features.language.state;
  }

  private walk(derivation: Derivation, depth: i32): void {
    const edge = derivation.edge;
    const option = edge.option;
    if (edge.continuesTail) this.walk(derivation.tail(option.gaps), depth);
    this.features.addValues(option, this.sums);
    if (this.isLattice) WordOrder.addValues(this.features.table, this.previous, edge, this.sums);
    this.previous = edge;

    if (option.kind == OptionKind.Glue) {
      this.writeTarget(derivation, depth - 1);
      return;
    }

    const steps = this.steps.items;
    const step = steps.length;
    const targetStart = this.position;
    steps.extend(STEP_FIELDS);
    if (option.kind == OptionKind.Copy) {
      for (let i = 0; i < option.length; i++) this.readWord(option.symbols[i]);
      this.links.items.push(((<i32>edge.start) << 16) | this.position);
      this.words.items.push(~(<i32>edge.start));
    } else {
      this.writeTarget(derivation, depth);
    }
    steps[step] = edge.start;
    steps[step + 1] = edge.end;
    steps[step + 2] = targetStart;
    steps[step + 3] = this.position;
    steps[step + 4] = depth;
    steps[step + 5] = option.kind;
  }

  private writeTarget(derivation: Derivation, depth: i32): void {
    const option = derivation.edge.option;
    for (let i = 0; i < option.length; i++) {
      const symbol = option.symbols[i];
      if (symbol == GAP) {
        this.walk(derivation.tail(option.links[i]), depth + 1);
      } else if (symbol != SENTENCE_START && symbol != SENTENCE_END) {
        this.readWord(symbol);
        this.writeLinks(derivation, option.links[i]);
        this.words.items.push(symbol);
      }
    }
  }

  /** The rule's source words are those of its span that lie in none of its gaps. */
  private writeLinks(derivation: Derivation, mask: u32): void {
    const edge = derivation.edge;
    let gap = 0;
    for (let source = <i32>edge.start; mask && source < <i32>edge.end;) {
      if (gap < edge.option.gaps && source == derivation.tail(gap).edge.start) {
        source = derivation.tail(gap++).edge.end;
        continue;
      }
      if (mask & 1) this.links.items.push((source << 16) | this.position);
      mask >>= 1;
      source++;
    }
  }
}
