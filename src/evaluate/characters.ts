// Kinds of characters, as the insides of regular expressions' brackets. Fixed ranges mean the same in every runtime.
export const KANA = "\\u3041-\\u30fa\\u30fc-\\u30ff\\uff66-\\uff9f";
export const HAN = "\\u3005\\u3400-\\u4dbf\\u4e00-\\u9fff\\uf900-\\ufaff\\u{20000}-\\u{3ffff}";
/** Thai, Lao, Burmese and Khmer, which are also written without spaces. */
export const SOUTHEAST_ASIAN = "\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff";
export const UNSPACED = KANA + HAN + SOUTHEAST_ASIAN;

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

/** Capitals that Unicode has added since version 15, and the planes where it adds scripts. Some runtimes lack them. */
const UNSETTLED = /([\u1c89\ua7cb-\ua7f1\ud800-\udfff]+)/;

/** As Python's `lower`, which the peers use. The translator's own lower case treats "İ" and wide letters otherwise. */
export function foldCase(text: string): string {
  const pieces = text.split(UNSETTLED);
  return pieces.map((piece, index) => (index % 2 ? piece : piece.toLowerCase())).join("");
}

/** Python's white space, which the peers split on, less the space and the line feed. JavaScript's is another set. */
export const UNUSUAL_SPACES =
  "\\t\\v\\f\\r\\x1c-\\x1f\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000";
const VISIBLE = `[^ \\n${UNUSUAL_SPACES}]`;
const FIRST_TO_LAST_VISIBLE = new RegExp(`${VISIBLE}(?:[^]*${VISIBLE})?`);

/** As Python's `strip`. */
export function strip(line: string): string {
  return FIRST_TO_LAST_VISIBLE.exec(line)?.[0] ?? "";
}
