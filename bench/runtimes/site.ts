import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";

const PAGE = `<!doctype html><link rel="icon" href="data:,">
<script type="importmap">
  { "imports": { "kakehashi": "/dist/browser/index.js", "kakehashi/translator": "/dist/browser/translator.js" } }
</script>`;

export interface Site {
  url: string;
  close(): void;
}

/** Serves `root` on loopback after `routes`, and at / an empty page that can import "kakehashi". */
export async function serveSite(root: string, { isolated = false, routes = new Hono() } = {}): Promise<Site> {
  const app = new Hono()
    .use(async (c, next) => {
      await next();
      c.header("Access-Control-Allow-Origin", "*");
      if (!isolated) return;
      c.header("Cross-Origin-Opener-Policy", "same-origin");
      c.header("Cross-Origin-Embedder-Policy", "require-corp");
    })
    .route("/", routes)
    .get("*", serveStatic({ root }))
    .get("/", (c) => c.html(PAGE));
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, close: () => server.close().closeAllConnections() };
}
