import { runtime } from "#runtime";
import { METRICS, formatScore, type MetricName } from "../../evaluate/metrics.ts";
import { scoreText, type Score } from "../../evaluate/score.ts";
import { addMetricFlags, formatColumns, formatJson, metricOptions, readTexts } from "../evaluation.ts";
import type { MetricFlags } from "../evaluation.ts";
import { writeOutput } from "../files.ts";
import { createCommand } from "../options.ts";

type Entries = [MetricName, Required<Score>][];

export const command = addMetricFlags(createCommand("score", "Score translations against references"))
  .argument("<translations>", 'a file with one translation on each line, or "-" for standard input')
  .argument("<references...>", "one or more files of reference translations")
  .option("--sentences", "score each sentence, and write one line of tab-separated scores for each")
  .action(async (path: string, referencePaths: string[], flags: MetricFlags & { sentences?: boolean }) => {
    const [hypotheses, ...references] = await readTexts([path, ...referencePaths], flags.encoding);
    const options = { ...metricOptions(flags), sentences: flags.sentences };
    const scores = await scoreText(runtime, hypotheses, references, options);
    if (flags.json) return writeOutput(undefined, formatJson(scores));
    const entries = Object.entries(scores) as Entries;
    if (!flags.sentences) return writeOutput(undefined, formatCorpusScores(entries));
    // The signatures go to standard error so that line n of the output scores sentence n.
    const signatures = entries.map(([metric, { sentences }]) => [METRICS[metric].label, sentences.signature]);
    process.stderr.write(formatColumns(signatures));
    return writeOutput(undefined, hypotheses.lines.map((_, index) => formatSentenceScores(entries, index)).join(""));
  });

function formatCorpusScores(entries: Entries): string {
  return formatColumns(
    entries.map(([metric, { score, signature }]) => [METRICS[metric].label, formatScore(metric, score), signature]),
  );
}

function formatSentenceScores(entries: Entries, index: number): string {
  return entries.map(([metric, { sentences }]) => formatScore(metric, sentences.scores[index])).join("\t") + "\n";
}
