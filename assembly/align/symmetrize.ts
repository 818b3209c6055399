import { sort } from "../collections/sort";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";

/** In the order of SYMMETRIZATIONS in src/align/options.ts. */
export enum Symmetrization {
  Forward,
  Reverse,
  Intersect,
  Union,
  Grow,
  GrowDiag,
  GrowDiagFinal,
  GrowDiagFinalAnd,
  Posterior,
}

/** What is known of a link, as bits. */
export const IN_FORWARD: u8 = 1;
export const IN_REVERSE: u8 = 2;
const CHOSEN: u8 = 4;
const IN_EITHER: u8 = IN_FORWARD | IN_REVERSE;

/** The links that the two directions propose for one pair, and the heuristics of Koehn, Och and Marcu 2003. */
@unmanaged
@final
export class LinkMatrix {
  private targetLength: i32;
  /** Has a border, so that every link has eight neighbours. */
  private marks: Span<u8>;
  private sourceLinked: Span<bool>;
  private targetLinked: Span<bool>;
  /** As source << 16 | target. */
  private proposals: List<i32>;

  static create(arena: Arena, sourceLength: i32, targetLength: i32): LinkMatrix {
    const matrix = arena.makeUncleared<LinkMatrix>();
    matrix.targetLength = targetLength;
    matrix.marks = arena.span<u8>((sourceLength + 2) * (targetLength + 2));
    matrix.sourceLinked = arena.span<bool>(sourceLength);
    matrix.targetLinked = arena.span<bool>(targetLength);
    matrix.proposals = List.create<i32>(arena, sourceLength + targetLength);
    matrix.proposals.clear();
    return matrix;
  }

  propose(link: i32, direction: u8): void {
    const mark = this.markOf(link);
    if (!mark[0]) this.proposals.push(link);
    mark[0] |= direction;
  }

  /** Appends the chosen links to `links`, ascending. */
  symmetrize(method: Symmetrization, links: List<i32>): void {
    const proposals = this.proposals;
    sort<i32>(proposals.items, proposals.length);
    for (let n = 0; n < proposals.length; n++) {
      if (isSeed(method, this.markOf(proposals[n])[0])) this.choose(proposals[n]);
    }
    if (method >= Symmetrization.Grow) while (this.grow(method >= Symmetrization.GrowDiag));
    if (method >= Symmetrization.GrowDiagFinal) {
      const wanted = method == Symmetrization.GrowDiagFinal ? 1 : 2;
      this.finish(IN_FORWARD, wanted);
      this.finish(IN_REVERSE, wanted);
    }
    for (let n = 0; n < proposals.length; n++) if (this.markOf(proposals[n])[0] & CHOSEN) links.push(proposals[n]);
  }

  /** Adds the proposals that touch a chosen link and reach an unlinked word, and says whether there were any. */
  private grow(diagonally: bool): bool {
    const row = this.targetLength + 2;
    let grown = false;
    for (let n = 0; n < this.proposals.length; n++) {
      const link = this.proposals[n];
      if (!this.unlinkedEnds(link)) continue;
      const mark = this.markOf(link);
      let around = mark[-1] | mark[1] | mark[-row] | mark[row];
      if (diagonally) around |= mark[-row - 1] | mark[1 - row] | mark[row - 1] | mark[row + 1];
      if (!(around & CHOSEN)) continue;
      this.choose(link);
      grown = true;
    }
    return grown;
  }

  private finish(direction: u8, wantedEnds: i32): void {
    for (let n = 0; n < this.proposals.length; n++) {
      const link = this.proposals[n];
      if (this.markOf(link)[0] & direction && this.unlinkedEnds(link) >= wantedEnds) this.choose(link);
    }
  }

  private choose(link: i32): void {
    const mark = this.markOf(link);
    mark[0] |= CHOSEN;
    this.sourceLinked[link >> 16] = this.targetLinked[link & 0xffff] = true;
  }

  @inline private unlinkedEnds(link: i32): i32 {
    return i32(!this.sourceLinked[link >> 16]) + i32(!this.targetLinked[link & 0xffff]);
  }

  @inline private markOf(link: i32): Span<u8> {
    return this.marks.from(((link >> 16) + 1) * (this.targetLength + 2) + (link & 0xffff) + 1);
  }
}

function isSeed(method: Symmetrization, mark: u8): bool {
  if (method == Symmetrization.Forward) return (mark & IN_FORWARD) != 0;
  if (method == Symmetrization.Reverse) return (mark & IN_REVERSE) != 0;
  return method == Symmetrization.Union || mark == IN_EITHER;
}
