// The structured perceptron with max-violation updates (Huang, Fayong and Guo 2012), in minibatches whose sentences are
// parsed in parallel under fixed weights (Zhao and Huang 2013).
import { Random } from "../../collections/random";
import { Arena } from "../../memory/arena";
import { List } from "../../memory/list";
import { Span } from "../../memory/span";
import { Features } from "../features";
import { Search } from "../search";
import { SHIFT, State } from "../state";
import { labelFeatures, structureFeatures, tagFeatures } from "../templates";
import { Sentence } from "../words";
import { Perceptron } from "./perceptron";
import { Treebank } from "./treebank";

const BEAM_WIDTH = 8;
const BEAM_THRESHOLD = 400;
/** How far the right derivation must lead every other. */
const MARGIN = 130;
const DROPOUT = 0.1;
const ROWS_PER_WORD = 23;
const SPARE_ROWS = 1 << 14;
const MAX_ROWS = 1 << 24;

/** What one sentence of a minibatch asks for: the indices of weights to raise and to lower. */
@unmanaged
class Lesson {
  sentence: i32;
  salt: u64;
  raised: List<i32>;
  lowered: List<i32>;
}

@unmanaged
@final
export class Trainer {
  treebank: Treebank;
  perceptron: Perceptron;
  private searches: List<Search>;
  private lessons: List<Lesson>;
  private order: List<i32>;
  private position: i32;
  private random: Random;

  static create(arena: Arena, treebank: Treebank, batchSize: i32, lanes: i32): Trainer {
    const trainer = arena.make<Trainer>();
    trainer.treebank = treebank;
    const rows = SPARE_ROWS + ROWS_PER_WORD * min(treebank.wordCount, MAX_ROWS / ROWS_PER_WORD);
    trainer.perceptron = Perceptron.create(arena, rows);
    treebank.model.parserWeights = trainer.perceptron.weights;
    trainer.random = Random.create(arena, 1);
    trainer.order = List.create<i32>(arena);
    trainer.searches = List.create<Search>(arena, lanes);
    for (let i = 0; i < lanes; i++) {
      trainer.searches[i] = Search.create(Arena.create(), treebank.model, BEAM_WIDTH, BEAM_THRESHOLD);
      trainer.searches[i].margin = MARGIN;
    }
    trainer.lessons = List.create<Lesson>(arena, batchSize);
    for (let i = 0; i < batchSize; i++) {
      const own = Arena.create();
      const lesson = (trainer.lessons[i] = own.make<Lesson>());
      lesson.raised = List.create<i32>(own);
      lesson.lowered = List.create<i32>(own);
    }
    for (let i = 0; i < treebank.sentences.length; i++) {
      trainer.order.push(i);
      acceptMissedTags(treebank.sentences[i], treebank.derivations.at(i));
    }
    return trainer;
  }

  drawBatch(): void {
    const order = this.order;
    for (let i = 0; i < this.lessons.length; i++) {
      if (this.position == 0) this.random.shuffle<i32>(order.items, order.length);
      this.lessons[i].sentence = order[this.position];
      this.lessons[i].salt = this.random.bits();
      this.position = (this.position + 1) % order.length;
    }
  }

  /** Parses one sentence of the batch, and finds the step at which the right derivation is furthest behind. */
  study(lane: i32, index: i32): void {
    const lesson = this.lessons[index];
    const sentence = this.treebank.sentences[lesson.sentence];
    const oracle = this.treebank.derivations.at(lesson.sentence);
    const search = this.searches[lane];
    const features = search.features;
    search.arena.reset();
    search.oracle = oracle;
    features.dropOut(DROPOUT, lesson.salt);
    search.begin(sentence);

    let right = search.best;
    let worstRight = right;
    let worstWrong = right;
    let worstSteps = 0;
    for (let step = 0; step < State.stepsFor(sentence.length); step++) {
      search.advance();
      const wrong = search.best;
      if (wrong.isCorrect) {
        right = wrong;
        continue;
      }
      right = right.after(search.arena, step, oracle[step], this.treebank.model.chains);
      lesson.raised.clear();
      listWeights(features, sentence, step, right, lesson.raised);
      right.score = right.previous.score;
      for (let i = 0; i < lesson.raised.length; i++) right.score += features.weights[lesson.raised[i]];
      if (wrong.score - right.score < worstWrong.score - worstRight.score) continue;
      worstRight = right;
      worstWrong = wrong;
      worstSteps = step + 1;
    }

    lesson.raised.clear();
    lesson.lowered.clear();
    for (let step = worstSteps - 1; !worstWrong.isCorrect; step--) {
      listWeights(features, sentence, step, worstRight, lesson.raised);
      listWeights(features, sentence, step, worstWrong, lesson.lowered);
      worstRight = worstRight.previous;
      worstWrong = worstWrong.previous;
    }
  }

  applyBatch(): void {
    const perceptron = this.perceptron;
    for (let i = 0; i < this.lessons.length; i++) {
      const lesson = this.lessons[i];
      for (let k = 0; k < lesson.raised.length; k++) perceptron.change(lesson.raised[k], 1);
      for (let k = 0; k < lesson.lowered.length; k++) perceptron.change(lesson.lowered[k], -1);
    }
    perceptron.tick();
  }
}

/** Where the tagger did not offer the right tag, the parser must reach the right tree with the tagger's best. */
function acceptMissedTags(sentence: Sentence, derivation: Span<i32>): void {
  for (let i = 0, step = 0; i < sentence.length; i++, step += 2) {
    while (derivation[step] < SHIFT) step += 2;
    const word = sentence.words[i];
    const tag = <u32>(derivation[step] - SHIFT);
    if (tag != word.secondTag && tag != word.thirdTag) derivation[step] = SHIFT + word.tag;
  }
}

/** Lists the weights that make up the score of the step that led to `state`. */
function listWeights(features: Features, sentence: Sentence, step: i32, state: State, indices: List<i32>): void {
  const from = state.previous;
  if (State.isLabelStep(step)) {
    labelFeatures(features, sentence, from);
    return listChoice(features, state.action, indices);
  }
  structureFeatures(features, sentence, from);
  listChoice(features, min(state.action, SHIFT), indices);
  if (state.action < SHIFT || !sentence.words[from.end].secondTag) return;
  tagFeatures(features, sentence.words, from, state.action - SHIFT);
  listChoice(features, 0, indices);
}

function listChoice(features: Features, choice: i32, indices: List<i32>): void {
  const added = indices.extend(features.count);
  for (let i = 0; i < features.count; i++) added[i] = features.rows[i] + choice;
}
