// Subtitles: joins cues into sentences, and spreads each sentence's translation over the cues that it came from.
import { hasSmallLetter } from "../../text/characters.ts";
import { sentenceSeparator } from "../../text/detokenize.ts";
import { block, joinStrings, type Content, type DocumentContext, type ParsedDocument } from "../tree.ts";
import { CueFile } from "./cues.ts";
import { chunksOf, cut, totalWidth, widthOf, writeChunks } from "./layout.ts";
import { turnsOf, type Fragment, type Turn } from "./turns.ts";

/** The usual limit for broadcast subtitles. */
const LINE_COLUMNS = 42;
/** A longer sentence is cut, so that no word shows long before or after it is spoken. */
const MAX_SENTENCE_CUES = 6;
const MAX_PAUSE_SECONDS = 3;
/** What a cue shows if its sentence has fewer words than cues. */
const CONTINUATION = "…";

const STOP = /(?:[.!?。．！？।…♪]|--)["”’」』)）\]]*$/;
const UNFINISHED = /(?:[,、，はがをにでともへて]|から|ので|けど|たら|れば)$/;

export function read(text: string, { name, sourceLanguage, targetLanguage }: DocumentContext): ParsedDocument {
  const file = new CueFile(text, name);
  const turns = file.cues.map((cue) => turnsOf(cue, file, sourceLanguage));
  const sentences = joinSentences(turns.flat().flatMap(({ fragments }) => fragments));
  // A line break between two Japanese characters is no space, and between any others it is one.
  const roots = sentences.map((fragments) =>
    block(joinStrings(fragments.flatMap(({ contents }, index) => (index ? ["\n", ...contents] : contents)))),
  );
  const originals = roots.map(({ children }) => children.filter((child) => typeof child === "string").join(""));

  return {
    roots,
    write() {
      sentences.forEach((fragments, index) => spread(roots[index].children, fragments, originals[index]));
      const writeTurn = (turn: Turn): string[] => linesOf(turn, sentenceSeparator(targetLanguage), file);
      file.cues.forEach((cue, index) => (cue.lines = turns[index].flatMap(writeTurn)));
      return file.write();
    },
  };
}

function joinSentences(fragments: readonly Fragment[]): Fragment[][] {
  // Many subtitles, and most Japanese ones, end no sentence with a stop.
  const isPunctuated = fragments.filter(({ text }) => /[.。।]$/.test(text)).length > fragments.length / 10;
  const continues = (before: Fragment, after: Fragment): boolean => {
    if (before.isLast || after.isFirst || after.cue.start - before.cue.end > MAX_PAUSE_SECONDS) return false;
    const startsSmall = hasSmallLetter(after.text.replace(/^[.…]+/, "").charAt(0));
    if (STOP.test(before.text)) return startsSmall && /(?:\.\.\.|…)$/.test(before.text);
    return isPunctuated || startsSmall || UNFINISHED.test(before.text);
  };
  const sentences: Fragment[][] = [];
  for (const [index, fragment] of fragments.entries()) {
    const last = sentences.at(-1);
    if (last && last.length < MAX_SENTENCE_CUES && continues(fragments[index - 1], fragment)) last.push(fragment);
    else sentences.push([fragment]);
  }
  return sentences;
}

/** Gives each fragment a share of the translation as large as its share of the source. */
function spread(translation: Content[], fragments: readonly Fragment[], original: string): void {
  const isUntranslated = translation.filter((child) => typeof child === "string").join("") === original;
  const shares = fragments.map(({ text }) => widthOf(text) || 1);
  const parts = cut(chunksOf(isUntranslated ? translation.flatMap(splitAtSpaces) : translation), shares, true);
  fragments.forEach((fragment, index) => (fragment.translation = parts[index]));
}

function splitAtSpaces(content: Content): Content[] {
  return typeof content === "string" ? content.split(/(\s+)/) : [content];
}

function linesOf({ lines, open, close, fragments }: Turn, separator: string, file: CueFile): string[] {
  if (!fragments.length) return lines;
  const chunks = fragments.flatMap(({ translation }, index) =>
    translation.map((chunk, place) => (place ? chunk : { ...chunk, gap: index ? separator : "" })),
  );
  const count = Math.min(Math.ceil(totalWidth(chunks) / LINE_COLUMNS), chunks.length);
  const wrapped = cut(chunks, Array(count).fill(1), false).map((line) =>
    writeChunks(line, (text) => file.escape(text)),
  );
  return (open + (wrapped.map((line) => line.replace(/\s*\n\s*/g, " ")).join("\n") || CONTINUATION) + close).split(
    "\n",
  );
}
