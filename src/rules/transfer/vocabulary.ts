// The English for single words, with what to try when the lexicon lacks the word in the part of speech wanted.
import { isAdjectival } from "../analysis/phrases.ts";
import { GENERAL_ADJECTIVES, GENERAL_NOUNS } from "../tables/nouns.ts";
import { capitalize } from "../../text/characters.ts";
import { verbOfStem } from "../analysis/standard-forms.ts";
import type { Token } from "../analysis/tokens.ts";
import { adverbOf, inflectVerb } from "../generation/inflection.ts";
import { firstWord } from "../generation/verbs.ts";
import type { Context } from "./context.ts";

const withoutHonorific = (lemma: string): string => lemma.replace(/^[おご御](?=..)/, "");

/** Katakana is often several loanwords run together: the longest known start, then the same for the rest. */
function splitLoanwords({ lexicon }: Context, text: string): string | undefined {
  const [shortest, longest] = [3, 24];
  if (text.length > longest || !/^[ァ-ー]+$/.test(text)) return undefined;
  for (let cut = text.length - shortest; cut >= shortest; cut--) {
    const [first, second] = [lexicon.get("noun", text.slice(0, cut)), lexicon.get("noun", text.slice(cut))];
    if (first && second) return `${first} ${second}`;
  }
  return undefined;
}

export function romanized(context: Context, token: Token): string {
  const letters = context.romanize(token);
  context.note?.("romanization", token, letters);
  return token.category === "name" ? capitalize(letters) : letters;
}

function gerundOfStem({ lexicon }: Context, stem: string): string | undefined {
  const verb = lexicon.get("verb", verbOfStem(stem, lexicon) ?? "");
  return verb && inflectVerb(lexicon, firstWord(verb), "gerund") + verb.slice(firstWord(verb).length);
}

export function nounFor(context: Context, token: Token): string {
  const { lexicon } = context;
  const { text, lemma } = token;
  const english = GENERAL_NOUNS.get(text) ?? lexicon.get("noun", text) ?? lexicon.get("noun", lemma);
  // The name 林 is no grove.
  if (
    token.category === "name" &&
    /人名|地域-一般/.test(token.detail) &&
    !/^[A-Z]/.test(english ?? "") &&
    !/^[ァ-ー]+$/.test(text)
  ) {
    return romanized(context, token);
  }
  return (
    english ??
    lexicon.get("noun", withoutHonorific(text)) ??
    lexicon.get("adjective", lemma) ??
    lexicon.get("adverb", text) ??
    splitLoanwords(context, text) ??
    (token.category === "name" ? undefined : gerundOfStem(context, withoutHonorific(text))) ??
    romanized(context, token)
  );
}

export function adjectiveFor(context: Context, token: Token): string {
  const { lexicon } = context;
  const { lemma } = token;
  const english =
    GENERAL_ADJECTIVES.get(lemma) ??
    lexicon.get("adjective", lemma) ??
    lexicon.get("adjective", withoutHonorific(lemma));
  return english ?? lexicon.get("adjective", `${lemma}の`) ?? nounFor(context, token);
}

export function adverbFor(context: Context, token: Token): string {
  const { lexicon } = context;
  const { text, lemma } = token;
  for (const key of [text, `${text}に`, `${text}と`, text.replace(/[にと]$/, "")]) {
    const english = lexicon.get("adverb", key);
    // EDICT has 静かに as the command "be quiet".
    if (english && !english.startsWith("be ")) return english;
  }
  const adjective = lexicon.get("adjective", lemma.replace(/に$/, "")) ?? lexicon.get("adjective", `${lemma}の`);
  return adjective
    ? adverbOf(adjective)
    : (lexicon.get("greeting", text) ?? `${isAdjectival(token) ? "with " : ""}${nounFor(context, token)}`);
}

export function verbFor(context: Context, token: Token): { english: string; transitive: boolean } {
  const { lexicon } = context;
  const { lemma } = token;
  let fields = lexicon.fields("verb", lemma) ?? lexicon.fields("verb", lemma.replace(/す$/, "する"));
  // An unknown compound verb means much what one of its halves does.
  for (let cut = 2; !fields && cut < lemma.length - 1 && !lemma.endsWith("する"); cut++) {
    fields = lexicon.fields("verb", verbOfStem(lemma.slice(0, cut), lexicon) ?? "");
  }
  if (fields) return { english: fields[0], transitive: fields[1] === "t" };
  const noun = lexicon.get("noun", lemma.replace(/する$/, ""));
  return { english: `do ${noun ?? romanized(context, token)}`, transitive: false };
}
