// Whole sentences, fragments without a predicate, brackets and punctuation.
import { WEEKDAYS } from "../tables/counters.ts";
import { spacingOf } from "../../text/punctuation.ts";
import { JOINER, type Word } from "../../text/words.ts";
import { analyse, type Passage } from "../analysis/analyse.ts";
import { isAside } from "../analysis/passages.ts";
import { isPredicate, type Phrase } from "../analysis/phrases.ts";
import type { Token } from "../analysis/tokens.ts";
import { group, isClause, word, type Constituent } from "../generation/structure.ts";
import { prepositionalPhrase } from "./adjuncts.ts";
import { transferClause } from "./clauses.ts";
import type { Context } from "./context.ts";
import { transferAdverb } from "./modifiers.ts";
import { modifiesNoun, transferNoun } from "./nouns.ts";

const SYMBOLS: Record<string, string | undefined> = { "…": "...", "‥": "...", "・": "", "〃": '"', "〒": "", "〓": "" };

/** `joiner` is for a symbol inside a word. */
export function transferSymbol(context: Context, token: Token, joiner = ""): Word {
  const [first] = token.text;
  const plain = first === "・" && token.text.length > 1 ? "..." : SYMBOLS[first];
  const text =
    plain ??
    (first >= "\u3000" && first <= "\u30ff"
      ? context.romanize({ start: token.start, end: token.start + 1 })
      : token.text);
  const english = /[\u3000-\u30ff]/.test(text) ? "" : text;
  return word(!english || spacingOf(english) || !joiner ? english : JOINER + english + JOINER, token);
}

export function transferBracketed(context: Context, token: Token): Constituent {
  const inside = token.inside ?? [];
  const [open, close] = isAside(token) ? (/^[(〔]/.test(token.text) ? "()" : "[]") : '""';
  const words = inside.slice(1, -1);
  const isReading =
    isAside(token) && context.formal && words.length > 0 && words.every(({ text }) => /^[ぁ-ゖー]+$/.test(text));
  const span = { start: words[0]?.start, end: words[words.length - 1]?.end };
  const gloss = isReading
    ? context.romanize(span)
    : words.length === 1 && isAside(token)
      ? WEEKDAYS.get(words[0].text)
      : undefined;
  // Speech is conversation even in prose, and a gloss or a title needs no article.
  const isSpeech = !isAside(token) && inside.length > 5 && inside.at(-2)?.category !== "noun";
  const content = gloss
    ? word(gloss, span)
    : transferTokens({ ...context, formal: context.formal && !isSpeech, isBracketed: true }, words);
  return group([word(open, inside[0]), content, word(close, inside.at(-1))]);
}

export function transferAsides(context: Context, { asides }: Phrase): Constituent[] {
  return asides.map((token) => (token.inside ? transferBracketed(context, token) : transferSymbol(context, token)));
}

/** A phrase with no predicate above it. What depends on it only for want of one comes first. */
function transferFragment(context: Context, phrase: Phrase, asked: boolean): Constituent {
  if (isPredicate(phrase)) return transferClause(context, phrase, { main: true, asked });
  const isOwn = (dependent: Phrase): boolean => phrase.kind === "noun" && modifiesNoun(dependent);
  const strays = phrase.dependents.filter((dependent) => !isOwn(dependent));
  const isOblique = ({ kind, case: marker, particles }: Phrase): boolean =>
    kind === "noun" && (/^[^がを]/.test(marker) || particles.some(({ rule }) => rule.preposition));
  const own = { ...phrase, dependents: phrase.dependents.filter(isOwn) };
  const position = {
    role: context.isBracketed ? "subject" : "object",
    article: context.isBracketed || phrase.dependents.length === 0 ? "z" : undefined,
  } as const;
  const head =
    phrase.kind !== "noun"
      ? transferAdverb(context, own)
      : isOblique(phrase)
        ? prepositionalPhrase(context, own, { role: "oblique" })
        : transferNoun(context, own, position);
  const earlier = strays
    .filter((stray) => !isOblique(stray))
    .flatMap((stray) => {
      const conjunction = stray.link?.place === "coordinate" ? stray.link.conjunction : "";
      const opener = stray.link?.place === "before" ? stray.link.conjunction : "";
      return [
        word(opener),
        transferFragment(context, stray, false),
        word(stray.comma || stray.link ? "," : ""),
        word(conjunction),
      ];
    });
  const later = strays
    .filter(isOblique)
    .reverse()
    .map((stray) => transferFragment(context, stray, false));
  return group([word(asked && phrase.topic ? "what about" : ""), ...earlier, head, ...later]);
}

function transferPassage(context: Context, { root, tokens, stops }: Passage): Constituent {
  const marks = stops.map(({ text }) => text).join("");
  if (root) context.show?.(root);
  // Particles with nothing to attach to can only be spelled.
  const english = root
    ? transferFragment(context, root, marks.includes("?"))
    : group(tokens.map((token) => word(context.romanize(token), token)));
  const isQuestion =
    marks.includes("?") || (isClause(english) && (english.question === "direct" || english.question === "tag"));
  const mark = isQuestion
    ? "?"
    : marks.includes("!")
      ? "!"
      : /[…‥]|\.\./.test(marks)
        ? "..."
        : /[。.]/.test(marks)
          ? "."
          : marks && ",";
  return group([
    english,
    word(mark, stops.length ? { start: stops[0].start, end: stops[stops.length - 1].end } : undefined),
  ]);
}

/** The tokens have had their brackets folded. */
export function transferTokens(context: Context, tokens: readonly Token[]): Constituent {
  return group(analyse(tokens, context.lexicon).map((passage) => transferPassage(context, passage)));
}
