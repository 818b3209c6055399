// A lane is one thread's share of a parallel job: it takes the next task until none is left.
import { InputError } from "./errors.ts";
import { createInstance, type Exports } from "./instance.ts";

export interface Job {
  kernel: string;
  args: number[];
  tasks: number;
  /** One counter that all lanes share: the next task to take. */
  next: Int32Array;
}

export interface LaneRequest {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  job: Job;
  lane: number;
}

export type LaneReply = { message: string; isInputError: boolean } | null;

/** Runs one task and says whether there was one. */
export function runNextTask(kernels: Exports, job: Job, lane: number): boolean {
  const task = Atomics.add(job.next, 0, 1);
  if (task >= job.tasks) return false;
  kernels[job.kernel](...job.args, lane, task);
  return true;
}

export function cancel(job: Job): void {
  Atomics.store(job.next, 0, job.tasks);
}

let instance: Exports | undefined;

/** The whole of a worker's work. A worker serves one engine for life. */
export function serveLane({ module, memory, job, lane }: LaneRequest): LaneReply {
  try {
    const kernels = (instance ??= createInstance(module, memory));
    while (runNextTask(kernels, job, lane));
    return null;
  } catch (error) {
    cancel(job);
    return { message: (error as Error).message, isInputError: error instanceof InputError };
  }
}
