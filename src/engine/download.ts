import { InputError } from "./errors.ts";

export interface ReadOptions {
  signal?: AbortSignal;
  /** Called with the share of the file that has arrived, from 0 to 1. */
  onProgress?(fraction: number): void;
}

/** Like `fetch`, but a failure says which file could not be had. */
export function request(url: string | URL, init: RequestInit = {}): Promise<Response> {
  return fetch(url, init).catch((cause) => {
    init.signal?.throwIfAborted();
    throw new DOMException(`${url} could not be fetched (${cause.message}); check its address.`, "NetworkError");
  });
}

export async function download(
  response: Response,
  name: string | URL,
  { signal, onProgress }: ReadOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  if (!response.ok)
    throw new InputError(`${name} could not be fetched (status ${response.status}); check its address.`);
  const total = Number(response.headers.get("content-length")) || Infinity;
  let loaded = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onProgress?.(Math.min((loaded += chunk.length) / total, 1));
      controller.enqueue(chunk);
    },
  });
  try {
    // Counting leaves a second copy as garbage, for which an edge function has no room.
    const watched = signal || onProgress ? new Response(response.body?.pipeThrough(counter, { signal })) : response;
    return new Uint8Array(await watched.arrayBuffer());
  } catch {
    signal?.throwIfAborted();
    throw new DOMException(`${name} stopped arriving; check the connection and try again.`, "NetworkError");
  }
}
