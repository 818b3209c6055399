import { Hash } from "../../collections/hash";
import { Span } from "../../memory/span";
import { Orientation } from "../../rules/rule";
import { SENTENCE_END } from "../../text/vocabulary";
import { Beam, slack } from "../beam";
import { Feature, Features } from "../features";
import { Edge, Node } from "../hypergraph";
import { LanguageFeature } from "../language-feature";
import { OptionStore } from "../option-store";
import { Sentence } from "../sentence";
import { Hypothesis } from "./hypothesis";
import { Charges, Choice } from "./menu";
import { Phrase, Spans } from "./spans";
import { WordOrder } from "./word-order";

/** The best hypotheses that cover one number of source words. */
type Stack = Beam<Hypothesis>;

/** One hypothesis followed by one source phrase, before a translation of it is chosen. */
@unmanaged
@final
class Step {
  previous: Hypothesis;
  start: i32;
  end: i32;
  /** What the step itself costs: distortion, and the previous phrase's charge. */
  score: f32;
  future: f32;
  /** `future`, with the jump back to the first open word. */
  outlook: f32;
  /** Whether an open word adjoins the phrase on each side. */
  canSwap: bool;
  canFollow: bool;
}

/**
 * Stack decoding (Koehn 2004). A phrase's options are tried best first, and only while their estimates come within a
 * margin of the stack's threshold, so most are never shown to the language model (Moore and Quirk 2007).
 */
@unmanaged
@final
export class BeamSearch {
  private sentence: Sentence;
  private language: LanguageFeature;
  private languageWeight: f32;
  private distortionWeight: f32;
  private distortionLimit: i32;
  /** How much a context may be expected to improve on an option's estimate. */
  private margin: f32;
  private spans: Spans;
  private stacks: Span<Stack>;
  private step: Step;
  private noCharges: Charges;
  private goal: Node;

  /** Returns the node of all complete translations. The sentence must not be empty. */
  static run(sentence: Sentence, features: Features, store: OptionStore, distortionLimit: i32): Node {
    const arena = sentence.arena;
    const search = arena.make<BeamSearch>();
    search.sentence = sentence;
    search.language = features.language;
    search.languageWeight = features.weights[Feature.LanguageModel];
    search.distortionWeight = features.weights[Feature.Distortion];
    search.distortionLimit = distortionLimit;
    search.spans = Spans.create(sentence, features, store);
    search.step = arena.make<Step>();
    search.noCharges = Charges.none(arena);
    search.goal = arena.make<Node>();

    search.margin = slack(sentence.beam, search.languageWeight, 1.25, -3);
    search.stacks = arena.span<Stack>(sentence.length + 1);
    for (let covered = 1; covered <= sentence.length; covered++) {
      search.stacks[covered] = Beam.create<Hypothesis>(arena, sentence.beam, search.languageWeight);
    }

    search.expand(search.emptyHypothesis(), 0);
    for (let covered = 1; covered < sentence.length; covered++) {
      const stack = search.stacks[covered];
      stack.prune();
      for (let i = 0; i < stack.nodes.length; i++) search.expand(stack.nodes[i], covered);
    }
    return search.goal;
  }

  private emptyHypothesis(): Hypothesis {
    const length = this.sentence.length;
    const empty = this.sentence.arena.make<Hypothesis>();
    empty.openLow = Hypothesis.lowMask(length);
    empty.openHigh = Hypothesis.highMask(length);
    empty.future = this.spans.future(0, length);
    empty.state = this.language.model.sentenceStart;
    empty.toNext = this.noCharges;
    empty.start = -1;
    return empty;
  }

  /** Tries each phrase of each stretch of open words that the distortion limit allows, as Moses applies it. */
  private expand(previous: Hypothesis, covered: i32): void {
    const spans = this.spans;
    const limit = this.distortionLimit;
    const firstOpen = previous.nextOpen(0);
    const lastStart = min(previous.end + limit, this.sentence.length - 1);
    let openStart = firstOpen;
    while (openStart <= lastStart) {
      const openEnd = previous.nextClosed(openStart);
      const futureElsewhere = previous.future - spans.future(openStart, openEnd);
      for (let start = max(openStart, previous.end - limit); start < openEnd && start <= lastStart; start++) {
        const lastEnd = start == firstOpen ? openEnd : min(openEnd, firstOpen + limit);
        const futureBefore = futureElsewhere + spans.future(openStart, start);
        const distortion = this.distortionWeight * WordOrder.distortion(previous.end, start);
        for (let i = spans.firstPhraseAt[start]; i < spans.firstPhraseAt[start + 1]; i++) {
          const phrase = spans.phrases[i];
          const end = phrase.end;
          if (end > lastEnd) break;
          const orientation = WordOrder.orientation(previous.start, previous.end, start, end);
          const score = distortion + previous.toNext.byOrientation[orientation];
          const future = futureBefore + spans.future(end, openEnd);
          const outlook =
            start == firstOpen ? future : future + this.distortionWeight * WordOrder.distortion(end, firstOpen);
          const stack = this.stacks[covered + end - start];
          const promise = previous.score + score + outlook + this.margin;
          if (promise + phrase.menu.ranked(orientation)[0].estimate < stack.threshold) continue;

          const step = this.step;
          step.previous = previous;
          step.start = start;
          step.end = end;
          step.score = score;
          step.future = future;
          step.outlook = outlook;
          step.canSwap = start > openStart;
          step.canFollow = end < openEnd;
          this.tryOptions(step, phrase, orientation, stack, covered + end - start == this.sentence.length);
        }
      }
      openStart = previous.nextOpen(openEnd);
    }
  }

  private tryOptions(step: Step, phrase: Phrase, orientation: Orientation, stack: Stack, isLast: bool): void {
    const language = this.language;
    const previous = step.previous;
    const choices = phrase.menu.ranked(orientation);
    const base = previous.score + step.score + step.outlook;
    for (let i = 0; i < phrase.menu.count; i++) {
      const choice = choices[i];
      if (base + choice.estimate + this.margin < stack.threshold) break;
      let score = choice.score + this.languageWeight * language.follow(previous.state, choice.run);
      if (isLast) {
        score += step.score + this.languageWeight * language.score(language.state, SENTENCE_END);
        this.finish(step, choice, score, stack);
        continue;
      }
      // With no open neighbour the next phrase must be discontinuous. Paying for that now lets more recombine.
      const isSettled = !step.canSwap && !step.canFollow;
      if (isSettled) score += choice.toNext.byOrientation[Orientation.Discontinuous];
      const toNext = isSettled ? this.noCharges : choice.toNext;
      if (!(base + score + toNext.expected < stack.threshold))
        this.add(step, choice, step.score + score, toNext, stack);
    }
  }

  private add(step: Step, choice: Choice, score: f32, toNext: Charges, stack: Stack): void {
    const previous = step.previous;
    const state = this.language.state;
    const start = step.canSwap ? step.start : -1;
    const openLow = previous.openLow ^ Hypothesis.lowMask(step.end) ^ Hypothesis.lowMask(step.start);
    const openHigh = previous.openHigh ^ Hypothesis.highMask(step.end) ^ Hypothesis.highMask(step.start);
    const position = Hash.pair(state, (start << 8) | step.end);
    const key = Hash.combine(Hash.combine(Hash.combine(toNext.hash, openLow), openHigh), position);
    const hypothesis = stack.nodeFor(key);
    if (!hypothesis.edges) {
      hypothesis.openLow = openLow;
      hypothesis.openHigh = openHigh;
      hypothesis.state = state;
      hypothesis.start = start;
      hypothesis.end = step.end;
      hypothesis.toNext = toNext;
      hypothesis.future = step.future;
      hypothesis.outlook = step.outlook + toNext.expected;
    }
    this.link(hypothesis, step, choice, score);
    stack.update(hypothesis.total);
  }

  private finish(step: Step, choice: Choice, score: f32, stack: Stack): void {
    const total = step.previous.score + score;
    if (total < stack.threshold) return;
    this.link(this.goal, step, choice, score);
    stack.update(total);
  }

  @inline private link(node: Node, step: Step, choice: Choice, score: f32): void {
    const previous = step.previous;
    const edge = Edge.create(
      this.sentence.arena,
      choice.option,
      score,
      step.start,
      step.end,
      i32(previous.edges != null),
    );
    edge.tails[0] = previous;
    node.addEdge(edge, previous.score + score, this.sentence.keepsAlternatives);
  }
}
