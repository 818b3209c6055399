// SRT and WebVTT files as lines. All but the text of the cues is kept as it is, which subtitle libraries do not do.
import { decodeHTML } from "entities/decode";
import { escapeUTF8 } from "entities/escape";
import { InputError } from "../../engine/errors.ts";
import { leaf, lineEndOf, type Token } from "../tree.ts";

const TIME = String.raw`\d+(?:: ?\d+){1,3}(?:[.,]\d+)?`;
const TIMING = new RegExp(`^\\s*(${TIME})\\s*-+>\\s*(${TIME})`);
const MARKUP = /<(\/?)([a-z]+)(?:[\s.][^<>]*)?>|<[\d:.]+>|\{\\[^{}]*\}/gi;

export interface Cue {
  /** In seconds. */
  start: number;
  end: number;
  /** The lines before its text: its number, its times, and whatever lies between it and the cue before. */
  head: string[];
  lines: string[];
}

export class CueFile {
  readonly cues: Cue[] = [];
  private readonly tail: string[];
  private readonly isWebVtt: boolean;

  constructor(
    private readonly text: string,
    name: string,
  ) {
    this.isWebVtt = /^\s*WEBVTT/.test(text);
    const lines = text.split(/\r*\n|\r/);
    const timings = lines.flatMap((line, index) => (TIMING.test(line) ? [index] : []));
    const broken = lines.findIndex((line) => /^\s*\d.*-->/.test(line) && !TIMING.test(line));
    if (broken >= 0 || (!timings.length && !this.isWebVtt && text.trim())) {
      const problem = broken < 0 ? `${name} has no cues` : `${name}, line ${broken + 1}, has no valid times`;
      throw new InputError(`${problem}; each cue needs a line such as 00:00:01,000 --> 00:00:02,500.`);
    }
    let done = 0;
    timings.forEach((timing, cue) => {
      const [start, end] = (TIMING.exec(lines[timing]) as string[]).slice(1).map(seconds);
      const last = this.endOfText(lines, timing + 1, timings[cue + 1]);
      this.cues.push({ start, end, head: lines.slice(done, timing + 1), lines: lines.slice(timing + 1, last) });
      done = last;
    });
    this.tail = lines.slice(done);
  }

  write(): string {
    return [...this.cues.flatMap(({ head, lines }) => [...head, ...lines]), ...this.tail].join(lineEndOf(this.text));
  }

  tokens(text: string): Token[] {
    const plain = (piece: string): string => (this.isWebVtt ? decodeHTML(piece) : piece);
    const tokens: Token[] = [];
    let done = 0;
    for (const { 0: markup, 1: slash, 2: name, index } of text.matchAll(MARKUP)) {
      const tag = name ? { markup, key: name.toLowerCase(), opens: !slash } : leaf("mark", markup);
      tokens.push(plain(text.slice(done, index)), tag);
      done = index + markup.length;
    }
    return [...tokens, plain(text.slice(done))];
  }

  /** SRT has no escapes, so a sign that a player would take for markup is written in full width. */
  escape(text: string): string {
    if (this.isWebVtt) return text.replace(/[&<>]/g, escapeUTF8);
    return text
      .replace(/<(?=[/a-z])/gi, "＜")
      .replace(/\{(?=\\)/g, "｛")
      .replaceAll("->", "-＞");
  }

  /** A blank line ends a WebVTT cue. In SRT, people leave them inside the text, or none before the next number. */
  private endOfText(lines: readonly string[], first: number, nextTiming?: number): number {
    let end = nextTiming ?? lines.length;
    if (nextTiming && end > first && /^\ufeff?\s*\d+\s*$/.test(lines[end - 1])) end--;
    const blank = this.isWebVtt ? lines.slice(first, end).findIndex((line, at) => (at ? !line.trim() : !line)) : -1;
    if (blank >= 0) end = first + blank;
    while (end > first && !lines[end - 1].trim()) end--;
    return end;
  }
}

function seconds(time: string): number {
  const fields = time
    .replace(/^(.+:.+:.+):/, "$1.")
    .replace(",", ".")
    .split(":");
  return fields.reduce((sum, field) => 60 * sum + Number(field), 0);
}
