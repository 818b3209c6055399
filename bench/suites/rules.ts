// The rule-based translator on Tatoeba's test set: quality, what stays in Japanese, speed and cold start.
import { score } from "../../src/evaluate/score.ts";
import { runtime } from "../../src/node.ts";
import { RuleTranslator } from "../../src/rules/translator.ts";
import { detokenize } from "../../src/text/detokenize.ts";
import { Segmenter } from "../../src/text/segmenter.ts";
import type { Word } from "../../src/text/words.ts";
import { fileLines, shared, timeCall, type Row } from "../harness.ts";

const JAPANESE = /[\u3041-\u30ff\u3400-\u9fff]/;
const ROUNDS = 5;

function textOf(words: Word[]): string {
  const output = words.map(({ text, literal }) => ({ text: literal ?? text, verbatim: literal !== undefined }));
  return detokenize(output, "en").text;
}

export default async function* rules(): AsyncIterable<Row> {
  const [sources, references] = ["ja", "en"].map((language) => fileLines(shared(`data/tatoeba/test.${language}`)));
  const segmenter = await Segmenter.load(runtime);
  const load = await timeCall(async () =>
    RuleTranslator.load(runtime, await RuleTranslator.bundledSections(runtime), segmenter),
  );
  const translator = load.result;
  yield { measure: "read and check the lexicon", ours: `${(load.seconds * 1e3).toFixed(0)} CPU ms` };

  const translate = (): string[] => translator.translate(sources).map(textOf);
  const rate = (seconds: number): string => `${(sources.length / seconds).toFixed(0)} sentences a CPU s`;
  const first = await timeCall(translate);
  yield { measure: "first pass, while the code is compiled", ours: rate(first.seconds) };
  yield { measure: `best of ${ROUNDS} further passes`, ours: rate((await timeCall(translate, ROUNDS)).seconds) };

  const outputs = first.result;
  const untranslated = outputs.filter((output) => JAPANESE.test(output)).length;
  yield { measure: "outputs with Japanese left", ours: `${((100 * untranslated) / outputs.length).toFixed(2)}%` };
  const isComplex = sources.map((source) => translator.clauseCount(source) > 1);
  for (const [name, wanted] of [
    ["all", undefined],
    ["simple", false],
    ["complex", true],
  ] as const) {
    const select = (lines: string[]): string[] =>
      lines.filter((_, index) => (wanted ?? isComplex[index]) === isComplex[index]);
    const { bleu, ribes } = await score(runtime, select(outputs), select(references), { metrics: ["bleu", "ribes"] });
    const ours = `BLEU ${bleu.score.toFixed(1)}, RIBES ${ribes.score.toFixed(3)}`;
    yield { measure: `${name} (${select(outputs).length} sentences)`, ours };
  }
}
