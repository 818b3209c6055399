// Phrases → a dependency tree, by Sassano's (2004) stack algorithm: every phrase depends on a later one, links do
// not cross, and each phrase is asked only whether it depends on the one that has just been read.
import type { Lexicon } from "../lexicon.ts";
import { isAdverbialNoun, isAnimate, isPerson } from "./noun-classes.ts";
import { ADVERBS } from "../tables/adverbs.ts";
import { EXISTENCE, FRAMES, OPINING } from "../tables/frames.ts";
import { Rank } from "../tables/links.ts";
import { DETERMINERS, PERSONAL_PRONOUNS, PRONOUNS } from "../tables/pronouns.ts";
import { isPredicate, type Phrase } from "./phrases.ts";

const isNounLike = ({ kind }: Phrase): boolean => kind === "noun" || kind === "copula";
const isBare = (phrase: Phrase): boolean => phrase.kind === "noun" && phrase.particles.length === 0;
const hasCase = (head: Phrase, marker: string): boolean => head.dependents.some((other) => other.case === marker);
const isNominalizer = (phrase: Phrase | undefined): boolean => /^(?:の|こと)$/.test(phrase?.head.lemma ?? "");
const takesGaObject = ({ head }: Phrase): boolean =>
  FRAMES.get(head.lemma)?.cases?.が === "object" || EXISTENCE.has(head.lemma);

/** A comma makes a clause of manner or sequence as loose as one of reason. */
function rankOf({ link, comma, adnominal }: Phrase): number {
  if (!link) return adnominal ? Rank.manner : Infinity;
  return comma && link.place === "coordinate" ? Math.max(link.rank, Rank.reason) : link.rank;
}

function modifiesNoun(dependent: Phrase, head: Phrase): boolean {
  if (dependent.kind === "noun" && head.adnominal && isPredicate(head) && !dependent.comma) {
    // In a relative clause の can mark the subject: 彼の書いた本, 背の高い人.
    const isSubject =
      head.kind === "verb" ||
      takesGaObject(head) ||
      (!isPerson(dependent) && /^[高低長短多少いな]/.test(head.head.lemma));
    if (!isSubject || dependent.particles.length > 1 || hasCase(head, "が") || hasCase(head, "を")) return false;
    [dependent.case, dependent.adnominal] = ["が", false];
    return true;
  }
  if (!isNounLike(head)) return false;
  if (!head.adnominal || head.kind !== "noun") return !(isBare(head) && ADVERBS.has(head.head.text));
  if (head.case && isPerson(dependent)) return false;
  // In 赤い私の車 and その三つの箱 the first word looks past the second.
  return (
    !dependent.comma &&
    head.head.category !== "pronoun" &&
    !DETERMINERS.has(head.head.text) &&
    !(isAdverbialNoun(head) && (isPredicate(dependent) || head.head.category !== "noun"))
  );
}

function joinsList(dependent: Phrase, head: Phrase): boolean {
  const isParallel = head.adnominal && dependent.dependents.some(({ kind, adnominal }) => kind === "noun" && adnominal);
  return isNounLike(head) && !isParallel;
}

/** A topic belongs to the first clause that could be a sentence of its own and lacks a subject. */
function isTopicOf(topic: Phrase, head: Phrase, next: Phrase, isInner: boolean): boolean {
  if (head.adnominal || !head.link) return false;
  const hasSubject = head.dependents.some((other) => other.case === "が" || (other.topic && !other.case));
  if (head.link.place === "object") {
    const isSpeaker = PERSONAL_PRONOUNS.get(topic.head.lemma) === "I";
    const isOpinion = OPINING.has(next.head.lemma) && !next.endings.some(({ rule }) => rule.continuous || rule.past);
    const isAsked = head.endings.some(({ rule }) => rule.question) && head.kind === "copula";
    return isInner || (!hasSubject && !isSpeaker && (isOpinion || isAsked));
  }
  if (head.link.place !== "coordinate") return isInner && head.link.rank >= Rank.time;
  return isInner || topic.case !== "" || !hasSubject || takesGaObject(head) || head.link.rank === Rank.contrast;
}

function isArgumentOf(dependent: Phrase, head: Phrase, next: Phrase): boolean {
  const marker = dependent.case;
  if ((marker === "が" || marker === "を") && hasCase(head, marker)) return false;
  if (marker === "を" && head.kind !== "verb" && !takesGaObject(head)) return false;
  const isTold =
    marker === "に" && isPerson(dependent) && head.endings.at(-1)?.rule.name === "aim" && next.kind === "verb";
  if (head.link?.form && (dependent.comma || isTold)) return false;
  if (!head.adnominal) return !(marker === "が" && head.link?.form && head.dependents.length === 0);
  if (dependent.comma && !(marker === "が" && isNominalizer(next))) return false;
  if (head.kind === "verb" || isNominalizer(next) || head.link) return true;
  // An adjective before a noun seldom has arguments.
  if (marker === "が")
    return takesGaObject(head) || (!isPerson(dependent) && !next.case.match(/^[をに]$/) && next.kind === "noun");
  return (
    marker === "より" ||
    marker === "ほど" ||
    marker === "を" ||
    (marker !== "" && /^(?:同じ|必要|近い|ない)$/.test(head.head.lemma))
  );
}

function dependsOn(dependent: Phrase, head: Phrase, next: Phrase, below: readonly Phrase[]): boolean {
  if (dependent.adnominal) return modifiesNoun(dependent, head);
  if (dependent.conjunction) return joinsList(dependent, head);
  if (dependent.kind === "interjection") return false;
  const adverb = dependent.kind === "adverb" || isBare(dependent) ? ADVERBS.get(dependent.head.text) : undefined;
  if (adverb?.place === "opening") return adverb.english === "" && isPredicate(head);
  if (
    adverb?.place === "degree" &&
    !dependent.comma &&
    (head.kind === "adjective" || (head.kind === "adverb" && !ADVERBS.get(head.head.text)?.place))
  )
    return true;
  if (!isPredicate(head)) return false;
  if (isPredicate(dependent)) {
    if (dependent.link?.place === "object") return head.kind === "verb" || !head.adnominal;
    if (head.adnominal && (head.kind !== "verb" || dependent.comma)) return false;
    return rankOf(dependent) <= rankOf(head);
  }
  const isLooseSubject = isBare(dependent) && isPerson(dependent);
  if (dependent.topic || isLooseSubject)
    return isTopicOf(
      dependent,
      head,
      next,
      below.slice(-4, -1).some((other) => other.topic && !other.case),
    );
  return isArgumentOf(dependent, head, next);
}

/** Nouns with only a comma between them are a list, and と is "and" only before a noun. */
function markLists(phrases: Phrase[], isHuman: (phrase: Phrase) => boolean): void {
  phrases.forEach((phrase, at) => {
    const next = phrases.at(at + 1);
    if (!next || phrase.kind !== "noun") return;
    const isNamed = !isAdverbialNoun(phrase) && phrase.head.category !== "pronoun" && !PRONOUNS.has(next.head.text);
    if (
      isBare(phrase) &&
      phrase.comma &&
      isNamed &&
      isNounLike(next) &&
      next.head.category !== "pronoun" &&
      (isHuman(phrase) === isHuman(next) || next.comma || next.adnominal)
    )
      phrase.conjunction = ",";
    if (phrase.particles.length !== 1 || phrase.particles[0].rule.case !== "と") return;
    const areAlike = isNounLike(next) && isHuman(phrase) && isHuman(next);
    const isCompany = isNounLike(next) ? isHuman(phrase) && !isHuman(next) && !next.adnominal : !next.adnominal;
    const areNames =
      next.kind === "noun" && next.adnominal && phrase.head.category !== "pronoun" && next.head.category === "name";
    if (areNames || (areAlike && (at === 0 || next.topic || next.case === "が")))
      [phrase.conjunction, phrase.case] = ["and", ""];
    else if (isCompany || (isAdverbialNoun(next) !== isAdverbialNoun(phrase) && isHuman(phrase)))
      [phrase.conjunction, phrase.case] = [undefined, "と"];
  });
}

/** Links the phrases and returns the last, which is the root. */
export function linkPhrases(phrases: Phrase[], lexicon: Lexicon): Phrase | undefined {
  markLists(phrases, (phrase) => isAnimate(lexicon, phrase));
  const stack: Phrase[] = [];
  phrases.forEach((head, at) => {
    const next = phrases.at(at + 1);
    for (let top; (top = stack.at(-1)) && (!next || dependsOn(top, head, next, stack)); stack.pop())
      head.dependents.unshift(top);
    stack.push(head);
  });
  return stack[0];
}
