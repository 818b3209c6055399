// What plain text can teach the parser about words that its treebank lacks (Koo, Carreras and Collins 2008).
import { induceClasses } from "../align/classes.ts";
import { JOB_OPTIONS, refuseUnknownOptions, type JobOptions } from "../engine/options.ts";
import type { Runtime } from "../engine/runtime.ts";
import { Vocabulary, WordId, type EncodedText } from "../text/encoded.ts";
import { lowerAscii, toTreebankStyle } from "./spelling.ts";

const COARSE_CLASSES = 64;
const FINE_CLASSES = 400;
const MAX_WORDS = 60000;
const MIN_COUNT = 3;

export interface Lexicon {
  words: string[];
  /** For each word, as assembly/parse/words.ts reads them. */
  traits: number[];
}

interface Entry {
  word: string;
  count: number;
  /** Of its uses inside a sentence. */
  inner: number;
  capitalized: number;
  id: number;
}

/** Gathers the spellings that the parser takes for one word. The result is by id in `text`. */
function countWords(text: EncodedText, spellings: string[]): Entry[] {
  const entries = new Map<string, Entry>();
  const entryOf = spellings.map((spelling) => {
    const word = lowerAscii(spelling).replace(/\d+/g, "0");
    const entry = entries.get(word) ?? { word, count: 0, inner: 0, capitalized: 0, id: WordId.unknown };
    entries.set(word, entry);
    return entry;
  });
  const hasCapital = spellings.map((spelling) => Number(/^[A-Z]/.test(spelling)));
  const { items, starts } = text;
  for (let sentence = 1; sentence < starts.length; sentence++) {
    for (let i = starts[sentence - 1]; i < starts[sentence]; i++) {
      const entry = entryOf[items[i]];
      entry.count++;
      if (i === starts[sentence - 1]) continue;
      entry.inner++;
      entry.capitalized += hasCapital[items[i]];
    }
  }
  return entryOf;
}

function capitalization({ inner, capitalized }: Entry): number {
  return inner && 1 + [0.1, 0.5, 0.9].filter((share) => capitalized > share * inner).length;
}

/** Induces word classes from sentences, and notes how often each word has a capital. */
export async function learnLexicon(
  runtime: Runtime,
  sentences: Iterable<readonly string[]>,
  options: JobOptions = {},
): Promise<Lexicon> {
  refuseUnknownOptions(options, JOB_OPTIONS);
  const vocabulary = await Vocabulary.create(runtime);
  const cased = vocabulary.encode(Array.from(sentences, (words) => toTreebankStyle(words).words.join(" ")));
  const entryOf = countWords(cased, vocabulary.words());
  const kept = [...new Set(entryOf)]
    .filter(({ count }) => count >= MIN_COUNT)
    .sort((a, b) => b.count - a.count)
    .slice(0, MAX_WORDS);
  kept.forEach((entry, rank) => (entry.id = WordId.first + rank));

  const items = cased.items.map((id) => entryOf[id].id);
  const text = { items, starts: cased.starts, vocabularySize: WordId.first + kept.length };
  const coarse = await induceClasses(runtime, text, { ...options, classes: COARSE_CLASSES });
  const fine = await induceClasses(runtime, text, { ...options, classes: FINE_CLASSES });
  return {
    words: kept.map(({ word }) => word),
    traits: kept.map((entry) => ((coarse[entry.id] + 1) << 24) | ((fine[entry.id] + 1) << 8) | capitalization(entry)),
  };
}
