import { InputError } from "../engine/errors.ts";
import type { Runtime } from "../engine/runtime.ts";
import { Preparer } from "../text/preparer.ts";
import type { TermIndex } from "../text/term-index.ts";
import type { Word } from "../text/words.ts";

/** Another translator, which a model post-edits. It gives a line for each line. */
export type ExternalTranslator = (lines: readonly string[]) => Promise<readonly string[]>;

export async function runExternal(translator: ExternalTranslator, lines: readonly string[]): Promise<string[]> {
  const drafts = await translator(lines.map((line) => line.replaceAll("\n", " ")));
  if (drafts.length === lines.length) return [...drafts];
  throw new InputError(
    `The translator in front gave ${drafts.length} lines for ${lines.length}; it must give one for each.`,
  );
}

export interface Drafts {
  lines: string[];
  /** The drafts' words, with each of the glossary's terms in the place of its stand-in. */
  withTerms(sentences: Word[][]): Word[][];
}

const STAND_IN = /\{TERM\d+\}/g;

/** Runs the translator in front, which gets a placeholder for each of a glossary's terms. */
export class ExternalStage {
  private preparer?: Promise<{ preparer: Preparer }>;

  constructor(
    private readonly runtime: Runtime,
    private readonly language: string,
    private readonly translator: ExternalTranslator,
  ) {}

  async draft(lines: readonly string[], glossary?: TermIndex): Promise<Drafts> {
    if (!glossary) return { lines: await runExternal(this.translator, lines), withTerms: (words) => words };
    // The model reads only drafts, so it has no means to find the words of the source.
    const { preparer } = await (this.preparer ??= Preparer.learn(this.runtime, { language: this.language }, []));
    const terms = new Map<string, Word>();
    const shielded = preparer.words(lines).map((words, index) => {
      let [line, done] = ["", 0];
      for (const word of glossary.apply(lines[index], words, this.language, () => true).filter(({ term }) => term)) {
        const standIn = `{TERM${terms.size}}`;
        terms.set(standIn, word);
        [line, done] = [line + lines[index].slice(done, word.start) + standIn, word.end];
      }
      return line + lines[index].slice(done);
    });
    const drafts = await runExternal(this.translator, shielded);
    const withTerm = (word: Word): Word => {
      const { literal, term } = terms.get(word.literal ?? "") ?? word;
      return { ...word, literal, term };
    };
    return {
      lines: drafts.map((draft, index) => withEachStandInOnce(draft, shielded[index])),
      withTerms: (sentences) => sentences.map((words) => words.map(withTerm)),
    };
  }
}

function withEachStandInOnce(draft: string, line: string): string {
  const missing = new Set(line.match(STAND_IN));
  return [draft.replace(STAND_IN, (standIn) => (missing.delete(standIn) ? ` ${standIn} ` : "")), ...missing].join(" ");
}
