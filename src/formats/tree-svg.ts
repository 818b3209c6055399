// Draws a tree with its words on one baseline, so that the sentence reads across the bottom.
import { escapeSvgText } from "./svg-text.ts";

/** A node with no children is a word. */
export interface Tree {
  label: string;
  children?: Tree[];
}

const FONT_SIZE = 14;
const ROW_HEIGHT = 44;
const GAP = 14;
const MARGIN = 12;
/** How far from the middle of a label its edges begin. */
const CLEARANCE = 10;

const LIGHT = { paper: "#ffffff", edge: "#8c959f", phrase: "#0550ae", tag: "#116329", word: "#1f2328" };
const DARK = { paper: "#0d1117", edge: "#6e7681", phrase: "#79c0ff", tag: "#7ee787", word: "#e6edf3" };
type Part = keyof typeof LIGHT;

/** Generous widths in ems, since the viewer chooses the font. The first match counts. */
const WIDTHS: [RegExp, number][] = [
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/[\u{1f000}-\u{1faff}\u2600-\u27bf]/u, 1.3],
  [/[\u1100-\u115f\u2e80-\ud7a3\uf900-\ufaff\ufe30-\ufe4f\uff00-\uff60\u{20000}-\u{3ffff}mwMW@%—]/u, 1],
  [/[ijltfrI.,:;!'|() -]/, 0.4],
  [/[A-Z]/, 0.76],
];
const USUAL_WIDTH = 0.62;

interface Box {
  label: string;
  children: Box[];
  depth: number;
  labelWidth: number;
  /** The width of all the children together. */
  innerWidth: number;
  left: number;
  x: number;
}

const widthOf = (box: Box): number => Math.max(box.labelWidth, box.innerWidth);

function textWidth(text: string): number {
  let ems = 0;
  for (const character of text) ems += WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? USUAL_WIDTH;
  return 2 * Math.ceil((ems * FONT_SIZE) / 2);
}

/** Gives each subtree a column of its own. Parents come before their children in the result. */
function layOut(tree: Tree): Box[] {
  const boxes: Box[] = [];
  const pending: { node: Tree; parent?: Box }[] = [{ node: tree }];
  for (let next; (next = pending.pop());) {
    const { node, parent } = next;
    const depth = parent ? parent.depth + 1 : 0;
    const labelWidth = textWidth(node.label) + GAP;
    const box: Box = { label: node.label, children: [], depth, labelWidth, innerWidth: 0, left: MARGIN, x: 0 };
    boxes.push(box);
    parent?.children.push(box);
    for (const child of [...(node.children ?? [])].reverse()) pending.push({ node: child, parent: box });
  }
  const upward = [...boxes].reverse();
  for (const box of upward) box.innerWidth = box.children.reduce((sum, child) => sum + widthOf(child), 0);
  for (const box of boxes) {
    let left = box.left + (widthOf(box) - box.innerWidth) / 2;
    for (const child of box.children) {
      child.left = left;
      left += widthOf(child);
    }
  }
  for (const box of upward) {
    const { children, left, labelWidth } = box;
    const middle = children.length ? (children[0].x + children[children.length - 1].x) / 2 : left;
    box.x = Math.round(Math.min(Math.max(middle, left + labelWidth / 2), left + widthOf(box) - labelWidth / 2));
  }
  return boxes;
}

function partOf({ children }: Box): Part {
  if (children.length === 0) return "word";
  return children.length === 1 && children[0].children.length === 0 ? "tag" : "phrase";
}

/** A self-contained SVG, for a file or for a page, that follows the viewer's light or dark scheme. */
export function treeSvg(tree: Tree): string {
  const boxes = layOut(tree);
  const lastRow = boxes.reduce((deepest, { depth }) => Math.max(deepest, depth), 0);
  const yOf = (row: number): number => MARGIN + CLEARANCE + row * ROW_HEIGHT;
  const width = widthOf(boxes[0]) + 2 * MARGIN;
  const height = yOf(lastRow) + CLEARANCE + MARGIN;

  let branches = "";
  let stems = "";
  for (const parent of boxes) {
    for (const child of parent.children) {
      branches += `M${parent.x} ${yOf(parent.depth) + CLEARANCE}L${child.x} ${yOf(child.depth) - CLEARANCE}`;
      if (child.children.length === 0 && child.depth < lastRow) {
        stems += `M${child.x} ${yOf(child.depth) - CLEARANCE}V${yOf(lastRow) - CLEARANCE}`;
      }
    }
  }

  // Light colours are attributes, so that a page whose policy forbids inline styles still shows the tree.
  const paint = (part: Part): string => `class="${part}" ${part === "edge" ? "stroke" : "fill"}="${LIGHT[part]}"`;
  const darkRules = Object.entries(DARK).map(
    ([part, colour]) => `.kakehashi-tree .${part}{${part === "edge" ? "stroke" : "fill"}:${colour}}`,
  );
  const labels = (part: Part, font: string): string[] => [
    `<g ${paint(part)} ${font}>`,
    ...boxes
      .filter((box) => partOf(box) === part)
      .map(({ x, depth, label }) => {
        const baseline = yOf(part === "word" ? lastRow : depth) + CLEARANCE / 2;
        return `<text x="${x}" y="${baseline}">${escapeSvgText(label)}</text>`;
      }),
    "</g>",
  ];
  const sentence = boxes.filter((box) => partOf(box) === "word").map(({ label }) => label);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="kakehashi-tree" width="${width}" height="${height}" ` +
      `viewBox="0 0 ${width} ${height}" font-family="system-ui, sans-serif" text-anchor="middle" role="img">`,
    `<title>${escapeSvgText(sentence.join(" "))}</title>`,
    `<style>@media (prefers-color-scheme:dark){${darkRules.join("")}}</style>`,
    `<rect ${paint("paper")} width="${width}" height="${height}" rx="8"/>`,
    `<path ${paint("edge")} fill="none" stroke-linecap="round" d="${branches}"/>`,
    `<path ${paint("edge")} fill="none" stroke-dasharray="2 4" d="${stems}"/>`,
    ...labels("phrase", `font-size="${FONT_SIZE - 1}" font-weight="600"`),
    ...labels("tag", `font-size="${FONT_SIZE - 2}"`),
    ...labels("word", `font-size="${FONT_SIZE}"`),
    "</svg>\n",
  ].join("\n");
}
