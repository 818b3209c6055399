import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader } from "../memory/section";
import { Examples } from "./examples";
import { Lexicon } from "./lexicon";
import { Parser } from "./parser";
import { Tally, addLosses, rankWords } from "./ranks";
import { Trainer } from "./trainer";
import { Weights } from "./weights";

export function createExamples(
  arena: Arena,
  text: Sequences<i32>,
  tags: List<i32>,
  classes: List<i32>,
  links: Sequences<i32>,
): Examples {
  const examples = arena.make<Examples>();
  examples.text = text;
  examples.tags = tags;
  examples.classes = classes;
  examples.links = links;
  return examples;
}

export function createTrainer(
  arena: Arena,
  examples: Examples,
  seed: i32,
  maxPairs: i32,
  maxWords: i32,
  maxBytes: i32,
): Trainer {
  return Trainer.create(arena, examples, seed, maxPairs, maxWords, maxBytes);
}

export function batchCount(trainer: Trainer): i32 {
  return trainer.batches;
}

export function learnBatch(trainer: Trainer): void {
  trainer.learnBatch();
}

export function finishTraining(trainer: Trainer): List<u8> {
  return trainer.finish();
}

/** A parser for each lane, over one copy of the weights. */
export function readParsers(arena: Arena, section: List<u8>, lanes: i32): List<Parser> {
  const reader = SectionReader.create(arena, section);
  const lexicon = Lexicon.read(reader);
  const weights = Weights.read(reader);
  reader.require(lexicon.embeddings.columns == weights.width);
  const parsers = List.create<Parser>(arena);
  for (let lane = 0; lane < lanes; lane++) parsers.push(Parser.create(arena, lexicon, weights));
  return parsers;
}

export function usesTags(parsers: List<Parser>): bool {
  return parsers[0].lexicon.tagCount > 0;
}

/** Writes to `orders`, which is as long as the sentences' items. Each task is an equal share of the sentences. */
export function reorderSentences(
  parsers: List<Parser>,
  sentences: Sequences<i32>,
  tags: List<i32>,
  orders: List<i32>,
  tasks: i32,
  lane: i32,
  task: i32,
): void {
  const count = <i64>sentences.count;
  for (let i = <i32>((count * task) / tasks); i < <i32>((count * (task + 1)) / tasks); i++) {
    const start = sentences.starts[i];
    parsers[lane].reorder(sentences.at(i), tags.items.from(start), sentences.lengthOf(i), orders.items.from(start));
  }
}

/** The sums of `Tally` over all sentences. */
export function tallyLosses(arena: Arena, orders: Sequences<i32>, links: Sequences<i32>): List<f64> {
  const tallies = List.create<f64>(arena, Tally.Count);
  const scratch = Arena.create();
  for (let i = 0; i < orders.count; i++) {
    addLosses(rankWords(links.at(i), links.lengthOf(i), orders.lengthOf(i), scratch), orders.at(i), tallies, scratch);
    scratch.reset();
  }
  scratch.destroy();
  return tallies;
}
