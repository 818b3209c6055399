// Cuts a translation into cues and lines where a reader would pause.
import { JAPANESE } from "../../text/characters.ts";
import type { Content } from "../tree.ts";

/** Text that is never parted: a word, with the punctuation and tags that cling to it. */
export interface Chunk {
  /** The space before it. */
  gap: string;
  /** As it is shown, and as it is written. */
  text: string;
  pieces: (string | { markup: string })[];
  /** Whether it starts inside a pair of tags, which must stay in one cue. */
  isEnclosed: boolean;
}

const WIDE = new RegExp(`[${JAPANESE}\uac00-\ud7a3]`, "g");
const HAS_JAPANESE = new RegExp(`[${JAPANESE}]`);
const OPENING = /^[([{“‘«¿¡「『（【〈《]+$/;
const CLOSING = /^[-.,;:!?…%)\]}”’»」』）】〉》、。！？：；・ー〜～।]+$|^[ぁぃぅぇぉっゃゅょ]/;
const LEANS_FORWARD =
  /^(?:a|an|the|of|to|in|on|at|for|with|and|my|your|his|her|our|their|I|Mr\.|Mrs\.|Dr\.|この|その|あの|お|ご)$/i;

/** In columns, of which a Japanese character takes two. */
export const widthOf = (text: string): number => text.length + (text.match(WIDE)?.length ?? 0);

export function totalWidth(chunks: readonly Chunk[]): number {
  return chunks.reduce((sum, { gap, text }) => sum + gap.length + widthOf(text), 0);
}

/** `contents` has a string for each word and each space. */
export function chunksOf(contents: readonly Content[]): Chunk[] {
  const chunks: Chunk[] = [];
  /** Whether the last chunk still waits for its word. */
  let isOpen = false;
  let gap = "";
  const add = (piece: Chunk["pieces"][number], kind: "opening" | "word" | "closing", depth: number): void => {
    const text = typeof piece === "string" ? piece : "";
    const last = chunks.at(-1);
    const mayPart = gap || HAS_JAPANESE.test(text + last?.text.slice(-1));
    if (!last || (!isOpen && kind !== "closing" && mayPart)) {
      chunks.push({ gap, text, pieces: [piece], isEnclosed: depth > 0 });
      isOpen = kind !== "word";
    } else {
      last.text += gap + text;
      last.pieces.push(gap, piece);
      isOpen &&= kind !== "word";
    }
    gap = "";
  };
  const visit = (content: Content, depth: number): void => {
    if (typeof content !== "string") {
      add({ markup: content.open }, "opening", depth);
      for (const child of content.children) visit(child, depth + 1);
      add({ markup: content.close }, "closing", depth);
    } else if (content.trim())
      add(content, OPENING.test(content) ? "opening" : CLOSING.test(content) ? "closing" : "word", depth);
    else if (content) gap = " ";
  };
  for (const content of contents) visit(content, 0);
  // A tag or a bracket at the very end has no word to wait for.
  if (isOpen && chunks.length > 1) {
    const { gap, pieces } = chunks.pop() as Chunk;
    chunks[chunks.length - 1].pieces.push(gap, ...pieces);
  }
  return chunks;
}

/** How many columns from the ideal place it is worth going to avoid a break here. */
function awkwardness({ text: before }: Chunk, { text: after, gap }: Chunk): number {
  if (/[,.;:!?…、。！？।]["”」』)]?$/.test(before)) return 0;
  if (LEANS_FORWARD.test(before)) return 12;
  if (gap) return 6;
  // A Japanese phrase is a content word and then the particles and endings, which are in hiragana.
  return /^[ぁ-ん]/.test(after) ? 20 : /[ぁ-ん]$/.test(before) ? 6 : 14;
}

/** Cuts chunks into parts whose widths go by `shares`. With too few places to cut, the last ones are empty. */
export function cut(chunks: readonly Chunk[], shares: readonly number[], keepsTagsWhole: boolean): Chunk[][] {
  const places: { index: number; column: number; cost: number }[] = [];
  let width = 0;
  chunks.forEach((chunk, index) => {
    const isPlace = index > 0 && !(keepsTagsWhole && chunk.isEnclosed);
    if (isPlace) places.push({ index, column: width, cost: awkwardness(chunks[index - 1], chunk) });
    width += totalWidth([chunk]);
  });
  const total = shares.reduce((sum, share) => sum + share, 0);
  let [start, next, ideal] = [0, 0, 0];
  return shares.map((share, part) => {
    ideal += (width * share) / total;
    const cutsLeft = shares.length - 1 - part;
    const badness = (at: number): number => Math.abs(places[at].column - ideal) + places[at].cost;
    let best = cutsLeft ? next : places.length;
    for (let at = best + 1; at <= places.length - cutsLeft && at < places.length; at++) {
      if (places[at].column - ideal > badness(best)) break;
      if (badness(at) < badness(best)) best = at;
    }
    next = best + 1;
    return chunks.slice(start, (start = places[best]?.index ?? chunks.length));
  });
}

export function writeChunks(chunks: readonly Chunk[], escape: (text: string) => string): string {
  let [written, text] = ["", ""];
  for (const piece of chunks.flatMap(({ gap, pieces }, index) => [index ? gap : "", ...pieces])) {
    if (typeof piece === "string") text += piece;
    else [written, text] = [written + escape(text) + piece.markup, ""];
  }
  return written + escape(text);
}
