import type { Runtime } from "../engine/runtime.ts";
import { JapaneseTokenizer } from "./japanese.ts";
import { tokenizableLanguage } from "./language.ts";
import { Segmenter } from "./segmenter.ts";
import { SpacedTokenizer } from "./spaced.ts";
import type { Word } from "./words.ts";

export interface Tokenizer {
  /** Each sentence's words, with their spans. */
  words(sentences: readonly string[]): Word[][];
  /** The same words, joined by spaces. */
  lines(sentences: readonly string[]): string[];
}

/** Few enough that their words die young, which is when they are cheap to collect. */
const BATCH_SENTENCES = 256;

/** Joins each sentence's words, without keeping them all in memory. */
export function joinWords(sentences: readonly string[], split: (batch: readonly string[]) => Word[][]): string[] {
  const lines: string[] = [];
  for (let start = 0; start < sentences.length; start += BATCH_SENTENCES) {
    for (const words of split(sentences.slice(start, start + BATCH_SENTENCES))) {
      lines.push(words.map(({ text }) => text).join(" "));
    }
  }
  return lines;
}

/** The words of text that is already tokenized, exactly as they are. */
export function splitOnSpaces(sentence: string): Word[] {
  return Array.from(sentence.matchAll(/[^ \t\n]+/g), ({ 0: text, index: start }) => {
    return { text, start, end: start + text.length };
  });
}

function spellOut(word: Word): Word {
  const { literal, start, end } = word;
  return literal === undefined ? word : { text: literal.replace(/\s/g, ""), start, end };
}

/** Splits raw text into words, keeping their case and spelling numbers and links out. */
export async function createTokenizer(runtime: Runtime, language: string): Promise<Tokenizer> {
  const base = tokenizableLanguage(language);
  const japanese = base === "ja" ? new JapaneseTokenizer(await Segmenter.load(runtime)) : undefined;
  const spaced = new SpacedTokenizer(base, false);
  const words = (sentences: readonly string[]): Word[][] =>
    (japanese?.plainWords(sentences) ?? spaced.words(sentences)).map((sentence) => sentence.map(spellOut));
  return { words, lines: (sentences) => joinWords(sentences, words) };
}
