// Runs a task of suite.ts on the built package, in a new process, page or isolate each time.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { promisify } from "node:util";
import { build, type BuildOptions } from "esbuild";
import { Hono } from "hono";
import { chromium } from "playwright-core";
import { onPath } from "../harness.ts";
import { serveSite } from "./site.ts";
import type { TASKS } from "./suite.ts";
import { startWorkerd } from "./workerd.ts";

type Tasks = typeof TASKS;
type Run = (task: string, input: unknown) => Promise<unknown>;

export const DENO = resolve("node_modules/.bin/deno");
export const DENO_ENVIRONMENT = { ...process.env, DENO_NO_UPDATE_CHECK: "1", NO_COLOR: "1" };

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

/** `main` can call `run(task, input, host)`, where `host` needs only what differs between runtimes. */
function program(main: string): BuildOptions {
  const contents = `import { TASKS } from "./suite.ts";
    const run = (task, input, host) => TASKS[task]({ load: () => import("kakehashi"), wasmBytes, ...host }, input);
    ${main}`;
  return {
    stdin: { contents, resolveDir: "bench/runtimes" },
    bundle: true,
    format: "esm",
    define: { global: "globalThis" },
  };
}

function inProcess(command: string, ...args: string[]): Run {
  return async (task, input) => {
    mkdirSync("build", { recursive: true });
    const folder = mkdtempSync("build/runtimes-");
    const main = `import { readFile } from "node:fs/promises";
      const model = () => readFile("models/ja-en.kkh");
      console.log(JSON.stringify(await run("${task}", ${JSON.stringify(input)}, { model })));`;
    const outfile = join(folder, "main.js");
    try {
      await build({ ...program(WATCH_MEMORY + main), external: ["kakehashi", "node:*"], outfile });
      return JSON.parse((await promisify(execFile)(command, [...args, outfile], { env: DENO_ENVIRONMENT })).stdout);
    } finally {
      rmSync(folder, { recursive: true });
    }
  };
}

const inChromium: Run = async (task, input) => {
  const main = `const model = async () => (await fetch("/models/ja-en.kkh")).bytes();
    globalThis.runTask = (task, input) => run(task, input, { model });`;
  const { outputFiles } = await build({ ...program(main), external: ["kakehashi"], write: false });
  const script = { "Content-Type": "text/javascript" };
  const worker = "/dist/browser/worker/worker.js";
  const routes = new Hono()
    .get("/main.js", (c) => c.body(outputFiles[0].text, 200, script))
    .get(worker, (c) => c.body(WATCH_MEMORY + readFileSync(`.${worker}`, "utf8"), 200, script));
  const programs = String(process.env.PATH).split(delimiter);
  const folder = programs.find((folder) => existsSync(join(folder, "chromium")));
  const browser = await chromium.launch({ executablePath: `${folder}/chromium`, args: CHROMIUM_FLAGS });
  const site = await serveSite(".", { isolated: true, routes });
  try {
    const page = await browser.newPage();
    await page.exposeFunction("wasmBytes", () => page.workers()[0].evaluate("wasmBytes()"));
    await page.goto(site.url);
    return await page.evaluate(`import("/main.js").then(() => runTask("${task}", ${JSON.stringify(input)}))`);
  } finally {
    await browser.close();
    site.close();
  }
};

const inWorkerd: Run = async (task, input) => {
  const main = `export default {
    async fetch(request, { ASSETS }) {
      const model = async () => (await ASSETS.fetch("https://assets.invalid/ja-en.kkh")).bytes();
      return Response.json(await run("${task}", await request.json(), { model }));
    },
  };`;
  const workerd = await startWorkerd({ ...program(WATCH_MEMORY + main), banner: { js: ALLOW_FUNCTION } }, "EVAL");
  try {
    const response = await workerd.dispatchFetch("http://localhost/", { method: "POST", body: JSON.stringify(input) });
    if (!response.ok) throw new Error(await response.text());
    return await response.json();
  } finally {
    await workerd.dispose();
  }
};

const HOSTS = {
  Node: inProcess(process.execPath),
  Deno: inProcess(DENO, "run", "--allow-read", "--no-lock"),
  Chromium: inChromium,
  workerd: inWorkerd,
};

export type RuntimeName = keyof typeof HOSTS;

export const RUNTIMES = (Object.keys(HOSTS) as RuntimeName[]).filter(
  (name) => name !== "Chromium" || onPath("chromium"),
);

export function runIn<Task extends keyof Tasks>(
  runtime: RuntimeName,
  task: Task,
  input: Parameters<Tasks[Task]>[1],
): ReturnType<Tasks[Task]> {
  return HOSTS[runtime](task, input) as ReturnType<Tasks[Task]>;
}
