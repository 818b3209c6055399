import { resolve } from "node:path";
import { runtime } from "#runtime";
import { UsageError } from "../../engine/errors.ts";
import { compareTexts, type ComparedScore, type Comparison } from "../../evaluate/compare.ts";
import { METRICS, formatScore, type MetricName } from "../../evaluate/metrics.ts";
import { comparisonReport } from "../../evaluate/report/report.ts";
import { conclusion, formatDifference, formatInterval } from "../../evaluate/report/summary.ts";
import { formatPValue } from "../../evaluate/significance.ts";
import { checkParallel } from "../../evaluate/texts.ts";
import { addMetricFlags, formatColumns, formatJson, metricOptions, readTexts } from "../evaluation.ts";
import type { MetricFlags } from "../evaluation.ts";
import { checkWritable, writeOutput } from "../files.ts";
import { createCommand, parseInteger } from "../options.ts";

interface Flags extends MetricFlags {
  reference: string[];
  source?: string;
  html?: string;
  samples?: number;
  seed?: number;
  examples?: number;
}

const collect = (path: string, earlier: string[] = []): string[] => [...earlier, path];

export const command = addMetricFlags(
  createCommand("compare", "Compare systems with a baseline, with confidence intervals and p-values")
    .argument("<baseline>", "the baseline's translations")
    .argument("<systems...>", "the other systems' translations")
    .requiredOption("-r, --reference <file>", "reference translations; repeat it for several", collect)
    .option("-s, --source <file>", "the sentences that were translated")
    .option("--html <file>", "also write a self-contained report")
    .option("--examples <n>", "gains and losses to report for each system (default: 10)", parseInteger)
    .option("--samples <n>", "bootstrap samples (default: 1000)", parseInteger)
    .option("--seed <n>", "seed of the bootstrap (default: 12345)", parseInteger),
).action(async (baseline: string, others: string[], flags: Flags) => {
  const { html, samples, seed, examples } = flags;
  const paths = [baseline, ...others, ...flags.reference, ...(flags.source ? [flags.source] : [])];
  if (html && html !== "-") await checkReportPath(html, paths);
  const texts = await readTexts(paths, flags.encoding);
  checkParallel(texts);
  const sources = flags.source ? texts.pop()?.lines : undefined;
  const systems = texts.splice(0, 1 + others.length);
  const options = { ...metricOptions(flags), sources, samples, seed, examples };
  const comparison = await compareTexts(runtime, systems, texts, options);
  if (html) await writeOutput(html, comparisonReport(comparison));
  if (html !== "-") await writeOutput(undefined, flags.json ? formatJson(comparison) : formatComparison(comparison));
});

async function checkReportPath(path: string, inputs: string[]): Promise<void> {
  if (inputs.some((input) => resolve(input) === resolve(path))) {
    throw new UsageError(`The report would replace ${path}, which is an input; give --html another name.`);
  }
  await checkWritable(path);
}

function formatComparison({ metrics, systems, sentences }: Comparison): string {
  const tables = metrics.map(({ name: metric, signature }) => {
    const rows = systems.map(({ name, scores }) => [name, ...scoreCells(metric, scores[metric] as ComparedScore)]);
    const headings = ["System", "Score", "95% interval", "Difference", "95% interval", "Significance", ""];
    return `${METRICS[metric].label}  ${signature}\n${formatColumns([headings, ...rows])}`;
  });
  const untranslated = systems.map(({ name, untranslated }) => [name, `${untranslated} of ${sentences}`]);
  return [...tables, `Outputs with source-language words\n${formatColumns(untranslated)}`].join("\n");
}

function scoreCells(metric: MetricName, { score, interval, difference }: ComparedScore): string[] {
  const own = [formatScore(metric, score), formatInterval(metric, interval)];
  if (!difference) return [...own, "baseline"];
  const change = [formatDifference(metric, difference.value), formatInterval(metric, difference.interval)];
  return [...own, ...change, formatPValue(difference.p), conclusion(metric, difference)];
}
