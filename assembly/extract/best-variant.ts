import { ABSENT } from "../collections/int-map";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Draft } from "./draft";
import { Extractor } from "./extractor";
import { Tally } from "./tally";

/**
 * Spells a rule with its most frequent alignment. Moses breaks a tie separately for each lexical weight, toward the
 * alignment that sorts last as the predicted words' lists of links. Doing the same keeps the two tables equal.
 */
@unmanaged
@final
export class BestVariant {
  private byTarget: List<i32>;
  private bySource: List<i32>;
  private transposed: List<i32>;

  static create(arena: Arena): BestVariant {
    const best = arena.make<BestVariant>();
    best.byTarget = List.create<i32>(arena);
    best.bySource = List.create<i32>(arena);
    best.transposed = List.create<i32>(arena);
    return best;
  }

  spell(extractor: Extractor, tally: Tally, rule: i32): Draft {
    const first = tally.rules[rule].firstVariant;
    if (tally.variants[first].next == ABSENT) return extractor.spell(tally.variants[first].witness);

    let most: f32 = 0;
    for (let i = first; i != ABSENT; i = tally.variants[i].next) most = max(most, tally.variants[i].weight);
    let witness = tally.variants[first].witness;
    let sourceGivenTarget: f32 = 0;
    this.byTarget.clear();
    this.bySource.clear();
    for (let i = first; i != ABSENT; i = tally.variants[i].next) {
      if (tally.variants[i].weight < most) continue;
      const draft = extractor.spell(tally.variants[i].witness);
      if (keepLater(this.byTarget, draft.links)) witness = tally.variants[i].witness;
      if (keepLater(this.bySource, this.transpose(draft))) sourceGivenTarget = draft.sourceGivenTarget;
    }
    const best = extractor.spell(witness);
    best.sourceGivenTarget = sourceGivenTarget;
    return best;
  }

  private transpose(draft: Draft): List<i32> {
    const transposed = this.transposed;
    transposed.reset(draft.sourceWords);
    for (let i = 0; i < draft.sourceWords; i++) {
      for (let j = 0; j < draft.links.length; j++) transposed[i] |= ((draft.links[j] >> i) & 1) << j;
    }
    return transposed;
  }
}

/** Replaces `kept` by `masks` unless it sorts after them, and says whether it did. */
function keepLater(kept: List<i32>, masks: List<i32>): bool {
  let i = 0;
  while (i < kept.length && kept[i] == masks[i]) i++;
  if (i < kept.length && sortsAfter(kept[i], masks[i])) return false;
  kept.clear();
  kept.append(masks.items, masks.length);
  return true;
}

/** Compares two different sets of positions as ascending lists. */
function sortsAfter(set: i32, other: i32): bool {
  const position = ctz(set ^ other);
  return (set >> position) & 1 ? other >> position == 0 : set >> position != 0;
}
