import type { Translation } from "../../index.ts";
import type { LanguagePair } from "../../translate/session.ts";
import { button, html, type Child } from "../dom.ts";
import { quote, slice, variants } from "./analysis.ts";
import type { Pointed } from "./target-box.ts";

const MOST_VARIANTS = 5;

export function wordHint(): HTMLElement {
  return html("span", { class: "note" }, "Point at a word of the translation, or tab to it and use the arrow keys.");
}

/** A word's source words, and what became of them in the line's other translations. */
export function wordCard(
  { line, word }: Pointed,
  others: readonly Translation[],
  { sourceLanguage, targetLanguage }: LanguagePair,
  choose: (translation: Translation) => void,
): Child[] {
  const note = (text: string): HTMLElement => html("span", { class: "note" }, text);
  const target = html("b", { lang: targetLanguage }, slice(line.translation.text, word.target));
  if (word.sources.length === 0) return [target, note(" has no source word of its own; it came with its phrase.")];
  const source = html("b", { lang: sourceLanguage }, quote(line.input, word.sources));
  const choices = variants([line.translation, ...others], word.sources)
    .slice(1, 1 + MOST_VARIANTS)
    .map(({ text, translation }) => button({ class: "chip", lang: targetLanguage }, () => choose(translation), text));
  return [source, note(" became "), target, ...(choices.length ? [note(" and could be "), ...choices] : [])];
}
