let bridge: string | undefined;

export function spawnWorker(): Worker {
  // Bundlers look for exactly this expression.
  if (!isFromOtherSite()) return new Worker(new URL("./worker/worker.js", import.meta.url), { type: "module" });
  // A worker's script must be of the page's origin, but it may import one from a CDN.
  const source = `import ${JSON.stringify(import.meta.resolve("./worker/worker.js"))};`;
  bridge ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return new Worker(bridge, { type: "module" });
}

function isFromOtherSite(): boolean {
  return /^https?:/.test(import.meta.url) && !import.meta.url.startsWith(`${origin}/`);
}
