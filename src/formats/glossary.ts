// Glossaries from CSV and TSV files.
import { InputError, UsageError } from "../engine/errors.ts";
import { refuseUnknownOptions } from "../engine/options.ts";
import type { GlossaryEntry } from "../text/glossary.ts";
import type { Languages } from "./columns.ts";
import { Sheet } from "./csv.ts";
import { readText } from "./lines.ts";

export interface GlossaryOptions extends Required<Languages> {
  /** Of bytes without a byte-order mark. The default is UTF-8. */
  encoding?: string;
}

/** Reads the text or the bytes of a file. The list is frozen, so that a translator need index it only once. */
export async function readGlossary(
  file: string | Uint8Array | ArrayBuffer,
  options: GlossaryOptions,
): Promise<readonly GlossaryEntry[]> {
  refuseUnknownOptions(options ?? {}, ["from", "to", "encoding"]);
  if (!options?.from || !options.to) throw new UsageError('Name both languages, as in { from: "ja", to: "en" }.');
  const name = "The glossary";
  if (typeof file === "string") return parseGlossary(name, file, options);
  if (!(file instanceof Uint8Array || file instanceof ArrayBuffer))
    throw new UsageError("Give the glossary's text or its bytes.");
  return parseGlossary(
    name,
    await readText({ name, chunks: [new Uint8Array(file)], encoding: options.encoding }),
    options,
  );
}

export function parseGlossary(name: string, text: string, languages: Languages): readonly GlossaryEntry[] {
  if (/^\s*(?:<\?xml|\{\s*"|\[\s*[[{"])/.test(text)) {
    throw new InputError(`${name} is XML or JSON; save the glossary as CSV or TSV, with a column for each language.`);
  }
  const sheet = new Sheet(name, text, languages);
  const { rows, header, columns } = sheet;
  const width = header ? rows[header.skip - 1].length : 2;
  const entries: GlossaryEntry[] = [];
  for (let index = columns.skip; index < rows.length; index++) {
    const row = rows[index];
    // A lone cell is a term to leave as it is, whichever column has the source.
    const source = (row.length === 1 && !header ? row[0] : row[columns.source])?.trim();
    if (!source || row[0].startsWith("# ")) continue;
    if (sheet.delimiter === "," && /^ \S/.test(row[width] ?? "") && !row[1].startsWith(" ")) {
      sheet.refuse(index, "has a comma inside a term, or a column too many; put quotes around the term");
    }
    if (!header && row.length > 2 && row[2] && /^\d+$/.test(row[0])) {
      sheet.refuse(index, "starts with a number, so its term is unclear; name the languages' columns in a header row");
    }
    entries.push({ source, target: row.length > 1 ? row[columns.target]?.trim() || undefined : undefined });
  }
  return Object.freeze(entries);
}
