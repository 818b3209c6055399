import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { getRequestListener } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import type { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { runtime } from "#runtime";
import { InputError } from "../../engine/errors.ts";
import { checkInteger } from "../../engine/options.ts";
import { createApp } from "../../server/handler.ts";
import { describeModels } from "../../server/models.ts";
import { MODEL_HELP } from "../model.ts";
import { createCommand, parseInteger, type CommonOptions } from "../options.ts";
import { parseSize } from "../size.ts";

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];
/** The bundled command is in dist/. */
const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
const PLAYGROUND = `${PACKAGE}dist/playground`;

interface Options extends CommonOptions {
  model?: string[];
  host: string;
  port: number;
  maxRequestSize?: number;
  allowOrigin?: string[];
  allowHost?: string[];
}

export const command = createCommand("serve", "Serve the playground and LibreTranslate's HTTP API")
  .option("-m, --model <models...>", `each ${MODEL_HELP} (default: the bundled ones)`)
  .option("--host <address>", "listen here; 0.0.0.0 lets other machines in", "127.0.0.1")
  .option("-p, --port <n>", "0 takes any free port", parseInteger, 5000)
  .option("--max-request-size <size>", "refuse larger requests (default: 1MB)", parseSize)
  .option("--allow-origin <origins...>", "let these sites' pages call the API; * for all (default: none)")
  .option("--allow-host <names...>", "answer to these names too, as behind a proxy")
  .action(async (options: Options) => {
    const { model: models, host, port, maxRequestSize, threads } = options;
    checkInteger("--port", port, 0, 65535);
    // A model that cannot be served should stop the command, and not fail its first client.
    if (models) await describeModels(runtime, models);
    const name = isIPv6(host) ? `[${host}]` : host;
    const isPublic = !LOOPBACK_NAMES.includes(name) && !name.startsWith("127.");
    const allowedHosts =
      isPublic && !options.allowHost ? undefined : [name, ...LOOPBACK_NAMES, ...(options.allowHost ?? [])];
    const app = createApp(runtime, {
      models,
      maxRequestSize,
      threads,
      allowedHosts,
      allowedOrigins: options.allowOrigin,
    });
    if (existsSync(PLAYGROUND)) addPlayground(app);

    const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
    await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
      throw new InputError(`Cannot listen on ${name}:${port} (${error.code}); choose another --port or --host.`);
    });
    console.error(`Listening on http://${name}:${(server.address() as AddressInfo).port}/; press Ctrl-C to stop.`);
  });

/** The page is in a folder of its own, and loads the library and the models by their paths in the package. */
function addPlayground(app: Hono): void {
  // Isolated from other origins, a page may use threads.
  app.use(secureHeaders({ crossOriginEmbedderPolicy: true, strictTransportSecurity: false }), async (c, next) => {
    c.header("Cache-Control", "no-cache");
    await next();
  });
  app.on("GET", ["/dist/*", "/models/*"], serveStatic({ root: PACKAGE }));
  app.get("*", serveStatic({ root: PLAYGROUND }));
}
