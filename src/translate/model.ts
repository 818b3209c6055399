// What a translator's .kkh file holds. docs/model-format.md describes it.
import { InputError } from "../engine/errors.ts";
import { LM_SECTION } from "../lm/build.ts";
import { readContainer, type Container, type Section, type SectionKind } from "../model/container.ts";
import { PREORDERER_SECTION } from "../reorder/preorderer.ts";
import { LEXICON_SECTION } from "../rules/lexicon.ts";
import { VOCABULARY_SECTION } from "../text/encoded.ts";
import { TEXT_SECTION_KINDS, type TextSettings } from "../text/preparer.ts";

/** In the order of `Grammar` in assembly/rules/rule.ts. */
export const SYSTEMS = ["word", "phrase", "hiero", "tree"] as const;
export const PREPARATIONS = ["none", "reorder", "rules"] as const;
export const UNKNOWN_WORD_POLICIES = ["copy", "romanize"] as const;
export type System = (typeof SYSTEMS)[number];
export type Preparation = (typeof PREPARATIONS)[number];
export type UnknownWordPolicy = (typeof UNKNOWN_WORD_POLICIES)[number];

/** As in assembly/rules/rule.ts. A distortion limit this large is no limit. */
export const MAX_SENTENCE_WORDS = 128;

export const RULES_SECTION: SectionKind = { kind: "rule-table", version: 1 };
export const WORD_LINKS_SECTION: SectionKind = { kind: "word-links", version: 1 };
/** A whole .kkh file of type "parser". */
export const PARSER_FILE_SECTION: SectionKind = { kind: "parser-file", version: 1 };

/** Numbers by Moses's names for the features, such as `{ LM0: [0.5] }`. */
export type FeatureVector = Record<string, number[]>;

export interface SearchSettings {
  /** The distortion limit, or the most words that a rule with gaps may span. */
  reach: number;
  /** How many translations of one source phrase are considered. */
  tableLimit: number;
  beam: number;
}

export interface TrainingRecord {
  pairs: number;
  skipped: Record<string, number>;
  seed: number;
  /** Absent if there were too few pairs to hold any out. */
  tuning?: { pairs: number; heldOut: boolean; metric: string; score: number };
}

export interface TranslatorManifest {
  type: "translator";
  system: System;
  /** "external" is a translator that the user supplies each time. `source` then says how its output is read. */
  prepare: Preparation | "external";
  /** Of the rules that a hybrid was trained on. */
  grammarVersion?: number;
  /** The labels of a tree-to-string system that takes its trees from the user rather than from a parser. */
  treeLabels?: string[];
  source: TextSettings;
  target: TextSettings;
  unknown: UnknownWordPolicy;
  search: SearchSettings;
  weights: FeatureVector;
  /** A model that post-edits keeps the draft where its edit has a lower log probability for each word than this. */
  leastFluency?: number;
  training?: TrainingRecord;
  license?: string;
  credits?: string[];
}

export type TranslatorModel = Container<TranslatorManifest>;

const KINDS = [
  ...TEXT_SECTION_KINDS,
  LEXICON_SECTION,
  ...[VOCABULARY_SECTION, RULES_SECTION, LM_SECTION, WORD_LINKS_SECTION, PREORDERER_SECTION, PARSER_FILE_SECTION],
];

export function readTranslatorModel(file: Uint8Array, name = "The model"): TranslatorModel {
  const model = readContainer<TranslatorManifest>(file, { name, content: { type: "translator", kinds: KINDS } });
  const refuseNewer = (setting: string, value: string, known: readonly string[]): void => {
    if (known.includes(value)) return;
    throw new InputError(`${name} has the ${setting} "${value}", which needs a newer Kakehashi; upgrade it.`);
  };
  refuseNewer("system", model.manifest.system, SYSTEMS);
  refuseNewer("preparation", model.manifest.prepare, [...PREPARATIONS, "external"]);
  refuseNewer("treatment of unknown words", model.manifest.unknown, UNKNOWN_WORD_POLICIES);
  return model;
}

/** Whether a system's rules have gaps, and so need the chart decoder. */
export function usesChart(system: System): boolean {
  return system === "hiero" || system === "tree";
}

/** Whether the search gets a draft in the target language, to edit. */
export function postEdits({ prepare }: Pick<TranslatorManifest, "prepare">): boolean {
  return prepare === "rules" || prepare === "external";
}

export function section(kind: SectionKind, bytes: Uint8Array): Section {
  return { ...kind, bytes };
}
