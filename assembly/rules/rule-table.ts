import { ABSENT } from "../collections/int-map";
import { Offsets } from "../collections/offsets";
import { Packed } from "../collections/packed";
import { Fault, fail } from "../memory/host";
import { List } from "../memory/list";
import { SectionReader } from "../memory/section";
import { Span } from "../memory/span";
import { Codebook } from "./codebook";
import { ORIENTATIONS } from "./rule";

export const ROOT: i32 = 0;

/**
 * The rule store of every system, read in place: a trie over source symbols in breadth-first order, whose nodes own
 * runs of rules. Offsets are checked as they are used, which keeps loading instant.
 */
@unmanaged
@final
export class RuleTable {
  scoreCount: i32;
  hasOrientations: bool;
  private symbols: Packed;
  private childStarts: Offsets;
  private ruleStarts: Offsets;
  private targetStarts: Offsets;
  private targetSymbols: Packed;
  private targetLinks: Packed;
  private scores: List<Codebook>;
  private counts: Codebook;
  private toPrevious: Codebook;
  private toNext: Codebook;

  static read(reader: SectionReader): RuleTable {
    const table = reader.arena.make<RuleTable>();
    table.scoreCount = reader.number();
    table.hasOrientations = reader.number() != 0;
    table.symbols = Packed.read(reader);
    table.childStarts = Offsets.read(reader);
    table.ruleStarts = Offsets.read(reader);
    table.targetStarts = Offsets.read(reader);
    table.targetSymbols = Packed.read(reader);
    table.targetLinks = Packed.read(reader);
    const nodes = table.nodeCount;
    const rules = table.ruleCount;
    reader.require(nodes > 0 && table.childStarts.length == nodes + 1 && table.ruleStarts.length == nodes + 1);
    reader.require(table.scoreCount >= 0 && rules >= 0 && table.targetLinks.length == table.targetSymbols.length);
    table.scores = List.create<Codebook>(reader.arena);
    for (let i = 0; i < table.scoreCount; i++) table.scores.push(Codebook.read(reader, rules, 1));
    table.counts = Codebook.read(reader, rules, 1);
    if (table.hasOrientations) {
      table.toPrevious = Codebook.read(reader, rules, ORIENTATIONS);
      table.toNext = Codebook.read(reader, rules, ORIENTATIONS);
    }
    return table;
  }

  @inline get nodeCount(): i32 {
    return this.symbols.length;
  }

  @inline get ruleCount(): i32 {
    return this.targetStarts.length - 1;
  }

  /** The node that `symbol` leads to, or ABSENT. */
  child(node: i32, symbol: i32): i32 {
    let first = this.firstChild(node);
    let count = this.firstChild(node + 1) - first;
    if (count <= 0) return ABSENT;
    while (count > 1) {
      const half = count >> 1;
      first += select<i32>(half, 0, this.symbols.at(first + half) <= symbol);
      count -= half;
    }
    return this.symbols.at(first) == symbol ? first : ABSENT;
  }

  /** The symbol that leads to a node. */
  @inline symbolOf(node: i32): i32 {
    return this.symbols.at(node);
  }

  /** A node's children, like its rules and a rule's target symbols, end where those of the next begin. */
  @inline firstChild(node: i32): i32 {
    return RuleTable.within(this.childStarts.at(node), this.nodeCount);
  }

  @inline firstRule(node: i32): i32 {
    return RuleTable.within(this.ruleStarts.at(node), this.ruleCount);
  }

  @inline hasRules(node: i32): bool {
    return node != ABSENT && this.firstRule(node) < this.firstRule(node + 1);
  }

  @inline firstTarget(rule: i32): i32 {
    return RuleTable.within(this.targetStarts.at(rule), this.targetSymbols.length);
  }

  @inline targetSymbol(index: i32): i32 {
    return this.targetSymbols.at(index);
  }

  @inline targetLink(index: i32): i32 {
    return this.targetLinks.at(index);
  }

  @inline score(rule: i32, column: i32): f32 {
    return this.scores[column].row(rule)[0];
  }

  @inline count(rule: i32): f32 {
    return this.counts.row(rule)[0];
  }

  @inline orientationsToPrevious(rule: i32): Span<f32> {
    return this.toPrevious.row(rule);
  }

  @inline orientationsToNext(rule: i32): Span<f32> {
    return this.toNext.row(rule);
  }

  @inline private static within(offset: i32, limit: i32): i32 {
    if (<u32>offset > <u32>limit) fail(Fault.DamagedSection);
    return offset;
  }
}
