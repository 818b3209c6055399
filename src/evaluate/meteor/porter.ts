// Porter 1980, "An algorithm for suffix stripping", with the departures that NLTK makes. The stemming libraries follow
// the paper or Snowball, and so give other METEOR scores.

/** Reads "from>to" pairs. In a step, the first suffix that fits is the only one tried. */
function table(pairs: string): [string, string][] {
  return pairs.split(/\s+/).map((pair) => [pair.split(">")[0], pair.split(">")[1] ?? ""]);
}

const IRREGULAR = new Map(
  table(`sky>sky skies>sky dying>die lying>lie tying>tie news>news innings>inning inning>inning outings>outing
    outing>outing cannings>canning canning>canning howe>howe proceed>proceed exceed>exceed succeed>succeed`),
);
const PLURALS = table("sses>ss ies>i ss>ss s");
const STEP_2 = table(`ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble entli>ent eli>e ousli>ous
  ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al iviti>ive biliti>ble fulli>ful`);
const STEP_3 = table("icate>ic ative alize>al iciti>ic ical>ic ful ness");
const STEP_4 = table("al ance ence er ic able ible ant ement ment ent ou ism ate iti ous ive ize");

/** The word as "c" for each consonant and "v" for each vowel. A "y" after a consonant is a vowel. */
function shape(word: string): string {
  let letters = "";
  let afterConsonant = false;
  for (const letter of word) {
    afterConsonant = letter === "y" ? !afterConsonant : !"aeiou".includes(letter);
    letters += afterConsonant ? "c" : "v";
  }
  return letters;
}

/** Porter's m. */
const measure = (stem: string): number => shape(stem).split("vc").length - 1;

/** Porter's *o. */
function endsShort(stem: string): boolean {
  return shape(stem) === "vc" || (shape(stem).endsWith("cvc") && !/[wxy]$/.test(stem));
}

function replaceSuffix(word: string, rules: [string, string][], leastMeasure: number): string {
  const rule = rules.find(([suffix]) => word.endsWith(suffix));
  if (!rule) return word;
  const stem = word.slice(0, -rule[0].length);
  return measure(stem) >= leastMeasure ? stem + rule[1] : word;
}

function step1a(word: string): string {
  return /^.ies$/u.test(word) ? word.slice(0, -1) : replaceSuffix(word, PLURALS, 0);
}

function step1b(word: string): string {
  if (word.endsWith("ied")) return word.slice(0, word.length === 4 ? -1 : -2);
  if (word.endsWith("eed")) return replaceSuffix(word, [["eed", "ee"]], 1);
  const stem = word.replace(/(ed|ing)$/, "");
  if (stem === word || !shape(stem).includes("v")) return word;
  if (/(at|bl|iz)$/.test(stem)) return stem + "e";
  if (stem.at(-1) === stem.at(-2) && shape(stem).endsWith("c")) return /[lsz]$/.test(stem) ? stem : stem.slice(0, -1);
  return measure(stem) === 1 && endsShort(stem) ? stem + "e" : stem;
}

function step1c(word: string): string {
  return word.endsWith("y") && /.cv$/.test(shape(word)) ? word.slice(0, -1) + "i" : word;
}

function step2(word: string): string {
  if (word.endsWith("logi")) return replaceSuffix(word, [["ogi", "og"]], 1);
  return replaceSuffix(replaceSuffix(word, [["alli", "al"]], 1), STEP_2, 1);
}

function step3(word: string): string {
  return replaceSuffix(word, STEP_3, 1);
}

function step4(word: string): string {
  return replaceSuffix(word, /[st]ion$/.test(word) ? [["ion", ""]] : STEP_4, 2);
}

function step5a(word: string): string {
  return word.endsWith("e") ? replaceSuffix(word, [["e", ""]], endsShort(word.slice(0, -1)) ? 2 : 1) : word;
}

function step5b(word: string): string {
  return word.endsWith("ll") ? replaceSuffix(word, [["l", ""]], 2) : word;
}

const STEPS = [step1a, step1b, step1c, step2, step3, step4, step5a, step5b];

/** `word` is in lower case. */
export function porterStem(word: string): string {
  return IRREGULAR.get(word) ?? (word.length <= 2 ? word : STEPS.reduce((stem, step) => step(stem), word));
}
