import { InputError, UsageError } from "../engine/errors.ts";

/** A file's lines, or a caller's, and what to call them in an error or a report. */
export interface NamedText {
  name: string;
  lines: readonly string[];
}

/** One reference for each sentence, or several such lists. */
export type References = readonly string[] | readonly (readonly string[])[];

export function nameReferences(references: References): NamedText[] {
  if (!Array.isArray(references?.[0])) return [{ name: "the reference", lines: references as string[] }];
  return (references as string[][]).map((lines, index) => ({ name: `reference list ${index + 1}`, lines }));
}

/** Refuses texts that do not have one line for each of the same sentences. */
export function checkParallel(texts: readonly NamedText[]): void {
  for (const { name, lines } of texts) {
    if (!Array.isArray(lines) || lines.findIndex((line) => typeof line !== "string") >= 0) {
      throw new UsageError(`Give ${name} as an array of strings, one for each sentence.`);
    }
  }
  const [first] = texts;
  const other = texts.find(({ lines }) => lines.length !== first.lines.length);
  if (other) {
    const counts = `${first.name} has ${first.lines.length} and ${other.name} has ${other.lines.length}`;
    throw new InputError(`The numbers of lines differ: ${counts}; give each one line for every sentence.`);
  }
  if (!first.lines.length) throw new InputError(`There are no lines in ${first.name}; give at least one sentence.`);
}

/** Whether two translations differ in no more than the amount of white space. */
export function sameWords(first: string, second: string): boolean {
  return first === second || first.trim().replace(/\s+/g, " ") === second.trim().replace(/\s+/g, " ");
}

export function range(count: number): Int32Array {
  const numbers = new Int32Array(count);
  for (let i = 0; i < count; i++) numbers[i] = i;
  return numbers;
}
