// Rule-based Japanese → English: analysis, transfer and generation. docs/rules.md describes the grammar.
import type { Runtime } from "../engine/runtime.ts";
import { readContainer, requireSection, type Section, type SectionKind } from "../model/container.ts";
import { detokenize } from "../text/detokenize.ts";
import { romanize } from "../text/romanize.ts";
import type { Segmenter } from "../text/segmenter.ts";
import type { Word } from "../text/words.ts";
import { analyse } from "./analysis/analyse.ts";
import { cutLongInput, foldBrackets } from "./analysis/passages.ts";
import { isPredicate, type Phrase } from "./analysis/phrases.ts";
import { readTokens, type Token } from "./analysis/tokens.ts";
import { Explanation } from "./explanation.ts";
import { generate } from "./generation/generate.ts";
import { keepProtected, placeFunctionWords } from "./generation/safeguard.ts";
import { group } from "./generation/structure.ts";
import { LEXICON_ROLE, LEXICON_SECTION, Lexicon } from "./lexicon.ts";
import { isFormal, type Context } from "./transfer/context.ts";
import { transferTokens } from "./transfer/sentences.ts";

/** Rises whenever the same text and lexicon would give other words. */
export const GRAMMAR_VERSION = 1;
export const RULES_SECTION_KINDS: readonly SectionKind[] = [LEXICON_SECTION];
const BUNDLED_MODEL = "models/ja-en-rules.kkh";
/** Small batches keep their tokens young for the garbage collector. */
const BATCH_SENTENCES = 64;

/** An adjective before its noun is no clause unless it has arguments. */
function countClauses(phrase: Phrase): number {
  const isAttribute =
    phrase.adnominal && phrase.kind === "adjective" && phrase.dependents.every(({ kind }) => kind !== "noun");
  return phrase.dependents.reduce(
    (sum, other) => sum + countClauses(other),
    Number(isPredicate(phrase) && !isAttribute),
  );
}

export class RuleTranslator {
  private constructor(
    private readonly lexicon: Lexicon,
    private readonly segmenter: Segmenter,
  ) {}

  /** The sections of the lexicon that ships with the package, by role. */
  static async bundledSections(runtime: Runtime): Promise<Record<string, Section>> {
    const content = { type: "rules", kinds: RULES_SECTION_KINDS };
    return readContainer(await runtime.readAsset(BUNDLED_MODEL), { name: BUNDLED_MODEL, content }).sections;
  }

  static async load(
    _runtime: Runtime,
    sections: Record<string, Section>,
    segmenter: Segmenter,
  ): Promise<RuleTranslator> {
    return new RuleTranslator(
      new Lexicon(requireSection({ manifest: { type: "rules" }, sections }, LEXICON_ROLE)),
      segmenter,
    );
  }

  /** Each of a sentence's `terms` is a span of it that is read as one noun and comes out as that very object. */
  translate(sentences: readonly string[], terms: readonly (readonly Word[])[] = []): Word[][] {
    const translations: Word[][] = [];
    for (let from = 0; from < sentences.length; from += BATCH_SENTENCES) {
      const [batch, batchTerms] = [
        sentences.slice(from, from + BATCH_SENTENCES),
        terms.slice(from, from + BATCH_SENTENCES),
      ];
      readTokens(this.segmenter, batch, batchTerms).forEach((tokens, index) => {
        translations.push(this.translateTokens(batch[index], tokens, batchTerms[index]));
      });
    }
    return translations;
  }

  /** The analysis of a sentence and the rules that fire on it, as indented text. */
  explain(sentence: string): string {
    const explanation = new Explanation(sentence);
    const words = this.translateTokens(sentence, readTokens(this.segmenter, [sentence])[0], [], explanation);
    const output = words.map(({ text, literal }) => ({ text: literal ?? text, verbatim: literal !== undefined }));
    return explanation.write(detokenize(output, "en").text);
  }

  /** How many clauses a sentence has outside brackets: 1 if it is simple, and 0 if it has no predicate. */
  clauseCount(sentence: string): number {
    const pieces = cutLongInput(readTokens(this.segmenter, [sentence])[0]);
    const passages = pieces.flatMap((piece) => analyse(foldBrackets(piece), this.lexicon));
    return passages.reduce((sum, { root }) => sum + (root ? countClauses(root) : 0), 0);
  }

  private translateTokens(
    sentence: string,
    tokens: Token[],
    terms: readonly Word[] = [],
    explanation?: Explanation,
  ): Word[] {
    const { lexicon, segmenter } = this;
    const pieces = cutLongInput(tokens).map(foldBrackets);
    const context: Context = {
      lexicon,
      formal: isFormal(pieces[0]),
      romanize: ({ start, end }) => romanize(segmenter, sentence, start, end),
      note: explanation?.note.bind(explanation),
      show: explanation?.show.bind(explanation),
    };
    const forced = new Set(terms);
    const protectedWords = new Set<Word>();
    for (const { word } of tokens)
      if (word && (word.literal !== undefined || forced.has(word))) protectedWords.add(word);
    const english = group(pieces.map((piece) => transferTokens(context, piece)));
    const words = generate(lexicon, english, context.formal, protectedWords);
    return placeFunctionWords(keepProtected(words, protectedWords), sentence.length);
  }
}
