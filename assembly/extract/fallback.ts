import { SortKey, radixSort } from "../collections/sort";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { ORIENTATIONS } from "../rules/rule";
import { RuleList } from "../rules/rule-list";
import { INDISPENSABLE } from "./choose";
import { Lexicon, NULL_WORD, WordPair } from "./lexicon";
import { Score } from "./scorer";
import { ScoringSettings } from "./settings";

export const FALLBACK_TRANSLATIONS = 3;
/** These rules were never seen whole, so their probabilities are lowered by this log. */
const DOUBT: f32 = -3;

/** Gives each word that only occurs inside longer rules its likeliest linked words, so that it is not unknown alone. */
export function addFallbackRules(rules: RuleList, lexicon: Lexicon, settings: ScoringSettings): void {
  const scratch = Arena.create();
  const wanted = List.create<i32>(scratch, lexicon.sourceTotals.length);
  wanted.items.fill(FALLBACK_TRANSLATIONS, wanted.length);
  wanted[NULL_WORD] = 0;
  for (let rule = 0; rule < rules.length; rule++) {
    if (rules.sources.lengthOf(rule) == 1) wanted[rules.sources.at(rule)[0]] = 0;
  }
  const ranking = List.create<u64>(scratch);
  for (let i = 0; i < lexicon.pairs.length; i++) {
    const pair = lexicon.pairs[i];
    if (!wanted[pair.source] || pair.target == NULL_WORD) continue;
    ranking.push(SortKey.descending(lexicon.sourceGivenTarget(pair) * lexicon.targetGivenSource(pair), i));
  }
  radixSort(ranking.items, ranking.length, sizeof<i32>(), scratch);

  const words = scratch.span<i32>(2);
  for (let i = 0; i < ranking.length; i++) {
    const pair = lexicon.pairs[SortKey.indexOf(ranking[i])];
    words[0] = pair.source;
    words[1] = pair.target;
    if (!wanted[pair.source] || !settings.safeguards.allows(words, 1, words.from(1), 1)) continue;
    rules.sources.add(words, 1);
    rules.targets.add(words.from(1), 1);
    rules.links.push(1);
    rules.counts.push(0);
    rules.usefulness.push((wanted[pair.source] == FALLBACK_TRANSLATIONS ? INDISPENSABLE : 0) + DOUBT);
    addScores(rules, lexicon, pair);
    if (settings.withOrientations) {
      rules.orientations.extend(2 * ORIENTATIONS).fill(-Mathf.log(<f32>ORIENTATIONS), 2 * ORIENTATIONS);
    }
    wanted[pair.source]--;
  }
  scratch.destroy();
}

function addScores(rules: RuleList, lexicon: Lexicon, pair: WordPair): void {
  const scores = rules.scores.extend(Score.Count);
  scores[Score.LexicalSourceGivenTarget] = Mathf.log(lexicon.sourceGivenTarget(pair));
  scores[Score.LexicalTargetGivenSource] = Mathf.log(lexicon.targetGivenSource(pair));
  scores[Score.SourceGivenTarget] = scores[Score.LexicalSourceGivenTarget] + DOUBT;
  scores[Score.TargetGivenSource] = scores[Score.LexicalTargetGivenSource] + DOUBT;
  scores[Score.Rarity] = -1;
  scores[Score.Omissions] = 0;
}
