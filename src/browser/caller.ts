import { UsageError } from "../engine/errors.ts";
import { restoreError, transferable, type Call, type ToPage, type ToWorker } from "./messages.ts";
import { spawnWorker } from "./spawn.ts";

/** Few enough that cloning them does not hold up the page. */
const ITEMS_PER_MESSAGE = 2048;

interface Pending {
  resolve(result: unknown): void;
  reject(error: unknown): void;
  callbacks: Record<string, (...args: unknown[]) => void>;
  streams: Record<string, AsyncGenerator<unknown[], void>>;
}

/** The page's end of a worker. */
export class Caller {
  private readonly worker = spawnWorker();
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;
  private failure?: Error;

  constructor(assets: Record<string, string>) {
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = ({ message = "its script did not load; see docs/browsers.md for bundlers and policies" }) =>
      this.stop(new Error(`Kakehashi's worker failed: ${message}.`));
    this.post({ type: "assets", assets });
  }

  /** Bytes among `args` are given away. An aborted call fails at once, whatever the worker is doing. */
  async call<Result>(method: string, args: unknown[], options: { signal?: AbortSignal }): Promise<Result> {
    const { signal } = options;
    signal?.throwIfAborted();
    if (this.failure) throw this.failure;
    const call: Call = { type: "call", id: ++this.lastId, method, args, options: {}, standIns: {} };
    const kept: Pick<Pending, "callbacks" | "streams"> = { callbacks: {}, streams: {} };
    for (const [name, value] of Object.entries<unknown>(options)) {
      if (value instanceof AbortSignal) {
        call.standIns[name] = "signal";
      } else if (name === "prepareWith" && value) {
        // A callback's result does not cross back.
        throw new UsageError(
          "prepareWith cannot be used in a browser; run the other translator first, and train on its output.",
        );
      } else if (typeof value === "function") {
        call.standIns[name] = "callback";
        kept.callbacks[name] = value as () => void;
      } else if (isStream(value)) {
        call.standIns[name] = "stream";
        kept.streams[name] = inBatches(value);
      } else {
        call.options[name] = value;
      }
    }
    const abort = (): void => this.abort(call.id, signal?.reason);
    signal?.addEventListener("abort", abort);
    try {
      return (await new Promise((resolve, reject) => {
        this.pending.set(call.id, { resolve, reject, ...kept });
        this.worker.postMessage(call, args.flatMap(transferable));
      })) as Result;
    } finally {
      this.pending.delete(call.id);
      signal?.removeEventListener("abort", abort);
      for (const stream of Object.values(kept.streams)) void stream.return();
    }
  }

  /** Ends the worker, its threads and its memory. */
  stop(failure = new Error("Kakehashi's worker was stopped.")): void {
    this.failure ??= failure;
    this.worker.terminate();
    for (const { reject } of this.pending.values()) reject(failure);
  }

  private abort(id: number, reason: unknown): void {
    this.pending.get(id)?.reject(reason);
    this.post({ type: "abort", id });
  }

  private async receive(message: ToPage): Promise<void> {
    const { id } = message;
    const pending = this.pending.get(id);
    if (!pending) return;
    try {
      if (message.type === "result") return pending.resolve(message.result);
      if (message.type === "failure") return pending.reject(restoreError(message.error, message.name));
      if (message.type === "callback") return pending.callbacks[message.option](...message.args);
      const { value } = await pending.streams[message.option].next();
      this.post({ type: "items", id, option: message.option, items: value ?? [] });
    } catch (error) {
      this.abort(id, error);
    }
  }

  private post(message: ToWorker): void {
    this.worker.postMessage(message);
  }
}

function isStream(value: unknown): value is Iterable<unknown> | AsyncIterable<unknown> {
  const isCloneable = Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Map || value instanceof Set;
  if (isCloneable || typeof value !== "object" || value === null) return false;
  return Symbol.iterator in value || Symbol.asyncIterator in value;
}

async function* inBatches(stream: Iterable<unknown> | AsyncIterable<unknown>): AsyncGenerator<unknown[], void> {
  const batch: unknown[] = [];
  for await (const item of stream) if (batch.push(item) === ITEMS_PER_MESSAGE) yield batch.splice(0);
  if (batch.length) yield batch;
}
