// Alignment of users' own text, and saved aligners.
import { InputError, UsageError } from "../engine/errors.ts";
import { JOB_OPTIONS, refuseUnknownOptions, type JobOptions } from "../engine/options.ts";
import type { Runtime } from "../engine/runtime.ts";
import type { Sequences } from "../engine/sequences.ts";
import type { Pair } from "../formats/corpus.ts";
import {
  readContainer,
  requireSection,
  writeContainer,
  type Container,
  type Manifest,
  type Section,
  type SectionKind,
} from "../model/container.ts";
import { Vocabulary, VOCABULARY_SECTION } from "../text/encoded.ts";
import { Preparer, TEXT_SECTION_KINDS, type TextSettings } from "../text/preparer.ts";
import { NUMBER_TOKEN, VERBATIM_TOKEN } from "../text/words.ts";
import { applyAligner, checkModelOptions, trainAligner } from "./align.ts";
import { RECIPES, SYMMETRIZATIONS, type AlignmentModel, type Symmetrization } from "./recipes.ts";

const ALIGNER_SECTION: SectionKind = { kind: "aligner", version: 1 };
const UNDETERMINED = "und";
const SIDES = ["source", "target"] as const;

interface AlignerManifest extends Manifest {
  source: TextSettings;
  target: TextSettings;
  model: AlignmentModel;
  symmetrize: Symmetrization;
}

export interface ApplyOptions extends JobOptions {
  symmetrize?: Symmetrization;
  onProgress?(fraction: number): void;
}

export interface AlignOptions extends ApplyOptions {
  /** Language codes. Tokenized text needs none. */
  from?: string;
  to?: string;
  /** Whether the text is already split on spaces, and is to be left as it is. */
  tokenized?: boolean;
  model?: AlignmentModel;
}

export interface Alignment {
  /** Each pair's words, parted by spaces. Links count these. */
  source: string[];
  target: string[];
  /** A sequence for each pair. Each link is `sourceIndex << 16 | targetIndex`, ascending. */
  links: Sequences;
  /** For each pair, the natural logs of p(target | source) and p(source | target); zeros if a side is empty. */
  scores: Float64Array;
}

/** One language's way from text to word ids. */
interface Reading {
  preparer: Preparer;
  vocabulary: Vocabulary;
}

/** Learns from sentence pairs and links their words. `save` gives the bytes of a file for `Aligner.load`. */
export async function align(
  runtime: Runtime,
  pairs: readonly Pair[],
  options: AlignOptions,
): Promise<Alignment & { save(): Uint8Array }> {
  refuseUnknownOptions(options, [...JOB_OPTIONS, "from", "to", "tokenized", "model", "symmetrize", "onProgress"]);
  checkModelOptions(options);
  const { tokenized, model = "best", symmetrize = RECIPES[model].symmetrize, signal } = options;
  if (!tokenized && !(options.from && options.to)) {
    throw new UsageError("Raw text needs both its languages; give from and to, or say that it is tokenized.");
  }
  const learn = async (side: 0 | 1, language = UNDETERMINED): Promise<Reading & { lines: string[] }> => {
    const sentences = pairs.map((pair) => pair[side]);
    const { preparer, lines } = await Preparer.learn(runtime, { language, tokenized }, sentences, { signal });
    return { preparer, lines: spellOut(preparer, sentences, lines), vocabulary: await Vocabulary.create(runtime) };
  };
  const [source, target] = [await learn(0, options.from), await learn(1, options.to)];
  const texts = [source.vocabulary.encode(source.lines), target.vocabulary.encode(target.lines)] as const;
  const words = RECIPES[model].stems && {
    sourceWords: source.vocabulary.words(),
    targetWords: target.vocabulary.words(),
  };
  const { links, scores, write } = await trainAligner(runtime, ...texts, { ...options, ...words });
  const settings = { source: source.preparer.settings, target: target.preparer.settings };
  const save = (): Uint8Array =>
    writeContainer<AlignerManifest>({
      manifest: { type: "aligner", ...settings, model, symmetrize },
      sections: {
        ...sectionsOf("source", source),
        ...sectionsOf("target", target),
        aligner: { ...ALIGNER_SECTION, bytes: write() },
      },
    });
  return { source: source.lines, target: target.lines, links, scores, save };
}

/** A saved aligner. It gives each pair that it learned from the same links as training did. */
export class Aligner {
  private constructor(
    private readonly runtime: Runtime,
    private readonly file: Container<AlignerManifest>,
    private readonly readings: Reading[],
  ) {}

  /** `name` is what to call the file in an error. */
  static async load(runtime: Runtime, bytes: Uint8Array, name = "The aligner"): Promise<Aligner> {
    const kinds = [ALIGNER_SECTION, VOCABULARY_SECTION, ...TEXT_SECTION_KINDS];
    const file = readContainer<AlignerManifest>(bytes, { name, content: { type: "aligner", kinds } });
    const { manifest } = file;
    if (!SIDES.every((side) => manifest[side]?.language) || !SYMMETRIZATIONS.includes(manifest.symmetrize)) {
      throw new InputError(`${name} is damaged; train it again.`);
    }
    const readings = SIDES.map(async (side): Promise<Reading> => {
      const own = Object.entries(file.sections).filter(([role]) => role.startsWith(`${side}-`));
      const sections = Object.fromEntries(own.map(([role, section]) => [role.slice(side.length + 1), section]));
      const vocabulary = await Vocabulary.read(runtime, requireSection(file, `${side}-vocabulary`));
      return { preparer: await Preparer.load(runtime, manifest[side], sections), vocabulary };
    });
    return new Aligner(runtime, file, await Promise.all(readings));
  }

  /** How the aligner was trained. */
  get settings(): { from?: string; to?: string; tokenized: boolean; model: AlignmentModel } {
    const { source, target, model } = this.file.manifest;
    const [from, to] = [source, target].map(({ language }) => (language === UNDETERMINED ? undefined : language));
    return { from, to, tokenized: source.tokenized, model };
  }

  async align(pairs: readonly Pair[], options: ApplyOptions = {}): Promise<Alignment> {
    refuseUnknownOptions(options, [...JOB_OPTIONS, "symmetrize", "onProgress"]);
    const [source, target] = this.readings.map(({ preparer, vocabulary }, side) => {
      const sentences = pairs.map((pair) => pair[side]);
      const lines = spellOut(preparer, sentences, preparer.lines(sentences));
      return { lines, text: vocabulary.encode(lines) };
    });
    const { symmetrize = this.file.manifest.symmetrize } = options;
    const section = requireSection(this.file, "aligner");
    const { links, scores } = await applyAligner(this.runtime, section, source.text, target.text, {
      ...options,
      symmetrize,
    });
    return { source: source.lines, target: target.lines, links, scores };
  }
}

/** Puts numbers and addresses back in place of their tokens, since they are the best clue to their own links. */
function spellOut(preparer: Preparer, sentences: readonly string[], lines: string[]): string[] {
  if (preparer.settings.tokenized) return lines;
  return lines.map((line, index) => {
    if (!line.includes(NUMBER_TOKEN) && !line.includes(VERBATIM_TOKEN)) return line;
    const [words] = preparer.words([sentences[index]]);
    return words.map(({ text, literal }) => literal?.replace(/\s/g, "") || text).join(" ");
  });
}

function sectionsOf(side: string, { preparer, vocabulary }: Reading): Record<string, Section> {
  const sections = { ...preparer.sections, vocabulary: { ...VOCABULARY_SECTION, bytes: vocabulary.write() } };
  return Object.fromEntries(Object.entries(sections).map(([role, section]) => [`${side}-${role}`, section]));
}
