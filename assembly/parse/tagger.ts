// A greedy left-to-right tagger. Where other tags come close, it leaves the choice to the parser.
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Records, Span } from "../memory/span";
import { Family, Features, MAX_CHOICES } from "./features";
import { MAX_CANDIDATES, Sentence, Word } from "./words";

/** Labels are numbered ROOT, then the tags, then the phrases. */
export const ROOT: i32 = 0;
export const FIRST_TAG: i32 = 1;

const GAP_STEP = 12;
const GAP_STEPS = 8;

@unmanaged
@final
export class Tagger {
  features: Features;
  /** By tag, counted from FIRST_TAG. */
  scores: Span<i16>;
  private tagCount: i32;

  static create(arena: Arena, weights: List<i8>, tagCount: i32): Tagger {
    const tagger = arena.make<Tagger>();
    tagger.features = Features.create(arena, weights);
    tagger.scores = arena.span<i16>(MAX_CHOICES);
    tagger.tagCount = tagCount;
    return tagger;
  }

  tag(sentence: Sentence): void {
    for (let i = 0; i < sentence.length; i++) {
      const word = sentence.words[i];
      this.score(sentence.words, i);
      const best = this.best();
      const bestScore = <i32>this.scores[best];
      word.tag = FIRST_TAG + best;
      word.secondTag = word.thirdTag = 0;
      let rival = best;
      for (let rank = 1; rank < min(MAX_CANDIDATES, this.tagCount); rank++) {
        this.scores[rival] = i16.MIN_VALUE;
        rival = this.best();
        const gap = 1 + (bestScore - this.scores[rival]) / GAP_STEP;
        if (gap > GAP_STEPS) break;
        word.addRival(FIRST_TAG + rival, gap);
      }
    }
  }

  best(): i32 {
    const scores = this.scores;
    let best = 0;
    for (let tag = 1; tag < this.tagCount; tag++) if (scores[tag] > scores[best]) best = tag;
    return best;
  }

  /** Scores each tag of a word, given the tags of those before it. */
  score(words: Records<Word>, index: i32): void {
    const farLeft = words[index - 2];
    const left = words[index - 1];
    const word = words[index];
    const right = words[index + 1];
    const farRight = words[index + 2];
    const f = this.features;
    f.begin(Family.Tagger);

    f.add(word.form);
    f.add(word.form, word.shape);
    f.add(word.suffix);
    f.add(word.suffix & 0xffffff);
    f.add(word.suffix & 0xffff);
    f.add(word.suffix & 0xff, word.shape);
    f.add(word.prefix & 0xffffff);
    f.add(word.prefix & 0xff);
    f.add(word.shape, word.capitalization, u32(index == 0));
    f.add(left.shape, word.shape, right.shape);
    f.add(word.coarseClass);
    f.add(word.fineClass);
    f.add(word.fineClass, word.suffix & 0xff);
    f.add(word.coarseClass, word.suffix & 0xffff);
    f.add(word.coarseClass, word.shape);

    f.add(left.tag);
    f.add(left.tag, farLeft.tag);
    f.add(left.tag, word.form);
    f.add(left.tag, word.coarseClass);
    f.add(left.tag, word.suffix & 0xffff);
    f.add(left.tag, right.coarseClass);
    f.add(left.form);
    f.add(left.form, word.form);
    f.add(left.fineClass);
    f.add(farLeft.form);
    f.add(farLeft.coarseClass, left.tag);

    f.add(right.form);
    f.add(right.form, word.form);
    f.add(right.suffix & 0xffff);
    f.add(right.fineClass);
    f.add(right.coarseClass);
    f.add(right.coarseClass, word.form);
    f.add(right.coarseClass, word.coarseClass);
    f.add(farRight.coarseClass);
    f.add(farRight.coarseClass, word.form);
    f.end();
    f.scoreAll(this.tagCount, this.scores);
  }
}
