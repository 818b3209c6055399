// Turns each side of a corpus into the words that the model sees, with the stages that translating will use.
import { UsageError } from "../engine/errors.ts";
import { pause } from "../engine/pause.ts";
import type { Runtime } from "../engine/runtime.ts";
import type { Section } from "../model/container.ts";
import { Vocabulary, type EncodedText } from "../text/encoded.ts";
import { baseLanguage } from "../text/language.ts";
import { Preparer } from "../text/preparer.ts";
import type { Word } from "../text/words.ts";
import { runExternal } from "../translate/external.ts";
import { wordsOfTree } from "../translate/trees.ts";
import { stepOptions, type TrainOptions } from "./options.ts";

const LINES_PER_BATCH = 512;

/** One language of a corpus. */
export interface Side {
  /** The language of its words. For a model that post-edits, that is the target language on both sides. */
  language: string;
  preparer: Preparer;
  vocabulary: Vocabulary;
  /** The sentences as they were given, and as word ids. */
  raw: string[];
  text: EncodedText;
  /** The rule-based translator that made the words. */
  grammar?: { version: number; sections: Record<string, Section> };
}

const spell = (words: Word[]): string => words.map(({ text }) => text).join(" ");

/** A tree-to-string system parses English itself. In any other language, each source sentence is a tree. */
export function takesTrees({ system, from }: TrainOptions): boolean {
  return system === "tree" && baseLanguage(from) !== "en";
}

export async function prepareSource(runtime: Runtime, raw: string[], options: TrainOptions): Promise<Side> {
  if (options.prepare === "rules") return translateByRules(runtime, raw, options);
  if (options.prepareWith)
    return { ...(await prepareSide(runtime, options.to, await runExternal(options.prepareWith, raw), options)), raw };
  if (!takesTrees(options)) return prepareSide(runtime, options.from, raw, options);
  const lines = raw.map((line, pair) => spell(wordsOfTree(line, `Source sentence ${pair + 1}`)));
  return { ...(await prepareSide(runtime, options.from, lines, { ...options, tokenized: true })), raw };
}

export async function prepareSide(
  runtime: Runtime,
  language: string,
  raw: string[],
  options: TrainOptions,
): Promise<Side> {
  const settings = { language, tokenized: options.tokenized ?? false };
  const { preparer, lines } = await Preparer.learn(runtime, settings, raw, stepOptions(options, "tokenizing"));
  const vocabulary = await Vocabulary.create(runtime);
  return { language: preparer.settings.language, preparer, vocabulary, raw, text: vocabulary.encode(lines) };
}

async function translateByRules(runtime: Runtime, raw: string[], options: TrainOptions): Promise<Side> {
  if (baseLanguage(options.from) !== "ja" || baseLanguage(options.to) !== "en") {
    throw new UsageError(
      "The rules translate Japanese to English; for another pair, put a translator in front with --prepare-command.",
    );
  }
  const [{ GRAMMAR_VERSION, RuleTranslator }, { loadGrammar }] = await Promise.all([
    import("../rules/translator.ts"),
    import("../translate/grammar.ts"),
  ]);
  const { preparer, vocabulary } = await prepareSide(runtime, options.from, [], options);
  const sections = await RuleTranslator.bundledSections(runtime);
  const rules = await loadGrammar(runtime, sections, preparer);
  const { signal, onProgress } = stepOptions(options, "applying the rules");
  const lines: string[] = [];
  while (lines.length < raw.length) {
    const batch = raw.slice(lines.length, lines.length + LINES_PER_BATCH);
    const sentences = batch.map((line) => preparer.split(line).map(({ start, end }) => line.slice(start, end)));
    const translations = rules.translate(sentences.flat());
    let next = 0;
    for (const { length } of sentences) lines.push(spell(translations.slice(next, (next += length)).flat()));
    onProgress(lines.length / raw.length);
    await pause(signal);
  }
  return {
    language: "en",
    preparer,
    vocabulary,
    raw,
    text: vocabulary.encode(lines),
    grammar: { version: GRAMMAR_VERSION, sections },
  };
}
