import { Hash } from "../collections/hash";
import { Arena } from "../memory/arena";
import { List, RecordList } from "../memory/list";
import { Span } from "../memory/span";
import { MAX_SENTENCE_WORDS, Orientation } from "../rules/rule";
import { GAP } from "../text/vocabulary";
import { Token } from "./bitext";

/** One place where a rule occurs. Only the extractor that found it can read its `recipe`. */
@unmanaged
@final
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

  @inline copyFrom(other: Occurrence): void {
    this.recipe = other.recipe;
    this.pair = other.pair;
    this.weight = other.weight;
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
  /** By position in the sentence, the bit of a source word in a link. */
  private bitOfPosition: Span<i32>;

  static create(arena: Arena): Draft {
    const draft = arena.make<Draft>();
    draft.source = List.create<i32>(arena);
    draft.target = List.create<i32>(arena);
    draft.links = List.create<i32>(arena);
    draft.bitOfPosition = arena.span<i32>(MAX_SENTENCE_WORDS);
    return draft;
  }

  @inline get ruleHash(): u64 {
    return Hash.combine(this.sourceHash, this.targetHash);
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

  /** Every word that `token` links to must be in the source. */
  @inline addTargetWord(token: Token): void {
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

  @inline addTargetGap(sourceGap: i32): void {
    this.target.push(GAP);
    this.links.push(sourceGap);
    this.targetHash = Hash.combine(this.targetHash, Hash.pair(sourceGap, GAP));
  }
}
