import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { kakehashi, scratchFolder } from "../support/cli.ts";
import { describeWith } from "../support/needs.ts";
import { startJudge } from "./judging.ts";

const MARKUP = `<script>alert("1")</script> "double" 'single' &amp; </button></span><img src=x onerror=alert(2)>`;
const NAME = `<b>"new'&.txt`;
const numbered = (word) => [1, 2, 3].map((n) => `${MARKUP} ${word} ${n}\n`).join("") + "the same\n";
const FILES = {
  "old.txt": numbered("やかん"),
  [NAME]: numbered("kettle"),
  ref: numbered("kettle"),
  src: numbered("源"),
};

describeWith(["chromium"], "in Chromium", () => {
  const open = useBrowser();

  test("the report is self-contained and keeps sentences as text", async () => {
    const cwd = scratchFolder(FILES);
    kakehashi(["compare", "old.txt", NAME, "-r", "ref", "-s", "src", "--html", "report.html"], { cwd });
    const { page, problems } = await open();
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(join(cwd, "report.html")).href);

    const texts = (selector) => page.locator(selector).allTextContents();
    expect((await texts("tbody th")).map((text) => text.trim())).toEqual(["old.txtbaseline", NAME]);
    expect(await texts("tbody tr:last-child b")).toEqual([
      "100.00",
      "100.00",
      "0.00",
      "1.0000",
      expect.any(String),
      "0.00",
      "0",
    ]);
    expect(await texts("tbody tr:first-child td:last-child b")).toEqual(["3"]);
    expect(await page.locator("svg polyline").count()).toBe(12);
    expect(await texts("details dl:first-of-type dd")).toEqual(
      ["源", "kettle", "やかん", "kettle"].map((word) => `${MARKUP} ${word} 1`),
    );
    expect(await texts("details dl:first-of-type :is(del, ins)")).toEqual(["やかん", "kettle"]);
    expect(await page.locator("script, img").count()).toBe(0);
    expect([problems, requests.length]).toEqual([[], 1]);
  });

  test("a judge works by keyboard, blind, and loses nothing to a crash", async () => {
    const cwd = scratchFolder(FILES);
    const args = `old.txt ${NAME} -s src -r ref`;
    const { page, problems } = await open();
    const press = (key) => Promise.all([page.waitForEvent("load"), page.keyboard.press(key)]);
    const keyFor = async (word) => ((await page.textContent('[value="a"] .sentence')).includes(word) ? "a" : "b");

    const crashed = await startJudge(cwd, args);
    await page.goto(crashed.url);
    const shown = await page.locator(".sentence").allTextContents();
    expect(shown.map((text) => text.slice(0, MARKUP.length))).toEqual([MARKUP, MARKUP, MARKUP, MARKUP]);
    expect(await page.locator("img, script:not([src])").count()).toBe(0);
    expect(await page.content()).not.toContain(".txt");
    await press(await keyFor("やかん"));
    await press("ArrowLeft");
    expect(await page.textContent('[aria-pressed="true"]')).toContain("やかん");
    await press(await keyFor("kettle"));
    crashed.kill("SIGKILL");

    const resumed = await startJudge(cwd, args);
    await page.goto(resumed.url);
    expect(await page.textContent("header .note")).toBe("2 of 3");
    await press("n");
    await press(await keyFor("kettle"));
    expect((await page.locator("th").allTextContents()).slice(0, 2)).toEqual(["old.txt better", `${NAME} better`]);
    expect(await page.locator("td").allTextContents()).toEqual(["0", "2", "1", "1", "p = 0.500"]);
    await press("f");
    expect(await page.textContent("h1")).toBe("Finished");
    expect(await resumed.result).toEqual({ status: 0, stdout: expect.stringMatching(/json +0 +2 +1 +1 +p = 0\.500/) });
    expect(problems).toEqual([]);
  });
});
