import { JAPANESE, capitalize } from "./characters.ts";
import { hepburn } from "./kana.ts";
import { fold, normalize } from "./normalize.ts";
import type { Morpheme, Segmenter } from "./segmenter.ts";

const HAS_JAPANESE = new RegExp(`[${JAPANESE}]`);
const PUNCTUATION: Record<string, string | undefined> = {
  ...{ "。": ".", "、": ",", "「": '"', "」": '"', "『": '"', "』": '"', "・": "·", ー: "-" },
  ...{ "【": "[", "】": "]", "〔": "(", "〕": ")", "〈": "<", "〉": ">", "《": '"', "》": '"' },
};
const PARTICLES: Record<string, string | undefined> = { は: "wa", へ: "e" };
/** How much of the sentence on either side of a word is read to choose its reading. */
const CONTEXT = 24;

const usualSpelling = (text: string): string => fold(normalize(text).text);

/** The morphemes that make up `word` where it stands, or on its own if the sentence's do not line up with it. */
function morphemesOf(segmenter: Segmenter, before: string, word: string, after: string): Morpheme[] {
  const [inContext, alone] = segmenter.segment([before + word + after, word]);
  const inside = inContext.filter(({ start, end }) => start >= before.length && end <= before.length + word.length);
  return inside.map(({ surface }) => surface).join("") === word ? inside : alone;
}

/** Kanji outside the dictionary's words are read one by one. */
function readingOf(segmenter: Segmenter, { reading, surface }: Morpheme): string {
  if (reading) return reading;
  return surface.replace(/(.)々/gu, "$1$1").replace(/./gu, (kanji) => segmenter.kanjiReading(kanji) ?? kanji);
}

/** Latin letters for the Japanese at `sentence[start .. end)`. */
export function romanize(segmenter: Segmenter, sentence: string, start: number, end: number): string {
  const word = usualSpelling(sentence.slice(start, end));
  if (!HAS_JAPANESE.test(word)) return word;
  const mark = PUNCTUATION[word];
  if (mark) return mark;
  const before = usualSpelling(sentence.slice(Math.max(0, start - CONTEXT), start));
  const morphemes = morphemesOf(segmenter, before, word, usualSpelling(sentence.slice(end, end + CONTEXT)));
  const { partOfSpeech, reading } = morphemes[0];
  const particle = partOfSpeech[0] === "助詞" && PARTICLES[word];
  const kana = morphemes.map((morpheme) => readingOf(segmenter, morpheme)).join("");
  // The last う of a verb such as 思う does not lengthen the vowel before it.
  const cut = partOfSpeech[0] === "動詞" && kana.endsWith("ウ") ? -1 : kana.length;
  const letters = particle || (hepburn(kana.slice(0, cut)) + hepburn(kana.slice(cut))).trim();
  // A noun that even the dictionary lacks is most often a name.
  const isName = partOfSpeech[1] === "固有名詞" || (partOfSpeech[0] === "名詞" && !reading);
  return (isName ? letters.split(" ").map(capitalize).join(" ") : letters) || word;
}
