// What the commands that evaluate translations have in common.
import { InvalidArgumentError, type Command } from "commander";
import { UsageError } from "../engine/errors.ts";
import type { MetricOptions } from "../evaluate/measure.ts";
import { DEFAULT_METRICS, METRIC_NAMES, parseMetricName, type MetricName } from "../evaluate/metrics.ts";
import type { NamedText } from "../evaluate/texts.ts";
import { readLines } from "../formats/lines.ts";
import { openText } from "./files.ts";
import type { CommonOptions } from "./options.ts";

export interface MetricFlags extends CommonOptions {
  metrics?: MetricName[];
  lang?: string;
  tokenized?: boolean;
  lowercase?: boolean;
  meteor?: { alpha: number; beta: number; gamma: number };
  synonyms: boolean;
  json?: boolean;
}

export function addMetricFlags(command: Command): Command {
  return command
    .option(
      "--metrics <names>",
      `any of ${METRIC_NAMES.join(", ")} (default: ${DEFAULT_METRICS.join(",")})`,
      (names, earlier: MetricName[] = []) => [...earlier, ...names.split(",").map(parseMetricName)],
    )
    .option("--lang <code>", "language of the translations (default: go by the references' script)")
    .option("--tokenized", "the text is already split on spaces; leave it as it is")
    .option("--lowercase", "make BLEU, chrF and WER ignore case, as the other metrics do")
    .option("--meteor <alpha,beta,gamma>", "METEOR's parameters (default: 0.9,3,0.5)", parseMeteorParameters)
    .option("--no-synonyms", "make METEOR match only words and stems")
    .option("--json", "write JSON");
}

function parseMeteorParameters(text: string): MetricFlags["meteor"] {
  const numbers = text.split(",").map((number) => (number.trim() ? Number(number) : NaN));
  if (numbers.length !== 3 || numbers.some(Number.isNaN)) {
    throw new InvalidArgumentError("Give three numbers, such as 0.8,2.5,0.4.");
  }
  const [alpha, beta, gamma] = numbers;
  return { alpha, beta, gamma };
}

export function metricOptions(flags: MetricFlags): MetricOptions {
  const { metrics, lang, tokenized, lowercase, synonyms, threads } = flags;
  const meteor = flags.meteor || !synonyms ? { ...flags.meteor, synonyms } : undefined;
  return { metrics, language: lang, tokenized, lowercase, meteor, threads };
}

export async function readTexts(paths: readonly string[], encoding?: string): Promise<NamedText[]> {
  if (paths.indexOf("-") !== paths.lastIndexOf("-")) throw new UsageError('Only one of the files can be "-".');
  const sources = paths.map((path) => openText(path, encoding));
  return Promise.all(sources.map(async (source) => ({ name: source.name, lines: await readLines(source) })));
}

export function formatJson(value: unknown): string {
  return JSON.stringify(value, null, 2) + "\n";
}

/** Pads cells so that their columns line up. */
export function formatColumns(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number): string => cell.padEnd(widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd() + "\n").join("");
}
