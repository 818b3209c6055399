// The words of one phrase → an English noun with its prefixes, suffixes, titles and numbers.
import { JOINER, type Word } from "../../text/words.ts";
import { isAside } from "../analysis/passages.ts";
import { isAdjectival } from "../analysis/phrases.ts";
import type { Token } from "../analysis/tokens.ts";
import { usageOf } from "../generation/articles.ts";
import {
  group,
  isWord,
  nounPhrase,
  pronoun,
  word,
  type Constituent,
  type NounPhrase,
} from "../generation/structure.ts";
import { ADVERBS } from "../tables/adverbs.ts";
import { BELONGINGS, FEMALE, PLURAL_SUFFIXES, PREFIXES, SUFFIXES, TITLES } from "../tables/nouns.ts";
import { DETERMINERS, PERSONAL_PRONOUNS, PRONOUNS, QUANTIFIERS } from "../tables/pronouns.ts";
import type { Context } from "./context.ts";
import { readQuantity, type Quantity } from "./quantities.ts";
import { transferBracketed, transferSymbol } from "./sentences.ts";
import { adjectiveFor, nounFor, romanized } from "./vocabulary.ts";

const isName = ({ category }: Token): boolean => category === "name" || category === "foreign";

const isKatakana = ({ text }: Token): boolean => /^[ァ-ー]+$/.test(text);
/** The last word shows it, as in "Roman letter", but a name may end in a small letter too. */
const isCommonNoun = (english: string, token: Token): boolean =>
  (isName(token) ? /^[a-z]/ : /(?:^| )[a-z][^ ]*$/).test(english);

/** Nouns that a table knows: pronouns, and words of time and quantity. */
function closedClassNoun(token: Token): NounPhrase | undefined {
  const person = PERSONAL_PRONOUNS.get(token.text);
  if (person) return pronoun(person, token);
  const entry = PRONOUNS.get(token.text);
  const adverb = ADVERBS.get(token.text);
  const english = entry?.english ?? (adverb?.place === "time" ? adverb.english : QUANTIFIERS.get(token.text)?.english);
  if (english === undefined) return undefined;
  const kind = /one$|^who$/.test(english) ? "person" : entry ? "" : adverb?.place === "time" ? "time" : "count";
  const noun = nounPhrase(word(english.replace(/ (?:of|the)$/, ""), token), kind);
  noun.plural = entry?.plural ?? false;
  noun.asks = entry?.indefinite !== undefined;
  noun.adverbial = entry?.adverbial ?? kind === "time";
  return noun;
}

/** Builds a compound from left to right. Its last noun is its head. */
class Compound {
  private readonly noun = nounPhrase(word(""));
  private parts: Constituent[] = [];
  private last?: Token;
  private quantity?: Quantity;

  constructor(
    private readonly context: Context,
    private readonly tokens: readonly Token[],
    isPointInTime: boolean,
  ) {
    for (let at = 0; at < tokens.length;) {
      const quantity = readQuantity(context, tokens, at, isPointInTime);
      if (quantity) this.addQuantity(quantity);
      else this.add(tokens[at], tokens.at(at + 1));
      at = quantity?.next ?? at + 1;
    }
  }

  private addQuantity(quantity: Quantity): void {
    const { noun } = this;
    const isLabel = this.last && isName(this.last) && this.tokens[quantity.next - 1].category === "number";
    const isAlone = this.parts.length === 0 && this.tokens.slice(quantity.next).every(isAside);
    if (
      quantity.count &&
      !noun.determiner &&
      !isLabel &&
      !isAlone &&
      this.tokens[quantity.next]?.category !== "symbol"
    ) {
      noun.determiner = quantity.count;
      noun.plural = quantity.noun.plural;
    } else {
      this.parts.push(quantity.noun);
      this.last = undefined;
    }
    noun.asks ||= quantity.noun.asks;
    this.quantity = quantity;
  }

  private add(token: Token, next: Token | undefined): void {
    const { context, noun, parts, last } = this;
    if (isAside(token)) (next && !isAside(next) ? parts : noun.after).push(transferBracketed(context, token));
    else if (next && token.category === "prefix" && this.addPrefix(token)) return;
    else if (!last || !(this.addTitle(token, last) || this.addSuffix(token, last))) {
      const isGivenName = last?.detail.endsWith("姓") && token.detail.endsWith("-名");
      parts.splice(isGivenName ? -1 : parts.length, 0, this.englishOf(token, next));
      if (token.category !== "symbol") this.last = token;
    }
  }

  private addPrefix(token: Token): boolean {
    const { noun } = this;
    const determiner = DETERMINERS.get(token.text) ?? QUANTIFIERS.get(token.text);
    const english = PREFIXES.get(token.text)?.replace("_", "").trim();
    if (determiner) [noun.determiner, noun.plural] = [word(determiner.english, token), determiner.plural ?? false];
    else if (english) (english === "about" ? noun.before : this.parts).push(word(english, token));
    return determiner !== undefined || english !== undefined;
  }

  /** A title goes before the whole name. さん after a given or a foreign name is no title. */
  private addTitle(token: Token, last: Token): boolean {
    const title = TITLES.get(token.text);
    const isFamiliar = token.text === "さん" && (isKatakana(last) || last.detail.endsWith("-名"));
    if (title === undefined || !isName(last) || /地域|組織/.test(last.detail) || isFamiliar) return false;
    const earlier = this.tokens.slice(0, this.tokens.indexOf(token)).reverse();
    const length = earlier.findIndex((other) => !isName(other) && other.text !== "・");
    this.parts.splice(length < 0 ? 0 : Math.max(0, this.parts.length - length), 0, word(title, token));
    this.noun.kind = "person";
    return true;
  }

  private addSuffix(token: Token, last: Token): boolean {
    const { noun, parts } = this;
    const { text, category } = token;
    const template = category === "suffix" || text.startsWith("全") ? SUFFIXES.get(text) : undefined;
    if (noun.plural && /^(?:みんな|全員)$/.test(text)) noun.before.push(word("all", token));
    else if (category === "suffix" && PLURAL_SUFFIXES.has(text) && (text !== "方" || last.category === "pronoun"))
      noun.plural = true;
    else if (template && (isName(last) || !/[A-Z]|family/.test(template))) {
      const [before, after] = template.split("_").map((english) => word(english.trim(), token));
      if (before.text) parts.splice(-1, 0, before);
      if (after.text) parts.push(after);
      if (/^[a-z]/.test(after.text)) this.last = token;
    } else return false;
    return true;
  }

  private englishOf(token: Token, next: Token | undefined): Constituent {
    const { context, last } = this;
    if (token.word) return token.word;
    if (token.inside) return transferBracketed(context, token);
    if (token.category === "symbol") {
      if (token.text !== "・") return transferSymbol(context, token, JOINER);
      return word(/^[ァ-ー]/.test(last?.text ?? "") || last?.word ? "" : "and", token);
    }
    const modifies = next !== undefined && next.category !== "symbol" && !isAside(next);
    const asAdjective = modifies && (isAdjectival(token) || next.text === "的" || token.category === "adjective");
    const relational = modifies && next.category !== "suffix" && !isName(next) && /地域-国/.test(token.detail);
    const english = relational ? context.lexicon.get("adjective", `${token.text}の`) : undefined;
    // トランプ before a title is no pack of cards.
    const isTitled = next && TITLES.has(next.text) && isKatakana(token) && !/^[A-Z]/.test(nounFor(context, token));
    // Nor is a lone kanji beside a personal name a word of its own.
    const isInName =
      token.text.length === 1 &&
      token.category === "noun" &&
      !TITLES.has(token.text) &&
      [last, next].some((other) => other?.detail.includes("固有名詞-人名"));
    if (isTitled || isInName) return word(romanized(context, Object.assign(token, { category: "name" })), token);
    return closedClassNoun(token) ?? word(english ?? (asAdjective ? adjectiveFor : nounFor)(context, token), token);
  }

  finish(): NounPhrase {
    const { noun, parts, last, quantity } = this;
    const head = parts.pop() ?? word("");
    if (!isWord(head) && head.type === "noun" && parts.length === 0) {
      head.before.unshift(...noun.before);
      head.after.push(...noun.after);
      head.determiner ??= noun.determiner;
      return noun.plural && head.isPronoun
        ? pronoun(head.person === "I" ? "we" : head.person === "you" ? "you" : "they", last)
        : head;
    }
    // The lexicon may have put the suffix into the name already: 京都駅, "Kyoto Station Station".
    const repeated = parts.at(-1);
    if (
      repeated &&
      isWord(repeated) &&
      isWord(head) &&
      head !== last?.word &&
      repeated.literal === undefined &&
      repeated.text.toLowerCase().endsWith(` ${head.text.toLowerCase()}`)
    ) {
      parts[parts.length - 1] = word(repeated.text.slice(0, -head.text.length), repeated);
    }
    noun.modifiers = parts;
    noun.head = head;
    if (!last) noun.kind = quantity?.noun.kind ?? "";
    else if (quantity && last.word) noun.kind = "measure";
    else if (isWord(head) && !last.word && isCommonNoun(head.text, last)) this.describeCommon(head);
    else noun.kind ||= this.kindOfName(head, last);
    if (noun.kind === "person") noun.person = isWord(head) && FEMALE.has(head.text) ? "she" : "he";
    return noun;
  }

  private describeCommon(head: Word): void {
    const { noun } = this;
    const [first] = this.tokens;
    const { kind, isPlural } = usageOf(this.context.lexicon, head.text);
    noun.kind = kind;
    noun.plural ||= isPlural;
    if (isName(first) && this.tokens.length > 1 && !first.detail.endsWith("国")) noun.definite = true;
    if (/^[おご御]/.test(first.text) && BELONGINGS.has(head.text)) noun.possessor = "your";
    // The lexicon has 路上 as "on the street" and 本書 as "this book".
    noun.adverbial = noun.modifiers.length === 0 && /^(?:in|on|at|by|for|during|after|before) /.test(head.text);
    if (!noun.adverbial && !/^(?:this|that|each|every|all|both) /.test(head.text)) noun.common = head;
  }

  private kindOfName(head: Constituent, last: Token): string {
    if (last.detail.includes("地域")) return "place";
    if (last.detail.includes("組織")) return "group";
    if (last.detail.includes("人名") || !isWord(head) || last.word) return last.inside || last.word ? "" : "person";
    if (/day$/.test(head.text)) return "day";
    const { kind } = usageOf(this.context.lexicon, head.text);
    return kind || (isKatakana(last) && last.category === "name" ? "person" : "");
  }
}

export function transferCompound(context: Context, tokens: readonly Token[], isPointInTime = false): NounPhrase {
  return (tokens.length === 1 && closedClassNoun(tokens[0])) || new Compound(context, tokens, isPointInTime).finish();
}

/** The number or word of quantity that a whole phrase is, if it can count a noun. */
export function quantifierOf(
  context: Context,
  tokens: readonly Token[],
): { english: Constituent; plural: boolean; asks: boolean } | undefined {
  const listed = tokens.length === 1 ? QUANTIFIERS.get(tokens[0].text) : undefined;
  if (listed)
    return { english: word(listed.english, tokens[0]), plural: listed.plural ?? false, asks: listed.question ?? false };
  const from = tokens.length > 1 && /^[第約]$/.test(tokens[0].text) ? 1 : 0;
  const quantity = readQuantity(context, tokens, from, false);
  if (!quantity?.count || quantity.next < tokens.length) return undefined;
  const english = group([word(tokens[0].text === "約" ? "about" : "", tokens[0]), quantity.count]);
  return { english, plural: quantity.noun.plural, asks: quantity.noun.asks };
}
