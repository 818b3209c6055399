import { lowerCase } from "./characters.ts";

const setOf = (words: string): Set<string> => new Set(words.split(" "));

const EVERYWHERE = setOf("mr mrs ms dr prof st vs etc");
const BY_LANGUAGE: Record<string, Set<string> | undefined> = {
  en: setOf(
    "jr sr mt messrs rev capt lt col sgt gov inc ltd corp co bros dept ave blvd approx cf jan feb aug sept oct nov dec",
  ),
  de: setOf("bzw ca evtl ggf hr fr inkl nr sog str usw vgl"),
  fr: setOf("mme mlle env cf av"),
  es: setOf("sr sra srta dra ud uds av"),
  pt: setOf("sr sra dra av"),
  it: setOf("sig dott avv ecc"),
  nl: setOf("dhr mevr bijv enz"),
  ru: setOf("г гг ул им см др стр"),
  hi: setOf("डॉ प्रो"),
};
/** These are also words, so they count only before a number. */
const BEFORE_NUMBERS = setOf("no nos vol p pp fig art sec ch mar apr jun jul sep");

/** Whether the full stop at `stop`, which follows `word`, belongs to that word. */
export function isAbbreviation(word: string, text: string, stop: number, language: string): boolean {
  if (word.length > 8 || text[stop + 1] === ".") return false;
  if (/^(?:[^.\d]{1,2}\.)+[^.\d]$/.test(word)) return true;
  const key = lowerCase(word);
  if (EVERYWHERE.has(key) || BY_LANGUAGE[language]?.has(key)) return true;
  const following = text.slice(stop + 1, stop + 3);
  if (BEFORE_NUMBERS.has(key) && /^ ?\d/.test(following)) return true;
  const isInitial = word.length === 1 && key !== word && word !== "I";
  return isInitial && /^ \S/.test(following);
}
