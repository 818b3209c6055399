import type { Runtime } from "../engine/runtime.ts";
import { ENGLISH_NEGATION, loadContentLemmas } from "../evaluate/content-loss.ts";
import { isWrittenInDigits, JOINER, NUMBER_TOKEN, numberValue, VERBATIM_TOKEN } from "../text/words.ts";
import type { Side } from "./sides.ts";

/** As in assembly/extract/marks.ts. */
const Mark = { required: 1, placeholder: 2, content: 4, meaningShift: 8 };

/** In any language, the words that each make up more of the text than this are mostly function words. */
const FUNCTION_WORD_SHARE = 0.002;
const LEAST_FUNCTION_WORD_COUNT = 20;

/** These mean the same in every language, and are too rare in prose to be aligned well. */
const OPERATORS = new RegExp(`^${JOINER}?([<>[\\]{}|=*^\\\\_]+)${JOINER}?$`);

const NEGATIONS: Record<string, RegExp | undefined> = {
  en: ENGLISH_NEGATION,
  ja: /^(ない|なかっ|なく|なけれ|無い|ず|ぬ|ませ|まい)$/,
  hi: /^(नहीं|न|मत|बिना)$/,
};

/** For each word of each side, what a rule that has it must or should keep. */
export async function markWords(runtime: Runtime, source: Side, target: Side): Promise<Int32Array[]> {
  // In editing English, a word is kept only by itself or by one of its inflections.
  const lemmaOf = source.language === "en" && target.language === "en" ? await loadContentLemmas(runtime) : undefined;
  const protects = !source.preparer.settings.tokenized || !target.preparer.settings.tokenized;
  const knowsNegations = [source, target].every(({ language }) => NEGATIONS[language]);
  const meanings = new Map<string | number, number>();
  const meaning = (key: string | number): number => {
    if (!meanings.has(key)) meanings.set(key, meanings.size + 1);
    return (meanings.get(key) as number) << Mark.meaningShift;
  };
  return [source, target].map(({ vocabulary, text, language }) => {
    const counts = new Int32Array(vocabulary.size);
    for (const word of text.items) counts[word]++;
    const common = Math.max(FUNCTION_WORD_SHARE * text.items.length, LEAST_FUNCTION_WORD_COUNT);
    return Int32Array.from(vocabulary.words(), (word, id) => {
      const value = numberValue(word, language);
      if (protects && (word === NUMBER_TOKEN || word === VERBATIM_TOKEN))
        return meaning(word) | Mark.required | Mark.placeholder;
      if (protects && isWrittenInDigits(word)) return meaning(value ?? word) | Mark.required;
      const symbols = protects && OPERATORS.exec(word)?.[1];
      if (symbols) return meaning(symbols) | Mark.required;
      if (knowsNegations && NEGATIONS[language]?.test(word)) return meaning("not") | Mark.content;
      if (value !== undefined) return meaning(value) | Mark.content;
      const lemma = lemmaOf?.(word);
      if (lemmaOf) return lemma ? meaning(lemma) | Mark.content : 0;
      return counts[id] < common ? Mark.content : 0;
    });
  });
}
