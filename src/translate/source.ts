import { UsageError } from "../engine/errors.ts";
import type { JobOptions } from "../engine/options.ts";
import type { Runtime } from "../engine/runtime.ts";
import { permuteSequences, sequenceAt, toSequences, type Sequences } from "../engine/sequences.ts";
import { requireSection } from "../model/container.ts";
import { Preorderer } from "../reorder/preorderer.ts";
import { Vocabulary, WordId } from "../text/encoded.ts";
import { Preparer } from "../text/preparer.ts";
import type { TermIndex } from "../text/term-index.ts";
import type { Word } from "../text/words.ts";
import { ExternalStage, type ExternalTranslator } from "./external.ts";
import type { TranslatorModel } from "./model.ts";
import { cutIntoPieces } from "./pieces.ts";
import type { TreeInput, TreeSource } from "./trees.ts";

export interface SourceSentence {
  line: number;
  /** Where it starts in its line. The spans of its words count from there. */
  offset: number;
  text: string;
  /** Only where `text` is another translator's draft: all that is known of its words' origin is the line. */
  lineLength?: number;
}

/** What one search translates: a sentence, or part of a very long one. */
export interface Piece {
  sentence: SourceSentence;
  /** In the order that the decoder sees them. */
  words: Word[];
}

/** Lines made ready for the search. */
export interface SourceBatch {
  lines: readonly string[];
  pieces: Piece[];
  /** The ids of each piece's words. */
  ids: Sequences;
  trees?: Sequences;
}

export interface ReaderOptions extends JobOptions {
  /** Takes and gives words parted by spaces. Models that were trained that way always do. */
  tokenized?: boolean;
  /** The translator that a model was trained to post-edit, if that was not the rules. No model stores one. */
  prepareWith?: ExternalTranslator;
}

/** The stages that only some models have. Their code loads on demand. */
interface Stages {
  external?: ExternalStage;
  /** The analysis of a sentence, as text. */
  explain?(sentence: string): string;
  /** Replaces the preparer's words. `terms` are the glossary's in each sentence, and must be among them. */
  words?(sentences: readonly string[], terms?: Word[][]): Word[][];
  preorderer?: Preorderer;
  trees?: TreeSource;
}

/** The first half of the pipeline: lines → sentences → words → ids, which are then reordered or parsed. */
export class SourceReader {
  private constructor(
    readonly preparer: Preparer,
    private readonly vocabulary: Vocabulary,
    private readonly stages: Stages,
  ) {}

  static async load(runtime: Runtime, model: TranslatorModel, options: ReaderOptions): Promise<SourceReader> {
    const { source, target, prepare } = model.manifest;
    const language = prepare === "external" ? target.language : source.language;
    const [preparer, vocabulary] = await Promise.all([
      Preparer.load(runtime, { ...source, language, tokenized: options.tokenized || source.tokenized }, model.sections),
      Vocabulary.read(runtime, requireSection(model, "source-vocabulary")),
    ]);
    return new SourceReader(preparer, vocabulary, await loadStages(runtime, model, preparer, vocabulary.size, options));
  }

  async read(lines: readonly string[], signal?: AbortSignal, glossary?: TermIndex): Promise<SourceBatch> {
    const drafts = await this.stages.external?.draft(lines, glossary);
    const sentences = (drafts?.lines ?? lines).flatMap((text, line) => {
      const spans = this.preparer.split(text);
      return (glossary?.rejoin(text, spans) ?? spans).map(({ start, end }): SourceSentence => {
        return { line, offset: start, text: text.slice(start, end), lineLength: drafts && lines[line].length };
      });
    });
    const texts = sentences.map(({ text }) => text);
    const words = drafts?.withTerms(this.wordsOf(texts)) ?? this.wordsOf(texts, glossary);
    const pieces = words.flatMap((all, index) =>
      cutIntoPieces(all).map((piece): Piece => ({ sentence: sentences[index], words: piece })),
    );
    let batch: SourceBatch = { lines, pieces, ids: this.vocabulary.encode(pieces.map(spellPiece)) };

    const { preorderer, trees } = this.stages;
    if (trees) batch.trees = await trees.trees(treeInputs(pieces), signal);
    else if (preorderer) {
      const tags = preorderer.usesTags ? this.tagsOf(texts, glossary && words) : undefined;
      batch = reorder(batch, await preorderer.permutations(batch.ids, tags, { signal }));
    }
    if (glossary) hideTerms(batch);
    return batch;
  }

  /** How the rules analysed each sentence of a line, or nothing for a model without them. */
  explain(line: string): string {
    return this.preparer
      .split(line)
      .map(({ start, end }) => this.stages.explain?.(line.slice(start, end)) ?? "")
      .join("");
  }

  stop(): void {
    this.stages.preorderer?.stop();
    this.stages.trees?.stop();
  }

  private wordsOf(sentences: readonly string[], glossary?: TermIndex): Word[][] {
    if (!glossary) return this.stages.words?.(sentences) ?? this.preparer.words(sentences);
    const isKnown = (word: string): boolean => this.vocabulary.encode([word]).items[0] !== WordId.unknown;
    const words = this.preparer
      .words(sentences)
      .map((own, index) => glossary.apply(sentences[index], own, this.preparer.settings.language, isKnown));
    return (
      this.stages.words?.(
        sentences,
        words.map((own) => own.filter(({ term }) => term)),
      ) ?? words
    );
  }

  /** Where a glossary has joined or parted words, each takes the part of speech of the word that it ends in. */
  private tagsOf(sentences: readonly string[], words?: Word[][]): Int32Array {
    const tags = this.preparer.tags(sentences) ?? [];
    if (!words) return toSequences(tags).items;
    const given = this.preparer.words(sentences);
    const retagged = tags.map((own, index) => {
      let at = 0;
      return words[index].map(({ end }) => {
        while (given[index][at].end < end) at++;
        return own[at];
      });
    });
    return toSequences(retagged).items;
  }
}

function reorder({ lines, pieces, ids }: SourceBatch, orders: Sequences): SourceBatch {
  const reordered = pieces.map((piece, index) => ({
    ...piece,
    words: Array.from(sequenceAt(orders, index), (place) => piece.words[place]),
  }));
  return { lines, pieces: reordered, ids: permuteSequences(ids, orders) };
}

/** No rule can match an unknown word, so the search passes each term through, and still chooses its place. */
function hideTerms({ pieces, ids }: SourceBatch): void {
  let at = 0;
  for (const { words } of pieces) {
    for (const { term } of words) {
      if (term) ids.items[at] = WordId.unknown;
      at++;
    }
  }
}

async function loadStages(
  runtime: Runtime,
  model: TranslatorModel,
  preparer: Preparer,
  vocabularySize: number,
  { threads, prepareWith }: ReaderOptions,
): Promise<Stages> {
  const { system, prepare, treeLabels, grammarVersion } = model.manifest;
  if (prepareWith && prepare !== "external")
    throw new UsageError("This model was not trained to post-edit another translator; leave out --prepare-command.");
  if (prepare === "external") {
    if (prepareWith) return { external: new ExternalStage(runtime, model.manifest.source.language, prepareWith) };
    throw new UsageError(
      "This model post-edits another translator; give it again, with --prepare-command or prepareWith.",
    );
  }
  if (prepare === "rules") {
    const rules = await (await import("./grammar.ts")).loadGrammar(runtime, model.sections, preparer, grammarVersion);
    return {
      words: (sentences, terms) => rules.translate(sentences, terms),
      explain: (sentence) => rules.explain(sentence),
    };
  }
  if (prepare === "reorder")
    return { preorderer: await Preorderer.load(runtime, requireSection(model, "preorderer"), { threads }) };
  if (system !== "tree") return {};
  const { givenTrees, parsedTrees, wordsOfTree } = await import("./trees.ts");
  if (!treeLabels)
    return { trees: await parsedTrees(runtime, requireSection(model, "parser"), vocabularySize, { threads }) };
  return {
    words(lines, terms) {
      if (terms) throw new UsageError("A model that takes trees takes no glossary; put the terms in the trees.");
      return lines.map((line) => wordsOfTree(line, "The input"));
    },
    trees: givenTrees(treeLabels, vocabularySize),
  };
}

function treeInputs(pieces: Piece[]): TreeInput[] {
  let firstWord = 0;
  return pieces.map(({ sentence, words }, index) => {
    firstWord = pieces[index - 1]?.sentence === sentence ? firstWord + pieces[index - 1].words.length : 0;
    return { line: sentence.text, words: words.map(({ text }) => text), firstWord };
  });
}

function spellPiece({ words }: Piece): string {
  return words.map(({ text }) => text).join(" ");
}
