// Which letters a language is written in.
import { LATIN, NOT_LETTER } from "./characters.ts";
import { parseLanguage } from "./language.ts";

const HAN = "々\u3400-\u9fff\uf900-\ufaff\ud840-\ud8bf";
const LANGUAGES_BY_LETTERS: Record<string, string> = {
  [`${LATIN}Ａ-Ｚａ-ｚ`]:
    "en de fr es it pt nl ca ro sv da no nb nn is fi et lv lt pl cs sk sl hr hu tr vi id ms tl sw af sq eu gl ga cy eo",
  [`ぁ-ヺｦ-ﾝ${HAN}`]: "ja",
  [HAN]: "zh",
  "\u1100-\u11ff\uac00-\ud7a3": "ko",
  "\u0900-\u0963\u0971-\u097f": "hi mr ne sa",
  "\u0980-\u09ff": "bn as",
  "\u0b80-\u0bff": "ta",
  "\u0e00-\u0e7f": "th",
  "\u0370-\u03ff\u1f00-\u1fff": "el",
  "\u0400-\u052f": "ru uk be bg mk",
  "\u0590-\u05ff": "he yi",
  "\u0600-\u06ff": "ar fa ur",
};

const SCRIPTS = new Map(
  Object.entries(LANGUAGES_BY_LETTERS).flatMap(([letters, languages]) => {
    const script = new RegExp(`[${letters}]`);
    return languages.split(" ").map((language) => [language, script] as const);
  }),
);

export const ANY_LETTER = new RegExp(`[^\\s${NOT_LETTER}]`);

/** Matches a letter of a language, or any letter if its script is not listed. One script has one pattern. */
export function scriptOf(code: string): RegExp {
  return SCRIPTS.get(parseLanguage(code) ?? code) ?? ANY_LETTER;
}

/** The share of the texts that have a letter of a script. */
export function shareInScript(texts: readonly string[], script: RegExp): number {
  return texts.filter((text) => script.test(text)).length / (texts.length || 1);
}

/** Whether the letters of two lists of texts show that each is in the other's language. */
export function haveSwappedScripts(sides: readonly (readonly string[])[], from: string, to: string): boolean {
  const scripts = [scriptOf(from), scriptOf(to)];
  // Names in Latin letters turn up in any language, so one script may tell more than the other.
  const signs = scripts.map(
    (script, side) => shareInScript(sides[1 - side], script) - shareInScript(sides[side], script),
  );
  return Math.max(...signs) > 0.5 && Math.min(...signs) >= 0;
}
