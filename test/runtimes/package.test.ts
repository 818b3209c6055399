// The package as `npm pack` makes it, installed in an empty folder and used in each way that the docs describe.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { Hono } from "hono";
import { publint } from "publint";
import * as vite from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { DENO, DENO_ENVIRONMENT } from "../../bench/runtimes/hosts.ts";
import { serveSite } from "../../bench/runtimes/site.ts";
import { startWorkerd } from "../../bench/runtimes/workerd.ts";
import { score, Translator } from "../../src/index.ts";
import { useBrowser } from "../support/browser.ts";
import { describeWith } from "../support/needs.ts";
import { startServer } from "./process.ts";
import { PAIRS, TOY } from "./toy.ts";

const TEXT = "駅はどこですか。";
const TRANSLATING = `import { Translator } from "kakehashi/translator";
  const translator = await Translator.create({ sourceLanguage: "ja", targetLanguage: "en", threads: 2 });
  console.log(await translator.translate("${TEXT}"));`;
const TRAINING = `import { Translator, score, train } from "kakehashi";
  const model = await train(${JSON.stringify(PAIRS)}, ${JSON.stringify({ ...TOY, threads: 2 })});
  const { meteor } = await score(["a big car"], ["a large auto"], { metrics: ["meteor"], language: "en" });
  console.log(await (await Translator.create({ model })).translate("the red cat sleeps"), meteor.score);`;
const PAGE = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
  <script type="module" src="./app.js"></script>`;

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((path) => join(folder, path))
    .filter((path) => statSync(path).isFile());

describeWith(["data", "chromium", "npm"], "the installed package", () => {
  const openPage = useBrowser();
  let folder, tarball, expected;
  const run = (command, args, cwd = folder) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "kakehashi-"));
    // Other tests are using dist/, so this adds the types to it but builds nothing again.
    run("npm", ["run", "types"], ".");
    const manifest = { ...JSON.parse(readFileSync("package.json", "utf8")), scripts: {} };
    const staged = join(folder, "staged");
    for (const path of manifest.files) if (!path.startsWith("!")) cpSync(path, join(staged, path), { recursive: true });
    writeFileSync(join(staged, "package.json"), JSON.stringify(manifest));
    tarball = join(staged, run("npm", ["pack", "--silent"], staged).trim());
    writeFileSync(join(folder, "package.json"), `{ "type": "module" }`);
    run("npm", ["install", "--prefer-offline", "--no-audit", "--no-update-notifier", tarball]);
    expected = await (await Translator.create({ model: "ja-en" })).translate(TEXT);
  }, 300_000);
  afterAll(() => rmSync(folder, { recursive: true }));

  function project(name, files) {
    mkdirSync(join(folder, name));
    for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, name, file), text);
    return join(folder, name);
  }

  async function firstLog(url) {
    const { page, problems } = await openPage();
    const logged = page.waitForEvent("console", { predicate: (log) => log.type() === "log", timeout: 60_000 });
    await page.goto(url);
    const text = (await logged.catch(() => undefined))?.text();
    expect(problems).toEqual([]);
    return text;
  }

  const BUNDLERS = {
    async esbuild(root) {
      const { kakehashi } = await import(join(folder, "node_modules/kakehashi/dist/node-esbuild.js"));
      const options = { entryPoints: ["app.js"], outdir: "dist", bundle: true, splitting: true, minify: true };
      await esbuild.build({ ...options, format: "esm", absWorkingDir: root, plugins: [kakehashi()] });
      writeFileSync(join(root, "dist/index.html"), PAGE);
    },
    vite: (root) => vite.build({ root, logLevel: "warn" }),
  };

  async function bundleAndVisit(bundler, name, source) {
    const root = project(`${bundler}-${name}`, { "index.html": PAGE, "app.js": source });
    await BUNDLERS[bundler](root);
    const requests = new Set();
    const routes = new Hono().use((c, next) => (requests.add(join(root, "dist", c.req.path)), next()));
    const site = await serveSite(join(root, "dist"), { isolated: true, routes });
    onTestFinished(site.close);
    return { text: await firstLog(site.url), requests: [...requests], emitted: filesIn(join(root, "dist")) };
  }

  test("is clean by publint and within its sizes", async () => {
    const { messages } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer } });
    expect(messages).toEqual([]);
    const sizes = filesIn(join(folder, "node_modules")).map((path) => statSync(path).size);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(100e6);
    expect(Math.max(...sizes)).toBeLessThan(25 * 2 ** 20);
  });

  test("translates by its command and its API, which has types", () => {
    expect(run(join(folder, "node_modules/.bin/kakehashi"), ["translate", TEXT])).toBe(`${expected}\n`);
    const typed = `${TRANSLATING}
      import { createHandler } from "kakehashi/server";
      import { score } from "kakehashi";
      export const ter: number = (await score([], [], { metrics: ["ter"] })).ter.score;
      export const answer: Promise<Response> = createHandler()(new Request("/"));
      // @ts-expect-error
      await translator.translate("", { beam: "wide" });`;
    const root = project("node", { "app.js": TRANSLATING, "typed.ts": typed });
    expect(run(process.execPath, ["app.js"], root)).toBe(`${expected}\n`);
    const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2023"];
    const { stdout, status } = spawnSync(resolve("node_modules/.bin/tsc"), [...flags, "typed.ts"], { cwd: root });
    expect([String(stdout), status]).toEqual(["", 0]);
  });

  test.for(Object.keys(BUNDLERS))("translates through %s, on little code", async (bundler) => {
    const { text, requests, emitted } = await bundleAndVisit(bundler, "translating", TRANSLATING);
    expect(text).toBe(expected);
    const code = requests.filter((path) => /\.(js|wasm)$/.test(path));
    expect(code.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0)).toBeLessThan(150_000);
    expect(emitted.filter((path) => /ipadic|synonyms|parser.*kkh/.test(path))).toEqual([]);
  });

  test.for(Object.keys(BUNDLERS))("trains and scores through %s", async (bundler) => {
    const { meteor } = await score(["a big car"], ["a large auto"], { metrics: ["meteor"], language: "en" });
    expect((await bundleAndVisit(bundler, "training", TRAINING)).text).toBe(`Die rote katze schläft ${meteor.score}`);
  });

  test("translates under Vite's development server", async () => {
    const root = project("development", { "index.html": PAGE, "app.js": TRANSLATING });
    const options = { host: "127.0.0.1", port: 0, fs: { allow: [folder] } };
    const server = await (await vite.createServer({ root, logLevel: "warn", server: options })).listen();
    onTestFinished(() => server.close());
    expect(await firstLog(server.resolvedUrls.local[0])).toBe(expected);
  });

  async function expectService(url) {
    const post = async (fields) => {
      const body = JSON.stringify({ q: TEXT, source: "auto", target: "en", ...fields });
      return (await (await fetch(new URL("translate", url), { method: "POST", body })).json()).translatedText;
    };
    // The first requests overlap, so that they share the loading of the model.
    const answers = await Promise.all([post(), post({ q: Array(300).fill(TEXT), source: "ja" }), post()]);
    expect([...answers.flat(), await post({ alternatives: 2 })]).toEqual(Array(303).fill(expected));
    expect(await (await fetch(new URL("languages", url))).json()).toContainEqual({
      code: "ja",
      name: "Japanese",
      targets: ["en"],
    });
  }

  test("serves from the Cloudflare example", async () => {
    cpSync("examples/cloudflare/worker.js", join(folder, "worker.js"));
    const workerd = await startWorkerd({ entryPoints: [join(folder, "worker.js")] });
    onTestFinished(() => workerd.dispose());
    await expectService(await workerd.ready);
  });

  test("serves from the Deno example", async () => {
    cpSync("examples/deno/main.js", join(folder, "main.js"));
    const { tasks } = JSON.parse(readFileSync("examples/deno/deno.json", "utf8"));
    const [, , ...args] = tasks.start.split(" ");
    const env = { ...DENO_ENVIRONMENT, DENO_SERVE_ADDRESS: "tcp:127.0.0.1:0" };
    await expectService(await startServer(DENO, args, { cwd: folder, env }));
  });
});
