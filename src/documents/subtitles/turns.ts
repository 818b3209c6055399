// The text of a cue, as turns of speech and the parts of sentences in them.
import { JAPANESE } from "../../text/characters.ts";
import { scriptOf } from "../../text/scripts.ts";
import { splitSentences } from "../../text/sentences.ts";
import { flatten } from "../passage.ts";
import { isBlank, joinStrings, nest, writePart, type Content } from "../tree.ts";
import type { Cue, CueFile } from "./cues.ts";
import type { Chunk } from "./layout.ts";

/** As much of one sentence as one cue has. */
export interface Fragment {
  contents: Content[];
  text: string;
  cue: Cue;
  /** Whether it cannot go on from the fragment before, and whether none can go on from it. */
  isFirst: boolean;
  isLast: boolean;
  translation: Chunk[];
}

/** Lines of a cue that run on into each other. It has no fragments if it is not in the source language. */
export interface Turn {
  lines: string[];
  /** The dash and the tags that go around all of it. */
  open: string;
  close: string;
  fragments: Fragment[];
}

const TAGS = String.raw`(?:<[^<>]*>|\{\\[^{}]*\})`;
const DASH = /^\s*(?:[-–—－](?![-\d])|>>+|♪+)\s*/;
const SPEAKER = String.raw`[A-Z][A-Z .'-]{1,30}:(?= |$)`;
const STARTS_TURN = new RegExp(`^${TAGS}*\\s*(?:<v[ .]|[-–—－](?![-\\d])|>>|&gt;&gt;|♪|${SPEAKER})`);
/** A speaker's name or a sound, which is translated apart from the speech after it. */
const LABEL = new RegExp(`^\\s*(?:${SPEAKER}|\\[[^\\]]*\\](?=\\s*(?:$|[A-Z]))|（[^）]*）)`);
const TAG = new RegExp(TAGS, "g");
const HAS_JAPANESE = new RegExp(`[${JAPANESE}]`);

export function turnsOf(cue: Cue, file: CueFile, language: string): Turn[] {
  const script = scriptOf(language);
  // The other half of a bilingual cue may well have a name in Latin letters.
  const isForeign = (line: string): boolean => !script.test("あ") && HAS_JAPANESE.test(line.replaceAll("\u3000", ""));
  const groups: string[][] = [];
  for (const line of cue.lines.filter((line) => line.trim())) {
    const last = groups.at(-1);
    if (last && !STARTS_TURN.test(line) && isForeign(line) === isForeign(last[0])) last.push(line);
    else groups.push([line]);
  }
  return groups.map((lines) => {
    const isKept = isForeign(lines[0]) || !script.test(lines.join("").replace(TAG, ""));
    return isKept ? { lines, open: "", close: "", fragments: [] } : readTurn(lines, cue, file, language);
  });
}

function readTurn(lines: string[], cue: Cue, file: CueFile, language: string): Turn {
  let contents = joinStrings(nest(file.tokens(lines.map((line) => line.trim()).join("\n")), "mark"));
  let [open, close] = ["", ""];
  const write = (content: Content): string =>
    typeof content === "string" ? file.escape(content) : writePart(content, (text) => file.escape(text));
  const isMargin = (content?: Content): boolean =>
    content !== undefined && (typeof content === "string" ? isBlank(content) : content.role === "mark");
  for (;;) {
    const [first] = contents;
    const dash = typeof first === "string" ? DASH.exec(first)?.[0] : undefined;
    if (isMargin(first)) open += write(contents.shift() as Content).replace("\n", "");
    else if (isMargin(contents.at(-1))) close = write(contents.pop() as Content).replace("\n", "") + close;
    else if (dash) [open, contents[0]] = [open + write(dash).replace("\n", " "), (first as string).slice(dash.length)];
    else if (contents.length === 1 && typeof first === "object") {
      [open, close, contents] = [open + first.open, first.close + close, joinStrings(first.children)];
    } else break;
  }
  const fragments = splitFragments(contents, language).map(({ contents, isLabel }, index, all): Fragment => {
    const isFirst = index > 0 || isLabel || STARTS_TURN.test(lines[0]);
    const isLast = index < all.length - 1 || isLabel;
    return { contents, text: flatten(contents).text.trim(), cue, isFirst, isLast, translation: [] };
  });
  return { lines, open, close, fragments };
}

/** Cuts after a label, and wherever a sentence ends outside tags. */
function splitFragments(contents: Content[], language: string): { contents: Content[]; isLabel: boolean }[] {
  const fragments = [{ contents: [] as Content[], isLabel: false }];
  const add = (content: Content): unknown => fragments[fragments.length - 1].contents.push(content);
  const cut = (): unknown => fragments.push({ contents: [], isLabel: false });
  contents.forEach((content, index) => {
    if (typeof content !== "string") return add(content);
    const label = (index === 0 && LABEL.exec(content)?.[0]) || "";
    if (label) fragments.unshift({ contents: [label], isLabel: true });
    const text = content.slice(label.length);
    let done = 0;
    for (const { start } of splitSentences(text, language).slice(1)) {
      add(text.slice(done, (done = start)).trimEnd());
      cut();
    }
    add(text.slice(done));
  });
  return fragments.filter(({ contents }) => !contents.every(isBlank));
}
