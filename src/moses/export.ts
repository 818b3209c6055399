import { InputError } from "../engine/errors.ts";
import type { Runtime } from "../engine/runtime.ts";
import { writeArpa } from "../lm/arpa.ts";
import { requireSection } from "../model/container.ts";
import { Vocabulary } from "../text/encoded.ts";
import { MAX_SENTENCE_WORDS, type TranslatorManifest, type TranslatorModel } from "../translate/model.ts";
import { escapeWord } from "./escape.ts";
import { GLUE_GRAMMAR } from "./glue.ts";
import { listRules, TableWriter } from "./write-table.ts";

const FILES = {
  table: "phrase-table",
  reorderingTable: "reordering-table",
  glueGrammar: "glue-grammar",
  languageModel: "lm.arpa",
  config: "moses.ini",
};
const REORDERING = "wbe-msd-bidirectional-fe-allff";
const FACTORS = "input-factor=0 output-factor=0";

/** The text of each file, in pieces, by its name. */
export type MosesFiles = Record<string, Iterable<string> | AsyncIterable<string | Uint8Array>>;

/** A model as a Moses system. moses.ini names the other files relative to its own folder. */
export async function exportMoses(runtime: Runtime, model: TranslatorModel): Promise<MosesFiles> {
  const { system, prepare } = model.manifest;
  if (system === "tree" || prepare !== "none") {
    const what = system === "tree" ? "a tree-to-string system" : `the "${prepare}" step`;
    throw new InputError(`Moses could not run ${what} of this model; export one that was trained without it.`);
  }
  const spellings = async (role: string): Promise<string[]> =>
    (await Vocabulary.read(runtime, requireSection(model, role))).words().map(escapeWord);
  const targetWords = await spellings("target-vocabulary");
  const tables = new TableWriter(
    await listRules(runtime, requireSection(model, "rules")),
    await spellings("source-vocabulary"),
    targetWords,
    system === "hiero",
  );
  return {
    [FILES.table]: tables.ruleTable(),
    ...(model.manifest.weights.LexicalReordering0 && { [FILES.reorderingTable]: tables.reorderingTable() }),
    ...(system === "hiero" && { [FILES.glueGrammar]: [GLUE_GRAMMAR] }),
    [FILES.languageModel]: writeArpa(runtime, requireSection(model, "language-model"), targetWords),
    [FILES.config]: [mosesConfig(model.manifest)],
  };
}

function mosesConfig({ system, search, weights }: TranslatorManifest): string {
  const shape = `num-features=${weights.TranslationModel0.length} table-limit=${search.tableLimit}`;
  const declarations: Record<string, string> = {
    LexicalReordering0: `LexicalReordering num-features=6 type=${REORDERING} ${FACTORS} path=${FILES.reorderingTable}`,
    TranslationModel1: `PhraseDictionaryMemory num-features=1 ${FACTORS} path=${FILES.glueGrammar}`,
    LM0: `KENLM factor=0 path=${FILES.languageModel}`,
    TranslationModel0: `PhraseDictionaryMemory ${shape} ${FACTORS} path=${FILES.table}`,
  };
  const chart = {
    mapping: ["0 T 0", "1 T 1"],
    "search-algorithm": [3],
    inputtype: [3],
    "non-terminals": ["X"],
    "max-chart-span": [search.reach, 1000],
  };
  const stacks = { mapping: ["0 T 0"], "distortion-limit": [search.reach < MAX_SENTENCE_WORDS ? search.reach : -1] };
  const sections = {
    "input-factors": ["0"],
    ...(system === "hiero" ? chart : stacks),
    feature: Object.keys(weights).map((name) => `${declarations[name] ?? name.slice(0, -1)} name=${name}`),
    weight: Object.entries(weights).map(([name, values]) => `${name}= ${values.join(" ")}`),
  };
  return Object.entries(sections)
    .map(([name, lines]) => `[${name}]\n${lines.join("\n")}\n`)
    .join("\n");
}
