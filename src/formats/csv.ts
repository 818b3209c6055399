// Tables as spreadsheets save them.
import Papa from "papaparse";
import { InputError } from "../engine/errors.ts";
import { findHeader, orderByScript, type Columns, type Languages } from "./columns.ts";
import type { Pair } from "./corpus.ts";
import { lineAt, readText, type TextSource } from "./lines.ts";

const DELIMITERS = ["\t", ",", ";"];
const SAMPLE_ROWS = 200;
const SAMPLE_CHARACTERS = 4000;
/** Excel's own way to name the delimiter. */
const SEPARATOR_LINE = /^"?sep=(.)"?\n/i;

const isBlankRow = (row: readonly string[]): boolean => row.every((cell) => !cell.trim());

export class Sheet {
  /** All of them, blank ones and the header too. */
  readonly rows: string[][];
  readonly delimiter: string;
  readonly header?: Columns;
  readonly columns: Columns;

  constructor(
    private readonly name: string,
    file: string,
    languages: Languages,
  ) {
    const whole = file.replace(/^\ufeff/, "").replace(file.includes("\n") ? /\r\n/g : /\r/g, "\n");
    const text = whole.replace(SEPARATOR_LINE, "\n");
    this.delimiter = SEPARATOR_LINE.exec(whole)?.[1] ?? chooseDelimiter(text);
    this.rows = this.parse(text);
    this.header = findHeader(name, this.rows, languages);
    this.columns = this.header ?? orderByScript(this.rows.slice(0, SAMPLE_ROWS), languages);
  }

  refuse(row: number, problem: string): never {
    const breaksInCells = this.rows.slice(0, row).join().split("\n").length - 1;
    throw new InputError(`${this.name}, line ${row + breaksInCells + 1}, ${problem}.`);
  }

  private parse(text: string): string[][] {
    // People who type a table put a space after each comma, which would hide the quote that follows.
    const { delimiter } = this;
    const isSpaced = text.includes(`"${delimiter} "`) && !text.includes(`"${delimiter}"`);
    const { data, errors } = parseRows(isSpaced ? text.replaceAll(`${delimiter} "`, `${delimiter}"`) : text, delimiter);
    if (!errors.length) return data;
    // Quotes in plain TSV are text.
    if (delimiter === "\t" && text.includes("\t")) return text.split("\n").map((line) => line.split("\t"));
    const line = lineAt(text, errors[0].index ?? 0);
    throw new InputError(
      `${this.name}, line ${line}, has a stray quote; close it, and double any quote inside a cell.`,
    );
  }
}

function parseRows(text: string, delimiter: string): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: "\n" });
}

/** The one that cuts the most rows into the same number of cells. Commas in text mislead Papa Parse's guess. */
function chooseDelimiter(text: string): string {
  const sample = text.slice(0, text.indexOf("\n", SAMPLE_CHARACTERS) + 1 || undefined);
  const scores = DELIMITERS.map((delimiter) => {
    const counts = new Map<number, number>();
    const { data, errors } = parseRows(sample, delimiter);
    for (const { length } of data) if (length > 1) counts.set(length, (counts.get(length) ?? 0) + 1);
    return Math.max(0, ...counts.values()) - (errors.length ? 0.5 : 0);
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))];
}

/** Every row below the header gives a pair. */
export async function csvPairs(source: TextSource, languages: Languages): Promise<Pair[]> {
  const sheet = new Sheet(source.name, await readText(source), languages);
  const { rows, header, columns } = sheet;
  if (rows.at(-1)?.join() === "") rows.pop();
  const width = header ? rows[header.skip - 1].length : 2;
  return rows.slice(columns.skip).map((row, index): Pair => {
    if (row.length > width && !isBlankRow(row.slice(width))) {
      const orElse = header ? "" : ", or name the columns in a header row";
      const cure = `put quotes around a cell that holds "${sheet.delimiter}"${orElse}`;
      sheet.refuse(columns.skip + index, `has ${row.length} columns, so its pair is unclear; ${cure}`);
    }
    if (row.length === 1 && !header && !isBlankRow(row)) {
      sheet.refuse(
        index,
        "has one column; put a comma between a sentence and its translation, or name the columns below a title",
      );
    }
    const cell = (column: number): string => row[column]?.replaceAll("\n", " ") ?? "";
    return [cell(columns.source), cell(columns.target)];
  });
}
