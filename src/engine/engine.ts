import { InputError } from "./errors.ts";
import { createInstance, createMemory, type Exports } from "./instance.ts";
import { cancel, runNextTask, type Job, type LaneReply, type LaneRequest } from "./lanes.ts";
import { checkInteger, type JobOptions } from "./options.ts";
import { pause } from "./pause.ts";
import type { Kernels, ModuleName, Pointer, Runtime, WorkerThread } from "./runtime.ts";
import type { Sequences } from "./sequences.ts";

const MAX_THREADS = 256;

const ARRAYS = {
  u8: Uint8Array,
  u16: Uint16Array,
  i32: Int32Array,
  u32: Uint32Array,
  f32: Float32Array,
  f64: Float64Array,
};
type Item = keyof typeof ARRAYS;
type ArrayOf<T extends Item> = (typeof ARRAYS)[T]["prototype"];
type ListOf<T extends Item> = Pointer<`List<${T}>`>;
export type Arena = Pointer<"Arena">;

/** A kernel that runs in parallel ends its parameters with `lane` and `task`. */
type LeadingArguments<Kernel> = Kernel extends (...args: [...infer Leading, number, number]) => void ? Leading : never;

export interface ParallelOptions {
  signal?: AbortSignal;
  /** Called with the share of the tasks that have been taken, from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** One WebAssembly module with a memory of its own, and the threads that share it. */
export class Engine<Name extends ModuleName> {
  readonly kernels: Kernels[Name];
  /** Lives as long as the engine. */
  readonly arena: Arena;
  private readonly workers: WorkerThread[] = [];

  private constructor(
    private readonly runtime: Runtime,
    private readonly module: WebAssembly.Module,
    private readonly memory: WebAssembly.Memory,
    private readonly exports: Exports,
    /** Parallel kernels see lanes 0 to `lanes` − 1. */
    readonly lanes: number,
  ) {
    this.kernels = exports as unknown as Kernels[Name];
    this.arena = this.createArena();
  }

  static async start<Name extends ModuleName>(
    runtime: Runtime,
    name: Name,
    { threads = runtime.cores, signal }: JobOptions = {},
  ): Promise<Engine<Name>> {
    checkInteger("threads", threads, 1, MAX_THREADS);
    const lanes = runtime.startWorker ? threads : 1;
    const module = await runtime.loadModule(name, lanes > 1);
    const memory = createMemory(lanes > 1);
    const exports = createInstance(module, memory);
    signal?.throwIfAborted();
    return new Engine(runtime, module, memory, exports, lanes);
  }

  /** Runs `work` on a new engine and stops the engine afterwards. */
  static async run<Name extends ModuleName, Result>(
    runtime: Runtime,
    name: Name,
    options: JobOptions,
    work: (engine: Engine<Name>) => Result | Promise<Result>,
  ): Promise<Result> {
    const engine = await Engine.start(runtime, name, options);
    try {
      return await work(engine);
    } finally {
      engine.stop();
    }
  }

  get memoryBytes(): number {
    return this.memory.buffer.byteLength;
  }

  createArena(): Arena {
    return this.exports.createArena() as Arena;
  }

  /** Copies numbers into a new list. */
  put<T extends Item>(arena: Arena, item: T, values: ArrayLike<number>): ListOf<T> {
    const list = this.exports.createList(arena, values.length, ARRAYS[item].BYTES_PER_ELEMENT) as ListOf<T>;
    this.view(item, list).set(values);
    return list;
  }

  /** A list's items in place. The next kernel call may invalidate the view. */
  view<T extends Item>(item: T, list: ListOf<T>): ArrayOf<T> {
    const [address, length] = this.fields(list);
    return new ARRAYS[item](this.memory.buffer, address, length);
  }

  /** Copies a list out. */
  get<T extends Item>(item: T, list: ListOf<T>): ArrayOf<T> {
    return this.view(item, list).slice();
  }

  putText(arena: Arena, text: string): ListOf<"u8"> {
    return this.put(arena, "u8", encoder.encode(text));
  }

  getText(list: ListOf<"u8">): string {
    return decoder.decode(this.get("u8", list));
  }

  /** Needs a module that exports assembly/collections/exports.ts. */
  putSequences(arena: Arena, { items, starts }: Sequences): Pointer<"Sequences<i32>"> {
    const lists = [this.put(arena, "i32", items), this.put(arena, "i32", starts)];
    return this.exports.createSequences(arena, ...lists) as Pointer<"Sequences<i32>">;
  }

  getSequences(sequences: Pointer<"Sequences<i32>">): Sequences {
    const [items, starts] = this.fields(sequences);
    return { items: this.get("i32", items as ListOf<"i32">), starts: this.get("i32", starts as ListOf<"i32">) };
  }

  /**
   * Calls `kernel(...args, lane, task)` for each task from 0 to `tasks` − 1, on all lanes; this thread is lane 0.
   * Which lane takes which task varies, so the result must not depend on it. Run one job at a time.
   */
  async parallel<Kernel extends keyof Kernels[Name] & string>(
    kernel: Kernel,
    args: LeadingArguments<Kernels[Name][Kernel]>,
    tasks: number,
    { signal, onProgress }: ParallelOptions = {},
  ): Promise<void> {
    const helpers = Math.max(0, Math.min(this.lanes, tasks) - 1);
    const next = new Int32Array(helpers ? new SharedArrayBuffer(4) : new ArrayBuffer(4));
    const job: Job = { kernel, args: args as number[], tasks, next };
    const lanes = Array.from({ length: helpers }, (_, index) => this.runOnWorker(job, index + 1));
    const runHere = async (): Promise<void> => {
      try {
        signal?.throwIfAborted();
        while (runNextTask(this.exports, job, 0)) {
          onProgress?.(Math.min(Atomics.load(next, 0) / tasks, 1));
          if (tasks > 1) await pause(signal);
        }
      } finally {
        cancel(job);
      }
    };
    // Every lane must be at rest before the caller touches the memory again, even after a failure.
    const outcomes = await Promise.allSettled([runHere(), ...lanes]);
    // Asking to grow by nothing shows this thread the pages that the others added.
    if (helpers) this.memory.grow(0);
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  }

  /** Ends the workers. The memory goes with the last reference to the engine. */
  stop(): void {
    for (const worker of this.workers.splice(0)) worker.terminate();
  }

  private async runOnWorker(job: Job, lane: number): Promise<void> {
    const worker = (this.workers[lane - 1] ??= (this.runtime.startWorker as () => WorkerThread)());
    const request: LaneRequest = { module: this.module, memory: this.memory, job, lane };
    const failure = (await worker.request(request)) as LaneReply;
    if (failure) throw failure.isInputError ? new InputError(failure.message) : new Error(failure.message);
  }

  /** The first two 32-bit fields of a struct. */
  private fields(pointer: Pointer): Uint32Array {
    return new Uint32Array(this.memory.buffer, pointer >>> 0, 2);
  }
}
