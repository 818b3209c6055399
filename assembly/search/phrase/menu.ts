import { Hash } from "../../collections/hash";
import { SortKey, sort } from "../../collections/sort";
import { Arena } from "../../memory/arena";
import { Fault, fail } from "../../memory/host";
import { Records, Span } from "../../memory/span";
import { ORIENTATIONS, Orientation } from "../../rules/rule";
import { Feature, Features } from "../features";
import { Option } from "../option";
import { Options } from "../option-store";
import { Run } from "../run";
import { WordOrder } from "./word-order";

/** What a phrase will charge the next one for each orientation, weighted. */
@unmanaged
@final
export class Charges {
  /** Equal charges have equal hashes. */
  hash: u64;
  byOrientation: Span<f32>;
  /** Their mean under the phrase's own probabilities. */
  expected: f32;

  static none(arena: Arena): Charges {
    const charges = arena.make<Charges>();
    charges.byOrientation = arena.span<f32>(ORIENTATIONS);
    return charges;
  }

  static weighted(arena: Arena, logProbabilities: Span<f32>, weights: Span<f32>): Charges {
    const charges = Charges.none(arena);
    for (let i = 0; i < ORIENTATIONS; i++) {
      charges.byOrientation[i] = weights[i] * logProbabilities[i];
      charges.expected += Mathf.exp(min<f32>(logProbabilities[i], 0)) * charges.byOrientation[i];
    }
    charges.hash = Hash.sequence<u32>(changetype<Span<u32>>(charges.byOrientation), ORIENTATIONS);
    return charges;
  }
}

/** An option as it scores in one orientation to the previous phrase. */
@unmanaged
@final
export class Choice {
  /** Everything but what the context changes: the language model's first words, and the next orientation. */
  estimate: f32;
  /** Everything but the language model and the next orientation. */
  score: f32;
  run: Run;
  toNext: Charges;
  option: Option;
}

/** A source phrase's options, ranked once for each orientation so that the search can stop at the first poor one. */
@unmanaged
@final
export class Menu {
  count: i32;
  /** What the phrase is likely to add to a translation, wherever it goes. */
  estimate: f32;
  private choices: Records<Choice>;

  /** The options keep their menu. */
  @inline static of(options: Options, features: Features): Menu {
    if (!options.annex) options.annex = changetype<usize>(Menu.create(options, features));
    return changetype<Menu>(options.annex);
  }

  @inline ranked(orientation: Orientation): Records<Choice> {
    return changetype<Records<Choice>>(this.choices[orientation * this.count]);
  }

  private static create(options: Options, features: Features): Menu {
    const arena = options.arena;
    const count = options.count;
    const menu = arena.make<Menu>();
    menu.count = count;
    menu.choices = arena.records<Choice>(ORIENTATIONS * count);
    menu.estimate = -Infinity;
    const toPrevious = arena.unclearedSpan<Charges>(2 * count);
    const toNext = toPrevious.from(count);
    for (let i = 0; i < count; i++) {
      const option = options.at(i, features);
      if (option.gaps) fail(Fault.DamagedSection);
      if (WordOrder.hasOrientations(features.table, option)) {
        toPrevious[i] = Charges.weighted(
          arena,
          features.table.orientationsToPrevious(option.rule),
          features.weights.from(Feature.ToPrevious),
        );
        toNext[i] = Charges.weighted(
          arena,
          features.table.orientationsToNext(option.rule),
          features.weights.from(Feature.ToNext),
        );
      } else {
        toPrevious[i] = toNext[i] = Charges.none(arena);
      }
      menu.estimate = max(menu.estimate, option.estimate + toPrevious[i].expected + toNext[i].expected);
    }

    const ranking = arena.unclearedSpan<u64>(count);
    for (let orientation = 0; orientation < ORIENTATIONS; orientation++) {
      for (let i = 0; i < count; i++) {
        ranking[i] = SortKey.descending(
          options.estimate(i) + toPrevious[i].byOrientation[orientation] + toNext[i].expected,
          i,
        );
      }
      sort<u64>(ranking, count);
      for (let rank = 0; rank < count; rank++) {
        const i = SortKey.indexOf(ranking[rank]);
        const option = options.at(i, features);
        const choice = menu.ranked(orientation)[rank];
        choice.option = option;
        choice.run = option.runs[0];
        choice.toNext = toNext[i];
        choice.score = option.score + toPrevious[i].byOrientation[orientation];
        choice.estimate = option.estimate + toPrevious[i].byOrientation[orientation] + toNext[i].expected;
      }
    }
    return menu;
  }
}
