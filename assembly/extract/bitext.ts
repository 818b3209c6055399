import { Hash } from "../collections/hash";
import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Records, Span } from "../memory/span";
import { SpanLabels } from "../rules/span-labels";
import { Lexicon, NULL_WORD } from "./lexicon";

const LINK_WINDOW = 32;

/** A word of the corpus with its links to the other side of its pair. */
@unmanaged
@final
export class Token {
  word: i32;
  /** The log of the mean probability of this word given those it is linked to: its factor of a lexical weight. */
  logLexical: f32;
  /** Bit i is a link to position `firstLink + i`. */
  window: u32;
  firstLink: u8;
  lastLink: u8;
  linkCount: u8;

  @inline linksTo(position: i32): bool {
    const offset = <u32>(position - this.firstLink);
    return offset < <u32>LINK_WINDOW ? ((this.window >> offset) & 1) != 0 : position == this.lastLink;
  }

  /** Links arrive in ascending order. */
  link(position: i32): void {
    if (!this.linkCount++) this.firstLink = <u8>position;
    this.lastLink = <u8>position;
    if (position - this.firstLink < LINK_WINDOW) this.window |= 1 << (position - this.firstLink);
  }
}

@unmanaged
@final
export class Side {
  /** A hash of each sentence, so that repeats of one can be told from different ones. */
  identities: List<u32>;
  private tokens: Records<Token>;
  private starts: List<i32>;

  static create(arena: Arena, text: Sequences<i32>): Side {
    const side = arena.make<Side>();
    side.starts = text.starts;
    side.tokens = arena.records<Token>(text.items.length);
    side.identities = List.create<u32>(arena, text.count);
    for (let i = 0; i < text.items.length; i++) side.tokens[i].word = text.items[i];
    for (let i = 0; i < text.count; i++) side.identities[i] = <u32>Hash.sequence<i32>(text.at(i), text.lengthOf(i));
    return side;
  }

  @inline sentence(index: i32): Records<Token> {
    return changetype<Records<Token>>(this.tokens[this.starts[index]]);
  }

  @inline lengthOf(index: i32): i32 {
    return this.starts[index + 1] - this.starts[index];
  }
}

/** A word-aligned corpus, laid out so that a rule can be read off it without any lookup. */
@unmanaged
@final
export class Bitext {
  source: Side;
  target: Side;
  lexicon: Lexicon;
  /** For tree rules, the constituents of each source sentence. */
  labels: Span<SpanLabels>;
  /** Per pair, `source position << 16 | target position`, ascending. */
  private links: Sequences<i32>;

  static create(
    arena: Arena,
    source: Sequences<i32>,
    target: Sequences<i32>,
    links: Sequences<i32>,
    lexicon: Lexicon,
  ): Bitext {
    const bitext = arena.make<Bitext>();
    bitext.source = Side.create(arena, source);
    bitext.target = Side.create(arena, target);
    bitext.lexicon = lexicon;
    bitext.links = links;
    for (let pair = 0; pair < links.count; pair++) bitext.countLinks(pair);
    for (let pair = 0; pair < links.count; pair++) bitext.weighTokens(pair);
    return bitext;
  }

  @inline get size(): i32 {
    return this.links.count;
  }

  addTrees(arena: Arena, trees: Sequences<i32>): void {
    this.labels = arena.span<SpanLabels>(this.size);
    for (let pair = 0; pair < this.size; pair++)
      this.labels[pair] = SpanLabels.ofTree(arena, this.source.lengthOf(pair), trees, pair);
  }

  private countLinks(pair: i32): void {
    const source = this.source.sentence(pair);
    const target = this.target.sentence(pair);
    for (let k = 0; k < this.links.lengthOf(pair); k++) {
      const i = this.links.at(pair)[k] >> 16;
      const j = this.links.at(pair)[k] & 0xffff;
      source[i].link(j);
      target[j].link(i);
      this.lexicon.add(source[i].word, target[j].word);
    }
    for (let i = 0; i < this.source.lengthOf(pair); i++)
      if (!source[i].linkCount) this.lexicon.add(source[i].word, NULL_WORD);
    for (let j = 0; j < this.target.lengthOf(pair); j++)
      if (!target[j].linkCount) this.lexicon.add(NULL_WORD, target[j].word);
  }

  /** A rule holds all the links of its words, so each word's factor is the same in every rule of its sentence. */
  private weighTokens(pair: i32): void {
    const lexicon = this.lexicon;
    const source = this.source.sentence(pair);
    const target = this.target.sentence(pair);
    for (let k = 0; k < this.links.lengthOf(pair); k++) {
      const from = source[this.links.at(pair)[k] >> 16];
      const to = target[this.links.at(pair)[k] & 0xffff];
      const words = lexicon.find(from.word, to.word);
      from.logLexical += lexicon.sourceGivenTarget(words) / <f32>from.linkCount;
      to.logLexical += lexicon.targetGivenSource(words) / <f32>to.linkCount;
    }
    for (let i = 0; i < this.source.lengthOf(pair); i++) {
      const token = source[i];
      token.logLexical = Mathf.log(
        token.linkCount ? token.logLexical : lexicon.sourceGivenTarget(lexicon.find(token.word, NULL_WORD)),
      );
    }
    for (let j = 0; j < this.target.lengthOf(pair); j++) {
      const token = target[j];
      token.logLexical = Mathf.log(
        token.linkCount ? token.logLexical : lexicon.targetGivenSource(lexicon.find(NULL_WORD, token.word)),
      );
    }
  }
}
