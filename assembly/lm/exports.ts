import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader } from "../memory/section";
import { Vocabulary } from "../text/vocabulary";
import { ArpaReader } from "./arpa-reader";
import { ArpaWriter } from "./arpa-writer";
import { NgramCounts } from "./count";
import { smooth } from "./kneser-ney";
import { LanguageModel } from "./model";
import { sortedCopy } from "./ngrams";
import { pack } from "./pack";
import { Ranking } from "./prune";

export { spellWords } from "../text/exports";
export { scoreSentences } from "./sentences";

export function countWords(arena: Arena, text: Sequences<i32>, vocabularySize: i32, threshold: i32): NgramCounts {
  return NgramCounts.create(arena, text, vocabularySize, threshold);
}

export function dropQuotations(counts: NgramCounts, text: Sequences<i32>): void {
  counts.dropQuotations(text);
}

export function countNextOrder(counts: NgramCounts, threshold: i32): void {
  counts.countNextOrder(threshold);
}

export function estimate(counts: NgramCounts): void {
  counts.finish();
  smooth(counts, counts.dropped);
}

/** Uses up `counts`. Without `pruned`, none of them is dropped and no copy is needed. */
export function packEstimate(arena: Arena, counts: NgramCounts, pruned: bool, weightBits: i32): List<u8> {
  counts.discardCounts();
  return pack(arena, pruned ? sortedCopy(arena, counts.orders, counts.dropped) : counts.orders, weightBits);
}

export function rankNgrams(arena: Arena, counts: NgramCounts): Ranking {
  return Ranking.create(arena, counts);
}

export function rankedCount(ranking: Ranking): i32 {
  return ranking.size;
}

export function packMostUseful(
  arena: Arena,
  counts: NgramCounts,
  ranking: Ranking,
  kept: i32,
  weightBits: i32,
): List<u8> {
  const dropped = ranking.dropAllBut(arena, kept);
  smooth(counts, dropped);
  return pack(arena, sortedCopy(arena, counts.orders, dropped), weightBits);
}

export function createArpaReader(arena: Arena): ArpaReader {
  return ArpaReader.create(arena);
}

export function startArpaOrder(reader: ArpaReader, expectedSize: i32): void {
  reader.startOrder(expectedSize);
}

/** Returns an ArpaProblem. */
export function readArpaLines(reader: ArpaReader, text: List<u8>): i32 {
  return reader.read(text);
}

export function arpaLinesRead(reader: ArpaReader): i32 {
  return reader.linesRead;
}

export function arpaNgramsRead(reader: ArpaReader, order: i32): i32 {
  return reader.orders[order].size;
}

export function arpaVocabulary(reader: ArpaReader): Vocabulary {
  return reader.vocabulary;
}

/** `readerArena` is freed as soon as it can be. */
export function packArpa(
  arena: Arena,
  readerArena: Arena,
  reader: ArpaReader,
  ids: List<i32>,
  weightBits: i32,
): List<u8> {
  reader.renumber(ids);
  const orders = sortedCopy(arena, reader.orders, null);
  readerArena.reset();
  return pack(arena, orders, weightBits);
}

export function createArpaWriter(arena: Arena, model: LanguageModel, spellings: List<u8>): ArpaWriter {
  return ArpaWriter.create(arena, model, spellings);
}

/** Counts the n-grams of `order` that start with `word` and, if `writes`, appends them to the writer's text. */
export function listNgrams(writer: ArpaWriter, order: i32, word: i32, writes: bool): i32 {
  return writer.list(order, word, writes);
}

/** The lines since the last call. */
export function takeArpaText(arena: Arena, writer: ArpaWriter): List<u8> {
  const text = List.view<u8>(arena, writer.text.items, writer.text.length);
  writer.text.clear();
  return text;
}

export function readLanguageModel(arena: Arena, section: List<u8>): LanguageModel {
  return LanguageModel.read(SectionReader.create(arena, section));
}

export function modelOrder(model: LanguageModel): i32 {
  return model.order;
}
