import { Engine, type Arena } from "../engine/engine.ts";
import { UsageError } from "../engine/errors.ts";
import { JOB_OPTIONS, refuseUnknownOptions, type JobOptions } from "../engine/options.ts";
import type { Pointer, Runtime } from "../engine/runtime.ts";
import { sequenceCount, type Sequences } from "../engine/sequences.ts";
import { Turns } from "../engine/turns.ts";
import type { SectionKind } from "../model/container.ts";

export const PREORDERER_SECTION: SectionKind = { kind: "preorderer", version: 1 };

/** A few milliseconds of work. */
const WORDS_PER_TASK = 2048;

/** Puts sentences into the word order of the language that they will be translated to. */
export class Preorderer {
  private readonly scratch: Arena;
  private readonly turns = new Turns();

  private constructor(
    private readonly engine: Engine<"reorder">,
    private readonly parsers: Pointer<"List<Parser>">,
  ) {
    this.scratch = engine.createArena();
  }

  /** `section` is the bytes of a PREORDERER_SECTION. */
  static async load(runtime: Runtime, section: Uint8Array, options: JobOptions = {}): Promise<Preorderer> {
    refuseUnknownOptions(options, JOB_OPTIONS);
    const engine = await Engine.start(runtime, "reorder", options);
    const { kernels, arena, lanes } = engine;
    return new Preorderer(engine, kernels.readParsers(arena, engine.put(arena, "u8", section), lanes));
  }

  /** Whether it learned from parts of speech, and so needs them. */
  get usesTags(): boolean {
    return Boolean(this.engine.kernels.usesTags(this.parsers));
  }

  /**
   * Item k of each result is the index of the word that goes to place k. Sentences are ids of the vocabulary that
   * it was trained with, and `tags` has a part of speech for each of their items. `permutationTree` gives the trees.
   */
  async permutations(
    sentences: Sequences,
    tags?: Int32Array,
    options: { signal?: AbortSignal } = {},
  ): Promise<Sequences> {
    refuseUnknownOptions(options, ["signal"]);
    const words = sentences.items.length;
    if (this.usesTags && (tags?.length ?? 0) !== words) {
      throw new UsageError("This pre-orderer learned from parts of speech; give it a tag for each word.");
    }
    return this.turns.take(async () => {
      const { engine, scratch } = this;
      engine.kernels.resetArena(scratch);
      const input = engine.putSequences(scratch, sentences);
      const orders = engine.put(scratch, "i32", sentences.items);
      const tasks = Math.min(Math.ceil(words / WORDS_PER_TASK), sequenceCount(sentences));
      const tagList = engine.put(scratch, "i32", tags ?? []);
      await engine.parallel("reorderSentences", [this.parsers, input, tagList, orders, tasks], tasks, options);
      return { items: engine.get("i32", orders), starts: sentences.starts.slice() };
    });
  }

  /** Ends its threads. */
  stop(): void {
    this.engine.stop();
  }
}
