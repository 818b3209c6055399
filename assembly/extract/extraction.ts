import { countsToOffsets } from "../collections/sort";
import { Arena } from "../memory/arena";
import { List, RecordList } from "../memory/list";
import { Records, Span } from "../memory/span";
import { Grammar } from "../rules/rule";
import { RuleList } from "../rules/rule-list";
import { Bitext } from "./bitext";
import { choose } from "./choose";
import { Occurrence, Sighting } from "./draft";
import { Extractor } from "./extractor";
import { FALLBACK_TRANSLATIONS } from "./fallback";
import { Score, Scorer } from "./scorer";
import { ScoringSettings } from "./settings";
import { Tally } from "./tally";
import { TargetCounts } from "./target-counts";

const PAIRS_PER_CHUNK = 1024;
/** A shard's tables then stay in the processor's cache. */
const OCCURRENCES_PER_SHARD = 24_000;
const SAMPLE_STEP = 61;

/** The occurrences in one stretch of the corpus, grouped by shard. */
@unmanaged
class Chunk {
  sightings: Records<Sighting>;
  shardStarts: Span<i32>;
}

@unmanaged
class Lane {
  extractor: Extractor;
  /** Freed after each task, after each round, and when the rules are gathered. */
  scratch: Arena;
  round: Arena;
  lasting: Arena;
}

/**
 * Counts and scores all the rules of a corpus, in two passes: sharded by target, then by source. A round of a pass
 * collects the occurrences of as many shards as fit in memory, and tallies each shard on its own.
 */
@unmanaged
@final
export class Extraction {
  bitext: Bitext;
  settings: ScoringSettings;
  chunkCount: i32;
  shardCount: i32;
  private maxRules: i32;
  private lanes: List<Lane>;
  private chunks: Records<Chunk>;
  private scored: Span<RuleList>;
  private bySource: bool;
  private firstShard: i32;
  private endShard: i32;

  static create(
    arena: Arena,
    bitext: Bitext,
    settings: ScoringSettings,
    grammar: Grammar,
    maxLength: i32,
    maxRules: i32,
    lanes: i32,
  ): Extraction {
    const extraction = arena.make<Extraction>();
    extraction.bitext = bitext;
    extraction.settings = settings;
    extraction.maxRules = maxRules;
    extraction.lanes = List.create<Lane>(arena);
    for (let i = 0; i < lanes; i++) {
      const lane = arena.make<Lane>();
      lane.scratch = Arena.create();
      lane.round = Arena.create();
      lane.lasting = Arena.create();
      lane.extractor = Extractor.create(lane.lasting, bitext, grammar, maxLength);
      extraction.lanes.push(lane);
    }
    extraction.chunkCount = (bitext.size + PAIRS_PER_CHUNK - 1) / PAIRS_PER_CHUNK;
    extraction.shardCount = 1 + <i32>(extraction.estimateOccurrences() / OCCURRENCES_PER_SHARD);
    extraction.chunks = arena.records<Chunk>(extraction.chunkCount);
    extraction.scored = arena.span<RuleList>(extraction.shardCount);
    settings.targets = TargetCounts.create(arena, extraction.shardCount);
    return extraction;
  }

  beginRound(bySource: bool, firstShard: i32, endShard: i32): void {
    for (let i = 0; i < this.lanes.length; i++) this.lanes[i].round.reset();
    this.bySource = bySource;
    this.firstShard = firstShard;
    this.endShard = endShard;
  }

  collect(laneIndex: i32, chunkIndex: i32): void {
    const lane = this.lanes[laneIndex];
    lane.scratch.reset();
    const found = RecordList.create<Occurrence>(lane.scratch);
    const sightings = RecordList.create<Sighting>(lane.scratch);
    const shards = this.endShard - this.firstShard;
    // Shifted by one, so that filling each shard leaves its end where the next one's start belongs.
    const starts = lane.round.span<i32>(shards + 1);
    const cursors = starts.from(1);
    const firstPair = chunkIndex * PAIRS_PER_CHUNK;
    for (let pair = firstPair; pair < min(firstPair + PAIRS_PER_CHUNK, this.bitext.size); pair++) {
      found.clear();
      lane.extractor.find(pair, found);
      for (let i = 0; i < found.length; i++) {
        const sighting = sightings.add();
        sighting.set(found[i], lane.extractor.spell(found[i]), this.bySource);
        const shard = this.shardInRound(sighting);
        if (<u32>shard < <u32>shards) cursors[shard]++;
        else sightings.length--;
      }
    }
    const grouped = changetype<Records<Sighting>>(
      lane.round.allocateArray(countsToOffsets(cursors, shards), offsetof<Sighting>()),
    );
    for (let i = 0; i < sightings.length; i++) {
      const shard = this.shardInRound(sightings[i]);
      grouped[cursors[shard]].copyFrom(sightings[i]);
      cursors[shard]++;
    }
    this.chunks[chunkIndex].sightings = grouped;
    this.chunks[chunkIndex].shardStarts = starts;
  }

  /** `shard` counts from the round's first. */
  finishShard(laneIndex: i32, shard: i32): void {
    const lane = this.lanes[laneIndex];
    lane.scratch.reset();
    const tally = this.tally(lane, shard);
    if (!this.bySource) {
      this.settings.targets.keep(lane.lasting, this.firstShard + shard, tally);
      return;
    }
    // Hashing makes the shards alike, so each can keep its share without seeing the others.
    const chosen = choose(lane.scratch, tally, this.settings, this.maxRules / this.shardCount);
    const rules = RuleList.create(lane.scratch, Score.Count);
    Scorer.create(lane.scratch, this.settings, lane.extractor, tally).score(chosen, rules);
    // A copy has none of the slack that growing left behind.
    this.scored[this.firstShard + shard] = RuleList.create(lane.lasting, Score.Count);
    this.scored[this.firstShard + shard].addAll(rules);
  }

  /** Joins the shards' rules and frees all else. */
  gather(arena: Arena): RuleList {
    for (let i = 0; i < this.lanes.length; i++) {
      this.lanes[i].scratch.destroy();
      this.lanes[i].round.destroy();
    }
    const rules = RuleList.create(arena, Score.Count);
    rules.reserveFor(this.scored, this.shardCount, this.bitext.lexicon.sourceTotals.length * FALLBACK_TRANSLATIONS);
    for (let shard = 0; shard < this.shardCount; shard++) rules.addAll(this.scored[shard]);
    for (let i = 0; i < this.lanes.length; i++) this.lanes[i].lasting.destroy();
    return rules;
  }

  @inline private shardInRound(sighting: Sighting): i32 {
    return TargetCounts.shardOf(sighting.sideHash, this.shardCount) - this.firstShard;
  }

  private tally(lane: Lane, shard: i32): Tally {
    const identities = (this.bySource ? this.bitext.source : this.bitext.target).identities;
    const tally = Tally.create(lane.scratch, OCCURRENCES_PER_SHARD);
    for (let chunkIndex = 0; chunkIndex < this.chunkCount; chunkIndex++) {
      const chunk = this.chunks[chunkIndex];
      for (let i = chunk.shardStarts[shard]; i < chunk.shardStarts[shard + 1]; i++) {
        const sighting = chunk.sightings[i];
        const rule = tally.add(sighting, identities[sighting.pair]);
        if (this.bySource) tally.addDetails(rule, sighting);
      }
    }
    return tally;
  }

  private estimateOccurrences(): i64 {
    const lane = this.lanes[0];
    const found = RecordList.create<Occurrence>(lane.scratch);
    let total: i64 = 0;
    for (let pair = 0; pair < this.bitext.size; pair += SAMPLE_STEP) {
      found.clear();
      lane.extractor.find(pair, found);
      total += found.length * SAMPLE_STEP;
    }
    return total;
  }
}
