import { diffArrays } from "diff";
import { html } from "hono/html";
import type { Html } from "../page.ts";
import { UNSPACED } from "../characters.ts";

/** Past this many differing pieces, marks no longer help and finding them gets slow. */
const MAX_EDITS = 600;
const SEPARATE = `\\s.,;:!?"()\\u3001\\u3002${UNSPACED}`;
/** A word, a punctuation mark or a character of an unspaced script, with the spaces around it. */
const PIECE = new RegExp(`\\s*(?:[^${SEPARATE}]+|\\S\\p{M}*)\\s*`, "gu");

type Marked = (Html | string)[];

/** Both sentences, each with the pieces that the other lacks marked. */
export function markDifferences(before: string, after: string): [Marked, Marked] {
  const [old, fresh] = [before, after].map((text): string[] => text.trim().match(PIECE) ?? []);
  const trim = (pieces: string[]): string[] => pieces.map((piece) => piece.trim());
  const changes = diffArrays(trim(old), trim(fresh), { maxEditLength: MAX_EDITS });
  if (!changes) return [[before], [after]];
  const marked: [Marked, Marked] = [[], []];
  for (const { added, removed, count } of changes) {
    if (!added) marked[0].push(...mark(old.splice(0, count), removed && "del"));
    if (!removed) marked[1].push(...mark(fresh.splice(0, count), added && "ins"));
  }
  return marked;
}

function mark(pieces: string[], tag: "del" | "ins" | false): Marked {
  const text = pieces.join("");
  const words = text.trimEnd();
  return tag ? [html`<${tag}>${words}</${tag}>`, text.slice(words.length)] : [text];
}
