// Reads moses.ini. A setting that would change the translations and that we cannot honour is an error.
import { InputError } from "../engine/errors.ts";
import { readLines, type TextSource } from "../formats/lines.ts";
import { MAX_SENTENCE_WORDS, type FeatureVector } from "../translate/model.ts";

export interface MosesConfig {
  /** Paths as the file gives them. */
  table: string;
  reorderingTable?: string;
  /** Only a hierarchical system has one. */
  glueGrammar?: string;
  languageModel: string;
  reach: number;
  tableLimit: number;
  weights: FeatureVector;
}

interface Line {
  text: string;
  refuse(problem: string): never;
}

/** Sections about how Moses searches or logs, which leave the model as it is. */
const IGNORED_SECTIONS = [
  "threads",
  "verbose",
  "stack",
  "beam-threshold",
  "search-algorithm",
  "cube-pruning-pop-limit",
];
/** The lines that each other section may have. */
const SECTIONS: Record<string, RegExp | undefined> = {
  "input-factors": /^0$/,
  "output-factors": /^0$/,
  inputtype: /^[03]$/,
  mapping: /^(0 )?T 0$|^1 T 1$/,
  "non-terminals": /^X$/,
  "max-chart-span": /^\d+$/,
  "distortion-limit": /^-?\d+$/,
  feature: /./,
  weight: /./,
};

/** Our name for each type of feature, and how many weights it has. */
const FEATURES: Record<string, { name: string; width?: number } | undefined> = {
  UnknownWordPenalty: { name: "UnknownWordPenalty0", width: 1 },
  WordPenalty: { name: "WordPenalty0", width: 1 },
  PhrasePenalty: { name: "PhrasePenalty0", width: 1 },
  Distortion: { name: "Distortion0", width: 1 },
  KENLM: { name: "LM0", width: 1 },
  SRILM: { name: "LM0", width: 1 },
  LexicalReordering: { name: "LexicalReordering0", width: 6 },
  PhraseDictionaryMemory: { name: "TranslationModel0" },
};
const SETTINGS: Record<string, RegExp | undefined> = {
  name: /./,
  path: /./,
  factor: /^0$/,
  "input-factor": /^0$/,
  "output-factor": /^0$/,
  "num-features": /^\d+$/,
  "table-limit": /^\d+$/,
  order: /^\d$/,
  lazyken: /./,
  tuneable: /./,
  type: /^(wbe-)?msd-bidirectional-fe(-allff)?$/,
};
const DEFAULT_CHART_SPAN = 10;
const ORDER_FEATURES = ["LexicalReordering0", "Distortion0"];
const FEATURE_ORDER = [
  ...ORDER_FEATURES,
  "LM0",
  "WordPenalty0",
  "PhrasePenalty0",
  "TranslationModel0",
  "TranslationModel1",
  "UnknownWordPenalty0",
];

export async function readMosesConfig(source: TextSource): Promise<MosesConfig> {
  const sections = await readSections(source);
  const first = (section: string): string | undefined => sections.get(section)?.[0]?.text;
  const isHierarchical = first("search-algorithm") === "3";
  const weightLines = new Map((sections.get("weight") ?? []).map((line) => [line.text.split("=")[0].trim(), line]));
  const features = new Map<string, { settings: Record<string, string>; weights: number[] }>();
  for (const line of sections.get("feature") ?? []) {
    const { type, settings } = parseFeature(line);
    const feature =
      FEATURES[type] ??
      line.refuse(
        `has the feature ${type}, which cannot be imported; use text tables and ARPA, and remove other features`,
      );
    const isGlue = isHierarchical && feature.name === "TranslationModel0" && features.has(feature.name);
    const role = isGlue ? "TranslationModel1" : feature.name;
    if (features.has(role)) line.refuse(`has a second ${type}, which cannot be imported; keep one`);
    if (isHierarchical && ORDER_FEATURES.includes(role)) line.refuse(`has ${type} in a hierarchical system; remove it`);
    const name = settings.name ?? `${type}0`;
    const weights = parseWeights(
      weightLines.get(name) ?? line.refuse(`has ${name} but no weights for it; add them under [weight]`),
      isGlue ? 1 : (feature.width ?? Number(settings["num-features"])),
    );
    features.set(role, { settings, weights });
  }

  const pathOf = (name: string): string | undefined => features.get(name)?.settings.path;
  const [table, languageModel] = [pathOf("TranslationModel0"), pathOf("LM0")];
  if (!table || !languageModel)
    throw new InputError(`${source.name} must give the paths of a PhraseDictionaryMemory and a KENLM under [feature].`);
  const glueGrammar = pathOf("TranslationModel1");
  if (isHierarchical && !glueGrammar)
    throw new InputError(`${source.name} is hierarchical but has no glue grammar; add one as its second table.`);
  const limit = Number(
    isHierarchical ? (first("max-chart-span") ?? DEFAULT_CHART_SPAN) : (first("distortion-limit") ?? -1),
  );
  const present = FEATURE_ORDER.filter((name) => features.has(name));
  return {
    table,
    reorderingTable: pathOf("LexicalReordering0"),
    languageModel,
    glueGrammar,
    reach: limit < 0 ? MAX_SENTENCE_WORDS : Math.min(limit, MAX_SENTENCE_WORDS),
    tableLimit: Number(features.get("TranslationModel0")?.settings["table-limit"] ?? 20) || 2 ** 20,
    weights: Object.fromEntries(present.map((name) => [name, features.get(name)?.weights ?? []])),
  };
}

async function readSections(source: TextSource): Promise<Map<string, Line[]>> {
  const sections = new Map<string, Line[]>();
  let name = "";
  for (const [index, raw] of (await readLines(source)).entries()) {
    const text = raw
      .replace(/^\s*#.*/, "")
      .trim()
      .replace(/\s+/g, " ");
    const refuse = (problem: string): never => {
      throw new InputError(`${source.name}, line ${index + 1}, ${problem}.`);
    };
    const header = /^\[(.+)\]$/.exec(text);
    if (header) {
      name = header[1];
      if (!Object.hasOwn(SECTIONS, name) && !IGNORED_SECTIONS.includes(name))
        refuse(`has the setting [${name}], which cannot be imported; remove it`);
      sections.set(name, sections.get(name) ?? []);
    } else if (text) {
      if (!name) refuse("is outside any [section]; give a moses.ini");
      if (SECTIONS[name]?.test(text) === false)
        refuse(`sets [${name}] to "${text}", which cannot be imported; remove it`);
      sections.get(name)?.push({ text, refuse });
    }
  }
  return sections;
}

function parseFeature({ text, refuse }: Line): { type: string; settings: Record<string, string> } {
  const [type, ...pairs] = text.split(" ");
  const settings = Object.fromEntries(pairs.map((pair) => pair.split(/=(.*)/)));
  const unsupported = pairs.find((pair) => {
    const key = pair.split("=")[0];
    return !Object.hasOwn(SETTINGS, key) || !SETTINGS[key]?.test(settings[key] ?? "");
  });
  if (unsupported && Object.hasOwn(FEATURES, type))
    refuse(`has the setting ${unsupported}, which cannot be imported; remove it`);
  return { type, settings };
}

function parseWeights({ text, refuse }: Line, width: number): number[] {
  const weights = text
    .slice(text.indexOf("=") + 1)
    .trim()
    .split(" ")
    .map(Number);
  if (weights.length !== width || !weights.every(Number.isFinite))
    refuse(`must have nothing but a number for each of the feature's scores, which are ${width}`);
  return weights;
}
