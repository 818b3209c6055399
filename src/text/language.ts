import { UsageError } from "../engine/errors.ts";

/** Three-letter codes, as corpora often have them, of the languages that have rules of their own here. */
const TWO_LETTER_CODES = new Map(
  Object.entries({ jpn: "ja", jp: "ja", eng: "en", hin: "hi", fra: "fr", fre: "fr", deu: "de", ger: "de", ita: "it" }),
);
/** Written without spaces, and with no segmenter here. */
const UNSEGMENTED = new Set("zh zho chi cmn yue wuu lzh th tha lo lao km khm my mya bur bo bod tib dz dzo".split(" "));

/** `ja` for `JA`, `ja-JP`, `ja_JP` or `jpn`. Undefined if the text does not have the form of a language code. */
export function parseLanguage(code: string): string | undefined {
  const base = /^([a-z]{2,3})(?:[-_][a-z\d]{1,8})*$/i.exec(code)?.[1].toLowerCase();
  return base && (TWO_LETTER_CODES.get(base) ?? base);
}

/** `ja` for `JA`, `ja-JP`, `ja_JP` or `jpn`. */
export function baseLanguage(code: string): string {
  if (code === "en" || code === "ja") return code;
  const language = typeof code === "string" ? parseLanguage(code) : undefined;
  if (!language) throw new UsageError(`"${code}" is not a language code; give one such as ja, en or pt-BR.`);
  return language;
}

/** The base language, if its raw text can be split into words. */
export function tokenizableLanguage(code: string): string {
  const language = baseLanguage(code);
  if (!UNSEGMENTED.has(language)) return language;
  throw new UsageError(
    `Kakehashi cannot find the words of "${code}", which has no spaces; split the text first and use --tokenized.`,
  );
}
