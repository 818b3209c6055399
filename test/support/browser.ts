import { chromium } from "playwright-core";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { findProgram } from "./needs.ts";

/** These keep Chromium off the network. */
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export function launchBrowser() {
  return chromium.launch({ executablePath: findProgram("chromium"), args: FLAGS });
}

/**
 * Call it inside `describeWith(["chromium"], …)`. It keeps one browser for the suite, and returns a function that opens
 * a page for the current test. The page's `problems` are its uncaught errors, console errors and dialogs.
 */
export function useBrowser() {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser?.close());
  return async (options = {}) => {
    const page = await browser.newPage(options);
    onTestFinished(() => page.close());
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("dialog", (dialog) => {
      problems.push(`dialog: ${dialog.message()}`);
      return dialog.dismiss();
    });
    return { page, problems };
  };
}
