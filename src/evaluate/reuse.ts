// What one call leaves for the next, so that scoring in a loop stays cheap.
import { Engine } from "../engine/engine.ts";
import { checkInteger, type JobOptions } from "../engine/options.ts";
import type { Runtime } from "../engine/runtime.ts";

/** For fewer hypotheses, starting a thread costs more than it saves. */
const LEAST_FOR_THREADS = 10_000;
const MAX_SPARE_BYTES = 64 << 20;

const spares = new WeakMap<Runtime, Engine<"evaluate">>();

/**
 * Runs `work`, which must destroy the arenas that it creates. A new memory costs as much as scoring a test set with
 * BLEU, so a small job leaves its engine for the next.
 */
export async function withEngine<Result>(
  runtime: Runtime,
  hypotheses: number,
  { threads, signal }: JobOptions,
  work: (engine: Engine<"evaluate">) => Promise<Result>,
): Promise<Result> {
  checkInteger("threads", threads, 1);
  if (hypotheses >= LEAST_FOR_THREADS) return Engine.run(runtime, "evaluate", { threads, signal }, work);
  const spare = spares.get(runtime);
  spares.delete(runtime);
  const engine = spare ?? (await Engine.start(runtime, "evaluate", { threads: 1 }));
  const result = await work(engine);
  engine.kernels.resetArena(engine.arena);
  if (engine.memoryBytes <= MAX_SPARE_BYTES) spares.set(runtime, engine);
  return result;
}

/** Makes `load` run once for each runtime, unless it fails. */
export function loadOnce<Value>(load: (runtime: Runtime) => Promise<Value>): (runtime: Runtime) => Promise<Value> {
  const loaded = new WeakMap<Runtime, Value>();
  return async (runtime) => {
    if (!loaded.has(runtime)) loaded.set(runtime, await load(runtime));
    return loaded.get(runtime) as Value;
  };
}
