import { Sequences } from "../collections/sequences";
import { LanguageModel } from "../lm/model";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader } from "../memory/section";
import { Grammar } from "../rules/rule";
import { RuleTable } from "../rules/rule-table";
import { Decoder } from "./decoder";
import { Results } from "./results";

export function createDecoder(
  arena: Arena,
  rules: List<u8>,
  languageModel: List<u8>,
  grammar: Grammar,
  reach: i32,
  tableLimit: i32,
  lanes: i32,
): Decoder {
  const table = RuleTable.read(SectionReader.create(arena, rules));
  const model = LanguageModel.read(SectionReader.create(arena, languageModel));
  return Decoder.create(arena, table, model, grammar, reach, tableLimit, lanes);
}

export function setWeights(decoder: Decoder, weights: List<f32>): void {
  decoder.setWeights(weights);
}

export function beginBatch(
  decoder: Decoder,
  sentences: Sequences<i32>,
  copies: Sequences<i32>,
  trees: Sequences<i32>,
  beam: i32,
  count: i32,
): void {
  decoder.beginBatch(sentences, copies, trees, beam, count);
}

/** Task i translates the sentences from `bounds[i]` to `bounds[i + 1]`. */
export function translateSentences(decoder: Decoder, bounds: List<i32>, lane: i32, task: i32): void {
  for (let sentence = bounds[task]; sentence < bounds[task + 1]; sentence++) decoder.translate(lane, sentence);
}

export function resultsOf(decoder: Decoder, lane: i32): Results {
  return decoder.resultsOf(lane);
}

export function resultSentences(results: Results): List<i32> {
  return results.sentences;
}

export function resultWords(results: Results): Sequences<i32> {
  return results.words;
}

export function resultLinks(results: Results): Sequences<i32> {
  return results.links;
}

export function resultSteps(results: Results): Sequences<i32> {
  return results.steps;
}

export function resultValues(results: Results): List<f32> {
  return results.values;
}
