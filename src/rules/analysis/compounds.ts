// Joins morphemes that the lexicon or the tables know as one word.
import type { Lexicon } from "../lexicon.ts";
import { ADVERBS } from "../tables/adverbs.ts";
import { COUNTERS } from "../tables/counters.ts";
import { DETERMINERS, PERSONAL_PRONOUNS, PRONOUNS, QUANTIFIERS } from "../tables/pronouns.ts";
import { SET_PHRASES } from "../tables/set-phrases.ts";
import { headword, isNominal, type Category, type Token } from "./tokens.ts";

/** In morphemes. */
export const LONGEST_HEADWORD = 5;
const LONGEST_SET_PHRASE = 9;
const CANNOT_START = new Set<Category>([
  "particle",
  "auxiliary",
  "comma",
  "stop",
  "symbol",
  "open",
  "close",
  "bracketed",
]);
const CLOSED_CLASS = new Set(
  [PERSONAL_PRONOUNS, PRONOUNS, ADVERBS, DETERMINERS, QUANTIFIERS].flatMap((table) => [...table.keys()]),
);
const PAUSES = new Set<Category>(["comma", "stop", "symbol"]);

const isPause = (token: Token | undefined): boolean => !token || PAUSES.has(token.category);

function join(tokens: readonly Token[], from: number, to: number, category: Category): Token {
  const [first, last] = [tokens[from], tokens[to - 1]];
  const lemma = headword(tokens, from, to);
  const text = lemma.slice(0, lemma.length - headword(tokens, to - 1, to).length) + last.text;
  const isWord = category === "noun" && last.category !== "number";
  const detail = category === "verb" ? "自立" : isWord ? last.detail.replace(/^(?:接尾|非自立)-?/, "") : "";
  const { conjugation, form, end } = last;
  return {
    text,
    lemma,
    category,
    detail,
    conjugation,
    form,
    start: first.start,
    end,
    word: undefined,
    inside: undefined,
  };
}

/** A formula that fills all the space between two pauses, but for a final particle. */
function findSetPhrase(tokens: readonly Token[], from: number, lexicon: Lexicon): [Token, number] | undefined {
  let to = from;
  while (!isPause(tokens[to]) && !tokens[to].word && to - from < LONGEST_SET_PHRASE) to++;
  if (to === from || !isPause(tokens[to])) return undefined;
  const text = tokens.slice(from, to).reduce((text, token) => text + token.text, "");
  const isAlone = from === 0 && tokens[to]?.category !== "comma";
  const isKnown = (key: string): boolean =>
    SET_PHRASES.has(key) || (isAlone && lexicon.get("greeting", key) !== undefined);
  const lemma = [text, text.replace(/[ねよ]$/, "")].find(isKnown);
  return lemma ? [{ ...join(tokens, from, to, "interjection"), lemma }, to] : undefined;
}

/** What `tokens[from .. to)` is as one word, if it is one. */
function categoryOf(
  tokens: readonly Token[],
  from: number,
  to: number,
  key: string,
  lexicon: Lexicon,
): Category | undefined {
  const [previous, first, last, next] = [tokens[from - 1], tokens[from], tokens[to - 1], tokens.at(to)];
  const isModified = previous?.text === "の" || previous?.category === "adnominal" || previous?.form === "基本形";
  const isFree = !isModified && !isNominal(previous) && next?.category !== "auxiliary";
  if (CLOSED_CLASS.has(key)) {
    if (PERSONAL_PRONOUNS.has(key) || PRONOUNS.has(key)) return "pronoun";
    if (!ADVERBS.has(key)) return isNominal(last) || key.endsWith("か") ? "noun" : "adnominal";
    const isBound =
      previous?.category === "number" ||
      next?.category === "auxiliary" ||
      (next?.category === "number" && last.text === "午後") ||
      (key === "そこで" && from > 0);
    if (!isBound && (isFree || first.category !== "noun")) return isNominal(last) ? "noun" : "adverb";
  }
  if (last.category === "verb" || last.category === "adjective") {
    // A noun, a case and a predicate are matched in transfer, where they need not be neighbours.
    const hasCase = /^[がをにはもでとの]$/.test(tokens[to - 2].text) && isNominal(tokens[to - 3]);
    const isAuxiliary = tokens[to - 2].category === "particle" && !/^(?:くる|来る|いく|行く|帰る)$/.test(last.lemma);
    if (
      hasCase ||
      isAuxiliary ||
      (last.detail === "接尾" && last.lemma !== "せる") ||
      last.lemma === "する" ||
      first.detail === "非自立"
    )
      return undefined;
    return lexicon.get(last.category, key) ? last.category : undefined;
  }
  if (isNominal(last)) {
    const english = lexicon.get("noun", key) ?? lexicon.get("adjective", key);
    if (!english || (next?.lemma === "する" && !lexicon.get("verb", `${key}する`))) return undefined;
    const isCounted =
      first.category === "number" && (COUNTERS.has(tokens[from + 1].text) || /^[月時数]/.test(tokens[from + 1].text));
    if (
      isCounted ||
      last.category === "number" ||
      last.category === "prefix" ||
      /^(?:の|ん|こと|よう|そう|たち|さん)$/.test(last.text)
    )
      return undefined;
    if (previous?.category === "number" || first.detail.startsWith("非自立")) return undefined;
    return /^[A-Z]/.test(english) && first.category === "name" && last.category === "name" ? "name" : "noun";
  }
  if (PRONOUNS.get(first.text)?.indefinite) return undefined;
  const isAdverbial = /^(?:に|で|て|と|も|ず|から|ば|たら|ながら|なく|まで)$/.test(last.text) && next?.text !== "の";
  const continues = next?.detail === "非自立" || /^(?:なる|する|ある|いる)$/.test(next?.lemma ?? "");
  const takesArguments = first.category === "verb" && previous?.category === "particle" && previous.text !== "は";
  return isFree && isAdverbial && !continues && !takesArguments && lexicon.get("adverb", key) ? "adverb" : undefined;
}

function findCompound(tokens: readonly Token[], from: number, lexicon: Lexicon): [Token, number] | undefined {
  let found: [Category, number] | undefined;
  // The segmenter reads the いただけ of a polite request as い, た and だけ.
  if (tokens[from].text === "い" && tokens[from + 2]?.text === "だけ" && /^ま[すせ]$/.test(tokens[from + 3]?.text)) {
    return [{ ...join(tokens, from, from + 3, "verb"), lemma: "いただける", detail: "非自立" }, from + 3];
  }
  if (CANNOT_START.has(tokens[from].category) || tokens[from].word?.literal !== undefined) return undefined;
  for (let to = from + 2; to <= Math.min(tokens.length, from + LONGEST_HEADWORD); to++) {
    const last = tokens[to - 1];
    if (
      isPause(last) ||
      last.word ||
      last.inside ||
      last.text === "を" ||
      (last.text === "は" && to > from + 2 && tokens[to - 2].text !== "に")
    )
      break;
    if (last.category === "particle" && (last.text === "が" || last.text === "の")) continue;
    const category = categoryOf(tokens, from, to, headword(tokens, from, to), lexicon);
    if (category) found = [category, to];
  }
  return found && [join(tokens, from, found[1], found[0]), found[1]];
}

export function joinCompounds(tokens: readonly Token[], lexicon: Lexicon): Token[] {
  const result: Token[] = [];
  for (let at = 0; at < tokens.length;) {
    const setPhrase = isPause(tokens[at - 1]) ? findSetPhrase(tokens, at, lexicon) : undefined;
    const [token, next] = setPhrase ?? findCompound(tokens, at, lexicon) ?? [tokens[at], at + 1];
    result.push(token);
    at = next;
  }
  return result;
}
