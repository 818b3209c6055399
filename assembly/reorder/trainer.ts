import { Random } from "../collections/random";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionWriter } from "../memory/section";
import { Span } from "../memory/span";
import { Encoder } from "./encoder";
import { Examples } from "./examples";
import { Features } from "./features";
import { LEXICON_HEADER_BYTES } from "./lexicon";
import { Adam } from "./optimizers";
import { PairScorer } from "./pairs";
import { TargetOrder } from "./target-order";
import { Vectors } from "./vectors";
import { MAX_TOKENS, Weights } from "./weights";

const WIDTH = 64;
const LAYERS = 2;
const PAIR_WIDTH = 64;
const INITIAL_BOUND: f32 = 0.15;

const BATCH_WORDS = 224;
const PASSES = 6;
/** A tiny corpus is read as often as it takes to make this many batches. */
const MIN_BATCHES = 200;
const WARM_UP_BATCHES: f32 = 100;
/** Over this last share of the batches, the rates fall to zero. */
const COOL_DOWN: f32 = 0.7;
const RATE: f32 = 0.012;
const EMBEDDING_RATE: f32 = 0.5;

/** Weights forget at a pace that is set by the length of a pass. */
const DECAY_PER_PASS: f32 = 66;
const MAX_DECAY: f32 = 0.3;
/** Dropout grows with the number of passes, as does the danger of learning the sample by heart. */
const DROPOUT_PER_PASS: f32 = 0.035;
const MAX_DROPOUT: f32 = 0.2;
/** Each sentence's dropout mask starts at one of this many places in one random sequence. */
const MASK_CHOICES = 1 << 12;

/** What a pair's order counts for beside its being neighbours, divided by the number of tokens. */
const SWAP_WEIGHT: f32 = 4;
/** The place of an unaligned word is a guess. */
const UNALIGNED_WEIGHT: f32 = 0.3;
/** Tied words may come in any order at no loss. Below one half, they tend to stay as they were written. */
const TIE_SWAPPED: f32 = 0.4;

/**
 * Teaches the network the chance of each term of Kendall's loss and of chunk loss, by cross-entropy.
 * It never sees a tree: the parser chooses the one whose expected loss is least.
 */
@unmanaged
@final
export class Trainer {
  batches: i32;
  private batchesDone: i32;
  private arena: Arena;
  private examples: Examples;
  private sample: List<i32>;
  private nextInSample: i32;
  private random: Random;
  private weights: Weights;
  private features: Features;
  private encoder: Encoder;
  private scorer: PairScorer;
  private adam: Adam;
  private target: TargetOrder;
  private errors: Span<f32>;
  private masks: Span<f32>;
  private weightDecay: f32;

  static create(arena: Arena, examples: Examples, seed: i32, maxPairs: i32, maxWords: i32, maxBytes: i32): Trainer {
    const trainer = arena.make<Trainer>();
    trainer.arena = arena;
    trainer.examples = examples;
    trainer.random = Random.create(arena, seed);
    trainer.createNetwork();
    const sampleWords = trainer.drawSample(maxPairs, maxWords);
    if (sampleWords > 0) trainer.planLearning(sampleWords, maxWords);

    const network = SectionWriter.create(arena);
    trainer.weights.write(network, arena);
    const lexiconBytes = maxBytes - network.bytes.length - LEXICON_HEADER_BYTES;
    trainer.features = Features.create(arena, trainer.random, examples, trainer.sample, WIDTH, lexiconBytes);
    trainer.target = TargetOrder.create(arena, examples, trainer.sample);
    return trainer;
  }

  learnBatch(): void {
    const remaining = <f32>(this.batches - this.batchesDone) / <f32>this.batches;
    this.batchesDone++;
    const pace = min<f32>(1, min(<f32>this.batchesDone / WARM_UP_BATCHES, remaining / COOL_DOWN));
    for (let words = 0; words < BATCH_WORDS;) {
      if (this.nextInSample == this.sample.length) {
        this.random.shuffle<i32>(this.sample.items, this.sample.length);
        this.nextInSample = 0;
      }
      const sentence = this.sample[this.nextInSample++];
      this.learnSentence(sentence, pace * EMBEDDING_RATE);
      words += this.examples.lengthOf(sentence);
    }
    this.adam.step(pace * RATE, this.weightDecay);
  }

  /** The bytes of the section. */
  finish(): List<u8> {
    const writer = SectionWriter.create(this.arena);
    this.features.finish(this.arena).write(writer, this.arena);
    this.weights.write(writer, this.arena);
    return writer.bytes;
  }

  /** Its weights are all zero, with which the parser moves no word. */
  private createNetwork(): void {
    this.weights = Weights.create(this.arena, WIDTH, LAYERS, PAIR_WIDTH);
    this.encoder = Encoder.create(this.arena, this.weights);
    this.scorer = PairScorer.create(this.arena, this.weights);
    this.errors = this.arena.span<f32>(MAX_TOKENS * WIDTH);
  }

  /** Chooses at random among the pairs that say something about order, and returns the number of their words. */
  private drawSample(maxPairs: i32, maxWords: i32): i32 {
    const examples = this.examples;
    const sample = List.create<i32>(this.arena);
    for (let i = 0; i < examples.text.count; i++) {
      if (examples.lengthOf(i) > 1 && examples.links.lengthOf(i) > 0) sample.push(i);
    }
    this.random.shuffle<i32>(sample.items, sample.length);
    let pairs = 0;
    let words = 0;
    while (pairs < min(sample.length, maxPairs) && words < maxWords) words += examples.lengthOf(sample[pairs++]);
    sample.length = pairs;
    this.sample = sample;
    return words;
  }

  private planLearning(sampleWords: i32, maxWords: i32): void {
    const batchesPerPass = <f32>sampleWords / <f32>BATCH_WORDS;
    this.batches = min(max(<i32>(<f32>PASSES * batchesPerPass), MIN_BATCHES), maxWords / BATCH_WORDS + 1);
    this.weightDecay = min(DECAY_PER_PASS / batchesPerPass, MAX_DECAY);

    const dropout = min((DROPOUT_PER_PASS * <f32>this.batches) / batchesPerPass, MAX_DROPOUT);
    const maskLength = MASK_CHOICES + MAX_TOKENS * WIDTH;
    this.masks = this.arena.span<f32>(maskLength);
    for (let i = 0; i < maskLength; i++) if (this.random.uniform() >= dropout) this.masks[i] = 1 / (1 - dropout);

    const matrices = this.weights.matrices;
    for (let i = 0; i < matrices.length; i++) matrices[i].randomize(this.random, matrices[i].rows, INITIAL_BOUND);
    this.adam = Adam.create(this.arena, matrices);
  }

  private learnSentence(sentence: i32, embeddingRate: f32): void {
    const tokens = this.examples.lengthOf(sentence) + 2;
    const mask = this.masks.from(this.random.below(MASK_CHOICES));
    this.target.read(sentence);
    this.features.embed(sentence, this.encoder.inputs);
    Vectors.multiply(this.encoder.inputs, mask, tokens * WIDTH);
    const encoded = this.encoder.forward(tokens);
    this.scorer.read(encoded, tokens);

    for (let left = 0; left < tokens - 1; left++) this.learnPairs(left, tokens);

    this.scorer.passBack(encoded, tokens, this.errors);
    this.encoder.backward(this.errors, tokens);
    Vectors.multiply(this.errors, mask, tokens * WIDTH);
    this.features.learn(this.errors, tokens, embeddingRate);
  }

  /** The error of a logit is its chance minus the truth. */
  private learnPairs(left: i32, tokens: i32): void {
    const pairs = this.scorer.score(left, tokens);
    const ranks = this.target.ranks;
    const linkCounts = this.target.linkCounts;
    const swapWeight = SWAP_WEIGHT / <f32>tokens;
    for (let right = left + 1; right < tokens; right++) {
      const pair = pairs[right];
      const rise = ranks[right] - ranks[left];
      const hasMark = left == 0 || right == tokens - 1;
      const weight: f32 = hasMark ? 0 : linkCounts[left] && linkCounts[right] ? 1 : UNALIGNED_WEIGHT;
      pair.swapped = swapWeight * weight * (pair.swapped - (rise == 0 ? TIE_SWAPPED : f32(rise < 0)));
      pair.rightFollows -= f32(rise == 0 || rise == 1);
      pair.leftFollows -= f32(rise == 0 || rise == -1);
    }
    this.scorer.addErrors(left, tokens);
  }
}
