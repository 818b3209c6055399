const SLICE_MILLISECONDS = 40;

let sliceStart = 0;

/** Await this in a long loop: now and then it lets timers, messages and signals in. It throws once `signal` aborts. */
export async function pause(signal?: AbortSignal): Promise<void> {
  if (performance.now() - sliceStart > SLICE_MILLISECONDS) {
    await new Promise((resolve) => setTimeout(resolve));
    sliceStart = performance.now();
  }
  signal?.throwIfAborted();
}
