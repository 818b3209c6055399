// Keeps one whole version of the site's code. Models pass through, since the library has a cache of its own for them.

/** From the build: the files to keep, and a hash of them all, which makes this script change when any of them does. */
declare const SITE: { files: string[]; version: string };

type WorkerEvent = Event & {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
};

// TypeScript cannot have the typings of pages and of service workers in one program.
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
/** Other folders of the site may have playgrounds too. */
const CACHE_PREFIX = `kakehashi-playground ${scope} `;
const CACHE_NAME = CACHE_PREFIX + SITE.version;
const addressOf = (path: string): string => new URL(path, scope).href.replace(/\/index\.html$/, "/");
const ADDRESSES = new Set(SITE.files.map(addressOf));

async function store(): Promise<void> {
  const cache = await caches.open(CACHE_NAME);
  await cache.addAll(Array.from(ADDRESSES, (address) => new Request(address, { cache: "no-cache" })));
}

async function takeOver(): Promise<void> {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The two headers let the page use threads, even on a host that cannot be told to send them. */
async function answer(address: string): Promise<Response> {
  const response = (await caches.match(address, { cacheName: CACHE_NAME, ignoreVary: true })) ?? (await fetch(address));
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, headers });
}

/** Browsers would go on showing the playground after another site had taken its address, as happens on localhost. */
async function leaveIfReplaced(): Promise<void> {
  const response = await fetch(location.href, { cache: "no-cache" }).catch(() => undefined);
  const isOtherPage = response?.ok && response.headers.get("content-type")?.includes("html");
  if (response?.status !== 404 && !isOtherPage) return;
  await Promise.all([worker.registration.unregister(), caches.delete(CACHE_NAME)]);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const address = addressOf(event.request.url.replace(/[?#].*/, ""));
  if (event.request.method !== "GET" || !ADDRESSES.has(address)) return;
  event.respondWith(answer(address));
  if (event.request.mode === "navigate") event.waitUntil(leaveIfReplaced());
});

export {};
