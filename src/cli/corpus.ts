import { statSync } from "node:fs";
import { InputError, UsageError } from "../engine/errors.ts";
import { pairBatches, type Pair } from "../formats/corpus.ts";
import { baseLanguage } from "../text/language.ts";
import { openText } from "./files.ts";

export interface CorpusOptions {
  from: string;
  to: string;
  encoding?: string;
}

function kindOf(path: string): "file" | "folder" | undefined {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}

/** The names that one language's file may have, the likeliest first. */
function sideNames(stem: string, language: string): string[] {
  const codes = new Set([language, language.toLowerCase(), baseLanguage(language)]);
  return [...codes].flatMap((code) => [`${stem}.${code}`, `${stem}.${code}.gz`]);
}

/** The pairs of a stem (`data/train` finds `train.ja` and `train.en`, gzipped or not) or of one file. */
export async function* openCorpus(path: string, { from, to, encoding }: CorpusOptions): AsyncGenerator<Pair[]> {
  // Completing a name in the shell leaves "train." or one side's whole name.
  const endings = [from, to].flatMap((language) => sideNames("", language));
  const stem = path.slice(0, path.length - (endings.find((ending) => path.endsWith(ending))?.length ?? 0));
  const names = [from, to].map((language) => sideNames(stem.replace(/\.$/, ""), language));
  const [source, target] = names.map((candidates) => candidates.find((name) => kindOf(name) === "file"));

  if (path === "-" || (kindOf(path) === "file" && (stem === path || !source || !target))) {
    yield* pairBatches(openText(path, encoding), { from, to });
  } else if (source && target) {
    if (source === target) throw new UsageError(`Both sides would be ${source}; give two languages, or one TSV file.`);
    yield* pairBatches(openText(source, encoding), openText(target, encoding));
  } else if (source || target) {
    const missing = names[source ? 1 : 0][0];
    throw new InputError(`There is ${source ?? target} but no ${missing}; check the languages and the file's name.`);
  } else {
    const problem = kindOf(path) === "folder" ? `${path} is a folder` : `There is no corpus at ${path}`;
    throw new InputError(
      `${problem}; name a TSV, CSV or TMX file, or the stem of two files such as train.${from} and train.${to}.`,
    );
  }
}
