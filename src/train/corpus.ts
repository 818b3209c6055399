import { InputError, UsageError } from "../engine/errors.ts";
import { pause } from "../engine/pause.ts";
import type { Runtime } from "../engine/runtime.ts";
import { selectSequences, sequenceCount, sequenceLength, toSequences, type Sequences } from "../engine/sequences.ts";
import type { Pair } from "../formats/corpus.ts";
import { checkLinks, parseLinks } from "../formats/links.ts";
import type { EncodedText } from "../text/encoded.ts";
import { MAX_PIECE_WORDS } from "../translate/pieces.ts";
import { stepOptions, type Stream, type TrainOptions } from "./options.ts";
import { PairScreen } from "./screen.ts";
import { describeSkipped, type Reason } from "./skipped.ts";
import { prepareSide, prepareSource, type Side } from "./sides.ts";

/** No sentence of MAX_PIECE_WORDS is this long, so it need not be tokenized to be skipped. */
const MAX_CHARACTERS = 10_000;

/** The pairs that are fit to train on. */
export interface TrainingCorpus {
  source: Side;
  target: Side;
  /** The user's own. */
  links?: Sequences;
  /** Further target sentences, as word ids. */
  monolingual: Sequences;
  skipped: Record<Reason, number>;
}

export async function readPairs(
  pairs: Stream<Pair>,
  signal?: AbortSignal,
): Promise<[sources: string[], targets: string[]]> {
  const [sources, targets]: string[][] = [[], []];
  for await (const pair of pairs) {
    if (!Array.isArray(pair) || typeof pair[0] !== "string" || typeof pair[1] !== "string") {
      throw new UsageError(`Pair ${sources.length + 1} is not an array of two strings, the source and the target.`);
    }
    sources.push(pair[0]);
    if (targets.push(pair[1]) % 4096 === 0) await pause(signal);
  }
  return [sources, targets];
}

/** Reads and tokenizes a corpus, and leaves out and counts the pairs that are empty or overlong. */
export async function prepareCorpus(
  runtime: Runtime,
  pairs: Stream<Pair>,
  options: TrainOptions,
): Promise<TrainingCorpus> {
  const { signal } = stepOptions(options, "reading");
  const [sources, targets] = await readPairs(pairs, signal);
  const count = sources.length;
  const screen = options.screen === false ? undefined : new PairScreen([sources, targets], options);
  const isHuge = sources.map((source, pair) => Math.max(source.length, targets[pair].length) > MAX_CHARACTERS);
  for await (const sentence of options.monolingual ?? []) targets.push(sentence);
  const withoutHuge = (sentences: string[]): string[] => sentences.map((text, pair) => (isHuge[pair] ? "" : text));
  const source = await prepareSource(runtime, withoutHuge(sources), options);
  const target = await prepareSide(runtime, options.to, withoutHuge(targets), options);

  const skipped = { empty: 0, overlong: 0, ratio: 0, script: 0, duplicate: 0 };
  const kept = Array.from(sources.keys()).filter((pair) => {
    const lengths = [sequenceLength(source.text, pair), sequenceLength(target.text, pair)];
    const isOverlong = isHuge[pair] || Math.max(...lengths) > MAX_PIECE_WORDS;
    const reason = isOverlong
      ? "overlong"
      : lengths.includes(0)
        ? "empty"
        : screen?.faultOf([sources[pair], targets[pair]], lengths);
    if (reason) skipped[reason]++;
    return !reason;
  });
  if (kept.length === 0) {
    const found = count ? `of ${count} pairs, it skipped ${describeSkipped(skipped)}` : "it has 0 pairs";
    throw new InputError(`The corpus has nothing to train on: ${found}; give one sentence a line.`);
  }

  const extra = Array.from(targets.keys()).filter((index) => index >= count && sequenceLength(target.text, index));
  const keep = (side: Side): Side => ({
    ...side,
    raw: kept.map((pair) => side.raw[pair]),
    text: selectText(side.text, kept),
  });
  const corpus = {
    source: keep(source),
    target: keep(target),
    monolingual: selectSequences(target.text, extra),
    skipped,
  };
  if (!options.alignments) return corpus;
  const links = await readAlignments(options.alignments, isHuge);
  checkLinks(links, "The alignments file", source.text, target.text);
  return { ...corpus, links: selectSequences(links, kept) };
}

export function selectText(text: EncodedText, indices: readonly number[]): EncodedText {
  return { ...selectSequences(text, indices), vocabularySize: text.vocabularySize };
}

export function pairCount({ source }: TrainingCorpus): number {
  return sequenceCount(source.text);
}

async function readAlignments(lines: Stream<string>, ignored: boolean[]): Promise<Sequences> {
  const links: number[][] = [];
  for await (const line of lines) {
    links.push(ignored[links.length] ? [] : parseLinks(line, `The alignments file, line ${links.length + 1},`));
  }
  return toSequences(links);
}
