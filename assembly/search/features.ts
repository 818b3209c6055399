import { EMPTY_CONTEXT, LanguageModel } from "../lm/model";
import { Arena } from "../memory/arena";
import { Span } from "../memory/span";
import { MAX_GAPS } from "../rules/rule";
import { RuleTable } from "../rules/rule-table";
import { Fault, fail } from "../memory/host";
import { GAP } from "../text/vocabulary";
import { LanguageFeature } from "./language-feature";
import { Option, OptionKind } from "./option";
import { Run } from "./run";

/** Places in a vector of weights or values, as in src/translate/features.ts. The rule table's scores come last. */
export enum Feature {
  LanguageModel,
  WordPenalty,
  PhrasePenalty,
  UnknownWord,
  Glue,
  Distortion,
  /** These two have a place for each Orientation. */
  ToPrevious = 6,
  ToNext = 9,
  Table = 12,
}

/** As in Moses, so large that a word is copied only if no rule can translate it. */
const UNKNOWN_WORD_VALUE: f32 = -100;
/** The log of 2.718, which Moses's glue grammar has for e. */
const GLUE_VALUE: f32 = 0.999896;

/** The log-linear model that all decoders share (Och and Ney 2002). One serves one thread. */
@unmanaged
@final
export class Features {
  table: RuleTable;
  language: LanguageFeature;
  weights: Span<f32>;
  count: i32;
  private values: Span<f32>;
  private run: Run;

  static create(arena: Arena, table: RuleTable, model: LanguageModel): Features {
    const features = arena.make<Features>();
    features.table = table;
    features.language = LanguageFeature.create(arena, model);
    features.count = Feature.Table + table.scoreCount;
    features.weights = arena.span<f32>(features.count);
    features.values = arena.span<f32>(features.count);
    features.run = Run.create(arena, model.order);
    return features;
  }

  /** The `estimate` that each of a run of rules would have as an Option, without the cost of building one. */
  estimateRules(first: i32, count: i32, estimates: Span<f32>): void {
    const table = this.table;
    const language = this.language;
    const weights = this.weights;
    let symbol = table.firstTarget(first);
    for (let i = 0; i < count; i++) {
      let logProbability: f32 = 0;
      let words: f32 = 0;
      language.state = EMPTY_CONTEXT;
      for (const end = table.firstTarget(first + i + 1); symbol < end; symbol++) {
        const word = table.targetSymbol(symbol);
        if (word == GAP) language.state = EMPTY_CONTEXT;
        else logProbability += language.score(language.state, word);
        words += f32(word != GAP);
      }
      const penalties = weights[Feature.PhrasePenalty] - weights[Feature.WordPenalty] * words;
      estimates[i] = weights[Feature.LanguageModel] * logProbability + penalties;
    }
    for (let column = 0; column < table.scoreCount; column++) {
      for (let i = 0; i < count; i++) estimates[i] += weights[Feature.Table + column] * table.score(first + i, column);
    }
  }

  ruleOption(arena: Arena, rule: i32): Option {
    const table = this.table;
    const first = table.firstTarget(rule);
    const option = Features.blankOption(arena, OptionKind.Rule, max(table.firstTarget(rule + 1) - first, 0));
    option.rule = rule;
    for (let i = 0; i < option.length; i++) {
      option.symbols[i] = table.targetSymbol(first + i);
      option.links[i] = table.targetLink(first + i);
    }
    return this.scoreOption(arena, option);
  }

  /** An option that is in no table. Its gaps keep their order unless `swapped`, and a copy's words are linked to it. */
  builtInOption(arena: Arena, kind: OptionKind, symbols: Span<i32>, length: i32, swapped: bool = false): Option {
    const option = Features.blankOption(arena, kind, length);
    option.symbols.copyFrom(symbols, length);
    for (let i = 0, gaps = 0; i < length; i++)
      option.links[i] = symbols[i] == GAP ? gaps++ ^ i32(swapped) : i32(kind == OptionKind.Copy);
    return this.scoreOption(arena, option);
  }

  /** Adds the values of the features that have no state. */
  addValues(option: Option, values: Span<f32>): void {
    values[Feature.WordPenalty] -= <f32>(option.length - option.gaps);
    values[Feature.PhrasePenalty] += 1;
    if (option.kind == OptionKind.Copy) values[Feature.UnknownWord] += UNKNOWN_WORD_VALUE;
    if (option.kind == OptionKind.Glue && option.gaps == 2) values[Feature.Glue] += GLUE_VALUE;
    if (option.kind == OptionKind.Glue && option.gapOrder(0) == 1) values[Feature.Distortion] -= 1;
    if (option.kind != OptionKind.Rule) return;
    for (let i = 0; i < this.table.scoreCount; i++) values[Feature.Table + i] += this.table.score(option.rule, i);
  }

  private static blankOption(arena: Arena, kind: OptionKind, length: i32): Option {
    const option = arena.make<Option>();
    option.kind = kind;
    option.length = length;
    option.symbols = arena.unclearedSpan<i32>(2 * length);
    option.links = option.symbols.from(length);
    return option;
  }

  private scoreOption(arena: Arena, option: Option): Option {
    const run = this.run;
    option.runs = arena.unclearedSpan<Run>(MAX_GAPS + 1);
    let logProbability: f32 = 0;
    let gapsSeen = 0;
    run.clear();
    for (let i = 0; i <= option.length; i++) {
      if (i < option.length && option.symbols[i] != GAP) {
        this.language.appendWord(run, option.symbols[i]);
        continue;
      }
      option.runs[option.gaps] = run.clone(arena);
      logProbability += run.logProbability;
      run.clear();
      if (i == option.length) break;
      gapsSeen |= 1 << min<u32>(option.links[i], MAX_GAPS);
      option.gapLinks |= option.links[i] << (2 * option.gaps);
      if (++option.gaps > MAX_GAPS) break;
    }
    if (option.gaps > MAX_GAPS || gapsSeen != (1 << option.gaps) - 1) fail(Fault.DamagedSection);

    const values = this.values;
    for (let i = 0; i < this.count; i++) values[i] = 0;
    this.addValues(option, values);
    for (let i = 0; i < this.count; i++) option.score += this.weights[i] * values[i];
    option.estimate = option.score + this.weights[Feature.LanguageModel] * logProbability;
    return option;
  }
}
