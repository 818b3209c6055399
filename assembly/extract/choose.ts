// Decides from the counts alone which rules are worth keeping, so that the others are never spelled out.
import { ABSENT } from "../collections/int-map";
import { SortKey, kthSmallest, sort } from "../collections/sort";
import { Arena } from "../memory/arena";
import { List, RecordList } from "../memory/list";
import { ScoringSettings } from "./settings";
import { SideCount, Tally } from "./tally";

/** Puts a word's best translation above every other rule: without it the word would be unknown. */
export const INDISPENSABLE: f32 = 1000;
/** Longer phrases that only one sentence has would quote the corpus. */
export const QUOTE_WORDS = 4;

@unmanaged
@final
export class Chosen {
  source: SideCount;
  rule: i32;
  usefulness: f32;
}

/** At most `limit` rules of a shard, those of one source together and best first. */
export function choose(arena: Arena, tally: Tally, settings: ScoringSettings, limit: i32): RecordList<Chosen> {
  const chosen = RecordList.create<Chosen>(arena);
  const ranking = List.create<u64>(arena);
  for (let i = 0; i < tally.sides.length; i++) {
    const source = tally.sides[i];
    const first = tally.witnessOf(source.firstRule);
    if (settings.statisticsOnly && first.sourceWords >= QUOTE_WORDS && !source.inSeveralSentences) continue;
    ranking.clear();
    for (let rule = source.firstRule; rule != ABSENT; rule = tally.rules[rule].nextOfSide) {
      ranking.push(SortKey.descending(usefulness(tally, source, rule), rule));
    }
    sort<u64>(ranking.items, ranking.length);
    for (let rank = 0; rank < min(ranking.length, settings.rulesPerSource); rank++) {
      const choice = chosen.add();
      choice.source = source;
      choice.rule = SortKey.indexOf(ranking[rank]);
      choice.usefulness = usefulness(tally, source, choice.rule) + (rank == 0 && first.isOneWord ? INDISPENSABLE : 0);
    }
  }
  return chosen.length > limit ? mostUseful(arena, chosen, limit) : chosen;
}

/** Roughly the log of how often new text will need the rule: shorter rules can stand in for longer ones. */
function usefulness(tally: Tally, source: SideCount, rule: i32): f32 {
  const count = tally.rules[rule];
  const witness = tally.witnessOf(rule);
  const share = count.weight / source.weight;
  return (
    Mathf.log((<f32>count.occurrences - 0.8) * sqrt(sqrt(share))) +
    witness.plausibility -
    0.5 * <f32>witness.sourceWords
  );
}

function mostUseful(arena: Arena, all: RecordList<Chosen>, limit: i32): RecordList<Chosen> {
  const keys = arena.unclearedSpan<u64>(all.length);
  for (let i = 0; i < all.length; i++) keys[i] = SortKey.descending(all[i].usefulness, i);
  const firstDropped = kthSmallest<u64>(keys, all.length, limit);
  const kept = RecordList.create<Chosen>(arena);
  for (let i = 0; i < all.length; i++) {
    if (SortKey.descending(all[i].usefulness, i) >= firstDropped) continue;
    const choice = kept.add();
    choice.source = all[i].source;
    choice.rule = all[i].rule;
    choice.usefulness = all[i].usefulness;
  }
  return kept;
}
