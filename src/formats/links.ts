// Word links as text, in the form of Pharaoh, Moses and fast_align: "0-0 1-2" links source word 1 to target word 2.
import { InputError } from "../engine/errors.ts";
import { sequenceAt, sequenceCount, toSequences, type Sequences } from "../engine/sequences.ts";
import { lineBatches, type TextSource } from "./lines.ts";

/** Gold standards write "1?2" or "1p2" for a link that is possible rather than sure. */
const LINK = /^(\d+)([-?p])(\d+)$/;
const MAX_INDEX = 2 ** 15 - 1;
const LINES_PER_CHUNK = 4096;

export const packLink = (source: number, target: number): number => (source << 16) | target;
export const linkSource = (link: number): number => link >> 16;
export const linkTarget = (link: number): number => link & 0xffff;

export interface LinkFormat {
  /** The number of a sentence's first word. The default is 0. */
  base?: 0 | 1;
  /** Whether to leave out the links that are only possible. */
  sureOnly?: boolean;
}

/** One line's links, ascending and distinct. `place` names the line in an error. */
export function parseLinks(line: string, place: string, { base = 0, sureOnly = false }: LinkFormat = {}): number[] {
  if (/\r\s*\S/.test(line)) {
    throw new InputError(`${place} has a lone CR, which does not end a line; save the file with LF or CRLF line ends.`);
  }
  const links = new Set<number>();
  for (const word of line.match(/\S+/g) ?? []) {
    const [, source, kind, target] = LINK.exec(word) ?? [];
    if (!kind || Math.max(Number(source), Number(target)) > MAX_INDEX) {
      throw new InputError(`${place} has "${word.slice(0, 40)}", which is not a link; write links such as 0-0 1-2.`);
    }
    if (Math.min(Number(source), Number(target)) < base) {
      throw new InputError(`${place} has the link ${word}, so it counts words from 0, not from 1.`);
    }
    if (kind === "-" || !sureOnly) links.add(packLink(Number(source) - base, Number(target) - base));
  }
  return [...links].sort((a, b) => a - b);
}

/** A file's links: a sequence for each line. */
export async function readLinks(source: TextSource, format?: LinkFormat): Promise<Sequences> {
  const pairs: number[][] = [];
  for await (const lines of lineBatches(source)) {
    for (const line of lines) pairs.push(parseLinks(line, `${source.name}, line ${pairs.length + 1},`, format));
  }
  return toSequences(pairs);
}

/** Refuses links, from the file called `name`, that point past the end of their sentences. */
export function checkLinks(links: Sequences, name: string, source: Sequences, target: Sequences): void {
  const [lines, pairs] = [sequenceCount(links), sequenceCount(source)];
  if (lines !== pairs) {
    throw new InputError(`${name} has ${lines} lines but the corpus has ${pairs} pairs; give a line for each pair.`);
  }
  for (let pair = 0; pair < pairs; pair++) {
    const [sourceLength, targetLength] = [source, target].map(({ starts }) => starts[pair + 1] - starts[pair]);
    const stray = sequenceAt(links, pair).find(
      (link) => linkSource(link) >= sourceLength || linkTarget(link) >= targetLength,
    );
    if (stray === undefined) continue;
    throw new InputError(
      `${name}, line ${pair + 1}, links words ${formatLinks([stray])} of a pair with ${sourceLength} and ` +
        `${targetLength} words; links count from 0, source first, over the same tokens.`,
    );
  }
}

export function formatLinks(links: Iterable<number>): string {
  let line = "";
  for (const link of links) line += `${line && " "}${linkSource(link)}-${linkTarget(link)}`;
  return line;
}

/** The text of a links file, in pieces. */
export function* writeLinks(links: Sequences): Generator<string> {
  for (let first = 0; first < sequenceCount(links); first += LINES_PER_CHUNK) {
    const length = Math.min(LINES_PER_CHUNK, sequenceCount(links) - first);
    yield Array.from({ length }, (_, index) => formatLinks(sequenceAt(links, first + index)) + "\n").join("");
  }
}
