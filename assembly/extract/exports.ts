import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionWriter } from "../memory/section";
import { Grammar } from "../rules/rule";
import { RuleList } from "../rules/rule-list";
import { Bitext } from "./bitext";
import { Extraction } from "./extraction";
import { addFallbackRules } from "./fallback";
import { jumpQuantile } from "./jumps";
import { Lexicon } from "./lexicon";
import { Safeguards } from "./safeguards";
import { ScoringSettings } from "./settings";

export function createLexicon(arena: Arena, sourceVocabularySize: i32, targetVocabularySize: i32): Lexicon {
  return Lexicon.create(arena, sourceVocabularySize, targetVocabularySize);
}

export function writeLexicon(arena: Arena, lexicon: Lexicon, leastCount: i32): List<u8> {
  const writer = SectionWriter.create(arena);
  lexicon.write(writer, leastCount);
  return writer.bytes;
}

/** Also fills `lexicon`. */
export function createBitext(
  arena: Arena,
  source: Sequences<i32>,
  target: Sequences<i32>,
  links: Sequences<i32>,
  lexicon: Lexicon,
): Bitext {
  return Bitext.create(arena, source, target, links, lexicon);
}

/** `trees` has one for each source sentence, as SpanLabels takes them. */
export function addTrees(arena: Arena, bitext: Bitext, trees: Sequences<i32>): void {
  bitext.addTrees(arena, trees);
}

export function distortionLimitFor(bitext: Bitext, shareOfJumps: f64): i32 {
  return jumpQuantile(bitext, shareOfJumps);
}

export function createScoringSettings(
  arena: Arena,
  bitext: Bitext,
  sourceMarks: List<i32>,
  targetMarks: List<i32>,
  smoothed: bool,
  withOrientations: bool,
  statisticsOnly: bool,
  rulesPerSource: i32,
): ScoringSettings {
  const settings = arena.make<ScoringSettings>();
  settings.safeguards = Safeguards.create(arena, sourceMarks, targetMarks, bitext);
  settings.smoothed = smoothed;
  settings.withOrientations = withOrientations;
  settings.statisticsOnly = statisticsOnly;
  settings.rulesPerSource = rulesPerSource;
  return settings;
}

export function createExtraction(
  arena: Arena,
  bitext: Bitext,
  settings: ScoringSettings,
  grammar: Grammar,
  maxLength: i32,
  maxRules: i32,
  lanes: i32,
): Extraction {
  return Extraction.create(arena, bitext, settings, grammar, maxLength, maxRules, lanes);
}

export function chunkCount(extraction: Extraction): i32 {
  return extraction.chunkCount;
}

export function shardCount(extraction: Extraction): i32 {
  return extraction.shardCount;
}

export function beginRound(extraction: Extraction, bySource: bool, firstShard: i32, endShard: i32): void {
  extraction.beginRound(bySource, firstShard, endShard);
}

export function collectChunk(extraction: Extraction, lane: i32, chunk: i32): void {
  extraction.collect(lane, chunk);
}

export function finishShard(extraction: Extraction, lane: i32, shard: i32): void {
  extraction.finishShard(lane, shard);
}

export function gatherRules(arena: Arena, extraction: Extraction): RuleList {
  const rules = extraction.gather(arena);
  if (extraction.settings.smoothed) addFallbackRules(rules, extraction.bitext.lexicon, extraction.settings);
  return rules;
}
