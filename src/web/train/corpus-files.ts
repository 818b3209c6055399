import { pairBatches, type Pair } from "../../formats/corpus.ts";
import { parseLanguage } from "../../text/language.ts";
import { openText } from "../files.ts";
import { knownLanguageName } from "../wording.ts";

export interface Corpus {
  /** One table, or one file for each language. */
  files: readonly File[];
  from: string;
  to: string;
  encoding: string;
  /** The user says that the sides are the other way round. */
  swapped: boolean;
}

/** The language that a name such as train.ja, train.ja.gz, train_ja.txt or ja.txt ends in. */
export function languageOfFile({ name }: File): string | undefined {
  const code = /(?:^|[._-])([a-z]{2,3})(?:[-_][A-Z]{2})?$/.exec(name.replace(/(\.(txt|gz))+$/i, ""))?.[1];
  return code && knownLanguageName(code) ? parseLanguage(code) : undefined;
}

export async function* readPairs({ files, from, to, encoding, swapped }: Corpus): AsyncGenerator<Pair> {
  if (files.length > 2) throw new Error(`A corpus is one file or two, not ${files.length}; choose again.`);
  const [first, second] = files.map((file) => openText(file, encoding));
  const named = files.map(languageOfFile);
  const isTargetFirst = named[0] === parseLanguage(to) || named[1] === parseLanguage(from);
  const isReversed = swapped !== (second !== undefined && isTargetFirst);
  for await (const batch of second ? pairBatches(first, second) : pairBatches(first, { from, to })) {
    for (const pair of batch) yield isReversed ? [pair[1], pair[0]] : pair;
  }
}

export async function firstPairs(corpus: Corpus, count: number): Promise<Pair[]> {
  const pairs: Pair[] = [];
  for await (const pair of readPairs(corpus)) {
    if (pair.every((side) => side.trim()) && pairs.push(pair) === count) break;
  }
  return pairs;
}
