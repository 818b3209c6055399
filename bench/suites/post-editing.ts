// The rules, the direct systems and the hybrids, trained on Tatoeba: by sentence, out of domain, and in lost content.
import { contentLossRate } from "../../src/evaluate/content-loss.ts";
import { runtime } from "../../src/node.ts";
import { RuleTranslator } from "../../src/rules/translator.ts";
import { Segmenter } from "../../src/text/segmenter.ts";
import { fileLines, shared, type Row } from "../harness.ts";
import { scoreOutputs, testSystem, trainSystem } from "../systems.ts";

const TASK = { corpus: "tatoeba", from: "ja", to: "en" };
const SYSTEMS = {
  "rules + phrase": "--prepare rules",
  "rules + phrase, no guard": "--prepare rules --no-guard",
  phrase: "",
  "phrase, no guard": "--no-guard",
  "rules + hiero": "--prepare rules --system hiero --max-size 150MB",
};

export default async function* (folder: string): AsyncIterable<Row> {
  const [sources, references] = ["ja", "en"].map((language) => fileLines(shared(`data/tatoeba/test.${language}`)));
  const rules = await RuleTranslator.load(
    runtime,
    await RuleTranslator.bundledSections(runtime),
    await Segmenter.load(runtime),
  );
  const isSimple = sources.map((source) => rules.clauseCount(source) <= 1);
  const drafts = (await testSystem("--system rules", TASK)).outputs;

  async function measure(name: string, translate: string): Promise<Row> {
    const { outputs, bleu, ribes, seconds } = await testSystem(translate, TASK);
    const bleuOf = async (simple: boolean): Promise<string> => {
      const select = (lines: string[]): string[] => lines.filter((_, index) => isSimple[index] === simple);
      return (await scoreOutputs(select(outputs), select(references), "en")).bleu.toFixed(2);
    };
    const parts = [
      `BLEU ${bleu.toFixed(2)} (simple ${await bleuOf(true)}, several clauses ${await bleuOf(false)}), RIBES ${ribes.toFixed(3)}`,
      `bsd ${(await testSystem(translate, TASK, "out-of-domain/bsd")).bleu.toFixed(2)}`,
      `content lost in ${(100 * (await contentLossRate(runtime, outputs, drafts, references))).toFixed(1)}%`,
      `${(outputs.length / seconds).toFixed(0)} lines/s`,
    ];
    return { measure: name, ours: parts.join("; ") };
  }

  yield await measure("rules", "--system rules");
  for (const [name, flags] of Object.entries(SYSTEMS))
    yield await measure(name, `-m ${trainSystem({ ...TASK, flags }, folder).model}`);
}
