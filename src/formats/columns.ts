// Which columns of a table, or keys of a record, hold the source and the target.
import { InputError } from "../engine/errors.ts";
import { parseLanguage } from "../text/language.ts";
import { haveSwappedScripts } from "../text/scripts.ts";

/** Used to find the columns by their header. */
export interface Languages {
  from?: string;
  to?: string;
}

/** Where the pairs are among the rows of a table. */
export interface Columns {
  /** How many rows the title and the header take. */
  skip: number;
  source: number;
  target: number;
}

/** A header may lie under a title and a few empty rows. */
export const HEADER_ROWS = 10;

const ROLES = [
  /^(?:(?:source|src|original)(?:[ _]?(?:text|term))?|term|原文|原語|用語)$/,
  /^(?:(?:target|tgt|trg)(?:[ _]?(?:text|term))?|translation|訳文|訳語)$/,
];
const LANGUAGE_NAMES = new Map(
  Object.entries({
    ...{ japanese: "ja", 日本語: "ja", english: "en", 英語: "en", hindi: "hi", german: "de", french: "fr" },
    ...{ spanish: "es", italian: "it", portuguese: "pt", russian: "ru", korean: "ko", chinese: "zh" },
  }),
);

const plainName = (cell: string): string => cell.normalize("NFKC").trim().toLowerCase();
const languageOf = (name: string): string | undefined => LANGUAGE_NAMES.get(name) ?? parseLanguage(name);

/** The places of the names that mean the source and the target: `JA`, `ja-JP`, `Japanese (ja)` or `source`. */
export function findSides(cells: readonly string[], { from = "", to = "" }: Languages): [number, number] | undefined {
  const names = cells.map(plainName);
  const [source, target] = [from, to].map((code, side) => {
    const language = parseLanguage(code) ?? code;
    const matches = [
      (name: string) => name.replaceAll("_", "-") === code.toLowerCase().replaceAll("_", "-"),
      (name: string) => languageOf(name) === language,
      (name: string) =>
        /^([^()[\]]*?) ?[([]([^()[\]]*)[)\]]$/.exec(name)?.some((part) => languageOf(part) === language),
      (name: string) => ROLES[side].test(name),
    ];
    return matches.map((match) => names.findIndex((name) => name && match(name))).find((at) => at >= 0) ?? -1;
  });
  return source >= 0 && target >= 0 && source !== target ? [source, target] : undefined;
}

/** Finds a header that names both languages, or "source" and "target". */
export function findHeader(name: string, rows: readonly string[][], languages: Languages): Columns | undefined {
  for (const [index, row] of rows.slice(0, HEADER_ROWS).entries()) {
    const sides = findSides(row, languages);
    if (sides) return { skip: index + 1, source: sides[0], target: sides[1] };
  }
  refuseForeignHeader(name, rows[0] ?? [], languages);
  return undefined;
}

/** A header with only one of the two languages would otherwise be read as a pair, and its columns perhaps swapped. */
function refuseForeignHeader(name: string, row: string[], { from = "", to = "" }: Languages): void {
  const named = row.map((cell) => languageOf(plainName(cell)));
  const isHeader = row.length > 1 && named.every((language) => language?.length === 2);
  if (!isHeader || ![from, to].some((code) => named.includes(parseLanguage(code)))) return;
  throw new InputError(
    `${name}, line 1, names the columns ${row.join(" and ")}, not ${from} and ${to}; check the languages.`,
  );
}

/** Without a header the source comes first, unless the letters show that it is the other way round. */
export function orderByScript(rows: readonly string[][], { from = "", to = "" }: Languages): Columns {
  const pairs = rows.filter((row) => row[0] && row[1]);
  const sides = [0, 1].map((column) => pairs.map((row) => row[column]));
  return haveSwappedScripts(sides, from, to) ? { skip: 0, source: 1, target: 0 } : { skip: 0, source: 0, target: 1 };
}
