// Compiles models/ja-en-rules.kkh: EDICT and the Kyoto lexicon, with senses and usage ranked on training text.
import { plainFormOf } from "../../src/rules/analysis/standard-forms.ts";
import { join } from "node:path";
import { writeContainer } from "../../src/model/container.ts";
import { runtime } from "../../src/node.ts";
import { headOfNoun } from "../../src/rules/generation/inflection.ts";
import { LEXICON_ROLE, LEXICON_SECTION, writeLexicon, type Entry } from "../../src/rules/lexicon.ts";
import { capitalize } from "../../src/text/characters.ts";
import { Segmenter } from "../../src/text/segmenter.ts";
import { readLines, readPairs } from "./lexicon-corpus.ts";
import { Edict, type Headword } from "./lexicon-edict.ts";
import { English } from "./lexicon-english.ts";
import { chooseSenses, type Sense } from "./lexicon-senses.ts";
import { Usage } from "./lexicon-usage.ts";

const MANIFEST = {
  type: "rules",
  from: "ja",
  to: "en",
  license: "CC-BY-SA-4.0",
  credits: [
    "EDICT and COMPDIC, by the Electronic Dictionary Research and Development Group (CC BY-SA 3.0)",
    "Tatoeba, by its contributors (CC BY 2.0 FR)",
    "Japanese-English Bilingual Corpus of Wikipedia's Kyoto Articles, by NICT (CC BY-SA 3.0)",
    "Japanese WordNet, by NICT, and WordNet, by Princeton University (their own permissive licences)",
    "Irregular English forms from english-verbs-irregular and english-verbs-gerunds (Apache-2.0) and pluralize (MIT)",
  ],
};
/** After every sense that EDICT gives a word in current use. */
const KYOTO_RANK = 45;
/** An expression with a particle in it may be chance, so this share of its occurrences must show its translation. */
const LEAST_CONFIRMED = 0.3;

/** Adds the Kyoto lexicon's names, which it writes as "Keiji NAGAHARA". */
function addKyotoNames(edict: Edict, lines: string[]): void {
  for (const line of lines) {
    const [, key, name] =
      /^"([\u30a1-\u30fc\u4e00-\u9fff々ノヶ]{2,8})","(?:the )?([A-Z][A-Za-z -]{2,36})"/.exec(line) ?? [];
    if (!key) continue;
    const english = name.trim().replace(/[A-Z]{3,}/g, (word) => capitalize(word.toLowerCase()));
    edict.add("noun", key, { english, rank: KYOTO_RANK, transitive: false }, false, true);
  }
}

/** Whether an entry earns its bytes. A rare compound can be put together from its parts. */
function isWorthKeeping(
  { table, key, common, usual }: Headword,
  { seen, confirmed, english }: Sense,
  parts: number,
): boolean {
  if (table === "adjective" && key.endsWith("の")) return seen >= 1 && confirmed >= 0.4;
  if (table === "greeting") return usual && (common || seen > 0);
  if (parts === 1)
    return seen > 0 || common || (usual && table !== "adverb" && (table !== "noun" || english.length < 12));
  if (table === "noun" && !/[ぁ-ん]/.test(key)) return seen > 0 || common;
  if (/^[^ぁ-ん]+(?:する|に)$/.test(key) && table === "verb")
    return seen > 0 || common || (parts === 2 && !english.includes(" "));
  const isIdiom = table === "verb" || table === "adjective";
  if (seen === 0) return usual && (common || (table === "verb" && english.length < 16));
  return seen < 3 || confirmed >= (isIdiom ? LEAST_CONFIRMED / 3 : LEAST_CONFIRMED);
}

/** The grammar reads 走れる as 走る with "can", so the corpus must not make it a verb of its own. */
function isPotential({ table, key, candidates }: Headword, edict: Edict): boolean {
  return (
    table === "verb" &&
    candidates.length === 0 &&
    Boolean(edict.find("verb", plainFormOf(key) ?? "")?.candidates.length)
  );
}

export async function buildRulesModel(dataFolder: string): Promise<Uint8Array> {
  const segmenter = await Segmenter.load(runtime);
  const english = new English();
  const edict = new Edict(english);
  for (const file of ["edict/edict.txt.gz", "edict/compdic.txt"]) {
    for (const line of readLines(join(dataFolder, file))) edict.addLine(line);
  }
  addKyotoNames(edict, readLines(join(dataFolder, "kyoto/lexicon.csv.gz")));
  const pairs = readPairs(dataFolder, segmenter, edict, english);
  const senses = chooseSenses(edict.headwords, pairs, english);
  const headwords = [...senses.keys()];
  const parts = segmenter.segment(headwords.map(({ key }) => key));
  headwords.forEach((headword, index) => {
    if (!isWorthKeeping(headword, senses.get(headword) as Sense, parts[index].length)) senses.delete(headword);
  });

  const listed = [...senses].filter(([headword]) => !isPotential(headword, edict));
  const words = listed.map(([{ table, key }, sense]): Entry => {
    if (sense.passive) return [table, key, [english.passiveOf(sense.english)]];
    return [table, key, table === "verb" && sense.transitive ? [sense.english, "t"] : [sense.english]];
  });
  const nouns = new Set(words.filter(([table]) => table === "noun").map(([, , [noun]]) => headOfNoun(noun).head));
  const entries = [...words, ...new Usage(pairs, senses, english).entries(nouns), ...english.irregularForms(nouns)];
  const sections = { [LEXICON_ROLE]: { ...LEXICON_SECTION, bytes: writeLexicon(entries) } };
  return writeContainer({ manifest: MANIFEST, sections });
}
