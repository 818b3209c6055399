import { UsageError } from "../engine/errors.ts";
import type { Runtime } from "../engine/runtime.ts";
import { concatenateSequences } from "../engine/sequences.ts";
import { buildLanguageModel, LM_SECTION } from "../lm/build.ts";
import type { Section } from "../model/container.ts";
import { RULES_SECTION, section, WORD_LINKS_SECTION } from "../translate/model.ts";
import type { TrainingCorpus } from "./corpus.ts";
import { markWords } from "./marks.ts";
import { stepOptions, type TrainOptions } from "./options.ts";
import { RECIPES } from "./recipes.ts";
import { extractRules, type AlignedText } from "./rules.ts";

const LANGUAGE_MODEL_BITS = 8;
/** Of the room for tables. The rules get whatever the language model leaves. */
const LANGUAGE_MODEL_SHARE = 0.3;
/** For the manifest and the padding between sections. */
const OVERHEAD_BYTES = 4096;
/** Below this much for each word of the two languages, the tables could not even list them. */
const LEAST_BYTES_PER_WORD = 32;

/** Without `maxSize`, a model may take this much, or so much for each word of its text if that is more. */
const USUAL_SIZE = { bytes: 96e6, bytesPerWord: 20 };

export interface Tables {
  sections: Record<string, Section>;
  usualJump: number;
}

/** How many bytes `maxSize` leaves for the tables, beside the sections that cannot shrink. */
export function roomForTables(corpus: TrainingCorpus, fixed: Record<string, Section>, options: TrainOptions): number {
  const words = corpus.source.text.items.length + corpus.target.text.items.length + corpus.monolingual.items.length;
  const { maxSize = Math.max(USUAL_SIZE.bytes, USUAL_SIZE.bytesPerWord * words) } = options;
  const notices = new TextEncoder().encode(JSON.stringify([options.license, options.credits])).length;
  const taken = Object.values(fixed).reduce((sum, { bytes }) => sum + bytes.length, OVERHEAD_BYTES + notices);
  const least =
    taken + 2 * OVERHEAD_BYTES + LEAST_BYTES_PER_WORD * (corpus.source.vocabulary.size + corpus.target.vocabulary.size);
  if (maxSize >= least) return maxSize - taken;
  if (options.maxSize === undefined) return least;
  const cause = fixed.dictionary ? "vocabulary and the Japanese dictionary" : "vocabulary";
  throw new UsageError(
    `This model needs at least ${(Math.ceil(least / 1e5) / 10).toFixed(1)}MB for its ${cause}; raise --max-size.`,
  );
}

/** The language model and the rules of `text`, which is all or part of the corpus, in at most `room` bytes. */
export async function buildTables(
  runtime: Runtime,
  corpus: TrainingCorpus,
  text: AlignedText,
  identities: AlignedText | undefined,
  room: number,
  options: TrainOptions,
): Promise<Tables> {
  const { system = "phrase", statisticsOnly } = options;
  const target = { ...text.target, ...concatenateSequences([text.target, corpus.monolingual]) };
  const languageModel = await buildLanguageModel(runtime, target, {
    ...stepOptions(options, "modelling the language"),
    quantizeBits: LANGUAGE_MODEL_BITS,
    maxBytes: Math.floor(LANGUAGE_MODEL_SHARE * room),
    statisticsOnly,
  });
  const { maxLength, rulesPerSource } = RECIPES[system];
  const { rules, lexicon, usualJump } = await extractRules(runtime, withPairs(text, identities), {
    ...stepOptions(options, "extracting rules"),
    system,
    maxLength,
    rulesPerSource,
    smoothed: true,
    marks: await markWords(runtime, corpus.source, corpus.target),
    statisticsOnly,
    maxBytes: room - languageModel.length,
  });
  const sections = {
    "language-model": section(LM_SECTION, languageModel),
    rules: section(RULES_SECTION, rules),
    "word-links": section(WORD_LINKS_SECTION, lexicon),
  };
  return { sections, usualJump };
}

function withPairs(text: AlignedText, more?: AlignedText): AlignedText {
  if (!more) return text;
  const join = (side: "source" | "target") => ({ ...more[side], ...concatenateSequences([text[side], more[side]]) });
  return { source: join("source"), target: join("target"), links: concatenateSequences([text.links, more.links]) };
}
