// The words of a passage's translation, each with the places in the passage that it came from.
import { MASK } from "../text/characters.ts";
import type { AlignedTranslation, TextRange } from "../translate/translation.ts";
import type { Passage, PassageObject } from "./passage.ts";

export interface PlacedWord {
  /** The space before it. */
  gap: string;
  text: string;
  sources: readonly TextRange[];
  object?: PassageObject;
}

const PIECES = new RegExp(`(\\s*)(${MASK}|[^\\s${MASK}]+)`, "g");
const ENDS_IN_WORD = /[^.!?。．！？…:;)）」』"”'’]$/;

export function targetWords(passage: Passage, { text, alignment }: AlignedTranslation): PlacedWord[] {
  const words: PlacedWord[] = [];
  let done = 0;
  const addPieces = (end: number, sources: readonly TextRange[]): void => {
    for (const [whole, gap, piece] of text.slice(done, end).matchAll(PIECES)) {
      words.push({ gap, text: piece, sources });
      done += whole.length;
    }
  };
  for (const { target, sources } of alignment) {
    if (target.start < done || target.start === target.end) continue;
    if (target.start > done + 1 || (target.start > done && text[done] !== " ")) addPieces(target.start, []);
    const word = text.slice(target.start, target.end);
    // A model for tokenized text takes an object and the letters that touch it for one word.
    if (word.length > 1 && word.includes(MASK)) addPieces(target.end, sources);
    else words.push({ gap: text.slice(done, target.start), text: word, sources });
    done = target.end;
  }
  addPieces(text.length, []);
  // A heading or a label gets no full stop from a model that has seen only sentences.
  if (words.length > 1 && /^[.。]$/.test(words[words.length - 1].text) && ENDS_IN_WORD.test(passage.text)) words.pop();
  return words.some(isMask) ? identifyObjects(passage, words) : words;
}

const isMask = ({ text }: PlacedWord): boolean => text === MASK;

/** Says which object each MASK is. None is given twice, and any MASK left over is dropped. */
function identifyObjects({ objects }: Passage, words: PlacedWord[]): PlacedWord[] {
  const unclaimed = new Map(objects.map((object) => [object.position, object]));
  const claim = (word: PlacedWord, object?: PassageObject): void => {
    if (!object || word.object) return;
    unclaimed.delete(object.position);
    word.object = object;
    word.sources = [{ start: object.position, end: object.position + 1 }];
  };
  const masks = words.filter(isMask);
  for (const word of masks) {
    for (const { start, end } of word.sources) for (let at = start; at < end; at++) claim(word, unclaimed.get(at));
  }
  for (const word of masks) if (!word.object) claim(word, unclaimed.values().next().value);
  return words.filter((word) => word.object || !isMask(word));
}
