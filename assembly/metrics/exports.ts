import { Hash } from "../collections/hash";
import { Random } from "../collections/random";
import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { addRow, resampledScore } from "./bootstrap";
import { Metric, corpusScore, sentenceScore, widthOf } from "./formulas";
import { Meteor } from "./meteor";
import { Workspace } from "./pair";
import { Lines, Scorer } from "./scorer";
import { lowerAscii, partOuterMarks, partPunctuation } from "./tokenize";
import { SymbolEncoder } from "./symbols";

export function statisticsWidth(metric: Metric): i32 {
  return widthOf(metric);
}

export function lowerAsciiCapitals(text: List<u8>): void {
  lowerAscii(text);
}

export function tokenize13a(arena: Arena, text: List<u8>, partAtEdges: bool): List<u8> {
  return partPunctuation(arena, text, partAtEdges);
}

export function createSymbolEncoder(arena: Arena): SymbolEncoder {
  return SymbolEncoder.create(arena);
}

/** The spellings of the words that are new since the last call, each ended by a line feed. */
export function takeNewWords(arena: Arena, encoder: SymbolEncoder): List<u8> {
  const words = List.view<u8>(arena, encoder.newWords.items, encoder.newWords.length);
  encoder.newWords.clear();
  return words;
}

/** In `text`, spaces part the words and a line feed ends each line. */
export function encodeLines(arena: Arena, metric: Metric, encoder: SymbolEncoder, text: List<u8>): Lines {
  const lines = arena.make<Lines>();
  const byCharacter = metric == Metric.Chrf || metric == Metric.ChrfPlusPlus;
  lines.symbols = byCharacter ? encoder.characters(arena, text) : encoder.words(arena, text);
  if (metric == Metric.ChrfPlusPlus) lines.words = encoder.words(arena, partOuterMarks(arena, text));
  lines.symbolCount = encoder.size;
  return lines;
}

export function createMeteor(arena: Arena, alpha: f64, beta: f64, gamma: f64): Meteor {
  return Meteor.create(arena, alpha, beta, gamma);
}

/** Adds the stems and synonyms of the next word ids. */
export function addRelatives(meteor: Meteor, relatives: Sequences<i32>): void {
  for (let i = 0; i < relatives.count; i++) meteor.relatives.add(relatives.at(i), relatives.lengthOf(i));
}

export function createScorer(
  arena: Arena,
  metric: Metric,
  references: Lines,
  referencesPerSentence: i32,
  meteor: Meteor | null,
): Scorer {
  const scorer = arena.make<Scorer>();
  scorer.metric = metric;
  scorer.references = references;
  scorer.referencesPerSentence = referencesPerSentence;
  scorer.meteor = meteor;
  return scorer;
}

export function createZeros(arena: Arena, length: i32): List<f64> {
  return List.create<f64>(arena, length);
}

/** Fills the rows of `statistics` for one batch of hypotheses. */
export function countBatch(
  scorer: Scorer,
  hypotheses: Lines,
  sentenceOf: List<i32>,
  statistics: List<f64>,
  batchSize: i32,
  _lane: i32,
  batch: i32,
): void {
  const arena = Arena.create();
  const workspace = Workspace.create(arena, Arena.create(), hypotheses.symbolCount);
  const width = widthOf(scorer.metric);
  for (let i = batch * batchSize, end = min(i + batchSize, sentenceOf.length); i < end; i++) {
    scorer.count(hypotheses, i, sentenceOf[i], statistics.items.from(i * width), workspace);
  }
  workspace.scratch.destroy();
  arena.destroy();
}

/** The sum of the statistics of the sentences in `chosen`. */
export function sumStatistics(arena: Arena, metric: Metric, statistics: List<f64>, chosen: List<i32>): List<f64> {
  const width = widthOf(metric);
  const totals = List.create<f64>(arena, width);
  for (let i = 0; i < chosen.length; i++) addRow(totals.items, statistics.items.from(chosen[i] * width), width);
  return totals;
}

export function scoreTotals(metric: Metric, totals: List<f64>): f64 {
  return corpusScore(metric, totals.items);
}

export function scoreSentences(arena: Arena, metric: Metric, statistics: List<f64>): List<f64> {
  const width = widthOf(metric);
  const scores = List.create<f64>(arena, statistics.length / width);
  for (let i = 0; i < scores.length; i++) scores[i] = sentenceScore(metric, statistics.items.from(i * width));
  return scores;
}

/** Fills one batch of `scores`, each with the score of one bootstrap sample. */
export function resampleBatch(
  metric: Metric,
  statistics: List<f64>,
  seed: u32,
  scores: List<f64>,
  batchSize: i32,
  _lane: i32,
  batch: i32,
): void {
  const scratch = Arena.create();
  const seeds = Random.create(scratch, 0);
  for (let i = batch * batchSize, end = min(i + batchSize, scores.length); i < end; i++) {
    seeds.reseed(Hash.pair(seed, i));
    scores[i] = resampledScore(metric, statistics, seeds.bits(), scratch);
  }
  scratch.destroy();
}

/** The numbers from 0 to `count` − 1 in a seeded random order. */
export function shuffledRange(arena: Arena, count: i32, seed: u32): List<i32> {
  const numbers = List.create<i32>(arena, count);
  for (let i = 0; i < count; i++) numbers[i] = i;
  Random.create(arena, seed).shuffle<i32>(numbers.items, count);
  return numbers;
}
