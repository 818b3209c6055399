// METEOR: Lavie and Agarwal 2007, with NLTK's greedy alignment.
import { ABSENT } from "../collections/int-map";
import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { Span } from "../memory/span";
import { Pair } from "./pair";

enum Stage {
  Exact,
  Stem,
  Synonym,
}

@unmanaged
@final
export class Meteor {
  /** For each word id: a number for its stem, then the numbers of the stems that count as its synonyms. */
  relatives: Sequences<i32>;
  private alpha: f64;
  private beta: f64;
  private gamma: f64;

  static create(arena: Arena, alpha: f64, beta: f64, gamma: f64): Meteor {
    const meteor = arena.make<Meteor>();
    meteor.relatives = Sequences.create<i32>(arena);
    meteor.alpha = alpha;
    meteor.beta = beta;
    meteor.gamma = gamma;
    return meteor;
  }

  score(pair: Pair): f64 {
    const links = this.align(pair);
    let matches: f64 = 0;
    let chunks: f64 = 0;
    for (let i = 0; i < pair.hypothesisLength; i++) {
      if (links[i] == ABSENT) continue;
      matches++;
      if (i == 0 || links[i - 1] == ABSENT || links[i - 1] + 1 != links[i]) chunks++;
    }
    if (matches == 0) return 0;
    const precision = matches / pair.hypothesisLength;
    const recall = matches / pair.referenceLength;
    const harmonicMean = (precision * recall) / (this.alpha * precision + (1 - this.alpha) * recall);
    return (1 - this.gamma * Math.pow(chunks / matches, this.beta)) * harmonicMean;
  }

  /** In each stage the words still unlinked, from the right, take the rightmost free reference word that matches. */
  private align(pair: Pair): Span<i32> {
    const links = pair.scratch.unclearedSpan<i32>(pair.hypothesisLength);
    links.fill(ABSENT, pair.hypothesisLength);
    const taken = pair.scratch.span<bool>(pair.referenceLength);
    for (let stage = Stage.Exact; stage <= Stage.Synonym; stage++) {
      for (let i = pair.hypothesisLength - 1; i >= 0; i--) {
        for (let j = pair.referenceLength - 1; j >= 0 && links[i] == ABSENT; j--) {
          if (taken[j] || !this.matches(stage, pair.hypothesis[i], pair.reference[j])) continue;
          links[i] = j;
          taken[j] = true;
        }
      }
    }
    return links;
  }

  @inline private matches(stage: Stage, word: i32, referenceWord: i32): bool {
    if (stage == Stage.Exact) return word == referenceWord;
    const referenceStem = this.relatives.at(referenceWord)[0];
    const relatives = this.relatives.at(word);
    const count = stage == Stage.Stem ? 1 : this.relatives.lengthOf(word);
    let found = false;
    for (let i = 0; i < count && !found; i++) found = relatives[i] == referenceStem;
    return found;
  }
}
