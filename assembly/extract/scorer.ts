import { ABSENT } from "../collections/int-map";
import { Arena } from "../memory/arena";
import { RecordList } from "../memory/list";
import { Span } from "../memory/span";
import { ORIENTATIONS } from "../rules/rule";
import { RuleList } from "../rules/rule-list";
import { BestVariant } from "./best-variant";
import { Chosen, QUOTE_WORDS } from "./choose";
import { Extractor } from "./extractor";
import { ScoringSettings } from "./settings";
import { RuleCount, SideCount, Tally } from "./tally";
import { TargetCounts } from "./target-counts";

/** A rule's scores. The first four are Moses's, in its order. */
export enum Score {
  SourceGivenTarget,
  LexicalSourceGivenTarget,
  TargetGivenSource,
  LexicalTargetGivenSource,
  /** Minus one for a rule seen once, and nearer zero the more often it was seen. */
  Rarity,
  /** Minus the content words of the source that the target does not keep, each by how often it should be kept. */
  Omissions,
  Count,
}

const UNIFORM_ORIENTATION_PRIOR: f32 = 0.5;
/** How many occurrences the orientations of a rule's source count for, in the rule's own. */
const SOURCE_ORIENTATION_PRIOR: f32 = 1.5;
/** Rounding log probabilities to this step lets many rules share a row. */
const ORIENTATION_STEP: f32 = 0.25;

/** Turns the counts of one shard into scored rules. */
@unmanaged
@final
export class Scorer {
  private settings: ScoringSettings;
  private extractor: Extractor;
  private bestVariant: BestVariant;
  private tally: Tally;
  private discounts: Span<f32>;
  private orientationPrior: Span<f32>;

  static create(arena: Arena, settings: ScoringSettings, extractor: Extractor, tally: Tally): Scorer {
    const scorer = arena.make<Scorer>();
    scorer.settings = settings;
    scorer.extractor = extractor;
    scorer.bestVariant = BestVariant.create(arena);
    scorer.tally = tally;
    scorer.discounts = settings.smoothed ? estimateDiscounts(arena, settings.targets) : arena.span<f32>(4);
    scorer.orientationPrior = arena.span<f32>(2 * ORIENTATIONS);
    return scorer;
  }

  score(chosen: RecordList<Chosen>, rules: RuleList): void {
    for (let i = 0; i < chosen.length; i++) {
      const isNewSource = i == 0 || chosen[i].source != chosen[i - 1].source;
      if (isNewSource && this.settings.withOrientations) this.setOrientationPrior(chosen[i].source);
      this.addRule(chosen[i], rules);
    }
  }

  private addRule(choice: Chosen, rules: RuleList): void {
    const settings = this.settings;
    const source = choice.source;
    const rule = choice.rule;
    const count = this.tally.rules[rule];
    const draft = this.bestVariant.spell(this.extractor, this.tally, rule);
    if (!settings.safeguards.allows(draft.source.items, draft.source.length, draft.target.items, draft.target.length))
      return;
    const target = settings.targets.find(draft.targetHash);
    if (settings.statisticsOnly && draft.targetWords >= QUOTE_WORDS && !(target && target.inSeveralSentences)) return;

    rules.sources.add(draft.source.items, draft.source.length);
    rules.targets.add(draft.target.items, draft.target.length);
    rules.links.append(draft.links.items, draft.links.length);
    rules.counts.push(<f32>count.occurrences);
    const scores = rules.scores.extend(Score.Count);
    scores[Score.SourceGivenTarget] = target
      ? this.logProbability(count, target.weight, target.occurrences, target.rules, draft.sourceGivenTarget)
      : this.logProbability(count, count.weight, 1, 1, draft.sourceGivenTarget);
    scores[Score.LexicalSourceGivenTarget] = draft.sourceGivenTarget;
    scores[Score.TargetGivenSource] = this.logProbability(
      count,
      source.weight,
      source.occurrences,
      source.rules,
      draft.targetGivenSource,
    );
    scores[Score.LexicalTargetGivenSource] = draft.targetGivenSource;
    scores[Score.Rarity] = -1 / <f32>count.occurrences;
    // A rule that its source nearly always takes is an idiom, and loses nothing.
    const doubt: f32 = 1 - this.discounted(count) / source.weight;
    scores[Score.Omissions] = -doubt * settings.safeguards.expectedLoss(draft);
    if (settings.withOrientations) this.addOrientations(rule, count.weight, rules);
    rules.usefulness.push(choice.usefulness);
  }

  @inline private discounted(count: RuleCount): f32 {
    return count.weight * (1 - this.discounts[min(count.occurrences, 3)] / <f32>count.occurrences);
  }

  /** Absolute discounting that gives the freed mass to the lexical weight (Foster, Kuhn and Johnson 2006). */
  private logProbability(
    count: RuleCount,
    sideWeight: f32,
    sideOccurrences: i32,
    sideRules: i32,
    logLexical: f32,
  ): f32 {
    const freed = (this.discounts[1] * <f32>sideRules) / <f32>sideOccurrences;
    return Mathf.log(this.discounted(count) / sideWeight + freed * Mathf.exp(logLexical));
  }

  /** Most rules are seen once, so they lean on how their source behaves (Cherry 2013). */
  private setOrientationPrior(source: SideCount): void {
    const prior = this.orientationPrior;
    prior.fill(UNIFORM_ORIENTATION_PRIOR, 2 * ORIENTATIONS);
    if (!this.settings.smoothed) return;
    for (let rule = source.firstRule; rule != ABSENT; rule = this.tally.rules[rule].nextOfSide) {
      for (let i = 0; i < 2 * ORIENTATIONS; i++) prior[i] += this.tally.orientationsOf(rule)[i];
    }
    const scale = SOURCE_ORIENTATION_PRIOR / (source.weight + <f32>ORIENTATIONS * UNIFORM_ORIENTATION_PRIOR);
    for (let i = 0; i < 2 * ORIENTATIONS; i++) prior[i] *= scale;
  }

  private addOrientations(rule: i32, weight: f32, rules: RuleList): void {
    const prior = this.orientationPrior;
    const total = weight + prior[0] + prior[1] + prior[2];
    for (let i = 0; i < 2 * ORIENTATIONS; i++) {
      const log = Mathf.log((this.tally.orientationsOf(rule)[i] + prior[i]) / total);
      rules.orientations.push(this.settings.smoothed ? nearest(log / ORIENTATION_STEP) * ORIENTATION_STEP : log);
    }
  }
}

/** For counts of one, two and more (Chen and Goodman 1999, equation 26), kept within sense for tiny corpora. */
function estimateDiscounts(arena: Arena, targets: TargetCounts): Span<f32> {
  const discounts = arena.span<f32>(4);
  const once = <f32>targets.rulesSeen(1) + 1;
  const y = once / (once + 2 * <f32>targets.rulesSeen(2));
  for (let times = 1; times <= 3; times++) {
    const ratio = <f32>targets.rulesSeen(times + 1) / <f32>(targets.rulesSeen(times) + 1);
    const discount = <f32>times - <f32>(times + 1) * y * ratio;
    discounts[times] = min<f32>(max<f32>(discount, 0.5), 0.7 * <f32>times + 0.2);
  }
  return discounts;
}
