import type { Runtime } from "../engine/runtime.ts";
import type { Sequences } from "../engine/sequences.ts";
import { requireSection } from "../model/container.ts";
import { detokenize, sentenceSeparator, type Detokenized, type OutputWord } from "../text/detokenize.ts";
import { Vocabulary } from "../text/encoded.ts";
import type { Preparer } from "../text/preparer.ts";
import { SpacedTokenizer } from "../text/spaced.ts";
import { NUMBER_TOKEN, VERBATIM_TOKEN, type Word } from "../text/words.ts";
import type { Hypothesis } from "./decoder.ts";
import type { TranslatorModel } from "./model.ts";
import type { Piece } from "./source.ts";

/** The language model sees no more of a term than this. */
const MAX_TERM_WORDS = 8;

/** A target word. One that was copied or restored knows its position in the piece. */
export interface TargetWord extends OutputWord {
  copyOf?: number;
}

/** The second half of the pipeline: ids → words → case and spacing. */
export class TargetWriter {
  readonly separator: string;
  private readonly words: readonly TargetWord[];
  private readonly romanizes: boolean;

  private constructor(
    private readonly model: TranslatorModel,
    private readonly vocabulary: Vocabulary,
    private readonly source: Preparer,
    private readonly tokenized: boolean,
  ) {
    this.words = vocabulary.words().map((text) => ({ text }));
    this.separator = tokenized ? " " : sentenceSeparator(model.manifest.target.language);
    this.romanizes = model.manifest.unknown === "romanize";
  }

  static async load(
    runtime: Runtime,
    model: TranslatorModel,
    source: Preparer,
    tokenized = false,
  ): Promise<TargetWriter> {
    const vocabulary = await Vocabulary.read(runtime, requireSection(model, "target-vocabulary"));
    return new TargetWriter(model, vocabulary, source, tokenized || model.manifest.target.tokenized);
  }

  /** For each source word, the target word of the same spelling; for a term, the words of its translation. */
  copies(pieces: Piece[]): Sequences {
    const spellings: string[] = [];
    for (const { words } of pieces)
      for (const word of words) spellings.push(word.term ? this.spellTerm(word) : word.text);
    return this.vocabulary.encode(spellings);
  }

  spell(piece: Piece, hypothesis: Hypothesis): TargetWord[] {
    const words: TargetWord[] = [];
    for (const id of hypothesis.words) words.push(id < 0 ? this.copy(piece, ~id) : (this.words[id] ?? { text: "" }));
    if (!this.source.settings.tokenized && words.some(isPlaceholder))
      this.restorePlaceholders(piece, hypothesis, words);
    return words;
  }

  /** One sentence, with where each word stands in it. */
  join(words: readonly TargetWord[]): Detokenized {
    if (!this.tokenized) return detokenize(words, this.model.manifest.target.language);
    let end = -1;
    const ends = words.map(({ text }) => (end += text.length + 1));
    const starts = words.map(({ text }, index) => ends[index] - text.length);
    return { text: words.map(({ text }) => text).join(" "), starts, ends };
  }

  /** A model has no segmenter for its target, so a Japanese translation counts as one word. */
  private spellTerm({ literal = "" }: Word): string {
    const { language, tokenized } = this.model.manifest.target;
    if (tokenized || language === "ja") return literal.replaceAll("\n", " ");
    const [words] = new SpacedTokenizer(language, true).words([literal]);
    return words
      .slice(0, MAX_TERM_WORDS)
      .map(({ text }) => text)
      .join(" ");
  }

  private copy({ sentence, words }: Piece, position: number): TargetWord {
    const word = words[position];
    if (word.literal !== undefined) return { text: word.literal, verbatim: true, term: word.term, copyOf: position };
    if (this.model.manifest.prepare === "rules") return { text: word.text, copyOf: position };
    const text = this.romanizes ? this.source.romanize(sentence.text, word) : sentence.text.slice(word.start, word.end);
    return { text, copyOf: position };
  }

  /** A rule has at most one placeholder a side, so it stands for the one that no rule in its gaps has taken. */
  private restorePlaceholders(piece: Piece, hypothesis: Hypothesis, words: TargetWord[]): void {
    const taken = new Set(words.map(({ copyOf }) => copyOf));
    for (const { sourceStart, sourceEnd, targetStart, targetEnd } of hypothesis.steps.reverse()) {
      const target = words.findIndex((word, index) => index >= targetStart && index < targetEnd && isPlaceholder(word));
      if (target < 0) continue;
      const source = piece.words.findIndex(
        ({ text }, index) =>
          index >= sourceStart && index < sourceEnd && text === words[target].text && !taken.has(index),
      );
      taken.add(source);
      words[target] = this.copy(piece, source);
    }
  }
}

function isPlaceholder({ text, verbatim }: TargetWord): boolean {
  return !verbatim && (text === NUMBER_TOKEN || text === VERBATIM_TOKEN);
}
