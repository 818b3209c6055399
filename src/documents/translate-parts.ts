// Finds the passages of a tree, translates them all in one batch, and puts the translations in their place.
import { ANY_LETTER, scriptOf } from "../text/scripts.ts";
import type { LineOptions } from "../translate/pipeline.ts";
import type { Session } from "../translate/session.ts";
import { fuseFormulas } from "./formulas.ts";
import { flatten, type Passage } from "./passage.ts";
import { project } from "./project.ts";
import { targetWords } from "./target-words.ts";
import { isBlank, joinStrings, type Content, type Part, type Role } from "./tree.ts";

/** Bounds the memory that alignments take. */
const PASSAGES_PER_CALL = 4096;

/** Some of a part's children. Those that are to be translated have a passage. */
interface Stretch {
  contents: Content[];
  passage?: Passage;
}

export async function translateParts(session: Session, roots: readonly Part[], options: LineOptions): Promise<void> {
  const finder = new PassageFinder(scriptOf(session.languages.sourceLanguage));
  const unfusings: (() => void)[] = [];
  for (const root of roots) finder.visit(settleRoles(root, unfusings));

  const texts = [...finder.byText.keys()];
  for (let first = 0; first < texts.length; first += PASSAGES_PER_CALL) {
    const lines = texts.slice(first, first + PASSAGES_PER_CALL);
    for (const [index, translation] of (await session.align(lines, options)).entries()) {
      for (const stretch of finder.byText.get(lines[index]) ?? []) {
        const passage = stretch.passage as Passage;
        const words = targetWords(passage, translation);
        // Text that a model drops altogether is better left in its own language.
        if (words.some(({ text }) => ANY_LETTER.test(text) || /\d/.test(text)))
          stretch.contents = project(passage, words);
      }
    }
  }
  for (const [part, stretches] of finder.parents) part.children = stretches.flatMap(({ contents }) => contents);
  for (const unfuse of unfusings) unfuse();
}

const hasRole = (content: Content, role: Role): boolean => typeof content !== "string" && content.role === role;

/** A wrapper around a block is a block, and one without words of its own is whatever it holds. */
function settleRoles(part: Part, unfusings: (() => void)[]): Part {
  for (const child of part.children) if (typeof child !== "string") settleRoles(child, unfusings);
  if (part.children.some((child) => typeof child !== "string" && child.clings)) unfusings.push(fuseFormulas(part));
  if (part.role !== "wrapper") return part;
  const holds = (role: Role): boolean => part.children.some((child) => hasRole(child, role));
  const hasText = holds("wrapper") || part.children.some((child) => typeof child === "string" && !isBlank(child));
  if (holds("block")) part.role = "block";
  else if (part.isKept && hasText) part.role = "word";
  else if (!hasText) part.role = holds("word") ? "word" : holds("figure") ? "figure" : "mark";
  return part;
}

class PassageFinder {
  readonly parents = new Map<Part, Stretch[]>();
  /** A text that recurs is translated once. */
  readonly byText = new Map<string, Stretch[]>();

  constructor(private readonly script: RegExp) {}

  /** Finds the passages among a part's children, and below them. */
  visit(part: Part): void {
    if (part.isKept) return this.visitEach(part.children);
    const stretches: Stretch[] = [];
    let run: Content[] = [];
    for (const child of joinStrings(part.children)) {
      if (!hasRole(child, "block")) run.push(child);
      else {
        stretches.push(...this.divide(run), this.keep([child]));
        run = [];
      }
    }
    stretches.push(...this.divide(run));
    if (stretches.some(({ passage }) => passage)) this.parents.set(part, stretches);
  }

  private visitEach(contents: readonly Content[]): void {
    for (const content of contents) if (typeof content !== "string") this.visit(content);
  }

  /** Finds the passages inside the words and figures of a passage. */
  private visitObjects(contents: readonly Content[]): void {
    for (const content of contents) {
      if (typeof content === "string") continue;
      if (content.role === "wrapper") this.visitObjects(content.children);
      else this.visit(content);
    }
  }

  private keep(contents: Content[]): Stretch {
    this.visitEach(contents);
    return { contents };
  }

  /** Parts the sentences of a run from the spaces, marks and figures around them. */
  private divide(run: Content[]): Stretch[] {
    const isMargin = (content: Content): boolean =>
      isBlank(content) || hasRole(content, "mark") || hasRole(content, "figure");
    const start = run.findIndex((content) => !isMargin(content));
    const end = run.findLastIndex((content) => !isMargin(content)) + 1;
    const contents = run.slice(start, end);
    if (start < 0 || !isOneText(contents)) return [this.keep(run)];

    const [before, after] = [run.slice(0, start), run.slice(end)];
    const [first, last] = [0, contents.length - 1];
    if (typeof contents[first] === "string") {
      before.push(contents[first].slice(0, -contents[first].trimStart().length));
      contents[first] = contents[first].trimStart();
    }
    const ending = contents[last];
    if (typeof ending === "string") after.unshift(ending.slice((contents[last] = ending.trimEnd()).length));

    const passage = flatten(contents);
    if (!this.script.test(passage.text)) return [this.keep(run)];
    const stretch = { contents, passage };
    if (!this.byText.get(passage.text)?.push(stretch)) this.byText.set(passage.text, [stretch]);
    this.visitObjects(contents);
    return [this.keep(before), stretch, this.keep(after)];
  }
}

/** Not so a lone wrapper, whose contents are the text, nor a row of links, each of which is a text of its own. */
function isOneText(contents: readonly Content[]): boolean {
  if (contents.some((content) => typeof content === "string" && ANY_LETTER.test(content))) return true;
  const wrappers = contents.filter((content) => hasRole(content, "wrapper")) as Part[];
  return contents.length > 1 && !wrappers.every(({ standsAlone }) => standsAlone);
}
