import { expect, test } from "vitest";
import { inRuntime } from "../../bench/runtimes/hosts.ts";
import { describeWith, sharedLines } from "../support/needs.ts";

const THREADED = ["Node", "Deno", "Chromium"].flatMap((runtime) => [1, 2].map((threads) => [runtime, threads]));

async function expectOneHash(settings, hash) {
  const hashes = {};
  for (const [runtime, threads] of settings)
    hashes[`${runtime} ×${threads}`] = await inRuntime(runtime, (call) => hash(call, threads));
  const [first] = Object.values(hashes);
  expect(first).toMatch(/^[\da-f]{64}$/);
  expect(hashes).toEqual(Object.fromEntries(Object.keys(hashes).map((name) => [name, first])));
}

describeWith(["data", "chromium"], "every runtime, at one thread and at two,", () => {
  test("gives the same translations and scores of 1,000 sentences", { timeout: 300_000 }, async () => {
    const sentences = sharedLines("data/tatoeba/test.ja").slice(0, 1000);
    await expectOneHash([...THREADED, ["workerd", 1]], async (call, threads) => {
      await call("start", sentences[0], threads);
      return call("hashOutputs", sentences);
    });
  });

  test("trains and tunes the same model", { timeout: 300_000 }, async () => {
    const [sources, targets] = ["ja", "en"].map((language) => sharedLines(`data/tatoeba/dev.${language}`));
    const pairs = sources.slice(0, 1000).map((source, index) => [source, targets[index]]);
    await expectOneHash(THREADED, (call, threads) => call("hashModel", pairs, threads));
  });
});
