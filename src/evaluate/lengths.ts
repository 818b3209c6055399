import { UNSPACED } from "./characters.ts";

const GROUPS = 6;
/** A word, or one character of a script that is written without spaces. */
const UNIT = new RegExp(`[${UNSPACED}]|[^\\s${UNSPACED}]+`, "gu");

export interface LengthGroup {
  shortest: number;
  longest: number;
  /** Indices of the sentences. */
  members: number[];
}

export function measureLengths(lines: readonly string[]): Int32Array {
  return Int32Array.from(lines, (line) => line.match(UNIT)?.length ?? 0);
}

/** Parts sentences into up to six groups of about equal size, from short to long. */
export function groupByLength(lengths: Int32Array): LengthGroup[] {
  const sorted = lengths.slice().sort();
  const limits = Array.from({ length: GROUPS }, (_, i) => sorted[Math.ceil(((i + 1) * sorted.length) / GROUPS) - 1]);
  const groups = [...new Set(limits)].map((longest) => ({ shortest: longest, longest, members: [] as number[] }));
  lengths.forEach((length, index) => {
    const group = groups.find(({ longest }) => length <= longest) as LengthGroup;
    group.shortest = Math.min(group.shortest, length);
    group.members.push(index);
  });
  return groups;
}
