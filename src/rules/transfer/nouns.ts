// A noun phrase with all that modifies it: determiners, の-phrases, adjectives, relative clauses and lists.
import { isAnimate } from "../analysis/noun-classes.ts";
import { isPredicate, type Phrase } from "../analysis/phrases.ts";
import { chooseArticle, isCountable, SINGULAR, type NounRole } from "../generation/articles.ts";
import { PRONOUN_FORMS } from "../generation/generate.ts";
import { group, isWord, word, type Constituent, type NounPhrase } from "../generation/structure.ts";
import { ADVERBS } from "../tables/adverbs.ts";
import { DETERMINERS, PRONOUNS } from "../tables/pronouns.ts";
import { prepositionalPhrase } from "./adjuncts.ts";
import { adjectivePhrase } from "./adjectives.ts";
import { quantifierOf, transferCompound } from "./compound-nouns.ts";
import type { Context } from "./context.ts";
import { nominalize, relativeClause } from "./embedded.ts";
import { transferAsides } from "./sentences.ts";
import { adjectiveFor } from "./vocabulary.ts";

/** Where a noun stands. */
export interface Position {
  role: NounRole;
  /** The subject of the clause that it is in, and that clause's English verb. */
  subject?: NounPhrase;
  verb?: string;
  negative?: boolean;
  /** The English and the article that a collocation asks for. */
  english?: string;
  article?: string;
  /** A possessor or a number that stands apart from the noun in Japanese. */
  extra?: Phrase[];
  definite?: boolean;
}

export const modifiesNoun = (phrase: Phrase): boolean => phrase.adnominal || phrase.conjunction !== undefined;

function possessiveOf(owner: NounPhrase): Constituent {
  const { head, isPronoun, person } = owner;
  return isPronoun && isWord(head) ? word(PRONOUN_FORMS[person].possessive, head) : group([owner, word("'s")]);
}

/** Such as "today" and "last year", which take 's. */
const isDay = ({ kind, adverbial, head }: NounPhrase): boolean =>
  kind === "time" && adverbial && isWord(head) && /day|night|morning|week|month|year/.test(head.text);

function setDeterminer(noun: NounPhrase, determiner: Constituent): void {
  // Modifiers are taken from the inside out, so the earlier determiner stays as in "these three books".
  const inner = noun.determiner;
  if (inner && isWord(determiner) && determiner.text.startsWith("all"))
    return void noun.before.unshift(word("all", determiner));
  if (inner)
    noun.modifiers.unshift(
      isWord(inner)
        ? word(
            inner.text.replace(/^the |^such a$/, (text) => (text === "the " ? "" : "such")),
            inner,
          )
        : inner,
    );
  noun.determiner = determiner;
}

function addListed(context: Context, noun: NounPhrase, modifier: Phrase): boolean {
  const isAlone = modifier.dependents.length === 0 && modifier.particles.every(({ rule }) => !rule.preposition);
  const listed = isAlone && modifier.tokens.length === 1 ? DETERMINERS.get(modifier.head.text) : undefined;
  const quantifier =
    isAlone && !listed && modifier.kind === "noun" ? quantifierOf(context, modifier.tokens) : undefined;
  if (
    listed &&
    (modifier.kind !== "noun" || modifier.head.text.length > 1 || /[何誰他次別]/.test(modifier.head.text))
  ) {
    const english = noun.plural ? ({ this: "these", that: "those" }[listed.english] ?? listed.english) : listed.english;
    const needsArticle =
      english === "such" && !noun.plural && noun.common && isCountable(context.lexicon, noun.common.text);
    if (noun.common || english !== "the") setDeterminer(noun, word(needsArticle ? "such a" : english, modifier.head));
    noun.plural ||= listed.plural ?? false;
    noun.asks ||= listed.question ?? false;
  } else if (quantifier) {
    const before = modifier.particles.flatMap((found) => (found.rule.before ? [word(found.rule.before, found)] : []));
    const isVague = quantifier.asks && modifier.particles.some(({ rule }) => rule.focus);
    const english = isVague
      ? word(modifier.particles[0].rule.focus === "some" ? "some" : "many", modifier.head)
      : quantifier.english;
    setDeterminer(noun, before.length ? group([...before, english]) : english);
    const isMass = isWord(quantifier.english) && noun.common && !isCountable(context.lexicon, noun.common.text);
    noun.plural ||= quantifier.plural && !isMass;
    noun.asks ||= quantifier.asks && !isVague;
  } else return false;
  return true;
}

/** A の B is "A's B", "A B", or B with a preposition. */
function addGenitive(context: Context, noun: NounPhrase, phrase: Phrase, modifier: Phrase, position: Position): void {
  const { lexicon } = context;
  if ((modifier.case && modifier.adnominal) || modifier.particles.some(({ rule }) => rule.preposition)) {
    const isNaming = modifier.particles.at(-1)?.rule.preposition === "called";
    if (isNaming) noun.definite = false;
    noun.after.push(prepositionalPhrase(context, modifier, { role: "oblique", subject: position.subject }));
    return;
  }
  const key = `${modifier.head.text}の`;
  const isSimple = modifier.dependents.length === 0 && modifier.tokens.length === 1 && modifier.particles.length === 1;
  const adjective =
    isSimple &&
    modifier.head.category !== "pronoun" &&
    !ADVERBS.has(modifier.head.text) &&
    lexicon.get("adjective", key);
  if (adjective) return void noun.modifiers.unshift(word(adjective, modifier.head));
  const link = lexicon.get("adjunct", key) ?? lexicon.get("adjunct", `の${phrase.head.text}`) ?? "of";
  const isCompound =
    link === "compound" && isSimple && noun.common !== undefined && modifier.head.category !== "pronoun";
  const isOwner = isAnimate(lexicon, modifier);
  const article = /^(?:数|一つ|ひとつ|一人|多く|群れ)$/.test(phrase.head.text) ? "Z" : isOwner ? SINGULAR : undefined;
  const owner = transferNoun(context, modifier, {
    role: isOwner ? "subject" : "oblique",
    subject: position.subject,
    article,
  });
  const isShort = owner.after.length === 0 && !noun.determiner;
  noun.asks ||= owner.asks;
  if (owner.isPronoun || (isShort && noun.common && !noun.after.length && (owner.kind === "person" || isDay(owner)))) {
    setDeterminer(noun, possessiveOf(owner));
    noun.after.push(...(owner.isPronoun ? owner.after : []));
  } else if (isCompound || (/^(?:duration|age|ordinal|clock)$/.test(owner.kind) && isShort && !owner.common)) {
    noun.modifiers.unshift(isCompound ? owner.head : owner);
  } else {
    const preposition = owner.adverbial ? "" : /^(?:compound|'s)$/.test(link) ? "of" : link;
    noun.after.push(group([owner], false, word(preposition, modifier.particles.at(-1))));
  }
}

function addModifier(context: Context, noun: NounPhrase, phrase: Phrase, modifier: Phrase, position: Position): void {
  if (addListed(context, noun, modifier)) return;
  if (modifier.kind === "adnominal") noun.modifiers.unshift(word(adjectiveFor(context, modifier.head), modifier.head));
  else if (!isPredicate(modifier)) addGenitive(context, noun, phrase, modifier, position);
  else {
    const adjective = adjectivePhrase(context, modifier, true);
    const english = adjective?.english ?? relativeClause(context, modifier, phrase.head.text, noun, position);
    const isClause = !adjective && "parts" in english;
    const isIndefinitePronoun = !noun.common && isWord(noun.head) && /^(?:some|any)/.test(noun.head.text);
    if (isClause || isIndefinitePronoun) noun.after.push(english);
    else noun.modifiers.unshift(english);
    if (adjective?.superlative || (isClause && position.role !== "predicate")) noun.definite ??= true;
  }
}

/** か, も and でも turn a question word into "some-" or "any-". */
function addFocus(noun: NounPhrase, phrase: Phrase, position: Position): void {
  for (const found of phrase.particles) {
    const { focus, before, after } = found.rule;
    const indefinite = PRONOUNS.get(phrase.head.text)?.indefinite;
    if (noun.asks && focus && focus !== "only") {
      const isEvery = focus === "also" && !position.negative;
      const english = indefinite?.[focus === "some" ? 0 : 1];
      if (english)
        noun.head = word(isEvery ? english.replace("any", "every").replace("either", "both") : english, phrase.head);
      else
        noun.determiner = word(
          focus === "some" ? "some" : isEvery && !noun.common ? "many" : isEvery ? "every" : "any",
          found,
        );
      if (!english && !noun.common) noun.head = word(noun.kind === "duration" ? "years" : "", phrase.head);
      noun.asks = false;
    } else if (before) noun.before.unshift(word(before, found));
    else if (after) noun.after.push(word(after, found));
  }
}

function joinList(context: Context, last: NounPhrase, previous: Phrase, position: Position): void {
  const items: Phrase[] = [];
  for (
    let member: Phrase | undefined = previous;
    member;
    member = member.dependents.findLast((other) => other.conjunction)
  )
    items.unshift(member);
  const nouns = items.map((item) => transferMember(context, item, position));
  const parts = nouns.flatMap((noun, at): Constituent[] => {
    const { conjunction = ",", particles } = items[at];
    const isLast = at === items.length - 1;
    const english = conjunction === "," || conjunction === "and" ? (isLast ? "and" : ",") : conjunction;
    return [noun, word(english, particles.at(-1) ?? items[at].comma)];
  });
  const head = { ...last };
  Object.assign(last, {
    before: parts,
    determiner: undefined,
    modifiers: [],
    head,
    after: [],
    common: undefined,
    isPronoun: false,
  });
  last.plural ||= items.at(-1)?.conjunction !== "or";
  if (head.isPronoun && position.role === "subject") last.head = head.head;
  if (nouns.some(({ person }) => person === "I") || head.person === "I") last.person = "we";
}

function transferMember(context: Context, phrase: Phrase, position: Position): NounPhrase {
  let modifiers = [...(position.extra ?? []), ...phrase.dependents.filter(({ adnominal }) => adnominal)];
  const nominalized = nominalize(context, phrase, modifiers.at(-1), position);
  const isSetOff =
    phrase.particles.length === 0
      ? phrase.comma !== undefined || context.formal
      : context.formal && /^(?:から|まで)$/.test(phrase.case);
  const isPointInTime = (phrase.case === "に" || isSetOff) && !phrase.particles.some(({ rule }) => rule.preposition);
  const noun = nominalized ?? transferCompound(context, phrase.tokens, isPointInTime);
  if (nominalized) modifiers = modifiers.slice(0, -1);
  if (position.english && noun.common && phrase.tokens.length === 1)
    noun.head = noun.common = word(position.english, noun.common);
  noun.definite = position.definite ?? noun.definite;
  const asides = noun.after.splice(0);
  for (const modifier of modifiers.toReversed()) addModifier(context, noun, phrase, modifier, position);
  addFocus(noun, phrase, position);
  chooseArticle(context.lexicon, noun, position.role, position.article);
  // は marks what the hearer already knows of.
  const { determiner } = noun;
  if (phrase.topic && position.role === "subject" && determiner && isWord(determiner) && determiner.text === "a")
    noun.determiner = word("the");
  noun.after.unshift(...asides);
  if (phrase.kind === "noun") noun.after.push(...transferAsides(context, phrase));
  return noun;
}

export function transferNoun(context: Context, phrase: Phrase, position: Position): NounPhrase {
  const noun = transferMember(context, phrase, position);
  const members = phrase.dependents.filter(({ conjunction }) => conjunction);
  for (const member of members.toReversed())
    joinList(context, noun, member, {
      role: position.role,
      subject: position.subject,
      article: position.article === "z" ? "z" : undefined,
    });
  return noun;
}
