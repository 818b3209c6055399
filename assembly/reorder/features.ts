import { Random } from "../collections/random";
import { SortKey, sort } from "../collections/sort";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { FIRST_WORD } from "../text/vocabulary";
import { Examples } from "./examples";
import { Lexicon, MAX_ROWS, Row } from "./lexicon";
import { BLOCK, Matrix, STORED_BLOCK_BYTES } from "./matrix";
import { RowAdaGrad } from "./optimizers";
import { Vectors } from "./vectors";
import { MAX_TOKENS } from "./weights";

/** A token's vector is the sum of a row for each of these. */
enum Feature {
  Class,
  Word,
  Tag,
  Count,
}
const NO_ROW = -1;

const INITIAL_BOUND: f32 = 0.3;
/** A word that is seen less often is known by its class alone. */
const MIN_COUNT = 2;
/** Word dropout (Kiperwasser and Goldberg 2016): a word seen n times is hidden with the chance α / (α + n). */
const HIDE_WORD_ALPHA: f32 = 1.5;
const HIDE_CLASS_ALPHA: f32 = 0.1;
/** Even the commonest words are hidden this often. */
const HIDE_WORD_CHANCE: f32 = 0.07;

/** Learns the embeddings of words, classes and tags, and makes a Lexicon of them. */
@unmanaged
@final
export class Features {
  private examples: Examples;
  private embeddings: Matrix;
  private optimizer: RowAdaGrad;
  private random: Random;
  private tagCount: i32;
  /** These two are by word id. Words past the end of `ownRows` are unknown. */
  private counts: Span<i32>;
  private ownRows: List<i32>;
  /** The rows that made the last sentence's vectors. */
  private used: Span<i32>;

  /** The commonest words of the sample get rows of their own, as far as the lexicon stays within `maxBytes`. */
  static create(
    arena: Arena,
    random: Random,
    examples: Examples,
    sample: List<i32>,
    width: i32,
    maxBytes: i32,
  ): Features {
    const features = arena.make<Features>();
    features.examples = examples;
    features.random = random;
    features.tagCount = countIds(examples.tags);
    features.counts = countWords(arena, examples, sample);
    features.used = arena.span<i32>(MAX_TOKENS * Feature.Count);

    const rowBytes = (width / BLOCK) * STORED_BLOCK_BYTES;
    const wordBytes = <i32>sizeof<u16>();
    const firstWordRow = Row.FirstTag + features.tagCount + countIds(examples.classes);
    const spareBytes = maxBytes - firstWordRow * rowBytes;
    // Ids are given in order of appearance, so a vocabulary that must be cut short loses mostly rare words.
    const knownWords = min(examples.classes.length, spareBytes / 2 / wordBytes);
    const maxRows = min(MAX_ROWS, firstWordRow + (spareBytes - knownWords * wordBytes) / rowBytes);
    features.embeddings = Matrix.create(arena, features.assignOwnRows(arena, knownWords, firstWordRow, maxRows), width);
    features.embeddings.randomize(random, firstWordRow, INITIAL_BOUND);
    features.optimizer = RowAdaGrad.create(arena, features.embeddings);
    return features;
  }

  /** Like Lexicon.embed, but now and then it hides a word, so that the network learns to do without. */
  embed(sentence: i32, vectors: Span<f32>): void {
    const length = this.examples.lengthOf(sentence);
    const words = this.examples.text.at(sentence);
    const used = this.used;
    used.fill(NO_ROW, (length + 2) * Feature.Count);
    used[0] = Row.Start;
    used[(length + 1) * Feature.Count] = Row.End;
    for (let i = 0; i < length; i++) {
      const word = words[i];
      const rows = used.from((i + 1) * Feature.Count);
      const draw = <f32>this.random.uniform();
      const count = <f32>this.counts[word];
      const showsClass = word < this.ownRows.length && draw > HIDE_CLASS_ALPHA / (HIDE_CLASS_ALPHA + count);
      const showsWord = showsClass && draw > HIDE_WORD_CHANCE + HIDE_WORD_ALPHA / (HIDE_WORD_ALPHA + count);
      rows[Feature.Class] = showsClass ? this.classRow(word) : Row.Unknown;
      if (showsWord) rows[Feature.Word] = this.ownRows[word];
      if (this.tagCount) rows[Feature.Tag] = Row.FirstTag + this.examples.tagsOf(sentence)[i];
    }

    const width = this.embeddings.columns;
    vectors.clear((length + 2) * width);
    for (let i = 0; i < (length + 2) * Feature.Count; i++) {
      if (used[i] != NO_ROW)
        Vectors.add(vectors.from((i / Feature.Count) * width), this.embeddings.row(used[i]), width);
    }
  }

  /** Learns from the errors of the vectors that `embed` last wrote. */
  learn(errors: Span<f32>, tokens: i32, rate: f32): void {
    for (let i = 0; i < tokens * Feature.Count; i++) {
      const row = this.used[i];
      if (row != NO_ROW) this.optimizer.step(row, errors.from((i / Feature.Count) * this.embeddings.columns), rate);
    }
  }

  /** Ends the learning: each word's own row takes in that of its class. */
  finish(arena: Arena): Lexicon {
    const embeddings = this.embeddings;
    const lexicon = arena.make<Lexicon>();
    lexicon.tagCount = this.tagCount;
    lexicon.embeddings = embeddings;
    lexicon.rowOfWord = List.create<u16>(arena, this.ownRows.length);
    for (let word = FIRST_WORD; word < this.ownRows.length; word++) {
      const classRow = this.classRow(word);
      const ownRow = this.ownRows[word];
      if (ownRow != NO_ROW) Vectors.add(embeddings.row(ownRow), embeddings.row(classRow), embeddings.columns);
      lexicon.rowOfWord[word] = <u16>(ownRow == NO_ROW ? classRow : ownRow);
    }
    return lexicon;
  }

  @inline private classRow(word: i32): i32 {
    return Row.FirstTag + this.tagCount + this.examples.classes[word];
  }

  /** Returns the number of rows in all. */
  private assignOwnRows(arena: Arena, words: i32, firstRow: i32, maxRows: i32): i32 {
    const byCount = List.create<u64>(arena);
    for (let word = FIRST_WORD; word < words; word++) {
      if (this.counts[word] >= MIN_COUNT) byCount.push(SortKey.descending(<f32>this.counts[word], word));
    }
    sort<u64>(byCount.items, byCount.length);
    this.ownRows = List.create<i32>(arena, words);
    this.ownRows.items.fill(NO_ROW, words);
    const rows = min(firstRow + byCount.length, maxRows);
    for (let row = firstRow; row < rows; row++) this.ownRows[SortKey.indexOf(byCount[row - firstRow])] = row;
    return rows;
  }
}

/** One more than the highest id. */
function countIds(ids: List<i32>): i32 {
  let count = 0;
  for (let i = 0; i < ids.length; i++) count = max(count, ids[i] + 1);
  return count;
}

function countWords(arena: Arena, examples: Examples, sample: List<i32>): Span<i32> {
  const counts = arena.span<i32>(examples.classes.length);
  for (let i = 0; i < sample.length; i++) {
    const words = examples.text.at(sample[i]);
    for (let k = 0; k < examples.lengthOf(sample[i]); k++) counts[words[k]]++;
  }
  return counts;
}
