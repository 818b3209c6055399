import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const CLI = resolve("dist/cli.js");

/** Runs the built command line, and returns its `status`, `stdout` and `stderr`. */
export function kakehashi(args, options = {}) {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8", input: "", maxBuffer: 1 << 28, ...options });
}

/** A folder that holds `files` until the end of the current test. */
export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "kakehashi-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
