// The rule-based translator as a stage: in front of a post-editing model, or alone.
import { InputError, UsageError } from "../engine/errors.ts";
import type { Runtime } from "../engine/runtime.ts";
import type { Section } from "../model/container.ts";
import { GRAMMAR_VERSION, RuleTranslator } from "../rules/translator.ts";
import type { Preparer } from "../text/preparer.ts";
import type { TranslatorModel } from "./model.ts";

export async function loadGrammar(
  runtime: Runtime,
  sections: Record<string, Section>,
  { segmenter }: Preparer,
  version = GRAMMAR_VERSION,
): Promise<RuleTranslator> {
  if (!(version <= GRAMMAR_VERSION))
    throw new InputError(`The model has version ${version} of the grammar, which needs a newer Kakehashi; upgrade it.`);
  if (!segmenter)
    throw new UsageError("The rules translate raw Japanese; give them no other language, and no tokenized text.");
  return RuleTranslator.load(runtime, sections, segmenter);
}

/** The rules of a hybrid without its post-editing, or the bundled rules with any other model's dictionary. */
export async function rulesAlone(runtime: Runtime, { manifest, sections }: TranslatorModel): Promise<TranslatorModel> {
  if (manifest.source.language !== "ja" || manifest.target.language !== "en" || manifest.prepare === "external") {
    throw new UsageError("The rules translate Japanese to English; use them with a model for that pair, or with none.");
  }
  const grammar = manifest.prepare === "rules" ? {} : await RuleTranslator.bundledSections(runtime);
  const weights = { TranslationModel0: [] };
  return {
    manifest: {
      ...manifest,
      system: "word",
      prepare: "rules",
      treeLabels: undefined,
      leastFluency: undefined,
      weights,
    },
    sections: { ...sections, ...grammar },
  };
}
