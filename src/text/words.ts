import { NUMBER_SIGN, lowerCase } from "./characters.ts";
import { baseLanguage } from "./language.ts";
import { fold } from "./normalize.ts";
import { KANJI_NUMERAL, parseNumeral } from "./numerals.ts";

export interface Word {
  /** What models see. It never holds whitespace. */
  text: string;
  /** UTF-16 offsets in the sentence as it was typed. */
  start: number;
  end: number;
  /** What to write for a NUMBER_TOKEN or a VERBATIM_TOKEN. */
  literal?: string;
  /** The dictionary form of a Japanese word that is conjugated. */
  lemma?: string;
  /** Marks a glossary's term, which is passed through as its `literal`. */
  term?: "translated" | "kept";
}

// Normalizing replaces these brackets and the joiner, so no text can produce them.
export const NUMBER_TOKEN = "｟#｠";
export const VERBATIM_TOKEN = "｟@｠";
/** Marks each side on which a symbol or a number's suffix touched its neighbour: "3" "￭th", "R" "￭&￭" "D". */
export const JOINER = "￭";

/** Whole numbers up to this stay ordinary words, since they are often translated: 3月 is March. */
export const LARGEST_PLAIN_NUMBER = 12;

/** The word for a number that is written in ASCII digits. */
export function numberWord(digits: string, start: number, end: number): Word {
  const isPlain = /^(?:\d|1[0-2])$/.test(digits);
  return isPlain ? { text: digits, start, end } : { text: NUMBER_TOKEN, start, end, literal: digits };
}

export function verbatimWord(literal: string, start: number, end: number): Word {
  return { text: VERBATIM_TOKEN, start, end, literal };
}

/** Each list counts up from its first value by its step. Slashes part words of the same value. */
function countUp(...lists: [first: number, step: number, words: string][]): Map<string, number> {
  return new Map(
    lists.flatMap(([first, step, words]) =>
      words.split(" ").flatMap((forms, index) => forms.split("/").map((form) => [form, first + index * step] as const)),
    ),
  );
}

const NUMBER_WORDS: Record<string, Map<string, number> | undefined> = {
  en: countUp(
    [0, 1, "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"],
    [17, 1, "seventeen eighteen nineteen"],
    [20, 10, "twenty thirty forty fifty sixty seventy eighty ninety hundred"],
    [1, 1, "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth"],
    [15, 1, "fifteenth sixteenth seventeenth eighteenth nineteenth"],
    [20, 10, "twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth"],
    [3, 1, "thirds fourths/quarter/quarters fifths sixths sevenths eighths ninths tenths"],
    [1, 1, "january/jan. february/feb. march/mar. april/apr. may june july august/aug. september/sep./sept."],
    [10, 1, "october/oct. november/nov. december/dec."],
    [1, 1, "once/single twice/double/both/couple/pair/half thrice/triple"],
    [10, 2, "decade dozen/noon"],
    [1e3, 0, "thousand"],
    [1e6, 0, "million"],
    [1e9, 0, "billion"],
    [1e12, 0, "trillion"],
  ),
  ja: countUp(
    [0, 1, "ゼロ/零 ひとつ/ひとり ふたつ/ふたり みっつ よっつ いつつ むっつ ななつ やっつ ここのつ"],
    [1e4, 0, "万"],
    [1e8, 0, "億"],
    [1e12, 0, "兆"],
  ),
  hi: countUp(
    [0, 1, "शून्य एक दो/दोनों तीन/तीनों चार/चारों पाँच/पांच छह/छः/छ सात आठ नौ दस ग्यारह बारह"],
    [1, 1, "पहला/पहली/पहले दूसरा/दूसरी/दूसरे तीसरा/तीसरी/तीसरे चौथा/चौथी/चौथे"],
    [1, 1, "जनवरी फरवरी/फ\u093cरवरी मार्च अप्रैल मई जून"],
    [7, 1, "जुलाई अगस्त सितंबर/सितम्बर अक्टूबर नवंबर/नवम्बर दिसंबर/दिसम्बर"],
    [20, 10, "बीस तीस चालीस पचास साठ सत्तर अस्सी नब्बे सौ"],
  ),
};

/** A numeral, alone or with a counter that IPADIC joins to it. */
const COUNTED = new RegExp(
  `^第?([\\d${KANJI_NUMERAL}]+)(?:つ|人|人とも|月|日|度|回|番|番目|時|年|歳|個|本|枚|階|倍|分|度目|人前)?$`,
);
const DIGIT = new RegExp(`[\\d${NUMBER_SIGN}]`);

/** The value that an ordinary word stands for, or can: "3", "three", "third", "March", 三, 三つ and 3月 all give 3. */
export function numberValue(text: string, language: string): number | undefined {
  const base = baseLanguage(language);
  const word = lowerCase(fold(text));
  // Only text that came tokenized has digits in other words than 0 to 12, 3月 and 3つ.
  const digits = /\d+(?:,\d{3})*(?:\.\d+)?/.exec(word);
  if (digits) return Number(digits[0].replaceAll(",", ""));
  const words = NUMBER_WORDS[base];
  const numeral = base === "ja" ? COUNTED.exec(word)?.[1] : undefined;
  if (words?.has(word) || !numeral) return words?.get(word) ?? compoundValue(word, words);
  return parseNumeral(numeral);
}

/** Such as "twenty-five", or "three-year-old". */
function compoundValue(word: string, words?: Map<string, number>): number | undefined {
  if (!words || !word.includes("-")) return undefined;
  const [first, second] = word.split("-").map((part) => words.get(part));
  return first !== undefined && first >= 20 && first < 100 && second !== undefined ? first + second : first;
}

/** Whether a word holds a digit, so that a translation must keep its value. */
export function isWrittenInDigits(text: string): boolean {
  return DIGIT.test(fold(text));
}
