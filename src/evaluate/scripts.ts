// Writing systems as the insides of character classes. Fixed ranges mean the same under every Unicode version.
export const KANA = "\\u3041-\\u30fa\\u30fc-\\u30ff\\uff66-\\uff9f";
export const HAN = "\\u3005\\u3400-\\u4dbf\\u4e00-\\u9fff\\uf900-\\ufaff\\u{20000}-\\u{3ffff}";
/** Thai, Lao, Burmese and Khmer, which are also written without spaces. */
export const SOUTHEAST_ASIAN = "\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff";

export const SCRIPTS = {
  latin: "A-Za-z\\xc0-\\xd6\\xd8-\\xf6\\xf8-\\u024f\\u0300-\\u036f\\u1e00-\\u1eff\\uff21-\\uff3a\\uff41-\\uff5a",
  greek: "\\u0386-\\u03ff\\u1f00-\\u1fff",
  cyrillic: "\\u0400-\\u052f",
  armenian: "\\u0531-\\u0587",
  hebrew: "\\u0591-\\u05f2",
  arabic: "\\u0620-\\u065f\\u066e-\\u06d3",
  indic: "\\u0900-\\u0963\\u0970-\\u0dff",
  georgian: "\\u10a0-\\u10ff",
  ethiopic: "\\u1200-\\u135a",
  hangul: "\\u1100-\\u11ff\\u3131-\\u318e\\uac00-\\ud7a3",
  southeastAsian: SOUTHEAST_ASIAN,
  eastAsian: KANA + HAN,
};

/** Matches each longest run of the characters in `ranges`. */
export function runsOf(ranges: string): RegExp {
  return new RegExp(`[${ranges}]+`, "gu");
}

/** The basic plane, less the capitals that Unicode has been adding since version 15, which some runtimes lack. */
const LONG_SETTLED = /[^\u1c89\ua7cb-\ua7f1\ud800-\udfff]+/g;

/** As Python's `lower`, which the peers use. The translator's own lower case treats "İ" and wide letters otherwise. */
export function foldCase(text: string): string {
  return text.replace(LONG_SETTLED, (run) => run.toLowerCase());
}
