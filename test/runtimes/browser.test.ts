import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Hono } from "hono";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { serveSite } from "../../bench/runtimes/site.ts";
import { Translator } from "../../src/index.ts";
import { useBrowser } from "../support/browser.ts";
import { describeWith } from "../support/needs.ts";
import { PAIRS, TOY, toyModel } from "./toy.ts";

const JA_EN = { sourceLanguage: "ja", targetLanguage: "en" };

describeWith(["chromium"], "a page with a plain module script", () => {
  const openPage = useBrowser();
  let german, french;
  beforeAll(async () => ([german, french] = [await toyModel(), await toyModel("fr")]));

  /** `server.model` is served at /toy.kkh, or is a function that answers for it. */
  async function visit({ isolated = false, entry = "kakehashi", policy } = {}) {
    const server = { model: german, requests: [] };
    const routes = new Hono()
      .use((c, next) => (server.requests.push(c.req.path + (c.req.header("range") ? " (header)" : "")), next()))
      .use((c, next) => (c.header("Content-Security-Policy", policy), next()))
      .get("/toy.kkh", (c) => (typeof server.model === "function" ? server.model() : c.body(server.model)));
    const site = await serveSite(".", { isolated, routes });
    onTestFinished(site.close);
    const { page, problems } = await openPage();
    const load = async () => {
      await page.goto(site.url);
      await page.evaluate(`import("${entry}").then((api) => void (globalThis.api = api))`);
    };
    await load();
    return { page, problems, server, site, load };
  }

  const targetOfToy = (page) =>
    page.evaluate(() =>
      globalThis.api.Translator.create({ model: "toy.kkh" }).then(
        (translator) => (translator.destroy(), translator.targetLanguage),
        (error) => `${error.name}: ${error.message}`,
      ),
    );

  test("translates with the bundled model, shows progress, and downloads little code and the model once", async () => {
    const { page, problems, server, site, load } = await visit({ entry: "kakehashi/translator" });
    const urls = [];
    page.context().on("request", (request) => urls.push(request.url()));
    const use = () =>
      page.evaluate(async (languages) => {
        const { Translator } = globalThis.api;
        const availability = await Translator.availability(languages);
        const progress = [];
        const monitor = (target) => target.addEventListener("downloadprogress", ({ loaded }) => progress.push(loaded));
        const translator = await Translator.create({ ...languages, monitor });
        return { availability, progress, text: await translator.translate("駅はどこですか。") };
      }, JA_EN);

    const first = await use();
    const text = await (await Translator.create(JA_EN)).translate("駅はどこですか。");
    expect(first).toMatchObject({ availability: "downloadable", text });
    expect(first.progress.length).toBeGreaterThan(3);
    expect(first.progress).toEqual([...new Set([0, ...first.progress, 1])].sort());
    const code = [...new Set(server.requests)].filter((path) => /\.(js|wasm)$/.test(path));
    const zipped = code.reduce((sum, path) => sum + gzipSync(readFileSync(`.${path}`)).length, 0);
    expect(zipped).toBeLessThan(150_000);
    expect(code.filter((path) => /train|align|evaluate|tune|tables/.test(path))).toEqual([]);

    await load();
    expect(await use()).toEqual({ availability: "available", progress: [0, 1], text });
    const downloads = server.requests.filter((path) => path.includes(".kkh"));
    expect(downloads).toEqual(["/models/ja-en.kkh", "/models/ja-en.kkh (header)"]);
    expect(urls.filter((url) => !url.startsWith(site.url))).toEqual([]);
    expect(problems).toEqual([]);
  });

  test("the cache notices a changed model, stands in for a failing server, and keeps no damaged file", async () => {
    const { page, server } = await visit();
    server.model = german.slice(0, -1);
    expect(await targetOfToy(page)).toMatch(/^InputError: .*toy.kkh is cut short/);
    server.model = german;
    expect(await targetOfToy(page)).toBe("de");
    server.model = french;
    expect(await targetOfToy(page)).toBe("fr");
    server.model = () => new Response("Down", { status: 503 });
    expect(await targetOfToy(page)).toBe("fr");
    await page.context().route("**/toy.kkh", (route) => route.abort());
    expect(await targetOfToy(page)).toBe("fr");
    await page.context().unrouteAll();
    server.model = () => new Response("Gone", { status: 404 });
    expect(await targetOfToy(page)).toMatch(/status 404/);
  });

  test("a download can be cancelled, and its worker ends", async () => {
    const { page, server } = await visit();
    const body = new ReadableStream({ start: (controller) => controller.enqueue(german.slice(0, 1000)) });
    server.model = () => new Response(body, { headers: { "content-length": "2000" } });
    const outcome = await page.evaluate(() => {
      const controller = new AbortController();
      const monitor = (target) => (target.ondownloadprogress = ({ loaded }) => loaded && controller.abort("enough"));
      return globalThis.api.Translator.create({ model: "toy.kkh", monitor, signal: controller.signal }).catch(String);
    });
    expect(outcome).toBe("enough");
    await expect.poll(() => page.workers().length, { timeout: 20_000 }).toBe(0);
  });

  test.for([false, true])("streams, cancels and reports errors (isolated: %s)", async (isolated) => {
    const { page, problems, server } = await visit({ isolated });
    const outcome = await page.evaluate(async () => {
      const { Translator, UsageError } = globalThis.api;
      const translator = await Translator.create({ model: await fetch("toy.kkh"), threads: 2 });
      const text = "the red cat sleeps\n".repeat(300);
      const chunks = await Array.fromAsync(translator.translateStreaming(text));
      const controller = new AbortController();
      const cancelled = translator.translate(text.repeat(100), { signal: controller.signal }).catch(({ name }) => name);
      controller.abort();
      const misused = await translator.translate("cat", { beam: 0 }).catch((error) => error instanceof UsageError);
      const whole = await translator.translate(text);
      const destroyed = translator.translate(text).catch(({ name }) => name);
      translator.destroy();
      return { chunks, whole, misused, errors: [await cancelled, await destroyed] };
    });
    expect(outcome.chunks[0]).toMatch(/^die rote katze schläft\n$/i);
    expect(outcome.chunks.join("")).toBe(outcome.whole);
    expect(outcome).toMatchObject({ misused: true, errors: ["AbortError", "AbortError"] });
    expect(server.requests.includes("/dist/wasm/translate.shared.wasm")).toBe(isolated);
    expect(problems).toEqual([]);
  });

  test("trains in a worker from any iterable, with progress, and can be cancelled", async () => {
    const { page, problems } = await visit();
    const outcome = await page.evaluate(
      async ([pairs, options]) => {
        const { train, InputError } = globalThis.api;
        // The page itself must run no kernel.
        delete globalThis.WebAssembly;
        const stages = new Set();
        const model = await train(pairs.values(), {
          ...options,
          onProgress: ({ stage }) => stages.add(stage),
        });
        const controller = new AbortController();
        const onProgress = () => controller.abort();
        function* broken() {
          yield pairs[0];
          throw new RangeError("mine");
        }
        const errors = await Promise.all([
          train(pairs, { ...options, signal: controller.signal, onProgress }).catch(({ name }) => name),
          train(broken(), options).catch(String),
          train([], options).catch((error) => error instanceof InputError),
        ]);
        return { model: [...model], stages: [...stages], errors };
      },
      [PAIRS, TOY],
    );
    expect(outcome.model).toEqual([...german]);
    expect(outcome.stages).toContain("aligning");
    expect(outcome.errors).toEqual(["AbortError", "RangeError: mine", true]);
    expect(problems).toEqual([]);
  });

  test("works from another origin, as from a CDN, with threads", async () => {
    const { page, problems } = await visit({ isolated: true });
    const cdn = await serveSite(".");
    onTestFinished(cdn.close);
    const text = await page.evaluate(`import("${cdn.url}/dist/browser/index.js").then(async ({ Translator }) =>
      (await Translator.create({ model: "toy.kkh", threads: 2 })).translate("the red cat sleeps\\n".repeat(200)))`);
    expect(text).toMatch(/^(die rote katze schläft\n){200}$/i);
    expect(problems).toEqual([]);
  });

  test("works under a strict Content Security Policy", async () => {
    const { page, problems } = await visit({ policy: "default-src 'self' data: 'unsafe-inline' 'wasm-unsafe-eval'" });
    expect([await targetOfToy(page), problems]).toEqual(["de", []]);
  });

  test("the polyfill supplies Translator only where there is none", async () => {
    const { page, load } = await visit();
    await page.evaluate(`globalThis.Translator = "native"; import("/dist/browser/polyfill.js")`);
    expect(await page.evaluate("Translator")).toBe("native");
    await load();
    await page.evaluate(`delete globalThis.Translator; import("/dist/browser/polyfill.js")`);
    expect(await page.evaluate("Translator === api.Translator")).toBe(true);
  });
});
