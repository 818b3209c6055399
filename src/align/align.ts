// Alignment of text that is already numbered, as the trainer has it. pairs.ts serves users' own text.
import { Engine } from "../engine/engine.ts";
import { InputError } from "../engine/errors.ts";
import { checkChoice, JOB_OPTIONS, refuseUnknownOptions, type JobOptions } from "../engine/options.ts";
import type { Pointer, Runtime } from "../engine/runtime.ts";
import { sequenceCount, type Sequences } from "../engine/sequences.ts";
import type { EncodedText } from "../text/encoded.ts";
import { induceClasses } from "./classes.ts";
import { BUDGET, Passes, type AlignedCorpus } from "./passes.ts";
import {
  ALIGNMENT_MODELS,
  Model,
  RECIPES,
  SYMMETRIZATIONS,
  type AlignmentModel,
  type Symmetrization,
} from "./recipes.ts";
import { findStandIns } from "./stems.ts";

/** BOUNDARY in assembly/align/jumps.ts. */
const CLASSES = 32;
export const MAX_WORDS = 1000;

export interface AlignCorpusOptions extends JobOptions {
  model?: AlignmentModel;
  symmetrize?: Symmetrization;
  /** No model draws random numbers, so every seed gives the same links. */
  seed?: number;
  /** Spellings by word id. With them, the default model lets rare words borrow from others of the same stem. */
  sourceWords?: readonly string[];
  targetWords?: readonly string[];
  onProgress?(fraction: number): void;
}

const OPTIONS = [...JOB_OPTIONS, "model", "symmetrize", "seed", "sourceWords", "targetWords", "onProgress"] as const;

/** Learns from a corpus and links its words. Each link is `sourceIndex << 16 | targetIndex`, ascending. */
export async function alignCorpus(
  runtime: Runtime,
  source: EncodedText,
  target: EncodedText,
  options: AlignCorpusOptions = {},
): Promise<Sequences> {
  refuseUnknownOptions(options, OPTIONS);
  return (await trainAligner(runtime, source, target, options)).links;
}

export async function trainAligner(
  runtime: Runtime,
  source: EncodedText,
  target: EncodedText,
  options: AlignCorpusOptions,
  recipe = RECIPES[options.model ?? "best"],
  budget = BUDGET,
): Promise<AlignedCorpus> {
  const { signal, onProgress } = options;
  checkJob(source, target, options);
  const { stages, stems, symmetrize } = recipe;
  const last = stages[stages.length - 1].model;
  return Engine.run(runtime, "align", options, async (engine) => {
    const { kernels, arena } = engine;
    const learnSide = async (text: EncodedText, words?: readonly string[]): Promise<Pointer<"Side">> => {
      const standIns = findStandIns(text, stems ? words : []);
      const items = text.items.map((word) => standIns[word]);
      const classes =
        last >= Model.hmm
          ? await induceClasses(runtime, { ...text, items }, { classes: CLASSES, signal })
          : new Int32Array(text.vocabularySize);
      const tables = [engine.put(arena, "i32", standIns), engine.put(arena, "i32", classes)] as const;
      return kernels.createSide(arena, engine.putSequences(arena, text), ...tables);
    };
    const sides = [await learnSide(source, options.sourceWords), await learnSide(target, options.targetWords)] as const;
    const aligner = kernels.createAligner(arena, last, ...sides, engine.lanes, budget.counts);
    const total = stages.reduce((sum, { rounds }) => sum + rounds, 1);
    const onPasses = (made: number): void => onProgress?.(made / total);
    const passes = new Passes(engine, aligner, sequenceCount(source), { signal, onPasses }, budget.cells);
    for (const stage of stages) await passes.train(stage);
    return passes.align(options.symmetrize ?? symmetrize);
  });
}

/** Aligns a corpus with a stored aligner, whose vocabularies must have numbered it. */
export async function applyAligner(
  runtime: Runtime,
  section: Uint8Array,
  source: EncodedText,
  target: EncodedText,
  options: AlignCorpusOptions & { symmetrize: Symmetrization },
): Promise<AlignedCorpus> {
  checkJob(source, target, options);
  return Engine.run(runtime, "align", options, (engine) => {
    const { kernels, arena } = engine;
    const sides = [engine.putSequences(arena, source), engine.putSequences(arena, target)] as const;
    const aligner = kernels.readAligner(arena, engine.put(arena, "u8", section), ...sides, engine.lanes);
    const passes = new Passes(engine, aligner, sequenceCount(source), { ...options, onPasses: options.onProgress });
    return passes.align(options.symmetrize);
  });
}

export function checkModelOptions({ model, symmetrize }: AlignCorpusOptions): void {
  checkChoice("model", model, ALIGNMENT_MODELS);
  checkChoice("symmetrize", symmetrize, SYMMETRIZATIONS);
}

function checkJob(source: Sequences, target: Sequences, options: AlignCorpusOptions): void {
  checkModelOptions(options);
  const [pairs, targets] = [sequenceCount(source), sequenceCount(target)];
  if (pairs !== targets) {
    throw new InputError(`The source has ${pairs} sentences but the target has ${targets}; they must pair up.`);
  }
  for (let pair = 0; pair < pairs; pair++) {
    const words = Math.max(
      source.starts[pair + 1] - source.starts[pair],
      target.starts[pair + 1] - target.starts[pair],
    );
    if (words <= MAX_WORDS) continue;
    throw new InputError(`Pair ${pair + 1} has ${words} words on one side, and the limit is ${MAX_WORDS}; split it.`);
  }
}
