// English structure → words, in English order.
import { SpacedTokenizer } from "../../text/spaced.ts";
import { numberValue, type Word } from "../../text/words.ts";
import type { Lexicon } from "../lexicon.ts";
import { wordSet } from "../patterns.ts";
import type { Person } from "../tables/pronouns.ts";
import { usageOf } from "./articles.ts";
import { indefiniteArticle, pluralOf } from "./inflection.ts";
import { asks, isWord, personOf, word, type Clause, type Constituent, type NounPhrase } from "./structure.ts";
import { spellVerbs } from "./verbs.ts";

export const PRONOUN_FORMS: Record<Person, { object: string; possessive: string; alone: string; reflexive: string }> = {
  I: { object: "me", possessive: "my", alone: "mine", reflexive: "myself" },
  you: { object: "you", possessive: "your", alone: "yours", reflexive: "yourself" },
  he: { object: "him", possessive: "his", alone: "his", reflexive: "himself" },
  she: { object: "her", possessive: "her", alone: "hers", reflexive: "herself" },
  it: { object: "it", possessive: "its", alone: "its", reflexive: "itself" },
  we: { object: "us", possessive: "our", alone: "ours", reflexive: "ourselves" },
  they: { object: "them", possessive: "their", alone: "theirs", reflexive: "themselves" },
};
/** Each auxiliary's short form, and the subjects that it is joined to in conversation. */
const CONTRACTIONS = new Map<string, [string, RegExp]>([
  ["am", ["'m", /^I$/]],
  ["is", ["'s", /^(?:it|that)$/]],
  ["are", ["'re", /^(?:you|we)$/]],
  ["will", ["'ll", /^(?:I|you|we)$/]],
  ["would", ["'d", /^I$/]],
  ["have", ["'ve", /^I$/]],
]);
const MARK = /^[,.?!]$/;
const tokenizer = new SpacedTokenizer("en", true);

const MAY_REPEAT = wordSet("had that is do her you it");
const isRedundantTwice = (text: string): boolean =>
  /^[a-z]+$/.test(text) && !MAY_REPEAT.has(text) && numberValue(text, "en") === undefined;

class Generator {
  readonly words: Word[] = [];
  /** Whom "one's" and "oneself" refer to. */
  private owner: Person;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly formal: boolean,
    private readonly untouchable: ReadonlySet<Word>,
  ) {
    this.owner = formal ? "he" : "I";
  }

  write(constituent: Constituent): void {
    if (isWord(constituent)) this.writeWord(constituent);
    else if (constituent.type === "noun") this.writeNoun(constituent, false);
    else if (constituent.type === "clause") this.writeClause(constituent);
    else {
      if (constituent.preposition) this.writeWord(constituent.preposition);
      this.writeAll(constituent.parts);
    }
  }

  private writeAll(constituents: readonly Constituent[]): void {
    for (const constituent of constituents) this.write(constituent);
  }

  private writeWord(source: Word): void {
    const { text } = source;
    if (this.untouchable.has(source)) this.words.push(source);
    else if (text.includes(" ")) for (const part of text.split(" ")) this.writeWord(word(part, source));
    else if (text === "one's") this.push(PRONOUN_FORMS[this.owner].possessive, source);
    else if (text === "oneself") this.push(PRONOUN_FORMS[this.owner].reflexive, source);
    else if (text.indexOf("'") > 0 && text !== "n't")
      for (const part of tokenizer.words([text])[0]) this.push(part.text, source);
    else if (text) this.push(text, source);
  }

  private push(text: string, source: Word): void {
    const last = this.words.at(-1);
    // Two Japanese words may come to the same English, as in 深い感銘, "deep deep impression".
    if (text === last?.text && isRedundantTwice(text) && !this.untouchable.has(last)) return;
    if (text === "," && (!last || MARK.test(last.text) || last.text === "(")) return;
    if (last?.text === "," && MARK.test(text) && !this.untouchable.has(last)) this.words.pop();
    this.words.push(word(text, source));
  }

  private writeNoun(noun: NounPhrase, isSubject: boolean): void {
    const { head, common } = noun;
    this.writeAll(noun.before);
    const determinerAt = this.words.length;
    if (noun.determiner) this.write(noun.determiner);
    const afterDeterminer = this.words.length;
    this.writeAll(noun.modifiers);
    if (noun.isPronoun && !isSubject) this.writeWord(word(PRONOUN_FORMS[noun.person].object, head as Word));
    else if (common && noun.plural && !usageOf(this.lexicon, common.text).isPlural) {
      this.writeWord(word(pluralOf(this.lexicon, common.text), common));
    } else this.write(head);
    const [article, next] = [this.words[afterDeterminer - 1], this.words.at(afterDeterminer)];
    if (afterDeterminer > determinerAt && article.text === "a" && next && !this.untouchable.has(article)) {
      article.text = indefiniteArticle(next.literal ?? next.text);
    }
    this.writeAll(noun.after);
  }

  private writeClause(clause: Clause): void {
    const { subject } = clause;
    const outerOwner = this.owner;
    const showsSubject = clause.showsSubject && clause.form === "finite";
    const asked =
      clause.question && !subject.asks ? (clause.objects.find(asks) ?? clause.adjuncts.find(asks)) : undefined;
    const inverted = clause.question === "direct" && showsSubject && !subject.asks;
    const { operator, rest } = spellVerbs(this.lexicon, clause, inverted);
    this.writeAll(clause.opening);
    if (asked) this.writeAll("parts" in asked ? asked.parts : [asked]);
    if (inverted) this.writeAll(operator);
    if (clause.question === "direct" && this.owner === "I") this.owner = "you";
    if (showsSubject) this.writeNoun(subject, true);
    else if (clause.showsSubject && clause.form !== "imperative") this.write(subject);
    if (subject.kind === "person" || this.formal) this.owner = personOf(subject);
    if (!inverted) this.writeOperator(operator, showsSubject);
    this.writeAll(clause.middle);
    this.writeAll(rest);
    for (const constituent of [...clause.objects, ...clause.adjuncts]) {
      if (constituent !== asked) this.write(constituent);
      else if ("preposition" in asked && asked.preposition) this.writeWord(asked.preposition);
    }
    if (clause.question === "tag") this.writeTag(clause);
    this.owner = outerOwner;
  }

  /** "…, isn't it?" */
  private writeTag(clause: Clause): void {
    const [first, ...others] = clause.verbs;
    const reversed = { ...first, negative: first.negative ? undefined : word("not") };
    const { operator } = spellVerbs(this.lexicon, { ...clause, verbs: [reversed, ...others] }, true);
    const subject = clause.agreesWith ? "there" : personOf(clause.subject);
    const words = operator[0].text === "am" && reversed.negative ? ["are", "n't"] : operator.map(({ text }) => text);
    for (const text of [",", ...words, subject]) this.writeWord(word(text));
  }

  private writeOperator(operator: Word[], followsSubject: boolean): void {
    const [auxiliary, negation] = operator;
    const contraction = auxiliary && followsSubject && !this.formal ? CONTRACTIONS.get(auxiliary.text) : undefined;
    const isJoined =
      contraction?.[1].test(this.words.at(-1)?.text ?? "") && (!negation || /^(?:am|is|are)$/.test(auxiliary.text));
    if (auxiliary) this.writeWord(contraction && isJoined ? word(contraction[0], auxiliary) : auxiliary);
    if (negation) this.writeWord(isJoined || this.formal ? word("not", negation) : negation);
  }
}

/** The `untouchable` words come out as the very objects that they are. */
export function generate(
  lexicon: Lexicon,
  sentence: Constituent,
  formal: boolean,
  untouchable: ReadonlySet<Word>,
): Word[] {
  const generator = new Generator(lexicon, formal, untouchable);
  generator.write(sentence);
  return generator.words;
}
