import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { serveSite } from "../../bench/runtimes/site.ts";
import { readGlossary, Translator } from "../../src/index.ts";
import { createHandler } from "../../src/server.ts";
import { toyModel } from "../runtimes/toy.ts";
import { useBrowser } from "../support/browser.ts";
import { kakehashi, scratchFolder } from "../support/cli.ts";
import { describeWith } from "../support/needs.ts";

const PAGE = '<p title="the cow">the <b>red</b> cat sleeps</p>';
const GLOSSARY = "de;en\nMieze;cat\n";
const TRANSLATED = '<p title="Die kuh">Die <b>rote</b> Mieze schläft</p>';

let model;
beforeAll(async () => void (model = await toyModel()));

test("the library", async () => {
  const translator = await Translator.create({ model, threads: 1 });
  const options = { format: "html", glossary: await readGlossary(GLOSSARY, { from: "en", to: "de" }) };
  expect(await translator.translateBatch([PAGE, "<br>"], options)).toEqual([TRANSLATED, "<br>"]);
  const chunks = [];
  for await (const chunk of translator.translateStreaming(PAGE.replace(" cat", "\ncat"), options)) chunks.push(chunk);
  expect(chunks).toEqual([TRANSLATED]);
  expect((await translator.alternatives("the cat", { glossary: options.glossary }))[0].text).toBe("Die Mieze");
  await expect(translator.translate("a", { format: "pdf" })).rejects.toThrow(/format must be one of/);
  await expect(translator.alternatives("a", { format: "html" })).rejects.toThrow(/no option "format"/);
});

test("the command line", () => {
  const cwd = scratchFolder({ "m.kkh": model, "a.HTM": PAGE, "g.csv": GLOSSARY, "bad.json": "{" });
  const run = (args, input) => kakehashi(["translate", "-m", "m.kkh", "--glossary", "g.csv", ...args], { cwd, input });
  expect(run(["-i", "a.HTM"]).stdout).toBe(TRANSLATED);
  expect(run([], "\tthe cat \r\n\r\n  - 1. the cow\r\n").stdout).toBe("\tDie Mieze \r\n\r\n  - 1. Die kuh\r\n");
  expect(run(["-i", "bad.json", "-o", "out.json"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("bad.json, line 1"),
  });
  expect(readdirSync(cwd)).not.toContain("out.json");
});

test("the server", async () => {
  const handler = createHandler({ models: [model], threads: 1 });
  const post = async (body) => {
    const response = await handler(new Request("http://localhost/translate", { method: "POST", body }));
    return { status: response.status, ...(await response.json()) };
  };
  const fields = { q: PAGE, source: "auto", target: "de", format: "html" };
  const form = new FormData();
  for (const [name, value] of Object.entries({ ...fields, glossary: new Blob([GLOSSARY]) })) form.set(name, value);
  for (const body of [JSON.stringify({ ...fields, glossary: { cat: "Mieze" } }), form]) {
    expect(await post(body)).toMatchObject({ status: 200, translatedText: TRANSLATED });
  }
  for (const bad of [{ glossary: [1] }, { glossary: '"cat' + ",a\n" }, { format: "json", source: "en" }]) {
    expect(await post(JSON.stringify({ ...fields, ...bad }))).toMatchObject({ status: 400 });
  }
});

describeWith(["chromium"], "in a browser", () => {
  const openPage = useBrowser();

  test("a live page keeps its listeners and nodes and comes back, and each format gives what it does in Node", async () => {
    const site = await serveSite(".");
    onTestFinished(site.close);
    const { page, problems } = await openPage();
    await page.goto(site.url);
    await page.evaluate(`import("kakehashi/translator").then((api) => void (globalThis.api = api))`);
    const rest = '<p translate="no">the cow</p><p>the goat</p><p>the cow waits <input value="cow"></p>';
    const outcome = await page.evaluate(
      async ([bytes, html]) => {
        const { api, document } = globalThis;
        const translator = await api.Translator.create({ model: Uint8Array.from(bytes), threads: 1 });
        const glossary = await api.readGlossary("cat,<img src=x>", { from: "en", to: "de" });
        const { body } = document;
        body.innerHTML = html;
        const [bold, input, texts] = [
          body.querySelector("b"),
          body.querySelector("input"),
          [...body.firstChild.childNodes],
        ];
        let clicks = 0;
        bold.addEventListener("click", () => clicks++);
        input.focus();
        const { undo } = await translator.translateElement(body, { glossary });
        const translated = body.innerHTML;
        body.querySelector("b").click();
        body.children[2].textContent = "the page's own change";
        undo();
        const areSame = texts.every((node, index) => node === body.firstChild.childNodes[index]);
        const again = await translator.translate("cat", { glossary });
        return {
          translated,
          clicks,
          undone: body.innerHTML,
          areSame,
          hasFocus: document.activeElement === input,
          again,
        };
      },
      [[...model], PAGE + rest],
    );
    expect(outcome).toEqual({
      translated:
        TRANSLATED.replace("Mieze", "&lt;img src=x&gt;") +
        rest.replace("the goat", "Die ziege").replace("the cow waits", "Die kuh wartet"),
      undone: PAGE + rest.replace("the goat", "the page's own change"),
      ...{ clicks: 1, areSame: true, hasFocus: true, again: "<img src=x>" },
    });
    const files = {
      json: '["the {n} cat"]',
      po: 'msgid "the cat"\nmsgstr ""\n',
      xliff: "<xliff><trans-unit><source>the cat</source></trans-unit></xliff>",
      srt: "1\n00:00:01,000 --> 00:00:02,000\nthe cat\n",
    };
    const translateAll = async ([bytes, files], { Translator } = globalThis.api) => {
      const translator = await Translator.create({ model: Uint8Array.from(bytes), threads: 1 });
      return Promise.all(Object.entries(files).map(([format, text]) => translator.translate(text, { format })));
    };
    const inNode = await translateAll([model, files], { Translator });
    expect(await page.evaluate(translateAll, [[...model], files])).toEqual(inNode);
    expect(inNode.every((text) => text.includes("katze"))).toBe(true);
    expect(problems).toEqual([]);
  });

  test("the playground translates a file and typed text with its glossary", async () => {
    const { writeSite } = await import("../../scripts/build/playground.ts");
    const root = scratchFolder();
    writeSite(root);
    const site = await serveSite(root);
    onTestFinished(site.close);
    const { page, problems } = await openPage({ serviceWorkers: "block" });
    await page.context().route("**/ja-en.kkh", (route) => route.fulfill({ body: Buffer.from(model) }));
    await page.goto(site.url);
    const textOf = (selector) => expect.poll(() => page.locator(selector).innerText(), { timeout: 60_000 });
    await page.locator("#target span").first().waitFor();
    await page.locator("#source").fill("the cat");
    await page.locator(".glossary summary").click();
    await page.locator("#glossary").fill(GLOSSARY);
    await textOf("#target").toBe("Die Mieze");

    await page.getByRole("tab", { name: "Document" }).click();
    await page
      .locator("#document-panel fieldset input")
      .setInputFiles({ name: "a.html", mimeType: "text/html", buffer: Buffer.from(PAGE) });
    await textOf("#translated").toBe(TRANSLATED);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "Download" }).click(),
    ]);
    await download.saveAs(join(root, "out"));
    expect([download.suggestedFilename(), readFileSync(join(root, "out"), "utf8")]).toEqual(["a.de.html", TRANSLATED]);
    expect(problems).toEqual([]);
  });
});
