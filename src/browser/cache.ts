// Keeps .kkh files in Cache Storage. Where that is denied or full, they are just downloaded each time.
import { download, request, type ReadOptions } from "../engine/download.ts";
import { readContainer } from "../model/container.ts";

const CACHE_NAME = "kakehashi-models";
/** A file's header ends with the checksum of its manifest, which holds those of all its sections. */
const HEADER_BYTES = 20;
/** After this long, a connection counts as none. */
const PATIENCE_MILLISECONDS = 3000;

async function openCache(): Promise<Cache | undefined> {
  return globalThis.caches?.open(CACHE_NAME).catch(() => undefined);
}

/** A bundler gives each version of a packaged file a new address, so the cache knows it by its path. */
export function assetKey(path: string): string {
  return `https://kakehashi.invalid/${path}`;
}

export async function isCached(key: string): Promise<boolean> {
  return Boolean(await (await openCache())?.match(key));
}

/** The file at `url`: the copy kept under `key`, unless the server now has another. */
export async function readCached(url: string, key: string, options: ReadOptions): Promise<Uint8Array> {
  const cache = url.startsWith("http") ? await openCache() : undefined;
  const copy = await cache?.match(key);
  if (copy) {
    const [bytes, header] = await Promise.all([download(copy, url).catch(() => undefined), currentHeader(url)]);
    if (bytes && (!header || header.every((byte, index) => byte === bytes[index]))) return bytes;
    await cache?.delete(key);
  }
  const response = await request(url, { signal: options.signal, cache: "no-cache" });
  const bytes = await download(response, url, options);
  if (cache && !response.headers.get("cache-control")?.includes("no-store")) {
    // A damaged file with a sound header would never be replaced.
    readContainer(bytes, { name: url });
    await cache.put(key, new Response(bytes)).catch(() => {});
  }
  return bytes;
}

/** How the server's answer starts, which needs neither validators nor ranges of it. Undefined if it is out of reach. */
async function currentHeader(url: string): Promise<Uint8Array | undefined> {
  try {
    const { status, body } = await fetch(url, {
      cache: "no-store",
      headers: { range: `bytes=0-${HEADER_BYTES - 1}` },
      signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
    });
    if (status >= 500 || !body) return undefined;
    const header = new Uint8Array(HEADER_BYTES);
    const reader = body.getReader();
    for (let length = 0; length < HEADER_BYTES;) {
      const { value } = await reader.read();
      if (!value) break;
      header.set(value.subarray(0, HEADER_BYTES - length), length);
      length += value.length;
    }
    await reader.cancel();
    return header;
  } catch {
    return undefined;
  }
}
