import { Sequences } from "../collections/sequences";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { editDistance } from "./edit-distance";
import {
  CHRF_CHARACTER_ORDER,
  CHRF_WORD_ORDER,
  Chrf,
  Metric,
  Ratio,
  corpusScore,
  isErrorRate,
  widthOf,
} from "./formulas";
import { Meteor } from "./meteor";
import { countBleu, countChrf } from "./overlap";
import { Pair, Workspace } from "./pair";
import { ribes } from "./ribes";
import { ShiftSearch } from "./ter";

/** Lines as a metric sees them. `symbols` are characters for chrF and words for the others. */
@unmanaged
export class Lines {
  symbols: Sequences<i32>;
  /** Only chrF++ has both characters and words. */
  words: Sequences<i32>;
  /** One more than the highest id in these lines, or in any encoded before them. */
  symbolCount: i32;
}

/** One metric and its references, in which those of one sentence are neighbours. Threads may share it. */
@unmanaged
@final
export class Scorer {
  metric: Metric;
  references: Lines;
  referencesPerSentence: i32;
  meteor: Meteor | null;

  /** Fills `statistics`, which start as zeros, for hypothesis `index` as a translation of `sentence`. */
  count(hypotheses: Lines, index: i32, sentence: i32, statistics: Span<f64>, workspace: Workspace): void {
    const scratch = workspace.scratch;
    scratch.reset();
    const first = sentence * this.referencesPerSentence;
    const pairs = List.create<Pair>(scratch, this.referencesPerSentence);
    for (let i = 0; i < pairs.length; i++) {
      pairs[i] = workspace.pair(hypotheses.symbols, index, this.references.symbols, first + i);
    }
    if (this.metric == Metric.Bleu) return countBleu(pairs, statistics);

    const width = widthOf(this.metric);
    const candidate = scratch.unclearedSpan<f64>(width);
    for (let i = 0; i < pairs.length; i++) {
      this.countAgainst(pairs[i], candidate);
      if (this.metric == Metric.ChrfPlusPlus) {
        const words = workspace.pair(hypotheses.words, index, this.references.words, first + i);
        countChrf(words, CHRF_WORD_ORDER, candidate.from(CHRF_CHARACTER_ORDER * Chrf.Width));
      }
      if (i == 0 || this.isBetter(candidate, statistics)) statistics.copyFrom(candidate, width);
    }
    if (this.metric == Metric.Ter) statistics[Ratio.Denominator] = meanReferenceLength(pairs);
  }

  private countAgainst(pair: Pair, statistics: Span<f64>): void {
    switch (this.metric) {
      case Metric.Ter:
        return setRatio(statistics, ShiftSearch.edits(pair), pair.referenceLength);
      case Metric.Wer:
        return setRatio(statistics, editDistance(pair), pair.referenceLength);
      case Metric.Ribes:
        return setRatio(statistics, ribes(pair), 1);
      case Metric.Meteor:
        return setRatio(statistics, (this.meteor as Meteor).score(pair), 1);
      default:
        return countChrf(pair, CHRF_CHARACTER_ORDER, statistics);
    }
  }

  private isBetter(candidate: Span<f64>, best: Span<f64>): bool {
    if (isErrorRate(this.metric)) return candidate[Ratio.Numerator] < best[Ratio.Numerator];
    return corpusScore(this.metric, candidate) > corpusScore(this.metric, best);
  }
}

function setRatio(statistics: Span<f64>, numerator: f64, denominator: f64): void {
  statistics[Ratio.Numerator] = numerator;
  statistics[Ratio.Denominator] = denominator;
}

function meanReferenceLength(pairs: List<Pair>): f64 {
  let words: f64 = 0;
  for (let i = 0; i < pairs.length; i++) words += pairs[i].referenceLength;
  return words / pairs.length;
}
