import { Engine } from "../engine/engine.ts";
import { InputError } from "../engine/errors.ts";
import { checkInteger, JOB_OPTIONS, refuseUnknownOptions, type JobOptions } from "../engine/options.ts";
import type { Runtime } from "../engine/runtime.ts";
import type { Tree } from "../formats/tree-svg.ts";
import { writeContainer } from "../model/container.ts";
import { baseLanguage } from "../text/language.ts";
import { bareTree } from "./constituents.ts";
import { deriveTrees } from "./derivations.ts";
import type { Lexicon } from "./lexicon.ts";
import { PARSER_SECTION, type ParserManifest } from "./parser.ts";
import { kernelText, lowerAscii, respell } from "./spelling.ts";

const DEFAULT_EPOCHS = 10;
const BATCH_SIZE = 16;
/** A small treebank needs more passes to have its weights settle. */
const MIN_BATCHES_PER_EPOCH = 4;
/** One sentence in so many is learned in lower case, so that the parser does not depend on capitals. */
const CASELESS_PERIOD = 8;

export interface ParserTrainingOptions extends JobOptions {
  /** How the `parse` command splits raw text for this model. The default is "en". */
  language?: string;
  /** From `learnLexicon`. It helps most with words that the treebank lacks. */
  lexicon?: Lexicon;
  /** Passes over the treebank. */
  epochs?: number;
  /** Kept in the model's manifest. */
  credits?: string[];
  onProgress?: (progress: { stage: string; fraction: number }) => void;
}

/** Trains a tagger and parser, and returns the bytes of a .kkh file for `Parser.load`. */
export async function trainParser(
  runtime: Runtime,
  treebank: readonly Tree[],
  options: ParserTrainingOptions = {},
): Promise<Uint8Array> {
  refuseUnknownOptions(options, [...JOB_OPTIONS, "language", "lexicon", "epochs", "credits", "onProgress"]);
  const { lexicon = { words: [], traits: [] }, epochs = DEFAULT_EPOCHS, credits, signal, onProgress } = options;
  const language = baseLanguage(options.language ?? "en");
  checkInteger("epochs", epochs, 1, 1000);
  const trees = treebank.map(bareTree).filter(({ words }) => words.length > 0);
  if (trees.length === 0) throw new InputError("The treebank has no words; give trees in Penn brackets.");
  const { labels, tagCount, chains, actions } = deriveTrees(trees);
  const sentences = trees.map(({ words }, index) =>
    words.map((word) => respell((index + 1) % CASELESS_PERIOD ? word : lowerAscii(word))),
  );

  const bytes = await Engine.run(runtime, "parse", options, async (engine) => {
    const { arena, kernels } = engine;
    const examples = kernels.createTreebank(
      arena,
      engine.putText(arena, kernelText(sentences)),
      engine.putSequences(arena, actions),
      tagCount,
      engine.putSequences(arena, chains),
      kernels.createLexicon(
        arena,
        engine.putText(arena, kernelText([lexicon.words])),
        engine.put(arena, "u32", lexicon.traits),
      ),
    );
    await engine.parallel("trainTagger", [examples], kernels.taggerCount(), {
      signal,
      onProgress: (fraction) => onProgress?.({ stage: "tagger", fraction }),
    });

    const trainer = kernels.createTrainer(arena, examples, BATCH_SIZE, engine.lanes);
    const batches = epochs * Math.max(MIN_BATCHES_PER_EPOCH, Math.ceil(trees.length / BATCH_SIZE));
    for (let batch = 1; batch <= batches; batch++) {
      kernels.drawBatch(trainer);
      await engine.parallel("studySentence", [trainer], BATCH_SIZE, { signal });
      kernels.applyBatch(trainer);
      onProgress?.({ stage: "parser", fraction: batch / batches });
    }
    return engine.get("u8", kernels.finishTraining(arena, trainer));
  });

  const words = trees.reduce((sum, tree) => sum + tree.words.length, 0);
  const cutsContractions = sentences.some((sentence) => sentence.includes("n't"));
  return writeContainer<ParserManifest>({
    manifest: {
      type: "parser",
      language,
      labels,
      cutsContractions,
      training: { trees: trees.length, words, epochs },
      credits,
    },
    sections: { parser: { ...PARSER_SECTION, bytes } },
  });
}
