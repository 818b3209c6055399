import { Sequences } from "../../collections/sequences";
import { Arena } from "../../memory/arena";
import { List } from "../../memory/list";
import { SectionWriter } from "../../memory/section";
import { Model } from "../model";
import { Lexicon } from "../words";
import { Trainer } from "./parsing";
import { FOLDS, trainFold } from "./tagging";
import { Treebank } from "./treebank";

export function createLexicon(arena: Arena, words: List<u8>, traits: List<u32>): Lexicon {
  return Lexicon.create(arena, words, traits);
}

export function createTreebank(
  arena: Arena,
  text: List<u8>,
  derivations: Sequences<i32>,
  tagCount: i32,
  chains: Sequences<i32>,
  lexicon: Lexicon,
): Treebank {
  const model = arena.make<Model>();
  model.tagCount = tagCount;
  model.chains = chains;
  model.lexicon = lexicon;
  return Treebank.create(arena, model, text, derivations);
}

export function taggerCount(): i32 {
  return FOLDS + 1;
}

export function trainTagger(treebank: Treebank, _lane: i32, task: i32): void {
  trainFold(treebank, task);
}

export function createTrainer(arena: Arena, treebank: Treebank, batchSize: i32, lanes: i32): Trainer {
  return Trainer.create(arena, treebank, batchSize, lanes);
}

export function drawBatch(trainer: Trainer): void {
  trainer.drawBatch();
}

export function studySentence(trainer: Trainer, lane: i32, task: i32): void {
  trainer.study(lane, task);
}

export function applyBatch(trainer: Trainer): void {
  trainer.applyBatch();
}

export function finishTraining(arena: Arena, trainer: Trainer): List<u8> {
  trainer.perceptron.average();
  const writer = SectionWriter.create(arena);
  trainer.treebank.model.write(writer);
  return writer.bytes;
}
