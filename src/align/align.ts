import { Engine } from "../engine/engine.ts";
import { InputError } from "../engine/errors.ts";
import { checkChoice, JOB_OPTIONS, refuseUnknownOptions, type JobOptions } from "../engine/options.ts";
import type { Runtime } from "../engine/runtime.ts";
import { sequenceCount, type Sequences } from "../engine/sequences.ts";
import type { EncodedText } from "../text/encoded.ts";
import { induceClasses } from "./classes.ts";
import { Passes } from "./passes.ts";
import {
  ALIGNMENT_MODELS,
  Model,
  RECIPES,
  SYMMETRIZATIONS,
  type AlignmentModel,
  type Stage,
  type Symmetrization,
} from "./recipes.ts";

/** BOUNDARY in assembly/align/jumps.ts. */
const CLASSES = 32;

export interface AlignOptions extends JobOptions {
  model?: AlignmentModel;
  symmetrize?: Symmetrization;
  /** No model draws random numbers, so every seed gives the same links. */
  seed?: number;
  /** Spellings by word id. With them, rare words borrow from words of the same stem. */
  sourceWords?: readonly string[];
  targetWords?: readonly string[];
  onProgress?(fraction: number): void;
}

/** Learns from a corpus and links its words. Each link is `sourceIndex << 16 | targetIndex`, ascending. */
export async function alignCorpus(
  runtime: Runtime,
  source: EncodedText,
  target: EncodedText,
  options: AlignOptions = {},
): Promise<Sequences> {
  refuseUnknownOptions(options, [
    ...JOB_OPTIONS,
    "model",
    "symmetrize",
    "seed",
    "sourceWords",
    "targetWords",
    "onProgress",
  ]);
  const { model = "best", symmetrize = "grow-diag-final-and", signal, onProgress } = options;
  checkChoice("model", model, ALIGNMENT_MODELS);
  checkChoice("symmetrize", symmetrize, SYMMETRIZATIONS);
  const pairs = sequenceCount(source);
  if (pairs !== sequenceCount(target)) {
    throw new InputError(
      `The source has ${pairs} sentences and the target ${sequenceCount(target)}; they must pair up.`,
    );
  }
  const stages: Stage[] = RECIPES[model];
  const last = stages[stages.length - 1].model;
  const classes = last >= Model.hmm ? CLASSES : 1;
  return Engine.run(runtime, "align", options, async (engine) => {
    const { kernels, arena } = engine;
    const putSide = async (text: EncodedText) =>
      kernels.createSide(
        arena,
        engine.putSequences(arena, text),
        engine.put(arena, "i32", await induceClasses(runtime, text, { classes, signal })),
      );
    const aligner = kernels.createAligner(arena, last, await putSide(source), await putSide(target), engine.lanes);
    const total = stages.reduce((sum, { rounds }) => sum + rounds, 1);
    const passes = new Passes(engine, aligner, pairs, { signal, onPasses: (made) => onProgress?.(made / total) });
    for (const stage of stages) await passes.train(stage);
    return passes.align(symmetrize);
  });
}
