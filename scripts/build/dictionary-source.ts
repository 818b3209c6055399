// Reads a dictionary in MeCab's source format.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

export interface Entry {
  surface: string;
  /** IPADIC gives every word the same left and right context. */
  context: number;
  cost: number;
  /** Four levels of part of speech, conjugation type and conjugation form, parted by commas. */
  grammar: string;
  baseForm: string;
  reading: string;
}

export interface Category {
  name: string;
  alwaysGuesses: number;
  groups: number;
  guessLength: number;
}

export interface DictionarySource {
  words: Entry[];
  /** Their surfaces are names of categories. */
  guesses: Entry[];
  categories: Category[];
  /** For each UTF-16 code unit, the names of its categories, the main one first. */
  categoriesOfUnit: string[];
  contextCount: number;
  /** By the context of the word on the right, then that of the word on the left. */
  connectionCosts: Int16Array;
  notice: string;
}

export function readDictionarySource(folder: string): DictionarySource {
  const read = (name: string): string => readFileSync(join(folder, name), "utf8");
  const lexicons = readdirSync(folder).filter((name) => name.endsWith(".csv"));
  return {
    words: lexicons.sort().flatMap((name) => parseEntries(read(name))),
    guesses: parseEntries(read("unk.def")),
    ...parseCharacters(read("char.def")),
    ...parseMatrix(read("matrix.def")),
    notice: read("COPYING").replaceAll("\ufffd", "").trim(),
  };
}

function parseEntries(text: string): Entry[] {
  const rows = text.matchAll(/^([^,\n]+),(\d+),\d+,(-?\d+),((?:[^,]+,){5}[^,]+),([^,\n]+)(?:,([^,\n]+))?/gm);
  return Array.from(rows, ([, surface, context, cost, grammar, baseForm, reading = ""]) => {
    return { surface, context: Number(context), cost: Number(cost), grammar, baseForm, reading };
  });
}

function parseCharacters(text: string): Pick<DictionarySource, "categories" | "categoriesOfUnit"> {
  const categories = [...text.matchAll(/^([A-Z]+)\s+(\d) (\d) (\d)/gm)].map(([, name, ...numbers]) => {
    const [alwaysGuesses, groups, guessLength] = numbers.map(Number);
    return { name, alwaysGuesses, groups, guessLength };
  });
  const categoriesOfUnit = new Array<string>(0x10000).fill("DEFAULT");
  for (const [, first, last = first, names] of text.matchAll(/^(0x\w+)(?:\.\.(0x\w+))?\s+([A-Z ]+)/gm)) {
    categoriesOfUnit.fill(names.trim(), Number(first), Number(last) + 1);
  }
  return { categories, categoriesOfUnit };
}

/** The file lists every pair of contexts in order, a line each. */
function parseMatrix(text: string): Pick<DictionarySource, "contextCount" | "connectionCosts"> {
  const contextCount = parseInt(text);
  const connectionCosts = new Int16Array(contextCount ** 2);
  let end = text.indexOf("\n");
  for (let left = 0; left < contextCount; left++) {
    for (let right = 0; right < contextCount; right++) {
      end = text.indexOf("\n", end + 1);
      connectionCosts[right * contextCount + left] = Number(text.slice(text.lastIndexOf(" ", end), end));
    }
  }
  return { contextCount, connectionCosts };
}
