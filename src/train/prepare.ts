import { alignCorpus } from "../align/align.ts";
import type { Runtime } from "../engine/runtime.ts";
import {
  concatenateSequences,
  permuteSequences,
  sequenceAt,
  toSequences,
  type Sequences,
} from "../engine/sequences.ts";
import { linkSource, linkTarget, packLink } from "../formats/links.ts";
import type { Section } from "../model/container.ts";
import { BUNDLED_PARSER } from "../parse/parser.ts";
import { Preorderer, PREORDERER_SECTION } from "../reorder/preorderer.ts";
import { MIN_PREORDERER_BYTES, trainPreorderer } from "../reorder/train.ts";
import { WordId, type EncodedText } from "../text/encoded.ts";
import { PARSER_FILE_SECTION, section } from "../translate/model.ts";
import { givenTrees, labelsOfTrees, parsedTrees } from "../translate/trees.ts";
import type { TrainingCorpus } from "./corpus.ts";
import { stepOptions, type TrainOptions } from "./options.ts";
import type { AlignedText } from "./rules.ts";
import { takesTrees } from "./sides.ts";

const PREORDERER_SHARE = 0.08;
const SENTENCES_PER_BATCH = 4096;

/** The corpus as rules are extracted from it, with what the model needs to prepare new text in the same way. */
export interface PreparedText {
  text: AlignedText;
  sections: Record<string, Section>;
  treeLabels?: string[];
  /** Further pairs to take rules from, which are not sentences. */
  identities?: AlignedText;
}

export async function prepareText(
  runtime: Runtime,
  corpus: TrainingCorpus,
  options: TrainOptions,
): Promise<PreparedText> {
  const [source, target] = [corpus.source.text, corpus.target.text];
  const text = { source, target, links: corpus.links ?? (await align(runtime, corpus, source, options)) };
  if (options.prepare === "rules" || options.prepareWith) {
    return { text, sections: corpus.source.grammar?.sections ?? {}, identities: identityPairs(corpus) };
  }
  if (options.system === "tree") return addTrees(runtime, corpus, text, options);
  return options.prepare === "reorder" ? preorder(runtime, corpus, text, options) : { text, sections: {} };
}

function align(
  runtime: Runtime,
  corpus: TrainingCorpus,
  source: EncodedText,
  options: TrainOptions,
): Promise<Sequences> {
  return alignCorpus(runtime, source, corpus.target.text, {
    ...stepOptions(options, "aligning"),
    sourceWords: corpus.source.vocabulary.words(),
    targetWords: corpus.target.vocabulary.words(),
  });
}

/** Each word of the drafts as its own translation, so that an editor in doubt can always leave a word as it is. */
function identityPairs({ source, target }: TrainingCorpus): AlignedText {
  const words = source.vocabulary.words().slice(WordId.first);
  return {
    source: source.vocabulary.encode(words),
    target: target.vocabulary.encode(words),
    links: toSequences(words.map(() => [packLink(0, 0)])),
  };
}

async function preorder(
  runtime: Runtime,
  corpus: TrainingCorpus,
  text: AlignedText,
  options: TrainOptions,
): Promise<PreparedText> {
  const { threads, signal, seed, maxSize } = options;
  const tagLists = corpus.source.preparer.tags(corpus.source.raw);
  const tags = tagLists && toSequences(tagLists).items;
  const maxBytes = maxSize && Math.max(Math.floor(Math.min(PREORDERER_SHARE * maxSize, 2 ** 30)), MIN_PREORDERER_BYTES);
  const bytes = await trainPreorderer(runtime, text.source, text.links, {
    ...stepOptions(options, "learning the word order"),
    tags,
    seed,
    maxPairs: options.reorderPairs,
    maxBytes,
  });
  const preorderer = await Preorderer.load(runtime, bytes, { threads });
  const orders = await preorderer.permutations(text.source, tags, { signal }).finally(() => preorderer.stop());
  const source = { ...text.source, ...permuteSequences(text.source, orders) };
  // Text in the same order aligns better, but the user's own links stand.
  const links = corpus.links ? permuteLinks(corpus.links, orders) : await align(runtime, corpus, source, options);
  return { text: { ...text, source, links }, sections: { preorderer: section(PREORDERER_SECTION, bytes) } };
}

function permuteLinks(links: Sequences, orders: Sequences): Sequences {
  const permuted = { ...links, items: links.items.slice() };
  for (let pair = 0; pair < links.starts.length - 1; pair++) {
    const order = sequenceAt(orders, pair);
    const own = sequenceAt(permuted, pair);
    own.set(own.map((link) => packLink(order.indexOf(linkSource(link)), linkTarget(link))).sort());
  }
  return permuted;
}

async function addTrees(
  runtime: Runtime,
  corpus: TrainingCorpus,
  text: AlignedText,
  options: TrainOptions,
): Promise<PreparedText> {
  const { raw, vocabulary } = corpus.source;
  const { threads, signal, onProgress } = stepOptions(options, "parsing");
  const treeLabels = takesTrees(options) ? labelsOfTrees(raw) : undefined;
  const parser = treeLabels ? undefined : await runtime.readAsset(BUNDLED_PARSER);
  const source = parser
    ? await parsedTrees(runtime, parser, vocabulary.size, { threads })
    : givenTrees(treeLabels ?? [], vocabulary.size);
  const spellings = vocabulary.words();
  const batches: Sequences[] = [];
  try {
    for (let first = 0; first < raw.length; first += SENTENCES_PER_BATCH) {
      const wordsOf = (index: number): string[] =>
        Array.from(sequenceAt(text.source, first + index), (id) => spellings[id]);
      const inputs = raw
        .slice(first, first + SENTENCES_PER_BATCH)
        .map((line, index) => ({ line, words: wordsOf(index), firstWord: 0 }));
      batches.push(await source.trees(inputs, signal));
      onProgress((first + inputs.length) / raw.length);
    }
  } finally {
    source.stop();
  }
  const sections: Record<string, Section> = parser ? { parser: section(PARSER_FILE_SECTION, parser) } : {};
  return { text: { ...text, trees: concatenateSequences(batches) }, sections, treeLabels };
}
