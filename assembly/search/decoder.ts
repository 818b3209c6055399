import { Sequences } from "../collections/sequences";
import { LanguageModel } from "../lm/model";
import { Arena } from "../memory/arena";
import { Fault, fail } from "../memory/host";
import { List } from "../memory/list";
import { Grammar, MAX_SENTENCE_WORDS } from "../rules/rule";
import { RuleTable } from "../rules/rule-table";
import { SpanLabels } from "../rules/span-labels";
import { ChartSearch } from "./chart/chart-search";
import { Features } from "./features";
import { Node } from "./hypergraph";
import { kthBest } from "./k-best";
import { OptionStore } from "./option-store";
import { BeamSearch } from "./phrase/beam-search";
import { Results } from "./results";
import { Sentence } from "./sentence";

/** What one thread needs to translate. The model itself is shared and never written to. */
@unmanaged
class Lane {
  features: Features;
  store: OptionStore;
  sentenceArena: Arena;
  batchArena: Arena;
  results: Results;
}

/** Translates batches of sentences: builds each one's graph, and reads the best derivations off it. */
@unmanaged
@final
export class Decoder {
  private lanes: List<Lane>;
  private grammar: Grammar;
  /** The distortion limit, or the most words that a rule with gaps may span. */
  private reach: i32;
  private sentences: Sequences<i32>;
  private copies: Sequences<i32>;
  private trees: Sequences<i32>;
  private beam: i32;
  private count: i32;

  static create(
    arena: Arena,
    table: RuleTable,
    model: LanguageModel,
    grammar: Grammar,
    reach: i32,
    tableLimit: i32,
    lanes: i32,
  ): Decoder {
    const decoder = arena.make<Decoder>();
    decoder.reach = min<u32>(reach, MAX_SENTENCE_WORDS);
    decoder.grammar = grammar;
    decoder.lanes = List.create<Lane>(arena);
    for (let i = 0; i < lanes; i++) {
      const lane = arena.make<Lane>();
      lane.features = Features.create(arena, table, model);
      lane.store = OptionStore.create(arena, lane.features, max(tableLimit, 1));
      lane.sentenceArena = Arena.create();
      lane.batchArena = Arena.create();
      decoder.lanes.push(lane);
    }
    return decoder;
  }

  setWeights(weights: List<f32>): void {
    for (let i = 0; i < this.lanes.length; i++) {
      const lane = this.lanes[i];
      if (weights.length != lane.features.count) fail(Fault.DamagedSection);
      lane.features.weights.copyFrom(weights.items, weights.length);
      lane.store.clear();
    }
  }

  /** Each sentence has from 1 to MAX_SENTENCE_WORDS words, and will get up to `count` translations. */
  beginBatch(sentences: Sequences<i32>, copies: Sequences<i32>, trees: Sequences<i32>, beam: i32, count: i32): void {
    this.sentences = sentences;
    this.copies = copies;
    this.trees = trees;
    this.beam = beam;
    this.count = count;
    for (let i = 0; i < this.lanes.length; i++) {
      const lane = this.lanes[i];
      lane.batchArena.reset();
      lane.results = Results.create(lane.batchArena, lane.features, this.grammar <= Grammar.Phrase);
    }
  }

  translate(laneIndex: i32, index: i32): void {
    const lane = this.lanes[laneIndex];
    const arena = lane.sentenceArena;
    arena.reset();
    lane.store.trim();
    const sentence = arena.make<Sentence>();
    sentence.arena = arena;
    sentence.words = this.sentences.at(index);
    sentence.length = this.sentences.lengthOf(index);
    sentence.copies = this.copies;
    sentence.firstCopy = this.sentences.starts[index];
    sentence.beam = this.beam;
    sentence.keepsAlternatives = this.count > 1;
    assert(sentence.length > 0 && sentence.length <= MAX_SENTENCE_WORDS);

    const goal = this.search(lane, sentence, index);
    for (let k = 0; k < this.count; k++) {
      const derivation = kthBest(arena, goal, k);
      if (!derivation) break;
      lane.results.add(index, derivation);
    }
  }

  resultsOf(lane: i32): Results {
    return this.lanes[lane].results;
  }

  private search(lane: Lane, sentence: Sentence, index: i32): Node {
    if (this.grammar <= Grammar.Phrase) return BeamSearch.run(sentence, lane.features, lane.store, this.reach);
    const labels =
      this.grammar == Grammar.Tree ? SpanLabels.ofTree(sentence.arena, sentence.length, this.trees, index) : null;
    return ChartSearch.run(sentence, lane.features, lane.store, this.reach, labels);
  }
}
