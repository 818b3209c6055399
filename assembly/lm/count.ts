import { Interner } from "../collections/interner";
import { Sequences } from "../collections/sequences";
import { countsToOffsets, radixSort, sort } from "../collections/sort";
import { Hash } from "../collections/hash";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { SENTENCE_END, SENTENCE_START, UNKNOWN_WORD } from "../text/vocabulary";
import { Ngrams } from "./ngrams";

const RADIX_SORT_FROM = 256;
/** From this order an n-gram of a single sentence would quote it. */
const QUOTING_ORDER = 4;

/**
 * Counts n-grams one order at a time, by refining a sort of the corpus's positions. The n-gram at a position is
 * the pair of the (n − 1)-grams there and at the next position, so no n-gram is ever hashed or compared.
 */
@unmanaged
@final
export class NgramCounts {
  orders: List<Ngrams>;
  /** By order, how often each n-gram occurs, and whether the model is to go without it. */
  counts: List<Span<i32>>;
  dropped: List<Span<bool>>;
  private arena: Arena;
  /** Holds the rest, until counting ends. */
  private scratch: Arena;
  /** In the low half the positions, in order of the longest n-grams counted; in the high half a sort key. */
  private occurrences: List<u64>;
  /** By position, the longest n-gram counted that starts there. */
  private ngramAt: Span<i32>;
  /** By position, a number that only copies of its sentence share. Empty unless quotations are to be dropped. */
  private sentenceAt: List<i32>;

  /** Counts the unigrams. An n-gram that occurs no more than `threshold` times is dropped. */
  static create(arena: Arena, text: Sequences<i32>, vocabularySize: i32, threshold: i32): NgramCounts {
    const counts = arena.make<NgramCounts>();
    counts.arena = arena;
    counts.scratch = Arena.create();
    counts.orders = Ngrams.startModel(arena);
    counts.counts = List.create<Span<i32>>(arena, 1);
    counts.dropped = List.create<Span<bool>>(arena, 1);
    counts.sentenceAt = List.create<i32>(counts.scratch);
    counts.countWords(text, vocabularySize, threshold);
    return counts;
  }

  /** Drops from now on the long n-grams that only one distinct sentence of `text` contains. */
  dropQuotations(text: Sequences<i32>): void {
    const sentences = Interner.create<i32>(this.scratch);
    for (let i = 0; i < text.count; i++) {
      const length = text.lengthOf(i);
      this.sentenceAt.extend(length + 2).fill(sentences.intern(text.at(i), length), length + 2);
    }
  }

  countNextOrder(threshold: i32): void {
    const order = this.orders.length;
    const lower = this.orders[order - 1];
    const lowerCounts = this.counts[order - 1];
    const ngrams = this.addOrder(this.sortBySuffix(lower, lowerCounts));
    const occurrences = this.occurrences.items;
    const mayQuote = order >= QUOTING_ORDER && this.sentenceAt.length > 0;
    let ngram = 0;
    let first = 0;
    for (let context = 0; context < lower.size; context++) {
      if (lower.words[context] == SENTENCE_END) continue;
      for (const last = first + lowerCounts[context]; first < last; ngram++) {
        const suffix = <i32>(occurrences[first] >> 32);
        let end = first + 1;
        while (end < last && <i32>(occurrences[end] >> 32) == suffix) end++;
        ngrams.contexts[ngram] = context;
        ngrams.suffixes[ngram] = suffix;
        this.counts[order][ngram] = end - first;
        this.dropped[order][ngram] = end - first <= threshold || (mayQuote && this.inOneSentence(first, end));
        for (; first < end; first++) this.ngramAt[<i32>occurrences[first]] = ngram;
      }
    }
    for (let i = 0; i < ngrams.size; i++) ngrams.words[i] = lower.words[ngrams.suffixes[i]];
  }

  finish(): void {
    this.scratch.destroy();
  }

  /** Makes room for packing. */
  discardCounts(): void {
    for (let order = 1; order < this.orders.length; order++) {
      this.arena.discard(this.counts[order].addressOf(0), this.orders[order].size, sizeof<i32>());
    }
  }

  private countWords(text: Sequences<i32>, vocabularySize: i32, threshold: i32): void {
    const corpus = this.markSentences(text);
    const frequencies = this.scratch.span<i32>(vocabularySize);
    for (let i = 0; i < corpus.length; i++) frequencies[corpus[i]] += 1;

    // The reserved words come first, so their unigrams have their ids.
    const words = List.create<i32>(this.scratch);
    for (let word = UNKNOWN_WORD; word < vocabularySize; word++) {
      if (word <= SENTENCE_END || frequencies[word]) words.push(word);
    }
    const unigrams = this.addOrder(words.length);
    const unigramOf = this.scratch.unclearedSpan<i32>(vocabularySize);
    for (let i = 0; i < words.length; i++) {
      const word = words[i];
      unigramOf[word] = i;
      unigrams.words[i] = word;
      this.counts[1][i] = frequencies[word];
      this.dropped[1][i] = word > SENTENCE_END && frequencies[word] <= threshold;
    }

    const nextPlaces = frequencies;
    this.occurrences = List.create<u64>(this.scratch, countsToOffsets(nextPlaces, vocabularySize));
    this.ngramAt = corpus.items;
    for (let position = 0; position < corpus.length; position++) {
      const word = corpus[position];
      this.occurrences[nextPlaces[word]] = position;
      nextPlaces[word] += 1;
      this.ngramAt[position] = unigramOf[word];
    }
  }

  private markSentences(text: Sequences<i32>): List<i32> {
    const corpus = List.create<i32>(this.scratch, text.items.length + 2 * text.count);
    corpus.clear();
    for (let i = 0; i < text.count; i++) {
      corpus.push(SENTENCE_START);
      corpus.append(text.at(i), text.lengthOf(i));
      corpus.push(SENTENCE_END);
    }
    return corpus;
  }

  /** Sorts each context's occurrences by what follows, and returns the number of distinct n-grams. */
  private sortBySuffix(contexts: Ngrams, counts: Span<i32>): i32 {
    const occurrences = this.occurrences.items;
    let read = 0;
    let kept = 0;
    for (let context = 0; context < contexts.size; context++) {
      const end = read + counts[context];
      if (contexts.words[context] == SENTENCE_END) read = end;
      for (; read < end; read++) occurrences[kept++] = occurrences[read];
    }
    // A loop of its own lets the processor wait for many of these scattered reads at once.
    for (let i = 0; i < kept; i++) {
      const position = <i32>occurrences[i];
      occurrences[i] = Hash.pair(this.ngramAt[position + 1], position);
    }

    const scratch = Arena.create();
    let distinct = 0;
    let run = occurrences;
    for (let context = 0; context < contexts.size; context++) {
      const count = counts[context];
      if (contexts.words[context] == SENTENCE_END || count == 0) continue;
      if (count >= RADIX_SORT_FROM) {
        radixSort(run, count, sizeof<u32>(), scratch);
        scratch.reset();
      } else if (count > 1) {
        sort<u64>(run, count);
      }
      distinct++;
      for (let i = 1; i < count; i++) distinct += i32(run[i] >> 32 != run[i - 1] >> 32);
      run = run.from(count);
    }
    scratch.destroy();
    return distinct;
  }

  private inOneSentence(first: i32, end: i32): bool {
    const sentence = this.sentenceAt[<i32>this.occurrences[first]];
    for (let i = first + 1; i < end; i++) if (this.sentenceAt[<i32>this.occurrences[i]] != sentence) return false;
    return true;
  }

  private addOrder(size: i32): Ngrams {
    const ngrams = Ngrams.create(this.arena, size);
    this.orders.push(ngrams);
    this.counts.push(this.arena.unclearedSpan<i32>(size));
    this.dropped.push(this.arena.unclearedSpan<bool>(size));
    return ngrams;
  }
}
