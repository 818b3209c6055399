// The classes of noun that decide attachments and roles.
import { usageOf } from "../generation/articles.ts";
import type { Lexicon } from "../lexicon.ts";
import { ADVERBS } from "../tables/adverbs.ts";
import { GENERAL_NOUNS, PLURAL_SUFFIXES, TITLES } from "../tables/nouns.ts";
import { PERSONAL_PRONOUNS, PRONOUNS, QUANTIFIERS } from "../tables/pronouns.ts";
import type { Phrase } from "./phrases.ts";

/** A personal pronoun or a person's name. */
export function isPerson({ head, tokens }: Phrase): boolean {
  return (
    (PERSONAL_PRONOUNS.get(tokens[0].text) ?? "it") !== "it" ||
    head.detail.includes("人名") ||
    (TITLES.has(head.text) && tokens.length > 1)
  );
}

/** A person, an animal or an organization, which can act. */
export function isAnimate(lexicon: Lexicon, phrase: Phrase): boolean {
  const { head, tokens } = phrase;
  if (isPerson(phrase) || (head.category === "name" && !head.detail.includes("地域"))) return true;
  if (head.category === "pronoun") return /^who$|one$|^oneself/.test(PRONOUNS.get(head.text)?.english ?? "");
  const { text } = PLURAL_SUFFIXES.has(head.text) ? (tokens.at(-2) ?? head) : head;
  const english = GENERAL_NOUNS.get(text) ?? lexicon.get("noun", text);
  // A word in katakana that the lexicon lacks is most often a name.
  if (english === undefined) return /^[ァ-ー]+$/.test(text);
  const { kind } = usageOf(lexicon, english);
  return kind === "person" || kind === "animal" || kind === "group";
}

/** Whether a noun can say when or how much without a particle. */
export function isAdverbialNoun({ head, tokens }: Phrase): boolean {
  const isQuantity = tokens.some(({ category }) => category === "number") && head.category !== "noun";
  return isQuantity || head.detail.includes("副詞可能") || ADVERBS.has(head.text) || QUANTIFIERS.has(head.text);
}
