import { RuleTranslator } from "../../src/rules/translator.ts";
import { detokenize } from "../../src/text/detokenize.ts";
import { Segmenter } from "../../src/text/segmenter.ts";
import { release } from "../support/runtime.ts";

export const segmenter = await Segmenter.load(release);
export const translator = await RuleTranslator.load(release, await RuleTranslator.bundledSections(release), segmenter);

export function english(sentence, terms = []) {
  const [words] = translator.translate([sentence], [terms]);
  return detokenize(
    words.map(({ text, literal }) => ({ text: literal ?? text, verbatim: literal !== undefined })),
    "en",
  ).text;
}
