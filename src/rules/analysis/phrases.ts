// Tokens → phrases (bunsetsu): a content word with the particles and endings that follow it.
import { PLURAL_SUFFIXES } from "../tables/nouns.ts";
import { isPerson } from "./noun-classes.ts";
import type { Lexicon } from "../lexicon.ts";
import { PatternTable, wordSet, type Found } from "../patterns.ts";
import { ADVERBS } from "../tables/adverbs.ts";
import { TIMES_OF_DAY } from "../tables/counters.ts";
import { ENDINGS, type Ending } from "../tables/endings.ts";
import { FRAMES, MOTION } from "../tables/frames.ts";
import { LINKS, PURPOSE, SEQUENCE, type Link } from "../tables/links.ts";
import { PARTICLES, type Particle } from "../tables/particles.ts";
import { PRONOUNS, QUANTIFIERS } from "../tables/pronouns.ts";
import { isAside } from "./passages.ts";
import { isNominal, type Token } from "./tokens.ts";

export interface Phrase {
  /** A copula is a noun that is used as a predicate. */
  kind: "noun" | "verb" | "adjective" | "copula" | "adverb" | "adnominal" | "interjection";
  /** The content words, and the last of them that is not an aside. */
  tokens: Token[];
  head: Token;
  particles: Found<Particle>[];
  endings: Found<Ending>[];
  /** The last case particle, or "". */
  case: string;
  topic: boolean;
  /** Whether it modifies a noun. */
  adnominal: boolean;
  /** For a noun in a list, what joins it to the next. */
  conjunction?: string;
  link?: Link;
  comma?: Token;
  /** Brackets and symbols that follow the phrase and play no part in it. */
  asides: Token[];
  dependents: Phrase[];
}

const endingTable = new PatternTable([...ENDINGS, ...LINKS]);
const particleTable = new PatternTable(PARTICLES);
const FINAL_PARTICLES = wordSet("ね よ わ ぞ ぜ さ");
const COPULAS = wordSet("だ な だろう らしい かも かしら かな かい だい っけ じゃん");
const COPULA_AFTER_DE = wordSet("ある ない ござる");
/** Verbs that take an adjective as their complement. */
const LINKING_VERBS = wordSet("なる する 見える 思う 感じる 思える 聞こえる");

export const isPredicate = ({ kind }: Phrase): boolean => kind === "verb" || kind === "adjective" || kind === "copula";
export const isAdjectival = ({ detail }: Token): boolean => detail.includes("形容動詞語幹");

class PhraseReader {
  readonly phrases: Phrase[] = [];
  private at = 0;

  constructor(
    private readonly tokens: readonly Token[],
    private readonly lexicon: Lexicon,
  ) {
    while (this.at < tokens.length) this.read();
  }

  private lemma(offset = 0): string {
    return this.tokens[this.at + offset]?.lemma ?? "";
  }

  private endsAt(position: number): boolean {
    while (FINAL_PARTICLES.has(this.tokens[position]?.lemma)) position++;
    return position >= this.tokens.length || (position === this.tokens.length - 1 && isAside(this.tokens[position]));
  }

  private open(kind: Phrase["kind"], tokens = [this.tokens[this.at++]]): Phrase {
    const head = tokens.findLast((token) => !isAside(token)) ?? tokens[0];
    const phrase: Phrase = {
      kind,
      tokens,
      head,
      particles: [],
      endings: [],
      case: "",
      topic: false,
      adnominal: kind === "adnominal",
      conjunction: undefined,
      link: undefined,
      comma: undefined,
      asides: [],
      dependents: [],
    };
    this.phrases.push(phrase);
    return phrase;
  }

  private read(): void {
    const token = this.tokens[this.at];
    const { category } = token;
    const previous = this.phrases.at(-1);
    if (category === "comma" || category === "symbol" || category === "stop" || (previous && isAside(token))) {
      this.at++;
      if (!previous) this.open("interjection", [token]);
      else if (category === "comma") previous.comma = token;
      else previous.asides.push(token);
    } else if (/^[おご]$/.test(token.text) && /^(?:adjective|verb)$/.test(this.tokens[this.at + 1]?.category))
      this.at++;
    else if (isNominal(token) || this.isAdverbAsNoun(token)) this.readNoun();
    else if (category === "verb") this.readEndings(this.open("verb"));
    else if (category === "adjective" || token.lemma === "ない") this.readAdjective();
    else if (category === "adnominal" || category === "interjection") this.open(category);
    else if (category === "adverb" || category === "conjunction" || (!previous && ADVERBS.has(token.text)))
      this.readAdverb();
    else this.at++;
  }

  private isAdverbAsNoun({ category, text }: Token): boolean {
    return (
      category === "adverb" &&
      (PRONOUNS.has(text) || this.lemma(1) === "しか" || this.lemma(1) === "の" || COPULAS.has(this.lemma(1)))
    );
  }

  private readAdverb(): void {
    this.open("adverb");
    while (/^[にとはも]$/.test(this.lemma()) && this.tokens[this.at].category === "particle") this.at++;
  }

  private readAdjective(): void {
    const { form, lemma } = this.tokens[this.at];
    const next = this.tokens.at(this.at + 1);
    const isConjunctive = !next || next.category === "comma" || /^(?:て|ない|は|も|ある)$/.test(next.lemma);
    if (form === "連用テ接続" && !isConjunctive && lemma !== "ない") this.open("adverb");
    else if (next?.lemma === "さ" && next.category === "suffix") this.readNoun();
    else this.readEndings(this.open("adjective"));
  }

  private matchParticle(): Found<Particle> | undefined {
    // 前 and 中 are postpositions right after a noun, but nouns of their own after a particle.
    const token = this.tokens.at(this.at);
    if (isNominal(token) && token?.lemma !== "の" && this.tokens[this.at - 1].category === "particle") return undefined;
    return particleTable.match(this.tokens, this.at, (rule, next) => {
      const [last, following] = [this.tokens[next - 1], this.tokens.at(next)];
      // A postposition made from a verb is no longer one when the verb has endings of its own.
      if (last.category === "verb")
        return rule.adnominal ? isNominal(following) : last.form === "連用形" && following?.category !== "auxiliary";
      if (last.lemma === "て") return following !== undefined && following.detail !== "非自立";
      return following?.category !== "suffix" || last.category === "particle";
    });
  }

  /** Whether the next token belongs to the same compound as `last`. */
  private continuesNoun(last: Token): boolean {
    const next = this.tokens.at(this.at);
    if (next?.category === "symbol") return next.text === "%" || isNominal(this.tokens[this.at + 1]);
    if (!next || !isNominal(next) || next.lemma === "の") return false;
    if (last.word?.text === "or" || last.category === "prefix" || last.category === "symbol" || isAside(next))
      return true;
    if (this.matchParticle() || /^(?:そう|みたい|すぎ|過ぎ)$/.test(next.lemma)) return false;
    if (
      last.category === "number" ||
      (next.category === "suffix" && !(ADVERBS.has(last.text) && this.lexicon.get("noun", next.text)))
    )
      return true;
    if (PLURAL_SUFFIXES.has(last.text) && /^(?:みんな|全員)$/.test(next.text)) return true;
    if (next.category === "pronoun" || last.category === "pronoun" || ADVERBS.has(next.text)) return false;
    if (ADVERBS.has(last.text) || QUANTIFIERS.has(last.text) || QUANTIFIERS.has(next.text)) return false;
    if (last.detail.includes("助数詞"))
      return (
        next.category === "number" ||
        /^(?:半|間|目|.曜日?)$/.test(next.text) ||
        !/^[年月日時分回度歳人つ]/.test(last.text)
      );
    if (last.detail.includes("副詞可能")) return next.category === "number" && TIMES_OF_DAY.has(last.text);
    return !(
      isAdjectival(next) &&
      /^(?:だ|な)$/.test(this.lemma(1)) &&
      (FRAMES.has(next.lemma) || last.category === "name")
    );
  }

  private startsCopula(phrase: Phrase): boolean {
    const lemma = this.lemma();
    const isPlain = phrase.particles.length === 0;
    if (COPULAS.has(lemma)) return lemma !== "な" || !phrase.particles.at(-1)?.rule.adnominal;
    if (lemma === "で") {
      const verb = /^[はも]$/.test(this.lemma(1)) ? 2 : 1;
      if (COPULA_AFTER_DE.has(this.lemma(verb))) return !this.matchParticle()?.rule.conjunction;
      const isAuxiliary = this.tokens[this.at].category === "auxiliary";
      const previous = this.phrases.at(-2);
      const hasTopic = this.phrases.slice(-6).some((other) => other.topic && !other.case && !isPerson(other));
      const isSetOff = this.tokens[this.at + 1]?.category === "comma";
      return (
        (isAuxiliary && (isAdjectival(phrase.head) || isSetOff)) ||
        (isSetOff &&
          hasTopic &&
          isPlain &&
          !this.lexicon.get("adjunct", `${phrase.head.text}で`) &&
          (previous?.adnominal || previous?.topic) === true)
      );
    }
    if (lemma === "なら") return isAdjectival(phrase.head) || this.phrases.at(-2)?.case === "が";
    if (lemma === "か" || lemma === "みたい")
      return this.endsAt(this.at + 1) || /^(?:どう|だ|分かる|わかる|知る)/.test(this.lemma(1));
    return (
      isPlain &&
      /^(?:そう|すぎる|過ぎる|すぎ|ない)$|^に違いない$/.test(
        lemma === "に" ? lemma + this.lemma(1) + this.lemma(2) : lemma,
      )
    );
  }

  private readNoun(): void {
    const from = this.at++;
    while (this.continuesNoun(this.tokens[this.at - 1])) this.at++;
    const phrase = this.open("noun", this.tokens.slice(from, this.at));
    const { head } = phrase;
    const isManner = isAdjectival(head) && (phrase.tokens.length === 1 || head.text === "的");
    // In 健康に良い the first word is a noun.
    const next = this.tokens.at(this.at + 1);
    const isGoverned =
      next !== undefined && head.text !== "的" && /^(?:いい|悪い|必要|有害|大切|重要)$/.test(next.lemma);
    if (isManner && !isGoverned && this.lemma() === "に" && this.lemma(1) !== "は") {
      if (this.lemma(1) === "も") this.at++;
      phrase.kind = "adverb";
      this.at++;
      return;
    }
    for (let found; !this.startsCopula(phrase) && (found = this.matchParticle()); this.at = found.next) {
      if (found.pattern.startsWith("ほど") && phrase.tokens.some(({ category }) => category === "number"))
        found.rule = { before: "about" };
      const { rule } = found;
      phrase.particles.push(found);
      if (!(phrase.case === "へ" && rule.case === "と")) phrase.case = rule.case ?? phrase.case;
      phrase.topic ||= rule.topic === true;
      phrase.adnominal = rule.adnominal === true;
      phrase.conjunction = rule.conjunction;
      const isListing = this.tokens[this.at].detail === "並立助詞" && found.next === this.at + 1;
      if (isListing && rule.case === "と") phrase.conjunction = "and";
      if (rule.focus === "some" && head.category !== "pronoun" && isNominal(this.tokens[found.next]))
        phrase.conjunction = "or";
    }
    if (phrase.conjunction) phrase.case = "";
    // 東京など四都市: examples come before the noun that they are examples of.
    const last = phrase.particles.at(-1);
    if (last?.pattern === "など|等" && isNominal(this.tokens[this.at])) {
      last.rule = { preposition: "including", adnominal: true };
      phrase.adnominal = true;
    }
    if (this.startsCopula(phrase)) this.readCopula(phrase);
    else if (last?.pattern === "の こと") phrase.case = "を";
  }

  private readCopula(phrase: Phrase): void {
    const { head } = phrase;
    const isAdjective =
      (isAdjectival(head) && this.lexicon.get("adjective", head.lemma) !== undefined) ||
      head.text === "的" ||
      FRAMES.has(head.lemma) ||
      (this.lemma() === "な" && !/^(?:の|わけ|もの)/.test(this.lemma(1)));
    phrase.kind = phrase.particles.length === 0 && (isAdjective || this.isAdjectiveOnly(head)) ? "adjective" : "copula";
    phrase.adnominal = false;
    this.readEndings(phrase);
  }

  private isAdjectiveOnly({ lemma }: Token): boolean {
    return !this.lexicon.get("noun", lemma) && this.lexicon.get("adjective", lemma) !== undefined;
  }

  private allowsEnding(phrase: Phrase, ending: Ending, next: number): boolean {
    if (ending.afterPlainVerb && !(phrase.kind === "verb" && this.tokens[this.at - 1].category === "verb"))
      return false;
    if (ending.name === "occasion" && phrase.endings.at(-1)?.rule.subject) return false;
    if (ending.final) return this.endsAt(next);
    const following = this.tokens.at(next);
    const { lemma } = this.tokens[next - 1];
    const verbs = lemma === "に" ? LINKING_VERBS : lemma === "で" ? COPULA_AFTER_DE : undefined;
    if (ending.link && verbs?.has(following?.lemma ?? "")) return false;
    if (!ending.link || !isNominal(this.tokens[next - 1])) return phrase.kind === "verb" || ending.voice === undefined;
    // In 行った時のこと or 行く前だ the linking word is an ordinary noun.
    return !following || !(following.category === "suffix" || /^(?:を|が|だ|から|まで)$/.test(following.lemma));
  }

  private readEndings(phrase: Phrase): void {
    const { tokens } = this;
    const allows = (ending: Ending, next: number): boolean => this.allowsEnding(phrase, ending, next);
    for (let found; !phrase.link && (found = endingTable.match(tokens, this.at, allows)); this.at = found.next) {
      // ため gives a purpose after a verb that someone can mean to do, and a reason otherwise.
      const isPurpose =
        /^(?:ため|為)$/.test(this.lemma()) &&
        found.rule.name === "reason" &&
        phrase.kind === "verb" &&
        phrase.endings.length === 0;
      if (isPurpose && !/^(?:ある|いる|なる|できる)$/.test(phrase.head.lemma)) found.rule = PURPOSE;
      phrase.endings.push(found);
      phrase.link = found.rule.link;
    }
    const last = tokens[this.at - 1];
    const next = tokens.at(this.at);
    const implied = (rule: Ending): void => {
      phrase.endings.push({ rule, pattern: "連用形", start: last.end, end: last.end, next: this.at });
      phrase.link = rule.link;
    };
    if (phrase.link) {
      phrase.adnominal =
        phrase.endings.at(-1)?.rule.name === "apposition" || (next?.lemma === "の" && next.category === "particle");
      if (phrase.adnominal && next?.category === "particle") this.at++;
    } else if (last.form.startsWith("連用") && next?.lemma === "に" && !LINKING_VERBS.has(this.lemma(1))) {
      if (tokens.slice(this.at, this.at + 5).some(({ lemma }) => MOTION.has(lemma))) implied(PURPOSE);
      this.at++;
    } else if (
      last.form.startsWith("連用") ||
      last.lemma === "で" ||
      (next?.category === "comma" && last.form === "")
    ) {
      implied(SEQUENCE);
    } else {
      phrase.adnominal = next !== undefined;
    }
  }
}

/** The tokens are those of one passage, without its full stop. */
export function readPhrases(tokens: readonly Token[], lexicon: Lexicon): Phrase[] {
  return new PhraseReader(tokens, lexicon).phrases;
}
