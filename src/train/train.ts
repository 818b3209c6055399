import { alignCorpus } from "../align/align.ts";
import { InputError } from "../engine/errors.ts";
import type { Runtime } from "../engine/runtime.ts";
import { selectSequences } from "../engine/sequences.ts";
import type { Pair } from "../formats/corpus.ts";
import { writeContainer, type Section } from "../model/container.ts";
import { VOCABULARY_SECTION } from "../text/encoded.ts";
import { section, type TrainingRecord, type TranslatorModel } from "../translate/model.ts";
import { pairCount, prepareCorpus, readPairs, selectText, type TrainingCorpus } from "./corpus.ts";
import { holdOut } from "./held-out.ts";
import { checkTrainOptions, stepOptions, type Stream, type TrainOptions } from "./options.ts";
import { RECIPES } from "./recipes.ts";
import type { AlignedText } from "./rules.ts";
import { buildTables, roomForTables } from "./tables.ts";
import { tune, type TuningSet } from "./tune.ts";

const LEAST_DISTORTION_LIMIT = 6;

/** Trains a translator and returns the bytes of its .kkh file. The same input always gives the same bytes. */
export async function train(
  runtime: Runtime,
  pairs: Stream<Pair>,
  options: TrainOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  checkTrainOptions(options);
  const { metric = "bleu", seed = 1 } = options;
  const dev = options.dev && (await readTuningSet(options.dev));
  const corpus = await prepareCorpus(runtime, pairs, options);
  const fixed = textSections(corpus);
  const room = roomForTables(corpus, fixed, options);
  const text = await align(runtime, corpus, options);
  const build = (part: AlignedText): Promise<TranslatorModel> =>
    buildModel(runtime, corpus, part, fixed, room, options);

  const split = dev ? undefined : holdOut(corpus.source.raw, corpus.target.raw, seed);
  const tuningSet = split ? selectTuningSet(corpus, split.held) : dev;
  let model = await build(split ? selectPairs(text, split.rest) : text);
  const training: TrainingRecord = { pairs: pairCount(corpus), skipped: corpus.skipped, seed };
  let { weights } = model.manifest;
  if (tuningSet) {
    const tuned = await tune(runtime, model, tuningSet, { ...stepOptions(options, "tuning"), metric, seed });
    weights = tuned.weights;
    training.tuning = { pairs: tuningSet.sources.length, heldOut: !dev, metric, score: tuned.score };
  }
  if (split) model = await build(text);
  const { license, credits } = options;
  return writeContainer({ ...model, manifest: { ...model.manifest, weights, training, license, credits } });
}

async function readTuningSet(pairs: Stream<Pair>): Promise<TuningSet> {
  const [sources, references] = await readPairs(pairs);
  const isWhole = (_: string, pair: number): boolean => sources[pair].trim() !== "" && references[pair].trim() !== "";
  if (!sources.some(isWhole))
    throw new InputError("The tuning set has no pair with text on both sides; give some, or none.");
  return { sources: sources.filter(isWhole), references: references.filter(isWhole) };
}

function selectTuningSet({ source, target }: TrainingCorpus, pairs: number[]): TuningSet {
  return { sources: pairs.map((pair) => source.raw[pair]), references: pairs.map((pair) => target.raw[pair]) };
}

function selectPairs({ source, target, links }: AlignedText, pairs: number[]): AlignedText {
  return { source: selectText(source, pairs), target: selectText(target, pairs), links: selectSequences(links, pairs) };
}

function textSections({ source, target }: TrainingCorpus): Record<string, Section> {
  return {
    ...source.preparer.sections,
    "source-vocabulary": section(VOCABULARY_SECTION, source.vocabulary.write()),
    "target-vocabulary": section(VOCABULARY_SECTION, target.vocabulary.write()),
  };
}

async function align(
  runtime: Runtime,
  { source, target, links }: TrainingCorpus,
  options: TrainOptions,
): Promise<AlignedText> {
  links ??= await alignCorpus(runtime, source.text, target.text, {
    ...stepOptions(options, "aligning"),
    sourceWords: source.vocabulary.words(),
    targetWords: target.vocabulary.words(),
  });
  return { source: source.text, target: target.text, links };
}

/** A model with the recipe's weights. */
async function buildModel(
  runtime: Runtime,
  corpus: TrainingCorpus,
  text: AlignedText,
  fixed: Record<string, Section>,
  room: number | undefined,
  options: TrainOptions,
): Promise<TranslatorModel> {
  const { system = "phrase", unknown = "romanize" } = options;
  const { tableLimit, beam, weights } = RECIPES[system];
  const { sections, usualJump } = await buildTables(runtime, corpus, text, room, options);
  const search = { reach: Math.max(usualJump, LEAST_DISTORTION_LIMIT), tableLimit, beam };
  const [source, target] = [corpus.source.preparer.settings, corpus.target.preparer.settings];
  return {
    manifest: { type: "translator", system, source, target, unknown, search, weights },
    sections: { ...fixed, ...sections },
  };
}
