// One spelling for what treebanks and tokenizers write in several ways.
import { JOINER, NUMBER_TOKEN, VERBATIM_TOKEN } from "../text/words.ts";

const SPELLINGS = new Map([
  ...["``", "''", "“", "”", "„"].map((mark) => [mark, '"'] as const),
  ...["—", "–", "---"].map((mark) => [mark, "--"] as const),
  ["`", "'"],
  ["…", "..."],
  ["[", "("],
  ["{", "("],
  ["]", ")"],
  ["}", ")"],
  [NUMBER_TOKEN, "0"],
  // A code such as this is a noun or a name, as links and placeholders are.
  [VERBATIM_TOKEN, "A0"],
]);

const PLAIN_WORD = /^[\w.,?]+$/;
const CLITIC = /(?<=[a-z.])(?:n't|'(?:s|m|d|re|ve|ll))$|(?<=^can)not$/i;

export function respell(word: string): string {
  if (PLAIN_WORD.test(word)) return word;
  const bare = word.replaceAll(JOINER, "");
  return SPELLINGS.get(bare) ?? (bare.replace(/[‘’]/g, "'").replace(/[ \n]/g, "_") || "_");
}

export const lowerAscii = (text: string): string => text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());

export interface TreebankWords {
  words: string[];
  /** The places in `words` of the endings that were cut off contractions. */
  clitics: number[];
}

/** Respells words, and cuts English contractions where treebanks do: both "don't" and "don 't" become "do n't". */
export function toTreebankStyle(sentence: readonly string[]): TreebankWords {
  const words: string[] = [];
  const clitics: number[] = [];
  for (const written of sentence) {
    const word = respell(written);
    const cut = word.search(CLITIC);
    if (cut > 0) {
      clitics.push(words.push(word.slice(0, cut), word.slice(cut)) - 1);
    } else if (/^'t$/i.test(word) && /.n$/i.test(words.at(-1) ?? "")) {
      words.push((words.pop() as string).slice(0, -1), "n't");
    } else {
      words.push(word);
    }
  }
  return { words, clitics };
}

/** Respelled sentences as the kernels read them: a space ends each word, and a line feed each sentence. */
export function kernelText(sentences: readonly (readonly string[])[]): string {
  const lines = sentences.map((words) => (words.length ? words.join(" ") + " \n" : "\n"));
  // Capitals say nothing where there are no small letters.
  return lines.map((line) => (/[a-z]/.test(line) ? line : lowerAscii(line))).join("");
}
