// Runs suite.ts on the built package, in a new process, page or isolate.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { build, type BuildOptions } from "esbuild";
import { Hono } from "hono";
import { chromium } from "playwright-core";
import { serveSite } from "./site.ts";
import type { Suite } from "./suite.ts";
import { startWorkerd } from "./workerd.ts";

type Call = <Method extends keyof Suite>(
  method: Method,
  ...args: Parameters<Suite[Method]>
) => ReturnType<Suite[Method]>;

/** Messages are JSON: a method with its arguments one way, and its result the other. */
interface Connection {
  send(message: string): Promise<string>;
  close(): Promise<unknown>;
}

export const DENO = resolve("node_modules/.bin/deno");
export const DENO_ENVIRONMENT = { ...process.env, DENO_NO_UPDATE_CHECK: "1", NO_COLOR: "1" };

const CHROMIUM = String(process.env.PATH)
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);
const CHROMIUM_FLAGS = ["--disable-quic", "--disable-background-networking", "--disable-component-update"];

const WATCH_MEMORY = `{
  const memories = [];
  WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
    construct: (Memory, args) => memories[memories.push(new Memory(...args)) - 1],
  });
  globalThis.wasmBytes = () => memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
}`;

/** `benchmark` compiles its loops from strings, which workerd allows only through a binding for tests. */
const ALLOW_FUNCTION = `import { env as bindings } from "cloudflare:workers";
  globalThis.Function = new Proxy(Function, {
    apply: (_, __, [names, body]) => bindings.EVAL.eval("(function (" + names + ") {" + body + "\\n})"),
  });`;

/** `main` defines `model`, and passes each message to `answer`. */
function program(main: string): BuildOptions {
  const contents = `import { Suite } from "./suite.ts";
    const imports = { importAll: () => import("kakehashi"), importTranslator: () => import("kakehashi/translator") };
    const suite = new Suite({ ...imports, model, wasmBytes: () => wasmBytes() });
    async function answer(message) {
      const [method, ...args] = JSON.parse(message);
      return JSON.stringify((await suite[method](...args)) ?? null);
    }
    ${main}`;
  return {
    stdin: { contents, resolveDir: "bench/runtimes" },
    bundle: true,
    format: "esm",
    define: { global: "globalThis" },
  };
}

async function inProcess(command: string, ...args: string[]): Promise<Connection> {
  const main = `import { readFile } from "node:fs/promises";
    import { createInterface } from "node:readline";
    function model() { return readFile("models/ja-en.kkh"); }
    for await (const line of createInterface(process.stdin)) console.log(await answer(line));`;
  // Inside the package, "kakehashi" names the package itself.
  const outfile = join(mkdtempSync("build/runtimes-"), "main.js");
  await build({ ...program(WATCH_MEMORY + main), external: ["kakehashi", "node:*"], outfile });
  const child = spawn(command, [...args, outfile], { env: DENO_ENVIRONMENT, stdio: ["pipe", "pipe", "inherit"] });
  const exit = once(child, "exit").finally(() => rmSync(dirname(outfile), { recursive: true }));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async send(message) {
      child.stdin.write(`${message}\n`);
      return (await lines.next()).value ?? Promise.reject(new Error(`${command} failed.`));
    },
    close: () => (child.stdin.end(), exit),
  };
}

async function inChromium(): Promise<Connection> {
  const main = `async function model() { return (await fetch("/models/ja-en.kkh")).bytes(); }
    export { answer };`;
  const { outputFiles } = await build({ ...program(main), external: ["kakehashi"], write: false });
  const script = { "Content-Type": "text/javascript" };
  const worker = "/dist/browser/worker/worker.js";
  const routes = new Hono()
    .get("/main.js", (c) => c.body(outputFiles[0].text, 200, script))
    .get(worker, (c) => c.body(WATCH_MEMORY + readFileSync(`.${worker}`, "utf8"), 200, script));
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: CHROMIUM_FLAGS });
  const site = await serveSite(".", { isolated: true, routes });
  const page = await browser.newPage();
  await page.exposeFunction("wasmBytes", () => page.workers()[0].evaluate("wasmBytes()"));
  await page.goto(site.url);
  return {
    send: (message) => page.evaluate(`import("/main.js").then(({ answer }) => answer(${JSON.stringify(message)}))`),
    close: () => browser.close().finally(site.close),
  };
}

async function inWorkerd(): Promise<Connection> {
  const main = `import { env } from "cloudflare:workers";
    async function model() { return (await env.ASSETS.fetch("https://assets.invalid/ja-en.kkh")).bytes(); }
    export default { fetch: async (request) => new Response(await answer(await request.text())) };`;
  const workerd = await startWorkerd({ ...program(WATCH_MEMORY + main), banner: { js: ALLOW_FUNCTION } }, "EVAL");
  return {
    async send(body) {
      const response = await workerd.dispatchFetch("http://localhost/", { method: "POST", body });
      return response.ok ? response.text() : Promise.reject(new Error(await response.text()));
    },
    close: () => workerd.dispose(),
  };
}

const HOSTS = {
  Node: () => inProcess(process.execPath),
  Deno: () => inProcess(DENO, "run", "--allow-read", "--no-lock"),
  Chromium: inChromium,
  workerd: inWorkerd,
};

export type RuntimeName = keyof typeof HOSTS;

export const RUNTIMES = (Object.keys(HOSTS) as RuntimeName[]).filter((name) => name !== "Chromium" || CHROMIUM);

/** Starts a runtime, lets `work` call the suite in it, and ends it. */
export async function inRuntime<Result>(name: RuntimeName, work: (call: Call) => Promise<Result>): Promise<Result> {
  const { send, close } = await HOSTS[name]();
  const call = async (...message: unknown[]): Promise<unknown> => JSON.parse(await send(JSON.stringify(message)));
  return work(call as Call).finally(close);
}
