// Readings of a phrase that only the rest of its sentence can settle.
import type { Lexicon } from "../lexicon.ts";
import { QUOTING } from "../tables/frames.ts";
import { QUOTATION } from "../tables/links.ts";
import { isAdjectival, isPredicate, type Phrase } from "./phrases.ts";

/** Settles what only the end of a sentence shows: nothing is left to modify, and a copula may be left out. */
function closeSentence(phrases: Phrase[], lexicon: Lexicon): void {
  // An afterthought, as in 寒いね、今日は, goes back before its predicate.
  const [before, afterthought] = phrases.slice(-2);
  if (afterthought && !isPredicate(afterthought) && (afterthought.topic || afterthought.kind === "adverb")) {
    if (
      isPredicate(before) &&
      before.endings.some(({ rule }) => rule.name === "final particle" || rule.name === "agreement")
    )
      phrases.splice(-2, 2, afterthought, before);
  }
  const last = phrases.at(-1);
  if (!last) return;
  last.adnominal = false;
  if (last.kind !== "noun" || last.case || last.topic) return;
  const hasSubject = phrases.some((phrase) => phrase.topic || (phrase.case === "が" && phrase === phrases.at(-2)));
  // Headlines and chronicles end on a verbal noun: 新線が開通。
  const verb = `${last.head.text}する`;
  if (
    last.tokens.length === 1 &&
    /^[がをにでへ]$|^から$/.test(phrases.at(-2)?.case ?? "") &&
    !phrases.at(-2)?.adnominal &&
    lexicon.get("verb", verb)
  ) {
    [last.kind, last.head.lemma] = ["verb", verb];
    last.endings.push({
      rule: { name: "verbal noun", past: true },
      pattern: "",
      start: last.head.start,
      end: last.head.end,
      next: 0,
    });
  } else if (isAdjectival(last.head) && last.tokens.length === 1) last.kind = "adjective";
  else if (hasSubject || last.particles.some(({ pattern }) => pattern.includes("よ"))) last.kind = "copula";
}

/** A verb of saying or thinking that has nothing to say takes the last と as a quotation, not as a condition. */
function findQuotation(phrases: Phrase[]): void {
  if (!QUOTING.has(phrases.at(-1)?.head.lemma ?? "") || phrases.some(({ link }) => link?.place === "object")) return;
  const quoted = phrases.findLast(({ endings }) => endings.at(-1)?.pattern === "と(条件)");
  const ending = quoted?.endings.at(-1);
  if (
    !ending ||
    !quoted ||
    phrases.slice(phrases.indexOf(quoted) + 1).some((phrase) => phrase.case === "を" || phrase.case === "と")
  )
    return;
  [ending.rule, quoted.link] = [QUOTATION, QUOTATION.link];
}

/** より is "from" where there is nothing to compare. */
function findSources(phrases: Phrase[]): void {
  phrases.forEach((phrase, at) => {
    if (phrase.case !== "より") return;
    const next = phrases.slice(at + 1).find((other) => other.kind !== "noun" && other.kind !== "adnominal");
    if (next?.kind !== "verb" || phrases.some((other) => other.case === "が" && other.particles[0].rule.comparative))
      return;
    phrase.case = "から";
    for (const particle of phrase.particles) if (particle.rule.comparative) particle.rule = { case: "から" };
  });
}

/** In 大きくて重い箱 both adjectives describe the noun. */
function joinAttributes(phrases: Phrase[]): void {
  for (let at = phrases.length - 2; at >= 0; at--) {
    const [phrase, next] = [phrases[at], phrases[at + 1]];
    if (phrase.kind !== "adjective" || phrase.link?.conjunction !== "and" || phrase.endings.length > 1) continue;
    if (next.kind === "adjective" && next.adnominal && phrases[at - 1]?.case !== "が")
      [phrase.adnominal, phrase.link] = [true, undefined];
  }
}

/** 行った is "went" rather than "performed" after a goal and no object. */
function findMotion(phrases: Phrase[]): void {
  let cases = "";
  for (const phrase of phrases) {
    if (phrase.head.text === "行っ" && /[にへ]/.test(cases) && !cases.includes("を")) phrase.head.lemma = "行く";
    cases = phrase.kind === "verb" && !phrase.link?.form ? "" : cases + phrase.case;
  }
}

/** 何か right before a noun is "some" of it. */
function findIndefinites(phrases: Phrase[]): void {
  phrases.forEach((phrase, at) => {
    const isAlone = /^(?:何|なに)か$/.test(phrase.head.text) && phrase.particles.length === 0;
    const next = phrases.at(at + 1);
    if (isAlone && next?.kind === "noun" && /^[がを]?$/.test(next.case) && next.head.category === "noun")
      phrase.adnominal = true;
  });
}

export const CORRECTIONS = [closeSentence, findQuotation, findSources, joinAttributes, findMotion, findIndefinites];
