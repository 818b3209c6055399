// A chain of verbs → its words: agreement, tense, do-support and the paraphrases of modals.
import type { Word } from "../../text/words.ts";
import type { Lexicon } from "../lexicon.ts";
import type { Person } from "../tables/pronouns.ts";
import { inflectVerb, type VerbForm } from "./inflection.ts";
import { personOf, word, type Clause, type Constituent, type Verb } from "./structure.ts";

/** Each modal's past, and the verb that stands in for it where it cannot be finite. */
const MODALS = new Map<string, [past: string, paraphrase: string]>([
  ["can", ["could", "be able"]],
  ["could", ["could", "be able"]],
  ["will", ["would", "be going"]],
  ["would", ["would", "be going"]],
  ["shall", ["should", "be going"]],
  ["may", ["might", "be likely"]],
  ["must", ["must", "have"]],
  ["should", ["should", "have"]],
]);

export const isModal = ({ word }: Verb): boolean => MODALS.has(word.text);
export const firstWord = (text: string): string => (text.includes(" ") ? text.slice(0, text.indexOf(" ")) : text);

export interface VerbGroup {
  /** The finite auxiliary and its negation, which a question puts before the subject. */
  operator: Word[];
  rest: Constituent[];
}

function finiteForm(lexicon: Lexicon, verb: string, person: Person, past: boolean): string {
  const modal = MODALS.get(verb);
  if (modal) return past ? modal[0] : verb;
  const isThird = person === "he" || person === "she" || person === "it";
  if (verb !== "be") return inflectVerb(lexicon, verb, past ? "past" : isThird ? "third" : "base");
  if (past) return isThird || person === "I" ? "was" : "were";
  return isThird ? "is" : person === "I" ? "am" : "are";
}

function addNonFinite(lexicon: Lexicon, verbs: readonly Verb[], firstForm: Verb["takes"], output: Constituent[]): void {
  let form = firstForm;
  for (const verb of verbs) {
    const paraphrase = MODALS.get(verb.word.text)?.[1];
    const text = paraphrase ?? verb.word.text;
    const head = firstWord(text);
    if (verb.negative) output.push(word("not", verb.negative));
    if (form === "infinitive") output.push(word("to"));
    const inflection: VerbForm = form === "gerund" || form === "participle" ? form : "base";
    output.push(word(inflectVerb(lexicon, head, inflection) + text.slice(head.length), verb.word));
    if (verb.object) output.push(verb.object);
    form = paraphrase ? "infinitive" : verb.takes;
  }
}

export function spellVerbs(lexicon: Lexicon, clause: Clause, inverted: boolean): VerbGroup {
  const [first, ...others] = clause.verbs;
  const rest: Constituent[] = [];
  if (clause.form !== "finite" && clause.form !== "imperative") {
    addNonFinite(lexicon, clause.verbs, clause.form, rest);
    return { operator: [], rest };
  }
  const { text } = first.word;
  const head = firstWord(text);
  const isCommand = clause.form === "imperative";
  const person = personOf(clause.agreesWith ?? clause.subject);
  const isAuxiliary =
    !isCommand && (head === "be" || MODALS.has(head) || (text === "have" && first.takes === "participle"));
  const finite = (verb: string): string => (isCommand ? verb : finiteForm(lexicon, verb, person, clause.past));
  const operator: Word[] = [];
  if (isAuxiliary) {
    operator.push(word(finite(head), text === head ? first.word : undefined));
    if (text !== head) rest.push(word(text.slice(head.length + 1), first.word));
  } else if (first.negative || inverted) {
    operator.push(word(finite("do")));
    rest.push(first.word);
  } else {
    rest.push(word(finite(head) + text.slice(head.length), first.word));
  }
  if (first.negative)
    operator.push(word(/^(?:am|may|might|shall)$/.test(operator[0].text) ? "not" : "n't", first.negative));
  if (first.object) rest.push(first.object);
  addNonFinite(lexicon, others, first.takes, rest);
  return { operator, rest };
}
