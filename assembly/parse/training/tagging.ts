import { Random } from "../../collections/random";
import { Arena } from "../../memory/arena";
import { List } from "../../memory/list";
import { Span } from "../../memory/span";
import { SHIFT } from "../state";
import { FIRST_TAG, Tagger } from "../tagger";
import { Sentence } from "../words";
import { Perceptron } from "./perceptron";
import { Treebank } from "./treebank";

/** The parser learns from tags as faulty as those it will meet: each fold is tagged by a tagger that never saw it. */
export const FOLDS = 8;
/** Neighbouring sentences share rare words, so they share a fold. */
const FOLD_RUN = 32;
const EPOCHS = 6;
const MARGIN: i16 = 12;
const DROPOUT = 0.2;
const ROWS_PER_WORD = 2;
const SPARE_ROWS = 1 << 12;

function foldOf(treebank: Treebank, sentence: i32): i32 {
  return (sentence / max(1, min(FOLD_RUN, treebank.sentences.length / (FOLDS * FOLDS)))) % FOLDS;
}

/** Trains a tagger on all but one fold and tags that fold. Fold number FOLDS is empty, and gives the model's tagger. */
export function trainFold(treebank: Treebank, fold: i32): void {
  const arena = Arena.create();
  const perceptron = Perceptron.create(arena, SPARE_ROWS + ROWS_PER_WORD * treebank.wordCount);
  const tagger = Tagger.create(arena, perceptron.weights, treebank.model.tagCount);
  const sentences = treebank.copySentences(arena);
  const random = Random.create(arena, fold);
  const order = List.create<i32>(arena);
  // With fewer sentences than folds, held-out tags would be guesses that teach the parser nothing.
  const holdsOut = sentences.length >= FOLDS;
  for (let i = 0; i < sentences.length; i++) if (!holdsOut || foldOf(treebank, i) != fold) order.push(i);

  perceptron.tick();
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    random.shuffle<i32>(order.items, order.length);
    for (let i = 0; i < order.length; i++) {
      tagger.features.dropOut(DROPOUT, random.bits());
      learn(tagger, perceptron, sentences[order[i]], treebank.derivations.at(order[i]));
      perceptron.tick();
    }
  }
  perceptron.average();
  tagger.features.dropOut(0, 0);

  for (let i = 0; i < sentences.length; i++) if (foldOf(treebank, i) == fold) tagger.tag(treebank.sentences[i]);
  if (fold == FOLDS) treebank.model.taggerWeights = perceptron.weights;
  else arena.destroy();
}

function learn(tagger: Tagger, perceptron: Perceptron, sentence: Sentence, derivation: Span<i32>): void {
  const features = tagger.features;
  for (let i = 0, step = 0; i < sentence.length; i++, step += 2) {
    while (derivation[step] < SHIFT) step += 2;
    const right = derivation[step] - SHIFT - FIRST_TAG;
    tagger.score(sentence.words, i);
    sentence.words[i].tag = FIRST_TAG + tagger.best();
    tagger.scores[right] -= MARGIN;
    const rival = tagger.best();
    if (rival == right) continue;
    for (let k = 0; k < features.count; k++) {
      perceptron.change(features.rows[k] + right, 1);
      perceptron.change(features.rows[k] + rival, -1);
    }
  }
}
