const HIRAGANA_TO_KATAKANA = 0x60;

export function toKatakana(text: string): string {
  return text.replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + HIRAGANA_TO_KATAKANA));
}

/** The kana that end a word, in katakana. The dictionary leaves them out of the readings that it stores. */
export function finalKana(word: string): string {
  let start = word.length;
  while (start > 0 && /[ぁ-ゖァ-ヺー]/.test(word[start - 1])) start--;
  return toKatakana(word.slice(start));
}

const ROWS = {
  "": "アイウエオ",
  k: "カキクケコ",
  g: "ガギグゲゴ",
  s: "サシスセソ",
  z: "ザジズゼゾ",
  t: "タチツテト",
  d: "ダヂヅデド",
  n: "ナニヌネノ",
  h: "ハヒフヘホ",
  b: "バビブベボ",
  p: "パピプペポ",
  m: "マミムメモ",
  y: "ヤ_ユ_ヨ",
  r: "ラリルレロ",
  v: "ヷヸヴヹヺ",
};
const SYLLABLES: Record<string, string> = {
  ...Object.fromEntries(
    Object.entries(ROWS).flatMap(([consonant, row]) => [...row].map((kana, i) => [kana, consonant + "aiueo"[i]])),
  ),
  ...{ シ: "shi", ジ: "ji", チ: "chi", ヂ: "ji", ツ: "tsu", ヅ: "zu", フ: "fu", ワ: "wa", ヰ: "i", ヱ: "e", ヲ: "o" },
  ...{ ァ: "a", ィ: "i", ゥ: "u", ェ: "e", ォ: "o", ャ: "ya", ュ: "yu", ョ: "yo", ヮ: "wa", ヵ: "ka", ヶ: "ga" },
  ...{ ン: "n", ー: "", "・": " " },
};

/** A kana and the small one that changes its vowel. */
function spellSyllable(kana: string, small: string | undefined): string {
  const syllable = SYLLABLES[kana] ?? kana;
  if (!small) return syllable;
  const onset = { u: "w", i: "y" }[syllable] ?? syllable.replace(/[aiueo]$/, "");
  return onset + (/(sh|ch|j|y)$/.test(onset) ? SYLLABLES[small].slice(-1) : SYLLABLES[small]);
}

/** Hepburn romanization as on signs and passports, where long vowels go unmarked. Other characters stay. */
export function hepburn(kana: string): string {
  return toKatakana(kana)
    .replace(/(.)[ゝゞヽヾ]/g, "$1$1")
    .replace(/([ァ-ヂツ-ー])([ァィゥェォャュョヮ])?/g, (_, first, small) => spellSyllable(first, small))
    .replace(/ッ+(ch|[b-df-hj-np-tv-z])?/g, (_, next = "") => (next === "ch" ? "tch" : next + next))
    .replace(/o[ou](?!e)|uu/g, (vowels) => vowels[0]);
}
