import type { Engine, ParallelOptions } from "../engine/engine.ts";
import type { Pointer } from "../engine/runtime.ts";
import type { Sequences } from "../engine/sequences.ts";
import { Model, Prior, SYMMETRIZATIONS, type Stage, type Symmetrization } from "./recipes.ts";

/** Bounds on memory that cost only time: the results do not depend on them. */
export const BUDGET = {
  /** A corpus with more cells is read in blocks, whose cells are looked up again on every pass. */
  cells: 2 ** 27,
  /** Threads whose counts together would be more than this share one copy. */
  counts: 2 ** 26,
};

const PAIRS_PER_TASK = 512;
const FILL_TASKS = 16;

export interface PassOptions {
  signal?: AbortSignal;
  /** Called with the number of passes over the corpus made so far, whole or in part. */
  onPasses?: (passes: number) => void;
}

export interface AlignedCorpus {
  links: Sequences;
  /** For each pair, the natural logs of p(target | source) and p(source | target). */
  scores: Float64Array;
  /** The aligner's tables, as a section. */
  write(): Uint8Array;
}

/** Drives an aligner's passes over its corpus. */
export class Passes {
  private block = { first: -1, end: -1 };
  private made = 0;

  constructor(
    private readonly engine: Engine<"align">,
    private readonly aligner: Pointer<"Aligner">,
    private readonly pairs: number,
    private readonly options: PassOptions,
    private readonly blockCells = BUDGET.cells,
  ) {}

  async train({ model, rounds, agreeing = false, prior = Prior.none }: Stage): Promise<void> {
    const { engine, aligner } = this;
    for (let done = 0; done < rounds; done++) {
      // IBM 3 to 5 cannot start from uniform tables, so each learns its first from the model before it.
      const teacher = done === 0 && model >= Model.ibm3 ? model - 1 : model;
      const round = engine.kernels.createRound(engine.arena, model, teacher, agreeing, prior);
      await this.pass((tasks, job) => engine.parallel("expect", [aligner, round, tasks], tasks, job));
      engine.kernels.maximize(aligner, round);
    }
  }

  async align(symmetrization: Symmetrization): Promise<AlignedCorpus> {
    const { engine, aligner } = this;
    const links = engine.kernels.createLinks(engine.arena);
    await this.pass(async (tasks, job) => {
      const parts = engine.put(engine.arena, "u32", new Uint32Array(tasks));
      await engine.parallel("align", [aligner, SYMMETRIZATIONS.indexOf(symmetrization), parts], tasks, job);
      engine.kernels.appendLinks(links, parts);
    });
    return {
      links: engine.getSequences(links),
      scores: engine.get("f64", engine.kernels.alignmentScores(aligner)),
      write: () => engine.get("u8", engine.kernels.writeAligner(engine.arena, aligner)),
    };
  }

  private async pass(work: (tasks: number, job: ParallelOptions) => Promise<void>): Promise<void> {
    const { signal, onPasses } = this.options;
    for (let first = 0; first < this.pairs; first = this.block.end) {
      if (first !== this.block.first) await this.openBlock(first);
      const size = this.block.end - first;
      const onProgress = (fraction: number): void => onPasses?.(this.made + (first + fraction * size) / this.pairs);
      await work(Math.ceil(size / PAIRS_PER_TASK), { signal, onProgress });
    }
    onPasses?.(this.made + 1);
    this.made++;
  }

  private async openBlock(first: number): Promise<void> {
    const { engine, aligner } = this;
    this.block = { first, end: engine.kernels.openBlock(aligner, first, this.blockCells) };
    const tasks = Math.min(FILL_TASKS, Math.ceil((this.block.end - first) / PAIRS_PER_TASK));
    await engine.parallel("fillBlock", [aligner, tasks], tasks, { signal: this.options.signal });
  }
}
