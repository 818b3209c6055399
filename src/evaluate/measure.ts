import type { Engine } from "../engine/engine.ts";
import { InputError, UsageError } from "../engine/errors.ts";
import { JOB_OPTIONS, type JobOptions } from "../engine/options.ts";
import { pause } from "../engine/pause.ts";
import type { Runtime } from "../engine/runtime.ts";
import { Measurement } from "./measurement.ts";
import { MeteorMatcher, type MeteorOptions } from "./meteor/matcher.ts";
import { DEFAULT_METRICS, METRICS, parseMetricName, type MetricName } from "./metrics.ts";
import { withEngine } from "./reuse.ts";
import { Scorer } from "./scorer.ts";
import { foldCase } from "./characters.ts";
import { checkParallel, type NamedText } from "./texts.ts";
import { checkSegmented, chooseTokenizer, type TokenizerOptions } from "./tokenizer.ts";

export interface MetricOptions<Name extends MetricName = MetricName> extends TokenizerOptions, JobOptions {
  /** The default is all but chrF++. */
  metrics?: readonly Name[];
  /** Makes BLEU, chrF and WER ignore case, as the other metrics always do. */
  lowercase?: boolean;
  meteor?: MeteorOptions;
}

export const METRIC_OPTIONS = ["metrics", "language", "tokenized", "lowercase", "meteor", ...JOB_OPTIONS] as const;

/** Text is encoded this many sentences at a time: few enough to stay in the cache, or enough to share among threads. */
const BLOCK_SENTENCES = { oneThread: 1 << 8, threads: 1 << 14 };
const LONGEST_ALIGNED_LINE = 50_000;

/** A scorer for each metric, and the function that their text must go through first. */
export async function createScorers(
  runtime: Runtime,
  engine: Engine<"evaluate">,
  metrics: readonly MetricName[],
  references: readonly NamedText[],
  options: MetricOptions,
): Promise<{ scorers: Scorer[]; segment: (lines: readonly string[]) => readonly string[] }> {
  const { lowercase = false, meteor = {} } = options;
  if (options.tokenized && metrics.some((metric) => metric !== "chrf")) references.forEach(checkSegmented);
  const tokenizer = await chooseTokenizer(runtime, references[0].lines, options);
  const settings = {
    tokenizer: tokenizer.name,
    lowercase,
    referencesPerSentence: references.length,
    meteor: metrics.includes("meteor")
      ? await MeteorMatcher.create(runtime, meteor, tokenizer.mayBeEnglish)
      : undefined,
  };
  return {
    scorers: metrics.map((metric) => new Scorer(engine, metric, settings)),
    segment: (lines) => tokenizer.segment(lowercase ? lines.map(foldCase) : lines),
  };
}

/** Measures each system with each metric, and hands the measurements, by system and then metric, to `use`. */
export async function measure<Result>(
  runtime: Runtime,
  systems: readonly NamedText[],
  references: readonly NamedText[],
  options: MetricOptions,
  use: (measurements: Measurement[][]) => Result | Promise<Result>,
): Promise<Result> {
  const metrics = chooseMetrics(options);
  checkParallel([...systems, ...references]);
  if (metrics.some((metric) => METRICS[metric].aligns)) [...systems, ...references].forEach(checkLineLengths);
  if (options.tokenized && metrics.some((metric) => metric !== "chrf")) systems.forEach(checkSegmented);
  const sentences = references[0].lines.length;

  return withEngine(runtime, systems.length * sentences, options, async (engine) => {
    const { scorers, segment } = await createScorers(runtime, engine, metrics, references, options);
    const measurements = systems.map(() => scorers.map((scorer) => new Measurement(engine, scorer, sentences)));
    const size = engine.lanes > 1 ? BLOCK_SENTENCES.threads : BLOCK_SENTENCES.oneThread;
    for (let first = 0; first < sentences; first += size) {
      const block = ({ lines }: NamedText): readonly string[] => segment(lines.slice(first, first + size));
      await pause(options.signal);
      const referenceBlock = interleave(references.map(block));
      for (const scorer of scorers) scorer.setReferences(referenceBlock);
      for (const [index, system] of systems.entries()) {
        const hypotheses = block(system);
        for (const measurement of measurements[index]) {
          measurement.record(first, await measurement.scorer.statisticsInParallel(hypotheses, options.signal));
        }
      }
    }
    for (const scorer of scorers) scorer.freeText();
    return use(measurements);
  });
}

function chooseMetrics({ metrics = DEFAULT_METRICS, meteor }: MetricOptions): MetricName[] {
  if (!Array.isArray(metrics) || !metrics.length) throw new UsageError('metrics must be a list such as ["bleu"].');
  const names = [...new Set(metrics.map(parseMetricName))];
  if (meteor && !names.includes("meteor")) throw new UsageError("METEOR's options need meteor among the metrics.");
  return names;
}

function checkLineLengths({ name, lines }: NamedText): void {
  const index = lines.findIndex((line) => line.length > LONGEST_ALIGNED_LINE);
  if (index < 0) return;
  throw new InputError(
    `Line ${index + 1} of ${name} has more than ${LONGEST_ALIGNED_LINE} characters; ` +
      "put one sentence on each line, or use only --metrics bleu,chrf.",
  );
}

function interleave(lists: readonly (readonly string[])[]): string[] {
  const lines: string[] = [];
  for (let i = 0; i < lists[0].length; i++) for (const list of lists) lines.push(list[i]);
  return lines;
}
