import { ABSENT, IntMap } from "../collections/int-map";
import { Arena } from "../memory/arena";
import { List, RecordList } from "../memory/list";
import { Span } from "../memory/span";
import { ORIENTATIONS } from "../rules/rule";
import { Sighting } from "./draft";

/** Counts for one source or one target, over all the rules that have it. */
@unmanaged
@final
export class SideCount {
  hash: u64;
  weight: f32;
  occurrences: i32;
  rules: i32;
  /** The head of the list of its rules. */
  firstRule: i32;
  firstSentence: u32;
  inSeveralSentences: bool;
}

@unmanaged
@final
export class RuleCount {
  weight: f32;
  /** In how many pairs. One pair can yield a rule with gaps many times over, which is no more evidence for it. */
  occurrences: i32;
  lastPair: i32;
  nextOfSide: i32;
  /** The head of the list of its alignments. */
  firstVariant: i32;
}

/** One way in which a rule's words were linked. */
@unmanaged
@final
export class Variant {
  witness: Sighting;
  weight: f32;
  next: i32;
}

/** Counts the rules of one shard by one of their sides. Sides and rules are known by their 64-bit hashes. */
@unmanaged
@final
export class Tally {
  sides: RecordList<SideCount>;
  rules: RecordList<RuleCount>;
  variants: RecordList<Variant>;
  private orientations: List<f32>;
  private sideIndex: IntMap;
  private ruleIndex: IntMap;

  static create(arena: Arena, occurrences: i32): Tally {
    const tally = arena.make<Tally>();
    tally.sides = RecordList.create<SideCount>(arena);
    tally.rules = RecordList.create<RuleCount>(arena);
    tally.variants = RecordList.create<Variant>(arena);
    tally.orientations = List.create<f32>(arena);
    tally.sideIndex = IntMap.create(arena, occurrences >> 1);
    tally.ruleIndex = IntMap.create(arena, occurrences);
    return tally;
  }

  /** Returns the index of the rule. `sentence` identifies the text on this side. */
  add(sighting: Sighting, sentence: u32): i32 {
    const weight = sighting.weight;
    const side = this.side(sighting.sideHash, sentence);
    side.weight += weight;
    if (side.firstSentence != sentence) side.inSeveralSentences = true;

    const index = this.ruleIndex.intern(sighting.ruleHash);
    if (index == this.rules.length) {
      const added = this.rules.add();
      added.weight = 0;
      added.occurrences = 0;
      added.lastPair = ABSENT;
      added.nextOfSide = side.firstRule;
      added.firstVariant = ABSENT;
      side.firstRule = index;
      side.rules++;
    }
    const rule = this.rules[index];
    rule.weight += weight;
    if (rule.lastPair != sighting.pair) {
      rule.lastPair = sighting.pair;
      rule.occurrences++;
      side.occurrences++;
    }
    return index;
  }

  /** Notes how a rule that was just added is linked and oriented here. */
  addDetails(rule: i32, sighting: Sighting): void {
    const count = this.rules[rule];
    if (count.firstVariant == ABSENT) this.orientations.extend(2 * ORIENTATIONS).fill(0, 2 * ORIENTATIONS);
    const orientations = this.orientationsOf(rule);
    orientations[sighting.toPrevious] += sighting.weight;
    orientations[ORIENTATIONS + sighting.toNext] += sighting.weight;

    let index = count.firstVariant;
    while (index != ABSENT && this.variants[index].witness.linksHash != sighting.linksHash)
      index = this.variants[index].next;
    if (index == ABSENT) {
      const added = this.variants.add();
      added.witness = sighting;
      added.weight = 0;
      added.next = count.firstVariant;
      count.firstVariant = index = this.variants.length - 1;
    }
    this.variants[index].weight += sighting.weight;
  }

  /** A place where a rule with details occurs. */
  @inline witnessOf(rule: i32): Sighting {
    return this.variants[this.rules[rule].firstVariant].witness;
  }

  @inline orientationsOf(rule: i32): Span<f32> {
    return this.orientations.items.from(rule * 2 * ORIENTATIONS);
  }

  @inline private side(hash: u64, sentence: u32): SideCount {
    const index = this.sideIndex.intern(hash);
    if (index < this.sides.length) return this.sides[index];
    const side = this.sides.add();
    side.hash = hash;
    side.weight = 0;
    side.occurrences = side.rules = 0;
    side.firstRule = ABSENT;
    side.firstSentence = sentence;
    side.inSeveralSentences = false;
    return side;
  }
}
