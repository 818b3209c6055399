import { isWrittenInDigits, NUMBER_TOKEN, numberValue, VERBATIM_TOKEN } from "../text/words.ts";
import type { Side } from "./corpus.ts";

/** As in assembly/extract/safeguards.ts. */
const Mark = { required: 1, placeholder: 2, meaningShift: 8 };

/** For each word of each side, what a rule that has it must keep. Text that came tokenized is left as it is. */
export function markWords(...sides: Side[]): Int32Array[] {
  const meanings = new Map<string | number, number>();
  const meaning = (key: string | number): number => {
    if (!meanings.has(key)) meanings.set(key, meanings.size + 1);
    return (meanings.get(key) as number) << Mark.meaningShift;
  };
  return sides.map(({ vocabulary, preparer: { settings } }) =>
    Int32Array.from(settings.tokenized ? [] : vocabulary.words(), (word) => {
      if (word === NUMBER_TOKEN || word === VERBATIM_TOKEN) return meaning(word) | Mark.required | Mark.placeholder;
      const value = numberValue(word, settings.language);
      if (isWrittenInDigits(word)) return meaning(value ?? word) | Mark.required;
      return value === undefined ? 0 : meaning(value);
    }),
  );
}
