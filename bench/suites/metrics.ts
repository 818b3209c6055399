// Scores all 23 WMT22 outputs beside sacreBLEU and RIBES.py, each in a warm process, and checks that the scores agree.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { METRICS, METRIC_NAMES, type MetricName } from "../../src/evaluate/metrics.ts";
import { TuningMetric } from "../../src/evaluate/objective.ts";
import { score } from "../../src/evaluate/score.ts";
import { runtime } from "../../src/node.ts";
import { CLI, fileLines, onPath, shared, timeCall, timeCommand, type Row } from "../harness.ts";

/** Four decimals. */
const TOLERANCE = 5e-5;

interface TestSet {
  outputs: string[];
  references: string[];
}

interface Peer {
  name: string;
  program: string;
  /** The command of the Python that runs it. */
  python: string;
  /** Defines `prepare(reference paths)`, which returns a function from an output's path to its score. */
  script: string;
}

/** With `cached`, it counts the references' n-grams once for all outputs, which `score` cannot. */
const sacrebleu = (metric: string, cached = false): Peer => ({
  name: cached ? "sacreBLEU, references cached" : "sacreBLEU",
  program: "sacrebleu",
  python: '"$(dirname "$(readlink -f "$(command -v sacrebleu)")")/python"',
  script: `
import sacrebleu
lines = lambda path: open(path, encoding="utf-8", newline="\\n").read().split("\\n")[:-1]
def prepare(paths):
    references = [lines(path) for path in paths]
    metric = sacrebleu.${metric}(references=${cached ? "references" : "None"})
    return lambda path: metric.corpus_score(lines(path), ${cached ? "None" : "references"}).score`,
});
const RIBES = `
import runpy, shutil
peer = runpy.run_path(shutil.which("RIBES.py"))
def prepare(paths):
    references = [peer["Corpus"](path) for path in paths]
    return lambda path: peer["RIBESevaluator"]().eval(peer["Corpus"](path), references)`;
const TIMER = `
import json, sys, time
start = time.process_time()
scores = [score for each in json.load(open(sys.argv[1])) for score in map(prepare(each["references"]), each["outputs"])]
print(json.dumps({"seconds": time.process_time() - start, "scores": scores}))`;

const PEERS: Partial<Record<MetricName, Peer[]>> = {
  bleu: [sacrebleu("BLEU"), sacrebleu("BLEU", true)],
  chrf: [sacrebleu("CHRF"), sacrebleu("CHRF", true)],
  ter: [sacrebleu("TER")],
  ribes: [{ name: "RIBES.py", program: "RIBES.py", python: "python3", script: RIBES }],
};

function findTestSet(name: string): TestSet {
  const files = (prefix: string): string[] =>
    readdirSync(shared(`data/${name}`)).flatMap((file) =>
      file.startsWith(prefix) ? shared(`data/${name}/${file}`) : [],
    );
  return { outputs: files("hyp."), references: files("ref.") };
}

async function scoreAll(sets: TestSet[], metric: MetricName): Promise<number[]> {
  // RIBES.py has no tokenizer.
  const options = { metrics: [metric], threads: 1, tokenized: metric === "ribes" };
  const scores = [];
  for (const { outputs, references } of sets) {
    const lists = references.map(fileLines);
    for (const output of outputs) scores.push((await score(runtime, fileLines(output), lists, options))[metric].score);
  }
  return scores;
}

async function* sideBySide(folder: string, sets: TestSet[], metric: MetricName): AsyncIterable<Row> {
  const { seconds, result } = await timeCall(() => scoreAll(sets, metric), 3);
  const row = { measure: `${METRICS[metric].label}, ${result.length} outputs, CPU s`, ours: seconds.toFixed(3) };
  const peers = (PEERS[metric] ?? []).filter(({ program }) => onPath(program));
  if (!peers.length) yield row;
  writeFileSync(join(folder, "sets.json"), JSON.stringify(sets));
  for (const { name, python, script } of peers) {
    writeFileSync(join(folder, "peer.py"), script + TIMER);
    const theirs = JSON.parse(timeCommand(`${python} peer.py sets.json`, folder).stdout);
    const gap = Math.max(...result.map((ours, index) => Math.abs(ours - theirs.scores[index])));
    const peer = `${theirs.seconds.toFixed(2)} (${name}; scores within ${gap.toExponential(0)})`;
    yield { ...row, peer, ratio: theirs.seconds / seconds };
    if (!(gap < TOLERANCE)) throw new Error(`${metric} disagrees with ${name}.`);
  }
}

async function tuningRow(): Promise<Row> {
  const references = fileLines(shared("data/tanaka/test.en"));
  const best = fileLines(shared("reference/hiero/test.1best"));
  const sentenceOf = Int32Array.from({ length: 100_000 }, (_, index) => index % best.length);
  const hypotheses = Array.from(sentenceOf, (sentence) => best[sentence]);
  const metric = await TuningMetric.create(runtime, "bleu", references, { language: "en", tokenized: false });
  const { seconds } = await timeCall(() => metric.statistics(hypotheses, sentenceOf), 3);
  return { measure: "BLEU statistics of 100,000 short hypotheses, CPU s", ours: seconds.toFixed(3) };
}

export default async function* (folder: string): AsyncIterable<Row> {
  const sets = ["wmt22-ja-en", "wmt22-de-en"].map(findTestSet);
  for (const metric of METRIC_NAMES) yield* sideBySide(folder, sets, metric);
  yield await tuningRow();

  const [{ outputs, references }] = sets;
  const report = `compare "${outputs.join('" "')}" -r "${references[0]}" --html report.html`;
  const commands = {
    "`score`, one output, six metrics": `score "${outputs[0]}" "${references[0]}"`,
    [`\`compare --html\`, ${outputs.length} outputs, six metrics`]: report,
  };
  for (const [name, command] of Object.entries(commands)) {
    yield {
      measure: `${name}, CPU s with start-up`,
      ours: timeCommand(`${CLI} ${command}`, folder).seconds.toFixed(2),
    };
  }
}
