import { Arena } from "../memory/arena";
import { List, RecordList } from "../memory/list";
import { Span } from "../memory/span";
import { CharacterKind, Dictionary, MAX_ENTRIES, ROOT } from "./dictionary";

export const SPACE: u16 = 0x20;
/** A morpheme is its start, end, entry and word class. */
export const MORPHEME_FIELDS = 4;
/** The context of both ends of a sentence. */
const BOUNDARY = 0;
/** MeCab guesses no longer word. It also keeps the time linear. */
const MAX_GUESS = 25;
const MAX_WORD = 64;
/** Ends a list of siblings. */
const NONE = -1;
const LANES = 4;

/** Up to four entries that are spelled by the same part of the sentence, and are scored together. */
@unmanaged
class Bundle {
  /** Of the best path that ends with each entry. They may wrap around, since only differences count. */
  costs: v128;
  contexts: v128;
  start: i32;
  end: i32;
  firstEntry: i32;
  count: i32;
  /** The bundle added before this one that ends at the same place. */
  sibling: i32;

  @inline cost(lane: i32): i32 {
    return changetype<Span<i32>>(this)[lane];
  }

  @inline context(lane: i32): i32 {
    return changetype<Span<i32>>(this)[LANES + lane];
  }
}

/**
 * Finds the cheapest path through all the words that a sentence could be made of (Kudo, Yamamoto and Matsumoto 2004).
 * Unknown words are guessed, and ties are broken, as in MeCab. The forward pass keeps only costs; which word comes
 * before which is worked out again on the way back, for the few words on the best path.
 */
@unmanaged
@final
export class Lattice {
  private dictionary: Dictionary;
  /** The first stands for the start of the sentence. */
  private bundles: RecordList<Bundle>;
  /** For each position, the latest bundle that ends there. */
  private endings: List<i32>;
  /** The words that the next one may follow: the costs of their paths, less `baseCost`, and their contexts. */
  private rivalCosts: Span<i32>;
  private rivalContexts: Span<i32>;
  private rivalCount: i32;
  private baseCost: i32;

  static create(arena: Arena, dictionary: Dictionary): Lattice {
    const lattice = arena.make<Lattice>();
    lattice.dictionary = dictionary;
    lattice.bundles = RecordList.create<Bundle>(arena);
    lattice.endings = List.create<i32>(arena);
    // From each earlier position come at most a trie node's entries and two sets of guesses.
    const mostRivals = MAX_WORD * 3 * MAX_ENTRIES + LANES;
    lattice.rivalCosts = arena.unclearedSpan<i32>(mostRivals);
    lattice.rivalContexts = arena.unclearedSpan<i32>(mostRivals);
    return lattice;
  }

  /** Appends the sentence's morphemes. */
  segment(text: Span<u16>, length: i32, morphemes: List<i32>): void {
    this.begin(length);
    let position = 0;
    for (; position < length; position++) {
      if (this.endings[position] == NONE) continue;
      let start = position;
      while (start < length && this.isSpace(text[start])) start++;
      if (start == length) break;
      this.gatherRivals(position);
      position = start;
      const bundleCount = this.bundles.length;
      this.addKnownWords(text, start, min(length, start + MAX_WORD));
      const kind = this.dictionary.kindOf(text[start]);
      if (kind.alwaysGuesses || this.bundles.length == bundleCount) {
        this.addGuesses(text, start, length, kind, bundleCount);
      }
    }
    this.writePath(position, morphemes);
  }

  private begin(length: i32): void {
    this.endings.clear();
    this.endings.extend(length + 1).fill(NONE, length + 1);
    this.bundles.clear();
    const bundle = this.bundles.add();
    bundle.costs = i32x4.splat(0);
    bundle.contexts = i32x4.splat(BOUNDARY);
    bundle.count = 1;
    bundle.sibling = NONE;
    this.endings[0] = 0;
  }

  @inline private isSpace(unit: u16): bool {
    return unit <= SPACE && (this.dictionary.kindOf(unit).categories & this.dictionary.kindOf(SPACE).categories) != 0;
  }

  @inline private gatherRivals(position: i32): void {
    const bundles = this.bundles;
    const baseCost = bundles[this.endings[position]].cost(0);
    let count = 0;
    for (let index = this.endings[position]; index != NONE;) {
      const bundle = bundles[index];
      this.rivalCosts.storeVector(count, i32x4.sub(bundle.costs, i32x4.splat(baseCost)));
      this.rivalContexts.storeVector(count, bundle.contexts);
      count += bundle.count;
      index = bundle.sibling;
    }
    this.rivalCount = count;
    this.baseCost = baseCost;
  }

  @inline private addKnownWords(text: Span<u16>, start: i32, limit: i32): void {
    for (let node = ROOT, end = start + 1; ; end++) {
      const step = this.dictionary.step(node, text[end - 1]);
      if (step.entryCount) this.addWords(start, end, step.firstEntry, step.entryCount);
      if (end == limit || !step.mayContinue(text[end])) break;
      node = step.to;
    }
  }

  private addGuesses(text: Span<u16>, start: i32, length: i32, kind: CharacterKind, bundlesBefore: i32): void {
    const dictionary = this.dictionary;
    const limit = min(length, start + MAX_GUESS + 1);
    let runEnd = start;
    if (kind.groups) {
      let categories = kind.categories;
      while (runEnd < limit && categories & dictionary.kindOf(text[runEnd]).categories) {
        categories = dictionary.kindOf(text[runEnd++]).categories;
      }
      if (runEnd > start && runEnd - start <= MAX_GUESS) this.addWords(start, runEnd, kind.firstEntry, kind.entryCount);
    }
    for (let end = start + 1; end - start <= kind.guessLength && end != runEnd; end++) {
      this.addWords(start, end, kind.firstEntry, kind.entryCount);
      if (end == limit || !(kind.categories & dictionary.kindOf(text[end]).categories)) break;
    }
    if (this.bundles.length > bundlesBefore) return;
    const isSurrogatePair = start + 1 < length && (text[start + 1] & 0xfc00) == 0xdc00;
    this.addWords(start, start + (isSurrogatePair ? 2 : 1), kind.firstEntry, kind.entryCount);
  }

  /** The bundle added last wins a tie, so that is the one with the first entries. */
  @inline private addWords(start: i32, end: i32, firstEntry: i32, count: i32): void {
    for (let offset = (count - 1) & -LANES; offset >= 0; offset -= LANES) {
      const bundle = this.bundles.add();
      bundle.start = start;
      bundle.end = end;
      bundle.firstEntry = firstEntry + offset;
      bundle.count = min(count - offset, LANES);
      bundle.sibling = this.endings[end];
      this.endings[end] = this.bundles.length - 1;
      this.score(bundle);
    }
  }

  /** Viterbi's step, for four words at once. Spare lanes repeat the last word. */
  @inline private score(bundle: Bundle): void {
    const dictionary = this.dictionary;
    const entry = bundle.firstEntry;
    const last = bundle.count - 1;
    const a = dictionary.contextOf(entry);
    const b = dictionary.contextOf(entry + i32(last > 0));
    const c = dictionary.contextOf(entry + last - i32(last > 2));
    const d = dictionary.contextOf(entry + last);
    bundle.contexts = i32x4(a, b, c, d);
    const toA = dictionary.costsOfReaching(a);
    const toB = dictionary.costsOfReaching(b);
    const toC = dictionary.costsOfReaching(c);
    const toD = dictionary.costsOfReaching(d);
    const rivalCosts = this.rivalCosts;
    const rivalContexts = this.rivalContexts;
    let best = i32x4.splat(i32.MAX_VALUE);
    let rival = this.rivalCount;
    do {
      const context = rivalContexts[--rival];
      let steps = v128.load32_zero(toA.addressOf(context));
      steps = v128.load16_lane(toB.addressOf(context), steps, 1);
      steps = v128.load16_lane(toC.addressOf(context), steps, 2);
      steps = v128.load16_lane(toD.addressOf(context), steps, 3);
      const paths = i32x4.add(i32x4.extend_low_i16x8_s(steps), v128.load32_splat(rivalCosts.addressOf(rival)));
      best = i32x4.min_s(best, paths);
    } while (rival);
    bundle.costs = i32x4.add(i32x4.add(best, i32x4.splat(this.baseCost)), dictionary.fourCosts(entry));
  }

  private writePath(end: i32, morphemes: List<i32>): void {
    const first = morphemes.length;
    let context = BOUNDARY;
    for (let position = end; ;) {
      while (this.endings[position] == NONE) position--;
      if (position == 0) break;
      const word = this.bestBefore(position, context);
      const bundle = this.bundles[word >>> 2];
      const entry = bundle.firstEntry + (word & (LANES - 1));
      morphemes
        .extend(MORPHEME_FIELDS)
        .storeVector(0, i32x4(bundle.start, bundle.end, entry, this.dictionary.classOf(entry)));
      context = bundle.context(word & (LANES - 1));
      position = bundle.start;
    }
    const path = morphemes.items;
    let right = morphemes.length - MORPHEME_FIELDS;
    for (let left = first; left < right; left += MORPHEME_FIELDS, right -= MORPHEME_FIELDS) {
      const morpheme = path.loadVector(left);
      path.storeVector(left, path.loadVector(right));
      path.storeVector(right, morpheme);
    }
  }

  /** Of the words that end at `position`, the best before `context`: its bundle's index times four, plus its lane. */
  @inline private bestBefore(position: i32, context: i32): i32 {
    const steps = this.dictionary.costsOfReaching(context);
    let best = this.endings[position] * LANES;
    let bestCost = this.bundles[best >>> 2].cost(0) + steps[this.bundles[best >>> 2].context(0)];
    for (let index = this.endings[position]; index != NONE; index = this.bundles[index].sibling) {
      const bundle = this.bundles[index];
      for (let lane = 0; lane < bundle.count; lane++) {
        const gain = bundle.cost(lane) + steps[bundle.context(lane)] - bestCost;
        // Masks choose, because a branch here could not be predicted.
        const isBetter = gain >> 31;
        bestCost += gain & isBetter;
        best ^= (best ^ (index * LANES + lane)) & isBetter;
      }
    }
    return best;
  }
}
