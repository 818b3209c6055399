import { transferable, type Call, type ToPage } from "./messages.ts";

type Methods = Record<string, (...args: never[]) => unknown>;

interface Running {
  controller: AbortController;
  /** Who waits for the next items of each stream. */
  readers: Record<string, (items: unknown[]) => void>;
}

/** The worker's end: it runs the page's calls. */
export class Answerer {
  private readonly running = new Map<number, Running>();

  constructor(private readonly methods: Methods) {}

  async answer({ id, method, args, options, standIns }: Call): Promise<void> {
    const running: Running = { controller: new AbortController(), readers: {} };
    this.running.set(id, running);
    for (const [option, kind] of Object.entries(standIns)) {
      if (kind === "signal") options[option] = running.controller.signal;
      else if (kind === "stream") options[option] = pull(id, option, running);
      else options[option] = (...args: unknown[]) => post({ type: "callback", id, option, args });
    }
    try {
      const result = await this.methods[method](...([...args, options] as never[]));
      post({ type: "result", id, result }, transferable(result));
    } catch (error) {
      post({ type: "failure", id, error, name: (error as Error | undefined)?.name });
    } finally {
      this.running.delete(id);
    }
  }

  abort(id: number): void {
    const running = this.running.get(id);
    running?.controller.abort();
    for (const reader of Object.values(running?.readers ?? {})) reader([]);
  }

  deliver(id: number, option: string, items: unknown[]): void {
    this.running.get(id)?.readers[option](items);
  }
}

async function* pull(id: number, option: string, { controller, readers }: Running): AsyncGenerator<unknown> {
  for (;;) {
    controller.signal.throwIfAborted();
    post({ type: "pull", id, option });
    const items = await new Promise<unknown[]>((resolve) => (readers[option] = resolve));
    controller.signal.throwIfAborted();
    if (items.length === 0) return;
    yield* items;
  }
}

function post(message: ToPage, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}
