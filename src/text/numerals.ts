// Japanese numerals, such as 二十五, 二〇二四, 5万 and 3億2000万.

export const KANJI_DIGIT = "〇一二三四五六七八九";
const SMALL_UNITS: Record<string, number | undefined> = { 十: 1e1, 百: 1e2, 千: 1e3 };
const LARGE_UNITS: Record<string, number | undefined> = { 万: 1e4, 億: 1e8, 兆: 1e12 };
export const KANJI_UNIT = "十百千万億兆";
export const KANJI_NUMERAL = KANJI_DIGIT + KANJI_UNIT;

/** Digits, then the unit that they multiply. Shifting the decimal point as text keeps 1.1万 exact. */
const scale = (digits: string, unit: number): number => Number(`${digits}e${String(unit).length - 1}`);

/** The value of a numeral, if it is one definite whole number: not 二三 ("two or three"), 五六十 or a lone 万. */
export function parseNumeral(numeral: string): number | undefined {
  // Digits side by side without a zero are a rough count, as in 二三日, unless there are enough for a year or a code.
  if (/(?:^|[十百千万億兆])[一二三四五六七八九]{2}(?:$|[十百千])/.test(numeral)) return undefined;
  const text = numeral.replace(/[〇一二三四五六七八九]/g, (kanji) => String(KANJI_DIGIT.indexOf(kanji)));
  let total = 0;
  let group = 0;
  let digits = "";
  let lastSmall = Infinity;
  let lastLarge = Infinity;
  for (const character of text.replaceAll(",", "")) {
    const small = SMALL_UNITS[character];
    const large = LARGE_UNITS[character];
    if (small) {
      const term = scale(digits || "1", small);
      if (term >= lastSmall) return undefined;
      [group, digits, lastSmall] = [group + term, "", small];
    } else if (large) {
      const term = group * large + scale(digits || "0", large);
      if (!term || term >= lastLarge || Number(digits) >= lastSmall) return undefined;
      [total, group, digits, lastSmall, lastLarge] = [total + term, 0, "", Infinity, large];
    } else {
      digits += character;
    }
  }
  const rest = Number(digits);
  const value = total + group + rest;
  return rest < lastSmall && group + rest < lastLarge && Number.isSafeInteger(value) ? value : undefined;
}

export function withThousandsSeparators(value: number): string {
  return String(value).replace(/\B(?=(?:\d{3})+$)/g, ",");
}
