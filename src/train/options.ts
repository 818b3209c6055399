import { UsageError } from "../engine/errors.ts";
import { checkChoice, checkInteger, JOB_OPTIONS, refuseUnknownOptions, type JobOptions } from "../engine/options.ts";
import { checkMetricSpec } from "../evaluate/objective.ts";
import type { Pair } from "../formats/corpus.ts";
import type { ExternalTranslator } from "../translate/external.ts";
import {
  PREPARATIONS,
  SYSTEMS,
  UNKNOWN_WORD_POLICIES,
  usesChart,
  type Preparation,
  type System,
  type UnknownWordPolicy,
} from "../translate/model.ts";

export type Stream<Item> = Iterable<Item> | AsyncIterable<Item>;

export interface TrainingProgress {
  stage:
    | "reading"
    | "tokenizing"
    | "applying the rules"
    | "aligning"
    | "learning the word order"
    | "parsing"
    | "modelling the language"
    | "extracting rules"
    | "tuning";
  /** How much of the stage is done, from 0 to 1. */
  fraction: number;
}

export interface TrainOptions extends JobOptions {
  from: string;
  to: string;
  /** Pairs to tune the weights on. By default some are held out, and put back afterwards. */
  dev?: Stream<Pair>;
  /** The default is "phrase". */
  system?: System;
  /**
   * "reorder" learns to put the source in the target's word order first. "rules" translates Japanese by the grammar
   * first, and learns to post-edit its English. The default is "none".
   */
  prepare?: Preparation;
  /** The pre-orderer learns from at most this many pairs. The default is all. */
  reorderPairs?: number;
  /** Learns to post-edit this translator instead. It is not stored, so translating needs it again. */
  prepareWith?: ExternalTranslator;
  /** Whether to penalize rules that drop a content word or a negation. The default is true. */
  guard?: boolean;
  /** What becomes of a word that the model lacks. The default is "romanize". */
  unknown?: UnknownWordPolicy;
  /** The text is already split on spaces, and is left as it is. */
  tokenized?: boolean;
  /** How far the source may jump between phrases. By default it is chosen from the corpus; Infinity is no limit. */
  distortionLimit?: number;
  /** In bytes. The tables are pruned until the file fits. */
  maxSize?: number;
  /** More sentences in the target language, for the language model. */
  monolingual?: Stream<string>;
  /** A line of links such as "0-0 1-2" for each pair, over its words, instead of aligning them. */
  alignments?: Stream<string>;
  /** What tuning maximises, such as "bleu" (the default), "chrf" or "bleu+ribes". */
  metric?: string;
  seed?: number;
  /** False keeps repeated, lopsided and wrong-script pairs, and a corpus that looks swapped or out of step. */
  screen?: boolean;
  /** Keeps no phrase or n-gram of over three words that only one sentence has, so that the model quotes none. */
  statisticsOnly?: boolean;
  /** Stored in the model. */
  license?: string;
  credits?: string[];
  onProgress?(progress: TrainingProgress): void;
}

/** The options of one step of training, which reports its progress as `stage`. */
export function stepOptions(
  { threads, signal, onProgress }: TrainOptions,
  stage: TrainingProgress["stage"],
): JobOptions & { onProgress(fraction: number): void } {
  onProgress?.({ stage, fraction: 0 });
  return { threads, signal, onProgress: (fraction) => onProgress?.({ stage, fraction }) };
}

export function checkTrainOptions(options: TrainOptions): void {
  refuseUnknownOptions(options, [
    ...([
      "from",
      "to",
      "dev",
      "system",
      "prepare",
      "prepareWith",
      "reorderPairs",
      "guard",
      "unknown",
      "tokenized",
      "maxSize",
      "monolingual",
      "alignments",
    ] as const),
    ...([
      "distortionLimit",
      "metric",
      "seed",
      "screen",
      "statisticsOnly",
      "license",
      "credits",
      "onProgress",
      ...JOB_OPTIONS,
    ] as const),
  ]);
  if (!options.from || !options.to) throw new UsageError('Name both languages, as in { from: "ja", to: "en" }.');
  checkChoice("system", options.system, SYSTEMS);
  checkChoice("prepare", options.prepare, PREPARATIONS);
  const steps = [options.system === "tree", (options.prepare ?? "none") !== "none", options.prepareWith].filter(
    Boolean,
  );
  if (steps.length > 1) {
    throw new UsageError(
      "A tree-to-string system, a preparation and a translator in front each rework the source; choose one.",
    );
  }
  checkChoice("unknown", options.unknown, UNKNOWN_WORD_POLICIES);
  checkInteger("maxSize", options.maxSize, 1, Number.MAX_SAFE_INTEGER);
  if (options.distortionLimit !== Infinity) checkInteger("distortionLimit", options.distortionLimit, 0);
  if (options.distortionLimit !== undefined && usesChart(options.system ?? "phrase")) {
    throw new UsageError(
      `The rules of a ${options.system} system do their own reordering, so it takes no distortion limit.`,
    );
  }
  checkInteger("reorderPairs", options.reorderPairs, 1);
  checkInteger("seed", options.seed, 0);
  if (options.metric !== undefined) checkMetricSpec(options.metric);
}
