import { Hono, type HonoRequest, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { cors } from "hono/cors";
import { HTTPException } from "hono/http-exception";
import { UsageError } from "../engine/errors.ts";
import { checkInteger, refuseUnknownOptions } from "../engine/options.ts";
import type { Runtime } from "../engine/runtime.ts";
import { BUNDLED_MODELS, type ModelSource } from "../translate/locate.ts";
import { describeModels, once } from "./models.ts";
import { detect, languages, refuse, translate, type Fields } from "./protocol.ts";

export interface HandlerOptions {
  /** One for each direction. The default is the bundled models. */
  models?: readonly ModelSource[];
  /** The most bytes that a request may have. The default is a million. */
  maxRequestSize?: number;
  /** Other sites whose pages may call it, such as "https://example.org", or "*" for all. By default none may. */
  allowedOrigins?: readonly string[];
  /** The names that the server answers to. By default it answers to any. */
  allowedHosts?: readonly string[];
  /** For long requests. The default is the number of cores. */
  threads?: number;
}

/** workerd passes the second and third arguments. */
export type Handler = (request: Request, environment?: unknown, context?: unknown) => Promise<Response>;

export function createHandler(runtime: Runtime, options: HandlerOptions = {}): Handler {
  const app = createApp(runtime, options);
  return (request, _environment, context) => {
    const response = Promise.resolve(app.fetch(request));
    // workerd would drop the work of a client that has left, and other requests may be waiting their turn behind it.
    (context as { waitUntil?(work: Promise<unknown>): void } | undefined)?.waitUntil?.(response);
    return response;
  };
}

/** Routes that are added to it come under the same guards. */
export function createApp(runtime: Runtime, options: HandlerOptions): Hono {
  refuseUnknownOptions(options, ["models", "maxRequestSize", "allowedOrigins", "allowedHosts", "threads"]);
  const { models: sources = BUNDLED_MODELS, maxRequestSize = 1_000_000, allowedHosts, threads } = options;
  checkInteger("maxRequestSize", maxRequestSize, 1);
  checkInteger("threads", threads, 1);
  if (!Array.isArray(sources) || sources.length === 0) throw new UsageError("models must list at least one model.");
  const origins = (options.allowedOrigins ?? []).map((origin) => origin.toLowerCase().replace(/\/$/, ""));
  const isListed = (origin: string): boolean => origins.includes("*") || origins.includes(origin);
  const models = once(() => describeModels(runtime, sources, threads));
  const tooLarge = (): never => {
    throw new HTTPException(413, { message: `A request may have at most ${maxRequestSize} bytes; send it in parts.` });
  };

  return new Hono({ strict: false })
    .use(refuseStrangers(isListed, allowedHosts))
    .use(cors({ origin: (origin) => (isListed(origin) ? origin : null), allowMethods: ["GET", "POST"] }))
    .use(bodyLimit({ maxSize: maxRequestSize, onError: tooLarge }))
    .get("/languages", async (c) => c.json(languages(await models())))
    .post("/detect", async (c) => c.json(await detect(await models(), (await readFields(c.req)).q)))
    .post("/translate", async (c) => c.json(await translate(await models(), await readFields(c.req), c.req.raw.signal)))
    .notFound((c) => c.json({ error: "Not found; use POST /translate, POST /detect or GET /languages." }, 404))
    .onError((error, c) => {
      if (error instanceof HTTPException) return c.json({ error: error.message }, error.status);
      // The cause may name a file of this machine, so it goes to the log alone.
      if (!c.req.raw.signal.aborted) console.error(`kakehashi: ${error.message}`);
      return c.json({ error: "The server could not translate; its log says why." }, 500);
    });
}

/** Any page in a browser can post a form to any server, or point its own name at the server's address. */
function refuseStrangers(isListed: (origin: string) => boolean, hosts?: readonly string[]): MiddlewareHandler {
  return async (c, next) => {
    const { host, hostname } = new URL(c.req.url);
    if (hosts && !hosts.some((name) => name.toLowerCase() === hostname))
      throw new HTTPException(403, { message: `${hostname} is not among this server's allowed hosts.` });
    const origin = c.req.header("origin");
    // Behind a proxy the server's own pages may have another scheme.
    if (origin && origin.replace(/^https?:\/\//, "") !== host && !isListed(origin))
      throw new HTTPException(403, { message: `${origin} is not among this server's allowed origins.` });
    await next();
  };
}

/** From the query, and from a body of JSON or a form. */
async function readFields(request: HonoRequest): Promise<Fields> {
  const type = request.header("content-type")?.toLowerCase() ?? "";
  const bytes = await request.arrayBuffer();
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    // `curl -d` calls JSON a form.
    const isEscaped = type.startsWith("application/x-www-form-urlencoded") && !text.startsWith("{");
    // Forms are parsed leniently, which would garble escapes in another encoding. This throws on them.
    if (isEscaped) text.replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
    const body =
      isEscaped || type.startsWith("multipart/") ? await request.parseBody({ all: true }) : JSON.parse(text || "{}");
    return { ...request.query(), ...body };
  } catch {
    refuse("The request must be JSON or a form, in UTF-8.");
  }
}
