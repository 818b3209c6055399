import { existsSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe } from "vitest";

const SHARED = resolve(process.env.KAKEHASHI_DATA ?? "../shared");

export const shared = (path) => join(SHARED, path);

export function sharedLines(path) {
  const bytes = readFileSync(shared(path));
  return (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString().replace(/\n$/, "").split("\n");
}

export const findProgram = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

/**
 * A suite that needs "data" (the public corpora and reference outputs) or programs on PATH.
 * Without them it is skipped and says so; under KAKEHASHI_NO_SKIPS that is a failure.
 */
export function describeWith(needs, title, suite) {
  const missing = needs.filter((need) => !(need === "data" ? existsSync(shared("reference")) : findProgram(need)));
  if (missing.length === 0) return describe(title, suite);
  const reason = `"${title}" needs ${missing.map((need) => (need === "data" ? `the data in ${SHARED}` : need)).join(" and ")}`;
  if (process.env.KAKEHASHI_NO_SKIPS) throw new Error(reason);
  process.stderr.write(`Skipped: ${reason}\n`);
  describe(title, (test) => test.skip(reason));
}
