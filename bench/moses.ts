// Runs the real Moses, for the suites that measure against it.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileLines, onPath, timeCommand } from "./harness.ts";

export const hasMosesDecoder = (): boolean =>
  onPath("moses2", "CreateProbingPT2", "processLexicalTableMin", "addLexROtoPT", "build_binary");

/** Converts a system's text tables and ARPA file to the forms that moses2 runs fastest on. */
export function binarize(ini: string, folder: string): { ini: string; seconds: number } {
  const text = readFileSync(ini, "utf8").replace(/(?<=path=)\S+/g, (path) => resolve(dirname(ini), path));
  const pathOf = (feature: string): string | undefined => new RegExp(`^${feature} .*path=(\\S+)`, "m").exec(text)?.[1];
  const [table, reordering, languageModel] = ["PhraseDictionaryMemory", "LexicalReordering", "KENLM"].map(pathOf);
  const create = "CreateProbingPT2 --num-scores 4 --log-prob --output-dir probing";
  const tables = reordering
    ? `processLexicalTableMin -in ${reordering} -out order -T . -threads 1; addLexROtoPT ${table} order.minlexr > joined
       ${create} --num-lex-scores 6 --input-pt joined`
    : `${create} --scfg --input-pt ${table}`;
  const { seconds } = timeCommand(`${tables}; build_binary ${languageModel} lm.bin`, folder);
  const binarized = text
    .replace("PhraseDictionaryMemory", "ProbingPT")
    .replace(`path=${table}`, `path=${folder}/probing`)
    .replace(`path=${reordering}`, "property-index=0")
    .replace(`path=${languageModel}`, `path=${folder}/lm.bin`);
  writeFileSync(join(folder, "binarized.ini"), binarized);
  return { ini: join(folder, "binarized.ini"), seconds };
}

/** The model score of moses2's best translation of each line. */
export function mosesScores(ini: string, settings: string, input: string, folder: string): number[] {
  const list = join(folder, "best");
  timeCommand(`moses2 -f ${ini} -threads 1 ${settings} -n-best-list ${list} 1 < ${input}`);
  return fileLines(list).map((line) => Number(line.split("|||").at(-1)));
}

/** CPU seconds without those of loading. */
export function mosesDecodingTime(ini: string, settings: string, input: string): number {
  const run = (file: string): number => timeCommand(`moses2 -f ${ini} -threads 1 ${settings} < ${file}`).seconds;
  return run(input) - run("/dev/null");
}
