import { parseLanguage } from "../text/language.ts";
import type { LanguagePair } from "../translate/session.ts";

const LANGUAGE_NAMES = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

/** Undefined unless `code` is that of a known language. */
export function knownLanguageName(code: string): string | undefined {
  const language = parseLanguage(code);
  return language && LANGUAGE_NAMES.of(language);
}

export function languageName(code: string): string {
  return knownLanguageName(code) ?? code;
}

export function directionName({ sourceLanguage, targetLanguage }: LanguagePair): string {
  return `${languageName(sourceLanguage)} → ${languageName(targetLanguage)}`;
}

export function formatSize(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** The library's message, with the page's controls in place of the command line's options. */
export function describeError(error: unknown): string {
  const { name, message } = error as Error;
  if (name === "NetworkError" && !navigator.onLine)
    return "This needs a file that has not been downloaded yet; go online and try again.";
  return message
    .replace(/name its encoding with --encoding.*/, "choose the right one under Encoding.")
    .replace(/, or turn this check off with --no-screen/, "")
    .replace("use --tokenized", "tick “Already split into words”");
}
