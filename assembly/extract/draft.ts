import { Hash } from "../collections/hash";
import { Arena } from "../memory/arena";
import { List, RecordList } from "../memory/list";
import { Records, Span } from "../memory/span";
import { MAX_GAPS, MAX_SENTENCE_WORDS, Orientation } from "../rules/rule";
import { GAP } from "../text/vocabulary";
import { Token } from "./bitext";
import { Box } from "./box";

/** One place where a rule occurs. Only the extractor that found it can read its `recipe`. */
@unmanaged
export class Occurrence {
  recipe: u64;
  pair: i32;
  weight: f32;

  @inline static add(list: RecordList<Occurrence>, pair: i32, recipe: u64, weight: f32): void {
    const occurrence = list.add();
    occurrence.recipe = recipe;
    occurrence.pair = pair;
    occurrence.weight = weight;
  }
}

/** A rule spelled out from one occurrence: first its source from left to right, then its target. */
@unmanaged
@final
export class Draft {
  source: List<i32>;
  target: List<i32>;
  links: List<i32>;
  sourceWords: i32;
  targetWords: i32;
  sourceHash: u64;
  /** Includes the order of the gaps. */
  targetHash: u64;
  /** Lexical weights, as logs. */
  sourceGivenTarget: f32;
  targetGivenSource: f32;
  toPrevious: Orientation;
  toNext: Orientation;
  /** The Box of each gap, in source order. */
  gaps: Span<u32>;
  /** By position in the sentence, the bit of a source word in a link. */
  private bitOfPosition: Span<i32>;

  static create(arena: Arena): Draft {
    const draft = arena.make<Draft>();
    draft.source = List.create<i32>(arena);
    draft.target = List.create<i32>(arena);
    draft.links = List.create<i32>(arena);
    draft.gaps = arena.span<u32>(MAX_GAPS);
    draft.bitOfPosition = arena.span<i32>(MAX_SENTENCE_WORDS);
    return draft;
  }

  /** How well the words explain each other. */
  @inline get plausibility(): f32 {
    return (0.5 * (this.sourceGivenTarget + this.targetGivenSource)) / <f32>max(this.sourceWords + this.targetWords, 1);
  }

  @inline clear(): void {
    this.source.clear();
    this.target.clear();
    this.links.clear();
    this.sourceWords = this.targetWords = 0;
    this.sourceHash = this.targetHash = 0;
    this.sourceGivenTarget = this.targetGivenSource = 0;
  }

  @inline addSourceSymbol(symbol: i32): void {
    this.source.push(symbol);
    this.sourceHash = Hash.combine(this.sourceHash, symbol);
  }

  @inline addSourceWord(token: Token, position: i32): void {
    this.addSourceSymbol(token.word);
    this.bitOfPosition[position] = 1 << this.sourceWords++;
    this.sourceGivenTarget += token.logLexical;
  }

  /** Adds a span of the target, less the first `gapCount` of `gaps`. Its words must link only to the source's. */
  @inline addTarget(target: Records<Token>, start: i32, end: i32, gapCount: i32): void {
    for (let j = start; j < end; j++) {
      let gap = 0;
      while (gap < gapCount && Box.targetStart(this.gaps[gap]) != j) gap++;
      if (gap == gapCount) {
        this.addTargetWord(target[j]);
        continue;
      }
      this.addTargetGap(gap);
      j = Box.targetEnd(this.gaps[gap]) - 1;
    }
  }

  @inline private addTargetWord(token: Token): void {
    let link = 0;
    for (let window = token.window; window; window &= window - 1)
      link |= this.bitOfPosition[token.firstLink + ctz(window)];
    this.addLinkedTargetWord(token, link);
  }

  @inline addLinkedTargetWord(token: Token, link: i32): void {
    this.target.push(token.word);
    this.links.push(link);
    this.targetHash = Hash.combine(this.targetHash, token.word);
    this.targetWords++;
    this.targetGivenSource += token.logLexical;
  }

  @inline private addTargetGap(sourceGap: i32): void {
    this.target.push(GAP);
    this.links.push(sourceGap);
    this.targetHash = Hash.combine(this.targetHash, Hash.pair(sourceGap, GAP));
  }
}

/** An occurrence with all that counting needs of its draft, which saves a visit to the corpus at a random place. */
@unmanaged
@final
export class Sighting extends Occurrence {
  sideHash: u64;
  ruleHash: u64;
  plausibility: f32;
  linksHash: u16;
  private orientations: u8;
  private shape: u8;

  @inline get toPrevious(): Orientation {
    return this.orientations & 3;
  }

  @inline get toNext(): Orientation {
    return this.orientations >> 2;
  }

  @inline get sourceWords(): i32 {
    return this.shape >> 1;
  }

  @inline get isOneWord(): bool {
    return this.shape == 1 << 1;
  }

  @inline set(occurrence: Occurrence, draft: Draft, bySource: bool): void {
    this.recipe = occurrence.recipe;
    this.pair = occurrence.pair;
    this.weight = occurrence.weight;
    this.sideHash = bySource ? draft.sourceHash : draft.targetHash;
    // Combining is symmetric, and the two vocabularies use the same ids.
    this.ruleHash = Hash.combine(rotl<u64>(draft.sourceHash, 32), draft.targetHash);
    if (!bySource) return;
    this.plausibility = draft.plausibility;
    this.linksHash = <u16>Hash.sequence<i32>(draft.links.items, draft.links.length);
    this.orientations = u8(draft.toPrevious | (draft.toNext << 2));
    this.shape = u8((draft.sourceWords << 1) | i32(draft.source.length > draft.sourceWords));
  }

  @inline copyFrom(other: Sighting): void {
    const from = changetype<Span<u64>>(other);
    const to = changetype<Span<u64>>(this);
    to.storeVector(0, from.loadVector(0));
    to.storeVector(2, from.loadVector(2));
    to[4] = from[4];
  }
}
