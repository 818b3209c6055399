// Training and the single tools. Each is the library's, bound to the runtime that this bundle is for.
import { runtime } from "#runtime";
import { runTraining } from "#training";
import type { Runtime } from "./engine/runtime.ts";
import type { DefaultMetric, MetricName } from "./evaluate/metrics.ts";
import type { ScoreOptions, Scores } from "./evaluate/score.ts";
import type { References } from "./evaluate/texts.ts";
import type { Pair } from "./formats/corpus.ts";
import type { MosesFiles } from "./moses/export.ts";
import type { Stream, TrainingProgress, TrainOptions } from "./train/options.ts";

type Tool<Args extends unknown[], Result> = (runtime: Runtime, ...args: Args) => Promise<Result>;

/** Loads a tool when it is first called, so that a program pays only for those that it uses. */
/* @__NO_SIDE_EFFECTS__ */
function bind<Args extends unknown[], Result>(
  load: () => Promise<Tool<Args, Result>>,
): (...args: Args) => Promise<Result> {
  return async (...args) => (await load())(runtime, ...args);
}

/** Trains a translator and returns the bytes of its .kkh file. The same input always gives the same bytes. */
export const train: (pairs: Stream<Pair>, options: TrainOptions) => Promise<Uint8Array<ArrayBuffer>> = runTraining;
export type { Pair, TrainingProgress, TrainOptions };

export type { Sequences } from "./engine/sequences.ts";
export type { TextSource } from "./formats/lines.ts";

// Text
export const createTokenizer = bind(async () => (await import("./text/tokenizer.ts")).createTokenizer);
export const Segmenter = { load: bind(async () => (await import("./text/segmenter.ts")).Segmenter.load) };
export type Segmenter = import("./text/segmenter.ts").Segmenter;
export type { Morpheme } from "./text/segmenter.ts";
export type { Tokenizer } from "./text/tokenizer.ts";
export type { Word } from "./text/words.ts";
export { detokenize } from "./text/detokenize.ts";
export { splitSentences } from "./text/sentences.ts";
export { pairBatches } from "./formats/corpus.ts";

// Evaluation
export const score = bind(async () => (await import("./evaluate/score.ts")).score) as <
  Name extends MetricName = DefaultMetric,
>(
  hypotheses: readonly string[],
  references: References,
  options?: ScoreOptions<Name>,
) => Promise<Scores<Name>>;
export const compare = bind(async () => (await import("./evaluate/compare.ts")).compare);
export const createJudgingSession = bind(
  async () => (await import("./evaluate/judge/session.ts")).JudgingSession.create,
);
export const contentLossRate = bind(async () => (await import("./evaluate/content-loss.ts")).contentLossRate);
export { comparisonReport } from "./evaluate/report/report.ts";
export { parseJudgements, type Judgements } from "./evaluate/judge/judgements.ts";
export { tallyJudgements, type Tally } from "./evaluate/judge/tally.ts";
export type { JudgingSession } from "./evaluate/judge/session.ts";
export type { CompareOptions, Comparison } from "./evaluate/compare.ts";
export type { BleuScore, Score } from "./evaluate/score.ts";
export type { MetricName, ScoreOptions, Scores };

// Word alignment
export const align = bind(async () => (await import("./align/pairs.ts")).align);
export const Aligner = { load: bind(async () => (await import("./align/pairs.ts")).Aligner.load) };
export type Aligner = import("./align/pairs.ts").Aligner;
export const symmetrize = bind(async () => (await import("./align/symmetrize.ts")).symmetrize);
export const bilingualLexicon = bind(async () => (await import("./align/lexicon.ts")).bilingualLexicon);
export { alignmentError, type AlignmentError } from "./align/error-rate.ts";
export { alignmentSvg } from "./align/grid-svg.ts";
export type { LexiconEntry } from "./align/lexicon.ts";
export type { Alignment, AlignOptions } from "./align/pairs.ts";

// Language models
export const LanguageModel = {
  build: bind(async () => (await import("./lm/language-model.ts")).LanguageModel.build),
  fromArpa: bind(async () => (await import("./lm/language-model.ts")).LanguageModel.fromArpa),
  load: bind(async () => (await import("./lm/language-model.ts")).LanguageModel.load),
};
export type LanguageModel = import("./lm/language-model.ts").LanguageModel;
export { perplexity, perplexityOfKnownWords, totalScore, type TextScore } from "./lm/perplexity.ts";
export type { LanguageModelOptions } from "./lm/build.ts";

// Pre-ordering
export const trainReorderer = bind(async () => (await import("./reorder/reorderer.ts")).trainReorderer);
export const Reorderer = { load: bind(async () => (await import("./reorder/reorderer.ts")).Reorderer.load) };
export type Reorderer = import("./reorder/reorderer.ts").Reorderer;
export const scoreOrders = bind(async () => (await import("./reorder/score.ts")).scoreOrders);
export { permutationTree } from "./reorder/tree.ts";
export type { Reordering, TrainReordererOptions } from "./reorder/reorderer.ts";

// Parsing
export const loadParser = bind(async () => (await import("./parse/parser.ts")).Parser.load);
export const trainParser = bind(async () => (await import("./parse/train.ts")).trainParser);
export const learnLexicon = bind(async () => (await import("./parse/lexicon.ts")).learnLexicon);
export { scoreTrees, type BracketScore } from "./parse/score.ts";
export { treeBrackets, treesFromBrackets } from "./formats/treebank.ts";
export { treeSvg, type Tree } from "./formats/tree-svg.ts";
export type { Parser } from "./parse/parser.ts";
export type { ParserTrainingOptions } from "./parse/train.ts";

// Moses
export const importMoses = bind(async () => (await import("./moses/import.ts")).importMoses);
export const exportMoses = bind(async (): Promise<Tool<[model: Uint8Array], MosesFiles>> => {
  const [moses, { readTranslatorModel }] = await Promise.all([
    import("./moses/export.ts"),
    import("./translate/model.ts"),
  ]);
  return async (runtime, model) => moses.exportMoses(runtime, readTranslatorModel(model));
});
export type { ImportOptions } from "./moses/import.ts";
export type { MosesFiles };
