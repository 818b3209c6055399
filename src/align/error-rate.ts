import { InputError } from "../engine/errors.ts";
import { sequenceAt, sequenceCount, toSequences, type Sequences } from "../engine/sequences.ts";
import { checkLinks, linkSource, linkTarget, parseLinks } from "../formats/links.ts";
import type { Alignment } from "./pairs.ts";

/** In percent. */
export interface AlignmentError {
  errorRate: number;
  precision: number;
  recall: number;
  /** How many pairs were scored. */
  pairs: number;
}

export interface GoldOptions {
  /** What to call the gold links in an error. */
  name?: string;
  /** The number of a sentence's first word. By default the links must show it, by reaching a first or a last word. */
  base?: 0 | 1;
}

/** Scores the first pairs of an alignment against a line of gold links for each (Och and Ney 2003). */
export function alignmentError(
  alignment: Pick<Alignment, "source" | "target" | "links">,
  gold: readonly string[],
  { name = "The gold standard", base }: GoldOptions = {},
): AlignmentError {
  // Blank lines at the end are an editor's doing, rather than pairs that have no links.
  let pairs = gold.length;
  while (pairs > 0 && !gold[pairs - 1].trim()) pairs--;
  if (pairs === 0)
    throw new InputError(`${name} has no links; give a line such as 0-0 1-2 for each of the first pairs.`);
  const parse = (base: 0 | 1, sureOnly: boolean): Sequences =>
    toSequences(
      gold.slice(0, pairs).map((line, pair) => parseLinks(line, `${name}, line ${pair + 1},`, { base, sureOnly })),
    );
  const [source, target] = [alignment.source, alignment.target].map((lines) =>
    toSequences(lines.slice(0, pairs).map((line) => new Int32Array(line ? line.split(" ").length : 0))),
  );
  if (pairs > sequenceCount(source)) checkLinks(parse(0, false), name, source, target);
  base ??= findBase(parse(0, false), name, source, target);
  const [possible, sure] = [parse(base, false), parse(base, true)];
  checkLinks(possible, name, source, target);

  const found = alignment.links.starts[pairs];
  const [possibleFound, sureFound] = [possible, sure].map((links) => countShared(links, alignment.links));
  const percent = (part: number, whole: number): number => (whole ? (100 * part) / whole : 100);
  return {
    errorRate: 100 - percent(possibleFound + sureFound, found + sure.items.length),
    precision: percent(possibleFound, found),
    recall: percent(sureFound, sure.items.length),
    pairs,
  };
}

function findBase(links: Sequences, name: string, source: Sequences, target: Sequences): 0 | 1 {
  if (links.items.some((link) => linkSource(link) === 0 || linkTarget(link) === 0)) return 0;
  for (let pair = 0; pair < sequenceCount(links); pair++) {
    const [sourceLength, targetLength] = [sequenceAt(source, pair).length, sequenceAt(target, pair).length];
    if (sequenceAt(links, pair).some((link) => linkSource(link) >= sourceLength || linkTarget(link) >= targetLength))
      return 1;
  }
  throw new InputError(`${name} could count words from 0 or from 1; say which with --gold-base.`);
}

function countShared(gold: Sequences, links: Sequences): number {
  let shared = 0;
  for (let pair = 0; pair < sequenceCount(gold); pair++) {
    const found = sequenceAt(links, pair);
    shared += sequenceAt(gold, pair).filter((link) => found.includes(link)).length;
  }
  return shared;
}
