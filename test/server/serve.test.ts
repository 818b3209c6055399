import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, kakehashi, scratchFolder } from "../support/cli.ts";
import { startServer } from "../runtimes/process.ts";
import { toyModel } from "../runtimes/toy.ts";

const statusAs = (url, host) =>
  new Promise((resolve) =>
    get(`${url}/languages`, { headers: { host } }, (reply) => resolve(reply.resume().statusCode)),
  );

test("serve listens on loopback, and answers only to its own names", async () => {
  const model = join(scratchFolder({ "toy.kkh": await toyModel() }), "toy.kkh");
  const url = await startServer(process.execPath, [CLI, "serve", "-p", "0", "-m", model, "--allow-host", "mt.test"]);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const body = new URLSearchParams({ q: "the old goat eats", source: "auto", target: "de" });
  const answer = await (await fetch(`${url}/translate`, { method: "POST", body })).json();
  expect(answer.translatedText).toBe("Die alte ziege frisst");
  const statuses = await Promise.all(["localhost:80", "mt.test", "other.test"].map((host) => statusAs(url, host)));
  expect(statuses).toEqual([200, 200, 403]);
  expect((await fetch(`${url}/translate`, { method: "POST", body: "x".repeat(1_000_001) })).status).toBe(413);

  const busy = kakehashi(["serve", "-p", new URL(url).port]);
  expect([busy.status, busy.stderr]).toEqual([1, expect.stringMatching(/EADDRINUSE.*--port/)]);
  const twice = kakehashi(["serve", "-p", "0", "-m", model, model]);
  expect([twice.status, twice.stderr]).toEqual([2, expect.stringMatching(/Two models translate en to de/)]);
});
