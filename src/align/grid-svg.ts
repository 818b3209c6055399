import { checkInteger } from "../engine/options.ts";
import { sequenceAt } from "../engine/sequences.ts";
import { linkSource, linkTarget } from "../formats/links.ts";
import type { Alignment } from "./pairs.ts";
import { escapeSvgText } from "../formats/svg-text.ts";

const CELL = 22;
const FONT_SIZE = 14;
const MARGIN = 12;
const LABEL_GAP = 6;

/** Generous, since the viewer chooses the font: narrow letters count 0.7 em, and all others a whole one. */
function labelSpace(words: string[]): number {
  const ems = words.map((word) => word.length - 0.3 * (word.match(/[!-?a-ln-vx-z]/g)?.length ?? 0));
  return MARGIN + Math.ceil(Math.max(0, ...ems) * FONT_SIZE) + LABEL_GAP;
}

/** Draws one pair, counted from 0, as a grid with a row for each source word and a column for each target word. */
export function alignmentSvg(alignment: Pick<Alignment, "source" | "target" | "links">, pair: number): string {
  checkInteger("pair", pair, 0, alignment.source.length - 1);
  const [source, target] = [alignment.source, alignment.target].map((lines) => lines[pair].match(/[^ ]+/g) ?? []);
  const [left, top] = [labelSpace(source), labelSpace(target)];
  const x = (column: number): number => left + column * CELL;
  const y = (row: number): number => top + row * CELL;
  const [right, bottom] = [x(target.length), y(source.length)];
  const [width, height] = [right + MARGIN, bottom + MARGIN];
  const baseline = CELL / 2 + Math.round(FONT_SIZE / 3);
  const rules = [
    ...Array.from({ length: source.length + 1 }, (_, row) => `M${left} ${y(row)}H${right}`),
    ...Array.from({ length: target.length + 1 }, (_, column) => `M${x(column)} ${top}V${bottom}`),
  ];
  const squares = Array.from(sequenceAt(alignment.links, pair), (link) => {
    const [row, column] = [linkSource(link), linkTarget(link)];
    const title = `<title>${escapeSvgText(`${source[row]} – ${target[column]}`)}</title>`;
    return `<rect x="${x(column)}" y="${y(row)}" width="${CELL}" height="${CELL}" fill="#0550ae">${title}</rect>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ` +
      `font-family="system-ui, sans-serif" font-size="${FONT_SIZE}" fill="#1f2328" role="img">`,
    `<title>${escapeSvgText(`${source.join(" ")} – ${target.join(" ")}`)}</title>`,
    `<rect width="${width}" height="${height}" fill="#ffffff"/>`,
    ...squares,
    `<path d="${rules.join("")}" stroke="#d0d7de"/>`,
    ...source.map(
      (word, row) =>
        `<text x="${left - LABEL_GAP}" y="${y(row) + baseline}" text-anchor="end">${escapeSvgText(word)}</text>`,
    ),
    ...target.map(
      (word, column) =>
        `<text transform="translate(${x(column) + baseline} ${top - LABEL_GAP}) rotate(-90)">${escapeSvgText(word)}</text>`,
    ),
    "</svg>\n",
  ].join("\n");
}
