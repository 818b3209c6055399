import { isAbbreviation } from "./abbreviations.ts";
import { JAPANESE, capitalize } from "./characters.ts";
import { foldSpaces } from "./normalize.ts";
import { EMOJI, MAY_HOLD_VERBATIM, VERBATIM } from "./verbatim.ts";

export interface Span {
  start: number;
  end: number;
}

const PAIRS = "「」『』（）｢｣()“”«»【】";
const CLOSERS = `」』）｣)”»】"'’\\]`;
const BOUNDARY = new RegExp(`[.!?。．｡！？।॥؟۔]+[${CLOSERS}]*|[」｣](?= *[「｢])`, "g");
const BRACKET = new RegExp(`[${PAIRS}"]`, "g");
const VERBATIM_SPAN = new RegExp(VERBATIM, "g");
const EMOJI_RUN = new RegExp(` *(?:${EMOJI} *){1,64}`, "y");
const HAS_JAPANESE = new RegExp(`[${JAPANESE}]`);
const OPENER = /^[「『｢“«"(]/;
/** A quotation longer than this is split like any other text. */
const LONGEST_QUOTE = 200;

/** Marks the positions that lie inside a verbatim span, or between brackets or quotes that pair up. */
function findEnclosed(text: string): Uint8Array {
  const enclosed = new Uint8Array(text.length + 1);
  const open: number[] = [];
  for (const { 0: mark, index } of text.matchAll(BRACKET)) {
    const kind = PAIRS.indexOf(mark);
    const opener = mark === '"' ? mark : kind % 2 ? PAIRS[kind - 1] : undefined;
    if (opener && text[open[open.length - 1]] === opener) {
      const start = open.pop() as number;
      if (index - start <= LONGEST_QUOTE) enclosed.fill(1, start + 1, index + 1);
    } else if (mark === '"' || !opener) {
      open.push(index);
    }
  }
  if (MAY_HOLD_VERBATIM.test(text)) {
    for (const { 0: span, index } of text.matchAll(VERBATIM_SPAN)) enclosed.fill(1, index + 1, index + span.length);
  }
  return enclosed;
}

/** Whether `marks`, found at `index` in a sentence that began at `start`, end it. */
function endsSentence(text: string, marks: string, index: number, start: number, language: string): boolean {
  const end = index + marks.length;
  const after = text.slice(end, end + 16);
  const next = after.trimStart();
  const before = text.slice(Math.max(start, index - 12), index);
  // Quotes side by side are turns of a dialogue if the line ends with one, and otherwise a list.
  if (/^[」｣]/.test(marks)) return /[「｢]/.test(text[start]) && /[」｣]/.test(text[text.length - 1]);
  if (language === "ja" && HAS_JAPANESE.test(marks[0] + before.slice(-1))) {
    if (/[」』）｣)”】"]$/.test(marks)) return OPENER.test(next) || next !== after;
    if (/^[.．]/.test(marks)) return marks.length === 1 && !/[\d０-９Ａ-ｚ]$/.test(before) && !/^\w/.test(after);
    return /^[。｡]/.test(marks) || !/^(?:と[いお言思聞尋、]|って|[、,])/.test(next);
  }
  const isEmojiNext = /^[\u2600-\u27bf\ud83c-\ud83e]/.test(after);
  if (next === after && !isEmojiNext && !/^[。।॥]/.test(marks)) return false;
  if (capitalize(next) !== next || marks.startsWith("..")) return false;
  if (/[!?]["'”’)]+$/.test(marks)) return OPENER.test(next);
  if (marks !== ".") return true;
  const word = /[^ ("“]*$/.exec(before)?.[0] ?? "";
  const isOrdinal = /^\d{1,2}$/.test(word) && (language === "de" || index - word.length === start);
  return !isOrdinal && !isAbbreviation(word, text, index, language);
}

/** The sentences of a line, without the spaces between them. Emoji after a sentence's end stand alone. */
export function splitSentences(line: string, language: string): Span[] {
  const text = foldSpaces(line)
    .replace(/\ufeff/g, " ")
    .trimEnd();
  const spans: Span[] = [];
  let start = text.length - text.trimStart().length;
  const cut = (position: number): void => {
    let end = position;
    while (text[end - 1] === " ") end--;
    if (end > start) spans.push({ start, end });
    for (start = position; text[start] === " ";) start++;
  };
  let enclosed: Uint8Array | undefined;
  for (const { 0: marks, index } of text.matchAll(BOUNDARY)) {
    const end = index + marks.length;
    if (end === text.length || index <= start || (enclosed ??= findEnclosed(text))[end]) continue;
    if (!endsSentence(text, marks, index, start, language)) continue;
    cut(end);
    EMOJI_RUN.lastIndex = end;
    if (EMOJI_RUN.test(text)) cut(EMOJI_RUN.lastIndex);
  }
  cut(text.length);
  return spans;
}
