import { JOB_OPTIONS, refuseUnknownOptions, type JobOptions } from "../engine/options.ts";
import type { Runtime } from "../engine/runtime.ts";
import type { TextSource } from "../formats/lines.ts";
import { readArpa } from "../lm/arpa.ts";
import { LM_SECTION } from "../lm/build.ts";
import { writeContainer, type Section } from "../model/container.ts";
import { Vocabulary, VOCABULARY_SECTION, WordId } from "../text/encoded.ts";
import { baseLanguage } from "../text/language.ts";
import { TEXT_VERSION, type TextSettings } from "../text/preparer.ts";
import { RECIPES } from "../train/recipes.ts";
import { RULES_SECTION, section, type TranslatorManifest } from "../translate/model.ts";
import { readMosesConfig } from "./config.ts";
import { unescapeWord } from "./escape.ts";
import { checkGlueGrammar } from "./glue.ts";
import { readRuleTable } from "./read-table.ts";

export interface ImportOptions extends JobOptions {
  /** Opens a file by the path that moses.ini gives for it. */
  open(path: string): TextSource;
  /** Moses does not record its languages. The default is "und", for undetermined. */
  from?: string;
  to?: string;
}

/** Turns a Moses system with text tables into the bytes of a .kkh file, which translates tokenized text. */
export async function importMoses(
  runtime: Runtime,
  ini: TextSource,
  options: ImportOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  refuseUnknownOptions(options, ["open", "from", "to", ...JOB_OPTIONS]);
  const { open, signal } = options;
  const { weights, ...config } = await readMosesConfig(ini);
  const system = config.glueGrammar ? "hiero" : "phrase";
  if (config.glueGrammar) await checkGlueGrammar(open(config.glueGrammar));
  const [sourceVocabulary, targetVocabulary] = await Promise.all([
    Vocabulary.create(runtime),
    Vocabulary.create(runtime),
  ]);
  const languageModel = await readArpa(runtime, open(config.languageModel), targetVocabulary, { signal });
  const tables = {
    table: open(config.table),
    reorderingTable: config.reorderingTable ? open(config.reorderingTable) : undefined,
  };
  const scoreCount = weights.TranslationModel0.length;
  const rules = await readRuleTable(
    runtime,
    { ...tables, isHierarchical: system === "hiero", scoreCount, sourceVocabulary, targetVocabulary },
    { signal },
  );

  const manifest: TranslatorManifest = {
    type: "translator",
    system,
    prepare: "none",
    source: tokenizedText(options.from),
    target: tokenizedText(options.to),
    unknown: "copy",
    search: { reach: config.reach, tableLimit: config.tableLimit, beam: RECIPES[system].beam },
    weights,
  };
  const sections = {
    "source-vocabulary": await unescaped(runtime, sourceVocabulary),
    "target-vocabulary": await unescaped(runtime, targetVocabulary),
    "language-model": section(LM_SECTION, languageModel),
    rules: section(RULES_SECTION, rules),
  };
  return writeContainer({ manifest, sections });
}

function tokenizedText(language = "und"): TextSettings {
  return { language: baseLanguage(language), tokenized: true, version: TEXT_VERSION };
}

/** The same ids for the words without their entities. A word whose plain spelling is taken keeps them. */
async function unescaped(runtime: Runtime, vocabulary: Vocabulary): Promise<Section> {
  const words = vocabulary.words().slice(WordId.first);
  const taken = new Set(words);
  const plain = words.map((word) =>
    taken.has(unescapeWord(word)) ? word : (taken.add(unescapeWord(word)), unescapeWord(word)),
  );
  const respelled = await Vocabulary.create(runtime);
  respelled.encode(plain);
  return section(VOCABULARY_SECTION, respelled.write());
}
