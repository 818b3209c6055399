import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Hono } from "hono";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { serveSite } from "../../bench/runtimes/site.ts";
import { writeSite } from "../../scripts/build/playground.ts";
import { train, Translator } from "../../src/index.ts";
import { startServer } from "../runtimes/process.ts";
import { PAIRS, TOY, toyModel } from "../runtimes/toy.ts";
import { useBrowser } from "../support/browser.ts";
import { CLI } from "../support/cli.ts";
import { describeWith } from "../support/needs.ts";

const FOLDER = "/some/where/";
const upload = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const textOf = (page, selector) => expect.poll(() => page.locator(selector).innerText(), { timeout: 60_000 });
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("the built playground holds no copy of a model or a kernel", () => {
  const files = readdirSync("dist/playground", { recursive: true });
  expect(files).toContain("index.html");
  expect(files.filter((file) => /\.(kkh|wasm)$/.test(file))).toEqual([]);
});

describeWith(["chromium"], "the playground", () => {
  const openPage = useBrowser();
  let root, toy;
  beforeAll(async () => {
    root = mkdtempSync(join(tmpdir(), "kakehashi-"));
    writeSite(join(root, FOLDER));
    toy = await toyModel();
  });
  afterAll(() => rmSync(root, { recursive: true }));

  /** `changes` has what is served in place of the site's files, or null for a file that is gone. */
  async function visit(changes = { "models/ja-en.kkh": toy }, options = { serviceWorkers: "block" }) {
    const routes = new Hono().get("*", (c, next) => {
      const path = c.req.path.slice(FOLDER.length);
      if (changes[path] === undefined) return next();
      const type = path.endsWith(".js") ? "text/javascript" : "text/html";
      return c.body(changes[path], changes[path] ? 200 : 404, { "content-type": type });
    });
    const site = await serveSite(root, { routes });
    onTestFinished(site.close);
    const { page, problems } = await openPage(options);
    const requests = [];
    page.context().on("request", (request) => requests.push(request.url()));
    await page.goto(site.url + FOLDER);
    await page.locator("#target span").first().waitFor();
    return { page, problems, site, requests };
  }

  test("translates after going offline and reloading, and asks for nothing outside its folder", async () => {
    const translator = await Translator.create({ model: "ja-en", threads: 1 });
    const expected = await translator.translate("駅はどこですか。");
    translator.destroy();
    const { page, problems, site, requests } = await visit({}, {});
    await textOf(page, "footer").toContain("Works offline.");
    expect(problems).toEqual([]);

    site.close();
    await page.context().setOffline(true);
    await page.reload();
    await page.locator("#source").fill("駅はどこですか。");
    await textOf(page, "#target").toBe(expected);
    expect(expected).toContain("station");
    expect(await page.evaluate("crossOriginIsolated")).toBe(true);
    expect(requests.filter((url) => !url.startsWith(site.url + FOLDER))).toEqual([]);

    await page.locator("#target").getByText("station").hover();
    await textOf(page, ".word-card").toMatch(/^駅\s+became\s+station/);
    await page.locator(".alternatives button").nth(1).click();
    await textOf(page, "#target").toBe(await page.locator(".alternatives span").nth(1).innerText());
  });

  test("is served whole by the serve command", async () => {
    const url = await startServer(process.execPath, [CLI, "serve", "-p", "0"]);
    const { page, problems } = await openPage();
    await page.goto(url);
    await textOf(page, "#target").toContain("coffee");
    await textOf(page, "footer").toContain("Works offline.");
    expect(await page.evaluate("crossOriginIsolated")).toBe(true);
    expect(problems).toEqual([]);
  });

  test("offers a new version, and gives way to another site at its address", async () => {
    const changes = { "models/ja-en.kkh": toy };
    const { page } = await visit(changes, {});
    await textOf(page, "footer").toContain("Works offline.");
    const built = (file) => readFileSync(`dist/playground/${file}`, "utf8");
    changes[""] = built("index.html").replace("Kakehashi playground", "Newer");
    changes["service-worker.js"] = built("service-worker.js").replace(/[\da-f]{64}/, "newer");
    await page.reload();
    expect(await page.title()).toBe("Kakehashi playground");
    await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);
    expect(await page.title()).toBe("Newer");
    const stored = async () => (await page.evaluate("caches.keys()")).filter((name) => name.includes("playground"));
    expect(await stored()).toEqual([expect.stringMatching(/newer$/)]);

    Object.assign(changes, { "": "<title>Another</title>", "service-worker.js": null });
    await page.reload();
    await expect.poll(stored, { timeout: 60_000 }).toEqual([]);
    await page.reload();
    expect(await page.title()).toBe("Another");
  });

  test("follows typing, waits for an input method, and explains a word by keyboard on a phone", async () => {
    const { page, problems } = await visit(undefined, {
      serviceWorkers: "block",
      viewport: { width: 320, height: 600 },
    });
    await page.locator("#source").fill("the old goat eats\n\nthe red cat");
    await textOf(page, "#target").toMatch(/^Die alte ziege frisst\n+Die rote katze$/);
    const input = await page.context().newCDPSession(page);
    await input.send("Input.imeSetComposition", { text: " cow", selectionStart: 4, selectionEnd: 4 });
    await page.waitForTimeout(200);
    await textOf(page, "#target").toMatch(/katze$/);
    await input.send("Input.insertText", { text: " waits" });
    await textOf(page, "#target").toMatch(/katze wartet$/);

    for (const key of ["Tab", "Tab", "End", "ArrowLeft"]) await page.keyboard.press(key);
    await textOf(page, ".word-card").toMatch(/^cat\s+became\s+katze/);
    await textOf(page, "mark").toBe("cat");
    await textOf(page, ".spans > :first-child .pointed").toContain("cat");
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);

    await page.locator("#source").fill("the <i>cat</i> &amp; cow");
    await textOf(page, "#target").toMatch(/< ?i ?> ?katze/);
    expect(await page.locator("main i").count()).toBe(0);
    await page.locator("#source").fill("cat ".repeat(2501));
    await textOf(page, ".translator + .problem").toContain("up to 10,000 characters");
    await textOf(page, "#target").toBe("");
    expect(problems).toEqual([]);
  });

  test("trains on dropped files, cancels, and tries and downloads the model", async () => {
    const { page, problems } = await visit();
    const side = (index) => PAIRS.map((pair) => pair[index]).join("\n");
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new globalThis.DataTransfer();
      transfer.items.add(new File([text], "toy.en"));
      return transfer;
    }, side(0));
    await page.dispatchEvent("#source", "drop", { dataTransfer });
    await textOf(page, "fieldset .problem").toContain("add the other language's file");
    await page.locator("#train-panel [type=file]").setInputFiles(upload("toy.de.gz", gzipSync(side(1))));
    await textOf(page, ".preview th:first-child").toBe("GERMAN");
    await press(page, "Swap the languages");
    await textOf(page, ".preview table").toMatch(/^ENGLISH\s+GERMAN\s+the red cat sleeps\s+die rote katze schläft/);

    // Both in one task, since this corpus takes no time.
    await page.locator(".primary").evaluate((button) => (button.click(), button.click()));
    await textOf(page, "#train-panel [role=status]").toBe("Cancelled.");
    await press(page, "Train");
    const [download] = await Promise.all([page.waitForEvent("download"), page.locator(".results a").click()]);
    expect(readFileSync(await download.path()).equals(toy)).toBe(true);
    expect(await page.locator(".results li").count()).toBe(1);
    await press(page, "Try it");
    await textOf(page, "#target").toBe("Die rote katze schläft");
    expect(problems).toEqual([]);
  });

  test("opens a model file, draws its tree, and keeps it if the next file is not a model", async () => {
    const { page } = await visit();
    const open = (name, bytes) => page.getByLabel("Open a model").setInputFiles(upload(name, bytes));
    await open("<b>mine.kkh", await train(PAIRS, { ...TOY, to: "fr", system: "tree" }));
    await textOf(page, ".model-bar :checked").toBe("English → French (<b>mine.kkh)");
    await open("notes.kkh", "These are only some notes, and not a model.");
    await textOf(page, ".model-bar .problem").toMatch(/^notes\.kkh did not load/);
    await page.locator("#source").fill("the small cow waits");
    await textOf(page, "#target").toBe("Die kleine kuh wartet");
    await page.locator("#source").fill("the small dog waits");
    await textOf(page, "#target").toBe("Die kleine dog wartet");
    await textOf(page, ".tree > div").toMatch(/small[^]*kleine\s+dog\s+wartet/);
  });
});
