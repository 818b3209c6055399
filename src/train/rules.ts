import { Engine } from "../engine/engine.ts";
import type { JobOptions } from "../engine/options.ts";
import { pause } from "../engine/pause.ts";
import type { Pointer, Runtime } from "../engine/runtime.ts";
import type { Sequences } from "../engine/sequences.ts";
import type { EncodedText } from "../text/encoded.ts";
import { SYSTEMS, type System } from "../translate/model.ts";

/** About 1 GB of occurrences. */
const SHARDS_PER_ROUND = 1100;
/** Keeps the rules of any corpus within memory. */
const MAX_RULES = 9_000_000;
/** Hardly a table takes less, so more rules than this allows are not worth scoring. */
const LEAST_BYTES_PER_RULE = 17;
const SCORE_BITS = 7;
const LEXICON_SHARE = 0.04;
/** The distortion limit allows this share of the jumps that the corpus makes. */
const SHARE_OF_JUMPS = 0.9995;

export interface AlignedText {
  source: EncodedText;
  target: EncodedText;
  links: Sequences;
  /** Of the source, for a tree-to-string system. */
  trees?: Sequences;
}

export interface ExtractionOptions extends JobOptions {
  system: System;
  /** The most source or target words that a rule may span. */
  maxLength: number;
  rulesPerSource: number;
  /** Otherwise every score is an exact relative frequency, as in Moses. */
  smoothed: boolean;
  /** From `markWords`. */
  marks?: Int32Array[];
  statisticsOnly?: boolean;
  /** For the two sections together. */
  maxBytes?: number;
  onProgress?(fraction: number): void;
}

export interface ExtractedRules {
  rules: Uint8Array;
  lexicon: Uint8Array;
  /** The widest jump between source words, but for the rarest. */
  usualJump: number;
}

/** Extracts and scores the rules of a word-aligned corpus. */
export function extractRules(runtime: Runtime, text: AlignedText, options: ExtractionOptions): Promise<ExtractedRules> {
  const {
    system,
    maxLength,
    rulesPerSource,
    smoothed,
    marks = [[], []],
    statisticsOnly = false,
    maxBytes = Infinity,
  } = options;
  return Engine.run(runtime, "tables", options, async (engine) => {
    const { kernels, arena } = engine;
    const corpusArena = engine.createArena();
    const [source, target, links] = [text.source, text.target, text.links].map((side) =>
      engine.putSequences(corpusArena, side),
    );
    const lexicon = kernels.createLexicon(arena, text.source.vocabularySize, text.target.vocabularySize);
    const bitext = kernels.createBitext(corpusArena, source, target, links, lexicon);
    if (text.trees) kernels.addTrees(corpusArena, bitext, engine.putSequences(corpusArena, text.trees));
    const usualJump = kernels.distortionLimitFor(bitext, SHARE_OF_JUMPS);
    const [sourceMarks, targetMarks] = marks.map((side) => engine.put(arena, "i32", side));
    const settings = kernels.createScoringSettings(
      arena,
      bitext,
      sourceMarks,
      targetMarks,
      smoothed,
      system === "phrase",
      statisticsOnly,
      rulesPerSource,
    );
    const maxRules = Math.min(MAX_RULES, Math.ceil(maxBytes / LEAST_BYTES_PER_RULE));
    const extraction = kernels.createExtraction(
      corpusArena,
      bitext,
      settings,
      SYSTEMS.indexOf(system),
      maxLength,
      maxRules,
      engine.lanes,
    );
    await runPasses(engine, extraction, options);
    const rules = kernels.gatherRules(arena, extraction);
    kernels.destroyArena(corpusArena);

    const lexiconBytes = fitLexicon(engine, lexicon, LEXICON_SHARE * maxBytes);
    const table = await fitRules(engine, rules, maxBytes - lexiconBytes.length, options);
    return { rules: table, lexicon: lexiconBytes, usualJump };
  });
}

async function runPasses(
  engine: Engine<"tables">,
  extraction: Pointer<"Extraction">,
  { signal, onProgress }: ExtractionOptions,
): Promise<void> {
  const { kernels } = engine;
  const shards = kernels.shardCount(extraction);
  for (const bySource of [false, true]) {
    for (let first = 0; first < shards; first += SHARDS_PER_ROUND) {
      const count = Math.min(SHARDS_PER_ROUND, shards - first);
      const report = (fraction: number): void =>
        onProgress?.((Number(bySource) + (first + fraction * count) / shards) / 2);
      kernels.beginRound(extraction, bySource, first, first + count);
      await engine.parallel("collectChunk", [extraction], kernels.chunkCount(extraction), { signal });
      await engine.parallel("finishShard", [extraction], count, { signal, onProgress: report });
    }
  }
}

/** Drops the rarest pairs of words, as far as that helps. */
function fitLexicon(engine: Engine<"tables">, lexicon: Pointer<"Lexicon">, maxBytes: number): Uint8Array {
  for (let leastCount = 1; ; leastCount *= 2) {
    const bytes = engine.get("u8", engine.kernels.writeLexicon(engine.arena, lexicon, leastCount));
    if (bytes.length <= maxBytes || leastCount >= 16) return bytes;
  }
}

async function fitRules(
  engine: Engine<"tables">,
  rules: Pointer<"RuleList">,
  maxBytes: number,
  { smoothed, signal }: ExtractionOptions,
): Promise<Uint8Array> {
  const scratch = engine.createArena();
  for (let limit = engine.kernels.ruleCount(rules); ;) {
    await pause(signal);
    engine.kernels.resetArena(scratch);
    const table = engine.kernels.writeRuleTable(scratch, rules, limit, smoothed ? SCORE_BITS : 0);
    const { length } = engine.view("u8", table);
    if (length <= maxBytes || limit === 0) return engine.get("u8", table);
    limit = Math.max(0, Math.floor((0.995 * limit * maxBytes) / length));
  }
}
