import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader } from "../memory/section";
import { Span } from "../memory/span";
import { Model } from "./model";
import { Search } from "./search";
import { Tagger } from "./tagger";
import { Sentence } from "./words";

const BEAM_WIDTH = 8;
const BEAM_THRESHOLD = 700;
const SENTENCES_PER_TASK = 16;

/** What one thread needs. */
@unmanaged
class Lane {
  tagger: Tagger;
  search: Search;
  /** Holds the trees of one batch. */
  output: Arena;
}

@unmanaged
class Parser {
  model: Model;
  lanes: List<Lane>;
  lines: List<Span<u8>>;
  trees: List<List<i32>>;
}

export function readParser(arena: Arena, section: List<u8>, labelCount: i32, lanes: i32): Parser {
  const parser = arena.make<Parser>();
  const model = (parser.model = Model.read(SectionReader.create(arena, section), labelCount));
  parser.lanes = List.create<Lane>(arena);
  for (let i = 0; i < lanes; i++) {
    // An arena of its own keeps what a lane writes off the cache lines of the others.
    const own = Arena.create();
    const lane = own.make<Lane>();
    lane.tagger = Tagger.create(own, model.taggerWeights, model.tagCount);
    lane.search = Search.create(own, model, BEAM_WIDTH, BEAM_THRESHOLD);
    lane.output = Arena.create();
    parser.lanes.push(lane);
  }
  return parser;
}

/** Takes the sentences to parse, and returns the number of tasks. */
export function beginBatch(arena: Arena, parser: Parser, text: List<u8>): i32 {
  for (let i = 0; i < parser.lanes.length; i++) parser.lanes[i].output.reset();
  parser.lines = Sentence.split(arena, text);
  parser.trees = List.create<List<i32>>(arena, parser.lines.length);
  return (parser.lines.length + SENTENCES_PER_TASK - 1) / SENTENCES_PER_TASK;
}

export function parseBatch(parser: Parser, lane: i32, task: i32): void {
  const own = parser.lanes[lane];
  const end = min((task + 1) * SENTENCES_PER_TASK, parser.lines.length);
  for (let i = task * SENTENCES_PER_TASK; i < end; i++) {
    own.search.arena.reset();
    const sentence = Sentence.read(own.search.arena, parser.lines[i], parser.model.lexicon);
    own.tagger.tag(sentence);
    parser.trees[i] = List.create<i32>(own.output);
    own.search.parse(sentence, parser.trees[i]);
  }
}

export function batchTrees(arena: Arena, parser: Parser): Sequences<i32> {
  const trees = Sequences.create<i32>(arena);
  for (let i = 0; i < parser.trees.length; i++) trees.add(parser.trees[i].items, parser.trees[i].length);
  return trees;
}
