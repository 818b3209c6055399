// The stages of analysis, in order.
import type { Lexicon } from "../lexicon.ts";
import { joinCompounds } from "./compounds.ts";
import { linkPhrases } from "./dependencies.ts";
import { splitPassages } from "./passages.ts";
import { isAdjectival, isPredicate, readPhrases, type Phrase } from "./phrases.ts";
import { standardize } from "./standard-forms.ts";
import type { Token } from "./tokens.ts";

export interface Passage {
  root?: Phrase;
  stops: Token[];
}

/** Settles what only the end of a sentence shows: nothing is left to modify, and a copula may be left out. */
function closeSentence(phrases: Phrase[]): void {
  // An afterthought, as in 寒いね、今日は, goes back before its predicate.
  const [before, afterthought] = phrases.slice(-2);
  if (afterthought && !isPredicate(afterthought) && (afterthought.topic || afterthought.kind === "adverb")) {
    if (isPredicate(before) && before.endings.some(({ rule }) => rule.name === "final particle"))
      phrases.splice(-2, 2, afterthought, before);
  }
  const last = phrases.at(-1);
  if (!last) return;
  last.adnominal = false;
  if (last.kind !== "noun" || last.case || last.topic) return;
  const hasSubject = phrases.some((phrase) => phrase.topic || (phrase.case === "が" && phrase === phrases.at(-2)));
  if (isAdjectival(last.head) && last.tokens.length === 1) last.kind = "adjective";
  else if (hasSubject || last.particles.some(({ pattern }) => pattern.includes("よ"))) last.kind = "copula";
}

/** The tokens have had their brackets folded. */
export function analyse(tokens: readonly Token[], lexicon: Lexicon): Passage[] {
  return splitPassages(tokens).map((passage) => {
    const end = passage.findLastIndex(({ category }) => category !== "stop" && category !== "comma") + 1;
    const phrases = readPhrases(standardize(joinCompounds(passage.slice(0, end), lexicon), lexicon), lexicon);
    closeSentence(phrases);
    return { root: linkPhrases(phrases, lexicon), stops: passage.slice(end) };
  });
}
