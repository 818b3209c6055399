// A corpus in one file: a row for each pair, with tabs or ||| between its cells.
import { InputError } from "../engine/errors.ts";
import { findHeader, HEADER_ROWS, orderByScript, type Columns, type Languages } from "./columns.ts";
import type { Pair } from "./corpus.ts";
import { lineBatches, type TextSource } from "./lines.ts";

/** The layout is settled on this many lines, however the bytes arrive. */
const SAMPLE_LINES = 200;
/** A quoted cell may hold this many line breaks. */
const CELL_LINES = 50;
const BARS = /(?:^| )\|\|\|(?: |$)/;

const hasQuote = (line: string): boolean => line.includes('"');
const QUOTED_CELL = /^"[^"]*(?:""[^"]*)*"$/;
const OPEN_CELL = /(?:^|\t)"[^"]*(?:""[^"]*)*$/;

/**
 * Whether a spreadsheet saved these lines. Plain TSV has no quoting, and its sentences may well be in quotes, so the
 * signs are a cell with doubled quotes or a line break, or quotes around every cell or around just those with a comma;
 * and no quote outside such a cell.
 */
function isQuoted(lines: string[]): boolean {
  const cells = joinQuotedLines(lines).flatMap((row) => splitQuoted(row ?? "").filter(Boolean));
  const quoted = cells.filter((cell) => QUOTED_CELL.test(cell));
  if (cells.some((cell) => cell.includes('"') && !QUOTED_CELL.test(cell))) return false;
  const isEveryCell = quoted.length >= cells.filter((cell) => !/^[\d.]+$/.test(cell)).length;
  const guardsCommas = quoted.length > 1 && cells.every((cell) => cell.includes(",") === QUOTED_CELL.test(cell));
  return quoted.some((cell) => isEveryCell || guardsCommas || /["\n\t]/.test(cell.slice(1, -1)));
}

/** Joins each row that spans several lines onto its first, leaving undefined in place of the others. */
function joinQuotedLines(lines: string[]): (string | undefined)[] {
  const rows: (string | undefined)[] = [...lines];
  for (let first = 0; first < lines.length; first++) {
    let last = first;
    let row = lines[first];
    while (isOpen(row) && last + 1 < lines.length && last - first < CELL_LINES) row += `\n${lines[++last]}`;
    if (last === first || isOpen(row)) continue;
    rows.fill(undefined, first, last + 1)[first] = row;
    first = last;
  }
  return rows;
}

function isOpen(row: string): boolean {
  return row.split('"').length % 2 === 0 && OPEN_CELL.test(row);
}

function splitQuoted(row: string): string[] {
  if (!row.includes('"')) return row.split("\t");
  return Array.from(`\t${row}`.matchAll(/\t("[^"]*(?:""[^"]*)*"(?=\t|$)|[^\t]*)/g), ([, cell]) => cell);
}

function unquote(cell: string): string {
  return QUOTED_CELL.test(cell) ? cell.slice(1, -1).replaceAll('""', '"').replaceAll("\n", " ") : cell;
}

class Table {
  private readonly hasTabs: boolean;
  /** Undecided until the first quote. */
  private isQuoted?: boolean;
  private readonly header?: Columns;
  private readonly columns: Columns;
  private readonly width: number;
  private lineNumber = 0;
  private rowNumber = 0;

  constructor(
    private readonly name: string,
    sample: string[],
    languages: Languages,
  ) {
    const count = (pattern: RegExp): number => sample.filter((line) => pattern.test(line)).length;
    this.hasTabs = count(/\t/) >= count(/\|\|\|/);
    if (!this.hasTabs) this.isQuoted = false;
    else if (sample.slice(0, HEADER_ROWS).some(hasQuote)) this.isQuoted = isQuoted(sample);
    const rows = this.rowsOf(sample).filter((row) => row !== undefined);
    this.header = findHeader(name, rows, languages);
    this.columns = this.header ?? orderByScript(rows, languages);
    this.width = this.header ? rows[this.header.skip - 1].length : 2;
  }

  /** How many of `lines` can be read now. The rest wait for those that follow, unless they are the last. */
  readyLines(lines: string[], areLast: boolean): number {
    const firstQuote = this.isQuoted === undefined ? lines.findIndex(hasQuote) : -1;
    if (firstQuote >= 0) {
      if (!areLast && lines.length - firstQuote < SAMPLE_LINES) return firstQuote;
      this.isQuoted = isQuoted(lines.slice(firstQuote, firstQuote + SAMPLE_LINES));
    }
    if (!this.isQuoted || areLast) return lines.length;
    const open = joinQuotedLines(lines).findIndex((row, at) => lines.length - at <= CELL_LINES && isOpen(row ?? ""));
    return open < 0 ? lines.length : open;
  }

  pairs(lines: string[]): Pair[] {
    const { skip, source, target } = this.columns;
    const pairs: Pair[] = [];
    for (const cells of this.rowsOf(lines)) {
      this.lineNumber++;
      if (!cells || this.rowNumber++ < skip) continue;
      this.check(cells);
      pairs.push([cells[source] ?? "", cells[target] ?? ""]);
    }
    return pairs;
  }

  private rowsOf(lines: string[]): (string[] | undefined)[] {
    if (!this.hasTabs) return lines.map((line) => line.split(BARS.test(line) ? BARS : "|||"));
    if (!this.isQuoted) return lines.map((line) => line.split("\t"));
    return joinQuotedLines(lines).map((row) => (row === undefined ? row : splitQuoted(row).map(unquote)));
  }

  private check(cells: string[]): void {
    const separator = this.hasTabs ? "tab" : "|||";
    const where = `${this.name}, line ${this.lineNumber},`;
    if (cells.length === 1 && cells[0].trim() && !this.header) {
      throw new InputError(`${where} has no ${separator}; put a tab or ||| between a sentence and its translation.`);
    }
    if (cells.length > this.width && cells.slice(this.width).some((cell) => cell.trim())) {
      if (cells.some((cell) => cell.includes("\r"))) {
        throw new InputError(`${where} holds several rows that end in CR; save the file with LF or CRLF line ends.`);
      }
      const cure =
        this.header || !this.hasTabs
          ? "put each language in a file of its own"
          : "name the two languages' columns in a header row";
      throw new InputError(
        `${where} has ${cells.length} columns, so its pair is unclear; remove the extra ${separator} or ${cure}.`,
      );
    }
  }
}

export async function* tablePairs(source: TextSource, languages: Languages): AsyncGenerator<Pair[]> {
  let table: Table | undefined;
  let waiting: string[] = [];
  for await (const lines of lineBatches(source)) {
    waiting = waiting.concat(lines);
    if (!table && waiting.length < SAMPLE_LINES) continue;
    table ??= new Table(source.name, waiting.slice(0, SAMPLE_LINES), languages);
    yield table.pairs(waiting.splice(0, table.readyLines(waiting, false)));
  }
  if (!waiting.length) return;
  table ??= new Table(source.name, waiting, languages);
  yield table.pairs(waiting.slice(0, table.readyLines(waiting, true)));
}
