import { InputError } from "../engine/errors.ts";
import type { Runtime } from "../engine/runtime.ts";
import { selectSequences } from "../engine/sequences.ts";
import type { Pair } from "../formats/corpus.ts";
import { writeContainer, type Section } from "../model/container.ts";
import { VOCABULARY_SECTION } from "../text/encoded.ts";
import { baseLanguage } from "../text/language.ts";
import {
  postEdits,
  section,
  type TrainingRecord,
  type TranslatorManifest,
  type TranslatorModel,
} from "../translate/model.ts";
import { pairCount, prepareCorpus, readPairs, selectText, type TrainingCorpus } from "./corpus.ts";
import { holdOut } from "./held-out.ts";
import { checkTrainOptions, stepOptions, type Stream, type TrainOptions } from "./options.ts";
import { prepareText } from "./prepare.ts";
import { searchSettings, startingWeights } from "./recipes.ts";
import type { AlignedText } from "./rules.ts";
import { buildTables, roomForTables, type Tables } from "./tables.ts";
import { tune, type TuningSet } from "./tune.ts";

/** Trains a translator and returns the bytes of its .kkh file. The same input always gives the same bytes. */
export async function train(
  runtime: Runtime,
  pairs: Stream<Pair>,
  options: TrainOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  checkTrainOptions(options);
  const { metric = "bleu", seed = 1, prepareWith } = options;
  const dev = options.dev && (await readTuningSet(options.dev));
  const corpus = await prepareCorpus(runtime, pairs, options);
  const { text, sections, treeLabels, identities } = await prepareText(runtime, corpus, options);
  const fixed = { ...textSections(corpus), ...sections };
  const room = roomForTables(corpus, fixed, options);
  const build = async (part: AlignedText): Promise<TranslatorModel> => {
    const tables = await buildTables(runtime, corpus, part, identities, room, options);
    return {
      manifest: { ...describe(corpus, tables, options), treeLabels },
      sections: { ...fixed, ...tables.sections },
    };
  };

  const split = dev ? undefined : holdOut(corpus.source.raw, corpus.target.raw, seed);
  const tuningSet = split ? selectTuningSet(corpus, split.held) : dev;
  let model = await build(split ? selectPairs(text, split.rest) : text);
  const training: TrainingRecord = { pairs: pairCount(corpus), skipped: corpus.skipped, seed };
  let { weights, leastFluency } = model.manifest;
  if (tuningSet) {
    const tuned = await tune(runtime, model, tuningSet, {
      ...stepOptions(options, "tuning"),
      metric,
      seed,
      prepareWith,
    });
    weights = tuned.weights;
    if (postEdits(model.manifest) && options.guard !== false) leastFluency = tuned.leastFluency;
    training.tuning = { pairs: tuningSet.sources.length, heldOut: !dev, metric, score: tuned.score };
  }
  if (split) model = await build(text);
  const { license, credits } = options;
  return writeContainer({
    ...model,
    manifest: { ...model.manifest, weights, leastFluency, training, license, credits },
  });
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

function selectPairs({ source, target, links, trees }: AlignedText, pairs: number[]): AlignedText {
  const sides = { source: selectText(source, pairs), target: selectText(target, pairs) };
  return { ...sides, links: selectSequences(links, pairs), trees: trees && selectSequences(trees, pairs) };
}

function textSections({ source, target }: TrainingCorpus): Record<string, Section> {
  return {
    ...source.preparer.sections,
    "source-vocabulary": section(VOCABULARY_SECTION, source.vocabulary.write()),
    "target-vocabulary": section(VOCABULARY_SECTION, target.vocabulary.write()),
  };
}

/** The manifest before tuning. */
function describe(corpus: TrainingCorpus, { usualJump }: Tables, options: TrainOptions): TranslatorManifest {
  const { system = "phrase", unknown = "romanize", distortionLimit, guard = true } = options;
  const prepare = options.prepareWith ? "external" : (options.prepare ?? "none");
  return {
    type: "translator",
    system,
    prepare,
    grammarVersion: corpus.source.grammar?.version,
    source: { ...corpus.source.preparer.settings, language: baseLanguage(options.from) },
    target: corpus.target.preparer.settings,
    unknown,
    search: searchSettings(system, prepare, usualJump, distortionLimit),
    weights: startingWeights(system, guard && (postEdits({ prepare }) ? "editing" : "translating")),
  };
}
