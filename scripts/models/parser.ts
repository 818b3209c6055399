import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Tree } from "../../src/formats/tree-svg.ts";
import { treesFromBrackets } from "../../src/formats/treebank.ts";
import { runtime } from "../../src/node.ts";
import { bareTree } from "../../src/parse/constituents.ts";
import { learnLexicon } from "../../src/parse/lexicon.ts";
import { trainParser } from "../../src/parse/train.ts";

const CREDITS = [
  "Trees: the Manually Annotated Sub-Corpus (MASC) of the American National Corpus, CC BY 3.0 US.",
  "Trees: the training files of the academic, bio, court, interview, news and voyage genres of GUM, by Amir Zeldes " +
    "and students of Georgetown University (https://gucorpling.org/gum/). Annotations CC BY 4.0; texts CC BY 4.0 " +
    "(academic, court), CC BY 2.5 (Wikinews) and CC BY-SA 3.0 (Wikipedia, Wikivoyage).",
  "Word classes: English sentences by Tatoeba's contributors, CC BY 2.0 FR.",
  "Word classes: NICT's Japanese-English Bilingual Corpus of Wikipedia's Kyoto Articles, CC BY-SA 3.0.",
  "Word classes: examples and definitions of Princeton WordNet and NICT's Japanese WordNet, under their licences.",
];

const PLAIN_CORPORA = ["tatoeba", "wordnet", "kyoto"];
/** Near enough to the treebanks' words for inducing classes, and fixed, so that the model can be rebuilt. */
const WORD = /[\p{L}\p{N}]+(?:(?:['’-]|(?<=\d)[.,](?=\d))[\p{L}\p{N}]+)*|\S/gu;
/** The genres of GUM whose texts may be used commercially. */
const GUM_GENRES = ["academic", "bio", "court", "interview", "news", "voyage"];
/** MASC's markup of transcripts, and the false starts in them. */
const NOT_TEXT = /^(CODE|SU|EDITED|XX)\b/;
const GUM_TAGS: Record<string, string> = { "-LSB-": "-LRB-", "-RSB-": "-RRB-", NFP: ":", AFX: "JJ" };

const readTrees = (path: string): Tree[] => treesFromBrackets(readFileSync(path, "utf8"), path);

/** Brings MASC's annotation in line with GUM's, which has no NML and tags the preposition "to" as IN. */
function inGumStyle(node: Tree, parent = ""): Tree[] {
  const { label } = node;
  if (!node.children) return [node];
  if (NOT_TEXT.test(label)) return [];
  const children = node.children.flatMap((child) => inGumStyle(child, label));
  if (label.startsWith("NML")) return children;
  const isPreposition = label === "TO" && /^(WH)?PP|^QP/.test(parent);
  return [{ label: isPreposition ? "IN" : (GUM_TAGS[label] ?? label), children }];
}

function readTreebanks(dataFolder: string): Tree[] {
  const masc = join(dataFolder, "treebank/masc");
  return [
    ...readdirSync(masc)
      .sort()
      .flatMap((file) => readTrees(join(masc, file)))
      .flatMap((tree) => inGumStyle(tree)),
    ...GUM_GENRES.flatMap((genre) => readTrees(join(dataFolder, `treebank/gum/${genre}.train.ptb`))),
  ];
}

function* plainSentences(dataFolder: string, treebank: Tree[]): Generator<string[]> {
  for (const tree of treebank) yield bareTree(tree).words;
  for (const corpus of PLAIN_CORPORA) {
    const text = gunzipSync(readFileSync(join(dataFolder, corpus, "train.en.gz"))).toString();
    for (const line of text.split("\n")) yield line.match(WORD) ?? [];
  }
}

/** The bytes of models/en-parser.kkh. */
export async function buildParserModel(dataFolder: string): Promise<Uint8Array> {
  const treebank = readTreebanks(dataFolder);
  const lexicon = await learnLexicon(runtime, plainSentences(dataFolder, treebank));
  return trainParser(runtime, treebank, { lexicon, credits: CREDITS });
}
