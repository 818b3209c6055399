import { beforeAll, describe, expect, test, vi } from "vitest";
import { createHandler } from "../../src/server.ts";
import { train } from "../../src/index.ts";
import { PAIRS, toyModel } from "../runtimes/toy.ts";

const CAT = { q: "the red cat sleeps", source: "en", target: "de" };
const KATZE = "Die rote katze schläft";

let models, handler;
beforeAll(async () => {
  const reversed = PAIRS.map((pair) => pair.toReversed());
  models = [await toyModel(), await train(reversed, { from: "de", to: "en", threads: 1 })];
  handler = createHandler({ models, threads: 1 });
});

async function send(path, init, to = handler) {
  const response = await to(new Request(new URL(path, "http://localhost:5000"), init));
  return { status: response.status, headers: response.headers, body: await response.json().catch(() => undefined) };
}
const json = (fields, headers) => ({
  method: "POST",
  body: JSON.stringify(fields),
  headers: { "content-type": "application/json", ...headers },
});
const translate = async (fields) => (await send("/translate", json({ ...CAT, ...fields }))).body;

describe("LibreTranslate's protocol", () => {
  test("takes JSON, both kinds of form, and a query", async () => {
    const form = new FormData();
    for (const [name, value] of Object.entries(CAT)) form.set(name, value);
    const answers = await Promise.all([
      send("/translate", json({ ...CAT, format: "text", api_key: "", alternatives: 0 })),
      send("/translate/", json(CAT, { "content-type": "application/x-www-form-urlencoded" })),
      send("/translate", { method: "POST", body: new URLSearchParams(CAT) }),
      send("/translate", { method: "POST", body: form }),
      send(`/translate?${new URLSearchParams(CAT)}`, { method: "POST" }),
    ]);
    for (const { body } of answers) expect(body).toEqual({ translatedText: KATZE });
  });

  test("answers an array with an array, and keeps lines and margins", async () => {
    const { translatedText } = await translate({ q: [CAT.q, "", ` ${CAT.q}\r\n\r\n${CAT.q}`], source: "EN-us" });
    expect(translatedText).toEqual([KATZE, "", ` ${KATZE}\r\n\r\n${KATZE}`]);
    expect(await translate({ q: [] })).toEqual({ translatedText: [] });
  });

  test("detects each text's language, and leaves one that is already the target", async () => {
    const sure = (language) => ({ language, confidence: 100 });
    expect(await translate({ source: "auto" })).toEqual({ translatedText: KATZE, detectedLanguage: sure("en") });
    expect(await translate({ q: ["die alte kuh wartet", CAT.q], source: "auto" })).toEqual({
      translatedText: ["die alte kuh wartet", KATZE],
      detectedLanguage: [sure("de"), sure("en")],
    });
    expect((await send("/detect", json({ q: KATZE }))).body).toEqual([sure("de"), { language: "en", confidence: 0 }]);
  });

  test("gives alternatives that differ from the translation and each other", async () => {
    const q = ["cow sleeps cat eats goat\n", ""];
    const { translatedText, alternatives } = await translate({ q, alternatives: "2" });
    expect({ translatedText }).toEqual(await translate({ q }));
    expect(new Set([translatedText[0], ...alternatives[0]]).size).toBe(3);
    expect(alternatives[1]).toEqual([]);
  });

  test("lists the languages", async () => {
    expect((await send("/languages")).body).toEqual([
      { code: "de", name: "German", targets: ["en"] },
      { code: "en", name: "English", targets: ["de"] },
    ]);
  });

  test.for([
    [{ q: undefined }, /Give q/],
    [{ q: [1] }, /Give q/],
    [{ source: undefined }, /Give source/],
    [{ target: "auto" }, /Give target/],
    [{ target: "fr" }, /fr is not supported/],
    [{ format: "pdf" }, /format must be/],
    [{ alternatives: 11 }, /from 0 to 10/],
    [{ alternatives: "many" }, /from 0 to 10/],
  ])("refuses %j", async ([fields, error]) => {
    const { status, body } = await send("/translate", json({ ...CAT, ...fields }));
    expect([status, body.error]).toEqual([400, expect.stringMatching(error)]);
  });

  test("refuses what it cannot read, and garbles nothing", async () => {
    const form = { "content-type": "application/x-www-form-urlencoded" };
    const bodies = [{ body: "{" }, { body: Uint8Array.of(0x22, 0x89, 0x77, 0x22) }, { body: "q=%89w", headers: form }];
    for (const init of bodies) {
      const { status, body } = await send("/translate?source=en&target=de", { method: "POST", ...init });
      expect([status, body.error]).toEqual([400, expect.stringMatching(/in UTF-8/)]);
    }
    expect(await send("/elsewhere")).toMatchObject({ status: 404, body: { error: expect.any(String) } });
  });
});

describe("the guards", () => {
  test("limit a request, with or without a stated length", async () => {
    const small = createHandler({ models, maxRequestSize: 100 });
    const request = json({ ...CAT, q: "x".repeat(100) });
    const stated = { ...request, headers: { "content-length": String(request.body.length) } };
    for (const init of [request, stated]) expect((await send("/translate", init, small)).status).toBe(413);
  });

  test("let in only the server's own pages and listed ones", async () => {
    const from = (origin, to) => send("/translate", json(CAT, { origin }), to);
    expect((await from("http://localhost:5000")).status).toBe(200);
    for (const origin of ["http://localhost:3000", "null"]) expect((await from(origin)).status).toBe(403);
    const open = createHandler({ models, allowedOrigins: ["http://localhost:3000/"] });
    const { headers } = await from("http://localhost:3000", open);
    expect(headers.get("access-control-allow-origin")).toBe("http://localhost:3000");
    const preflight = { method: "OPTIONS", headers: { origin: "http://localhost:3000" } };
    expect((await send("/translate", preflight, open)).status).toBe(204);
    expect((await from("http://localhost:3001", open)).status).toBe(403);
  });

  test("keep the path of a model that cannot be read from the client", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const { status, body } = await send("/languages", {}, createHandler({ models: ["private/missing.kkh"] }));
    expect([status, body.error.includes("private")]).toEqual([500, false]);
    expect(log.mock.lastCall[0]).toMatch(/private\/missing.kkh cannot be read/);
    log.mockRestore();
  });
});

test("short requests are answered while one long line is translated, and a client may leave", async () => {
  const leaving = new AbortController();
  let isDone = false;
  const request = { ...json({ ...CAT, q: `${CAT.q} `.repeat(20_000) }), signal: leaving.signal };
  const long = send("/translate", request).finally(() => (isDone = true));
  for (let round = 0; round < 3; round++) {
    await new Promise((resolve) => setTimeout(resolve));
    expect(await translate()).toEqual({ translatedText: KATZE });
  }
  expect(isDone).toBe(false);
  leaving.abort();
  expect((await long).status).not.toBe(200);
});
