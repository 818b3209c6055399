import { Engine } from "../engine/engine.ts";
import type { JobOptions } from "../engine/options.ts";
import type { Pointer, Runtime } from "../engine/runtime.ts";
import { sequenceAt, sequenceCount, toSequences, type Sequences } from "../engine/sequences.ts";
import { Turns } from "../engine/turns.ts";
import { requireSection } from "../model/container.ts";
import { toVector } from "./features.ts";
import { SYSTEMS, type FeatureVector, type TranslatorModel } from "./model.ts";

/** A task is about this many words, so that a few sentences are not worth waking another thread for. */
const WORDS_PER_TASK = 200;
const STEP_FIELDS = 6;
const STEP_KINDS = ["rule", "copy"] as const;

/** One rule of a derivation, with the word positions that it covers. */
export interface DerivationStep {
  sourceStart: number;
  sourceEnd: number;
  targetStart: number;
  targetEnd: number;
  /** How many rules have it in a gap. */
  depth: number;
  kind: (typeof STEP_KINDS)[number];
}

interface LaneResults {
  words: Sequences;
  links: Sequences;
  steps: Sequences;
  values: Float32Array;
  width: number;
}

/** One translation of one sentence. */
export interface Hypothesis {
  /** Target word ids. A word that is passed through is the complement of its source position. */
  readonly words: Int32Array;
  readonly links: Int32Array;
  readonly steps: DerivationStep[];
  readonly score: number;
  /** The score, then each feature's value. */
  readonly values: Float32Array;
}

/** A view of what assembly/search/results.ts laid out. */
class FoundHypothesis implements Hypothesis {
  constructor(
    private readonly results: LaneResults,
    private readonly index: number,
  ) {}

  get words(): Int32Array {
    return sequenceAt(this.results.words, this.index);
  }

  get links(): Int32Array {
    return sequenceAt(this.results.links, this.index);
  }

  get steps(): DerivationStep[] {
    const fields = sequenceAt(this.results.steps, this.index);
    return Array.from({ length: fields.length / STEP_FIELDS }, (_, step) => {
      const [sourceStart, sourceEnd, targetStart, targetEnd, depth, kind] = fields.subarray(step * STEP_FIELDS);
      return { sourceStart, sourceEnd, targetStart, targetEnd, depth, kind: STEP_KINDS[kind] };
    });
  }

  get score(): number {
    return this.results.values[this.index * this.results.width];
  }

  get values(): Float32Array {
    const { values, width } = this.results;
    return values.subarray(this.index * width, (this.index + 1) * width);
  }
}

export interface SearchInput {
  sentences: Sequences;
  /** For each word of the sentences, the target words that the language model should see if it is passed through. */
  copies: Sequences;
  /** For a tree-to-string system, each sentence's tree as assembly/rules/span-labels.ts takes it. */
  trees?: Sequences;
}

export interface SearchOptions {
  /** How many different translations each sentence may get. */
  count: number;
  beam: number;
  signal?: AbortSignal;
}

export interface Search {
  /** The best translations of each sentence, best first. */
  search(input: SearchInput, options: SearchOptions): Promise<Hypothesis[][]>;
  /** Not while a search is running. */
  setWeights(weights: FeatureVector): void;
  stop(): void;
}

interface Loaded {
  engine: Engine<"translate">;
  decoder: Pointer<"Decoder">;
  scratch: Pointer<"Arena">;
}

/** The search, over word ids. Calls take turns, and one that fails does not affect the next. */
export class Decoder implements Search {
  private loaded?: Loaded;
  private readonly turns = new Turns();
  private weights: Float32Array;

  private constructor(
    private readonly runtime: Runtime,
    private readonly model: TranslatorModel,
    private readonly threads?: number,
  ) {
    this.weights = toVector(model.manifest.weights);
  }

  static async load(runtime: Runtime, model: TranslatorModel, { threads }: JobOptions): Promise<Decoder> {
    const decoder = new Decoder(runtime, model, threads);
    await decoder.start();
    return decoder;
  }

  setWeights(weights: FeatureVector): void {
    this.weights = toVector(weights);
    if (this.loaded) this.sendWeights(this.loaded);
  }

  search(input: SearchInput, options: SearchOptions): Promise<Hypothesis[][]> {
    return this.turns.take(() =>
      this.searchNow(input, options).catch((error) => {
        // A kernel that was cut short may have left anything in memory.
        if (error !== options.signal?.reason) this.stop();
        throw error;
      }),
    );
  }

  stop(): void {
    this.loaded?.engine.stop();
    this.loaded = undefined;
  }

  private async start(): Promise<Loaded> {
    const engine = await Engine.start(this.runtime, "translate", { threads: this.threads });
    const put = (role: string) => engine.put(engine.arena, "u8", requireSection(this.model, role));
    const { reach, tableLimit } = this.model.manifest.search;
    const decoder = engine.kernels.createDecoder(
      engine.arena,
      put("rules"),
      put("language-model"),
      SYSTEMS.indexOf(this.model.manifest.system),
      reach,
      tableLimit,
      engine.lanes,
    );
    const loaded = { engine, decoder, scratch: engine.createArena() };
    this.sendWeights(loaded);
    return (this.loaded = loaded);
  }

  private sendWeights({ engine, decoder, scratch }: Loaded): void {
    engine.kernels.setWeights(decoder, engine.put(scratch, "f32", this.weights));
  }

  private async searchNow(
    { sentences, copies, trees = toSequences([]) }: SearchInput,
    { count, beam, signal }: SearchOptions,
  ): Promise<Hypothesis[][]> {
    signal?.throwIfAborted();
    const { engine, decoder, scratch } = this.loaded ?? (await this.start());
    const { kernels } = engine;
    kernels.resetArena(scratch);
    const put = (sequences: Sequences) => engine.putSequences(scratch, sequences);
    kernels.beginBatch(decoder, put(sentences), put(copies), put(trees), beam, count);
    const bounds = taskBounds(sentences);
    await engine.parallel("translateSentences", [decoder, engine.put(scratch, "i32", bounds)], bounds.length - 1, {
      signal,
    });

    const hypotheses = Array.from({ length: sequenceCount(sentences) }, (): Hypothesis[] => []);
    for (let lane = 0; lane < engine.lanes; lane++) {
      const pointer = kernels.resultsOf(decoder, lane);
      const results: LaneResults = {
        words: engine.getSequences(kernels.resultWords(pointer)),
        links: engine.getSequences(kernels.resultLinks(pointer)),
        steps: engine.getSequences(kernels.resultSteps(pointer)),
        values: engine.get("f32", kernels.resultValues(pointer)),
        width: 1 + this.weights.length,
      };
      const owners = engine.view("i32", kernels.resultSentences(pointer));
      owners.forEach((sentence, index) => hypotheses[sentence].push(new FoundHypothesis(results, index)));
    }
    return hypotheses;
  }
}

function taskBounds({ starts }: Sequences): number[] {
  const bounds = [0];
  for (let end = 1; end < starts.length; end++) {
    const isFull = starts[end] - starts[bounds[bounds.length - 1]] >= WORDS_PER_TASK;
    if (isFull || end === starts.length - 1) bounds.push(end);
  }
  return bounds;
}
