import type { Runtime } from "../engine/runtime.ts";
import { JapaneseTokenizer } from "./japanese.ts";
import { tokenizableLanguage } from "./language.ts";
import { isNormal } from "./normalize.ts";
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

function spellOut(sentences: Word[][]): Word[][] {
  for (const words of sentences) {
    for (let index = 0; index < words.length; index++) {
      const { literal, start, end } = words[index];
      if (literal !== undefined) words[index] = { text: literal.replace(/\s/g, ""), start, end };
    }
  }
  return sentences;
}

/** Splits raw text into words, keeping their case and spelling numbers and links out. */
export async function createTokenizer(runtime: Runtime, language: string): Promise<Tokenizer> {
  const base = tokenizableLanguage(language);
  if (base !== "ja") {
    const spaced = new SpacedTokenizer(base, false);
    const words: Tokenizer["words"] = (sentences) => spellOut(spaced.words(sentences));
    return { words, lines: (sentences) => joinWords(sentences, words) };
  }
  const japanese = new JapaneseTokenizer(await Segmenter.load(runtime));
  const words: Tokenizer["words"] = (sentences) => spellOut(japanese.plainWords(sentences));
  const lines: Tokenizer["lines"] = (sentences) => {
    // Nearly every sentence can go straight to the segmenter.
    const isDirect = sentences.map(isNormal);
    const direct = japanese.segmenter.lines(sentences.filter((_, index) => isDirect[index]));
    const others = joinWords(
      sentences.filter((_, index) => !isDirect[index]),
      words,
    );
    let taken = 0;
    return isDirect.map((wasDirect, index) => (wasDirect ? direct[taken++] : others[index - taken]));
  };
  return { words, lines };
}
