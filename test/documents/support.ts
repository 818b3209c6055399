import { translateDocuments } from "../../src/documents/formats.ts";
import { LocalSession } from "../../src/translate/session.ts";
import { runtime } from "../support/runtime.ts";
import { TOY_SYSTEMS, toyModel, trainToy } from "../support/toy.ts";

/** Stands in for another vendor's translator. It drops the last placeholder of a line, and repeats the first. */
const prepareWith = async (lines) =>
  lines.map((line) =>
    line
      .replace(/\{TERM\d+\}(?!.*TERM)/, " ")
      .replace(/\{TERM\d+\}/, "$& $&")
      .replace(/[一-鿿ぁ-ヺ]+/g, " word "),
  );

/** Every system: how to get its model, and how to load it. */
export const SYSTEMS = {
  ...Object.fromEntries(
    Object.entries(TOY_SYSTEMS).map(([name, { from }]) => [name, { from, model: () => toyModel(name) }]),
  ),
  rules: { from: "ja", model: () => toyModel("phrase"), options: { system: "rules" } },
  hybrid: { from: "ja", model: () => trainToy("phrase", { prepare: "rules" }) },
  external: { from: "ja", model: () => trainToy("phrase", { prepareWith }), options: { prepareWith } },
};

/** A session on one of the toy systems, opened once for each test file. */
export function toySession(name) {
  const system = SYSTEMS[name];
  const open = (model) => LocalSession.open(runtime, model, { threads: 1, ...system.options });
  return (system.session ??= system.model().then(open));
}

/**
 * A session whose output is easy to foresee: it puts each word in capitals, or looks it up in `dictionary`, and
 * `arrange` then orders the words. A closing stop stays last.
 */
export function fakeSession({ arrange = (words) => words.reverse(), dictionary = {}, to = "de" } = {}) {
  const translate = (line) => {
    const words = Array.from(line.matchAll(/\ufffc|[^\s\ufffc.]+|\./g), ({ 0: word, index: start }) => {
      return { word: dictionary[word] ?? word.toUpperCase(), sources: [{ start, end: start + word.length }] };
    });
    const stop = words.at(-1)?.word === "." ? [words.pop()] : [];
    let text = "";
    const alignment = [...arrange(words), ...stop].map(({ word, sources }) => {
      text += text && word && word !== "." ? ` ${word}` : word;
      return { target: { start: text.length - word.length, end: text.length }, sources };
    });
    return { text, alignment };
  };
  return { languages: { sourceLanguage: "en", targetLanguage: to }, align: async (lines) => lines.map(translate) };
}

export const inOrder = (options) => fakeSession({ arrange: (words) => words, ...options });

export async function translate(session, format, text, options = {}) {
  return (await translateDocuments(await session, [text], { format, ...options }, "doc"))[0];
}
