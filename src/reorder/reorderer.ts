// Pre-ordering of users' own text, and saved pre-orderers.
import { alignCorpus } from "../align/align.ts";
import { InputError, UsageError } from "../engine/errors.ts";
import { JOB_OPTIONS, refuseUnknownOptions, type JobOptions } from "../engine/options.ts";
import type { Runtime } from "../engine/runtime.ts";
import { sequenceAt, toSequences, type Sequences } from "../engine/sequences.ts";
import { readContainer, requireSection, writeContainer, type Manifest } from "../model/container.ts";
import { VOCABULARY_SECTION, Vocabulary, type EncodedText } from "../text/encoded.ts";
import { Preparer, TEXT_SECTION_KINDS, type TextSettings } from "../text/preparer.ts";
import { PREORDERER_SECTION, Preorderer } from "./preorderer.ts";
import { LEARNING_OPTIONS, checkLearningOptions, trainPreorderer, type LearningOptions } from "./train.ts";

const UNDETERMINED = "und";

interface ReordererManifest extends Manifest {
  source: TextSettings;
}

/** Sentences with either their translations, which are then aligned, or their links. */
export type ReorderingData =
  | { pairs: readonly (readonly [source: string, target: string])[] }
  | { sentences: readonly string[]; links: Sequences };

export interface TrainReordererOptions extends JobOptions, LearningOptions {
  /** Language codes. Tokenized text needs none, and given links need no `to`. */
  from?: string;
  to?: string;
  /** Whether the text is already split on spaces, and is to be left as it is. */
  tokenized?: boolean;
  onProgress?(progress: { stage: "aligning" | "learning"; fraction: number }): void;
}

export interface Reordering {
  /** The sentence's words as they were typed, in their own order. */
  words: string[];
  /** Where each word lies in the sentence, in UTF-16 offsets. */
  spans: { start: number; end: number }[];
  /** Item k is the index of the word that goes to place k. */
  permutation: Int32Array;
}

function tagsOf(preparer: Preparer, sentences: readonly string[]): Int32Array | undefined {
  const tags = preparer.tags(sentences);
  return tags && toSequences(tags).items;
}

/** Learns to put sentences into the word order of their translations. Returns the bytes of a file for `Reorderer`. */
export async function trainReorderer(
  runtime: Runtime,
  data: ReorderingData,
  options: TrainReordererOptions,
): Promise<Uint8Array> {
  refuseUnknownOptions(options, [...JOB_OPTIONS, ...LEARNING_OPTIONS, "from", "to", "tokenized", "onProgress"]);
  checkLearningOptions(options);
  const { from, to, tokenized, onProgress, ...learning } = options;
  const { threads, signal } = options;
  if (!tokenized && !(from && (to || "links" in data))) {
    throw new UsageError("Raw text needs its languages; give from and to, or say that it is tokenized.");
  }
  const read = async (sentences: readonly string[], language = UNDETERMINED) => {
    const { preparer, lines } = await Preparer.learn(runtime, { language, tokenized }, sentences, { signal });
    const vocabulary = await Vocabulary.create(runtime);
    return { preparer, vocabulary, text: vocabulary.encode(lines) };
  };

  const sentences = "links" in data ? data.sentences : data.pairs.map(([source]) => source);
  const { preparer, vocabulary, text } = await read(sentences, from);
  const alignWith = (target: { vocabulary: Vocabulary; text: EncodedText }): Promise<Sequences> =>
    alignCorpus(runtime, text, target.text, {
      threads,
      signal,
      sourceWords: vocabulary.words(),
      targetWords: target.vocabulary.words(),
      onProgress: (fraction) => onProgress?.({ stage: "aligning", fraction }),
    });
  const links =
    "links" in data
      ? data.links
      : await alignWith(
          await read(
            data.pairs.map(([, target]) => target),
            to,
          ),
        );
  if (links.items.length === 0)
    throw new InputError("No words are linked, so there is nothing to learn; give more pairs.");

  const bytes = await trainPreorderer(runtime, text, links, {
    ...learning,
    tags: tagsOf(preparer, sentences),
    onProgress: (fraction) => onProgress?.({ stage: "learning", fraction }),
  });
  return writeContainer<ReordererManifest>({
    manifest: { type: "reorderer", source: preparer.settings },
    sections: {
      ...preparer.sections,
      vocabulary: { ...VOCABULARY_SECTION, bytes: vocabulary.write() },
      preorderer: { ...PREORDERER_SECTION, bytes },
    },
  });
}

/** A saved pre-orderer, with its own way from text to words. */
export class Reorderer {
  private constructor(
    private readonly preparer: Preparer,
    private readonly vocabulary: Vocabulary,
    private readonly preorderer: Preorderer,
  ) {}

  /** `name` is what to call the file in an error. */
  static async load(
    runtime: Runtime,
    bytes: Uint8Array,
    options: JobOptions & { name?: string } = {},
  ): Promise<Reorderer> {
    refuseUnknownOptions(options, [...JOB_OPTIONS, "name"]);
    const { name = "The pre-orderer", ...job } = options;
    const kinds = [PREORDERER_SECTION, VOCABULARY_SECTION, ...TEXT_SECTION_KINDS];
    const file = readContainer<ReordererManifest>(bytes, { name, content: { type: "reorderer", kinds } });
    if (!file.manifest.source?.language) throw new InputError(`${name} is damaged; train it again.`);
    return new Reorderer(
      await Preparer.load(runtime, file.manifest.source, file.sections),
      await Vocabulary.read(runtime, requireSection(file, "vocabulary")),
      await Preorderer.load(runtime, requireSection(file, "preorderer"), job),
    );
  }

  async reorder(sentences: readonly string[], options: { signal?: AbortSignal } = {}): Promise<Reordering[]> {
    const words = this.preparer.words(sentences);
    const text = this.vocabulary.encode(words.map((sentence) => sentence.map((word) => word.text).join(" ")));
    const permutations = await this.preorderer.permutations(text, tagsOf(this.preparer, sentences), options);
    return words.map((sentence, index) => ({
      words: sentence.map(({ start, end }) => sentences[index].slice(start, end)),
      spans: sentence.map(({ start, end }) => ({ start, end })),
      permutation: sequenceAt(permutations, index),
    }));
  }

  /** Ends its threads. */
  stop(): void {
    this.preorderer.stop();
  }
}
