import { getEventListeners } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { serveSite } from "../../bench/runtimes/site.ts";
import { InputError, Translator, UsageError } from "../../src/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { toyModel } from "./toy.ts";

const CAT = "the red cat sleeps";

let model;
beforeAll(async () => void (model = await toyModel()));

test("a model may be bytes, a blob, a response, a path or an address", async () => {
  const folder = scratchFolder({ "toy.kkh": model });
  const site = await serveSite(folder);
  onTestFinished(site.close);
  const path = join(folder, "toy.kkh");
  const bytes = [model, model.buffer, new Blob([model]), new Response(model)];
  for (const source of [...bytes, path, pathToFileURL(path), `${site.url}/toy.kkh`]) {
    expect(await (await Translator.create({ model: source })).translate(CAT)).toBe("Die rote katze schläft");
  }
  await expect(Translator.create({ model: `${site.url}/none.kkh` })).rejects.toThrow(/none.kkh .*status 404/);
  await expect(Translator.create({ model: join(folder, "none.kkh") })).rejects.toThrow(InputError);
  await expect(Translator.create({ model: 7 })).rejects.toThrow(UsageError);
  site.close();
  await expect(Translator.create({ model: `${site.url}/toy.kkh` })).rejects.toMatchObject({ name: "NetworkError" });
});

test("other languages are not supported", async () => {
  const languages = { sourceLanguage: "en-GB", targetLanguage: "fr" };
  expect(await Translator.availability(languages)).toBe("unavailable");
  expect(await Translator.availability({ ...languages, targetLanguage: "ja-JP" })).toBe("available");
  for (const options of [languages, { ...languages, model }]) {
    await expect(Translator.create(options)).rejects.toMatchObject({ name: "NotSupportedError" });
  }
});

test("a stream gives what translate gives, with the same lines and margins", async () => {
  const translator = await Translator.create({ model, threads: 1 });
  const texts = fc.array(fc.constantFrom(CAT, "cow", " ", "\t", "\n", "\r\n", "\u3000"), { maxLength: 30 });
  const margins = (text) => text.split("\n").map((line) => line.replace(/\S(.*\S)?/, "…"));
  await fc.assert(
    fc.asyncProperty(texts, async (parts) => {
      const text = parts.join("");
      let streamed = "";
      for await (const chunk of translator.translateStreaming(text)) streamed += chunk;
      expect(streamed).toBe(await translator.translate(text));
      expect(margins(streamed)).toEqual(margins(text));
    }),
  );
});

test("an aborted call fails with its reason, leaves no listener and spares the next", async () => {
  const translator = await Translator.create({ model, threads: 2 });
  const controller = new AbortController();
  const call = translator.translate(`${CAT}\n`.repeat(50_000), { signal: controller.signal });
  setTimeout(() => controller.abort("enough"));
  await expect(call).rejects.toBe("enough");
  expect(getEventListeners(controller.signal, "abort")).toEqual([]);
  expect(await translator.translate(CAT)).toBe("Die rote katze schläft");
  translator.destroy();
});

test("destroying a translator, or aborting the signal that made it, fails calls under way and later ones", async () => {
  const controller = new AbortController();
  for (const end of [(translator) => translator.destroy(), () => controller.abort()]) {
    const translator = await Translator.create({ model, threads: 2, signal: controller.signal });
    const call = translator.translate(`${CAT}\n`.repeat(50_000));
    setTimeout(end, 0, translator);
    await expect(call).rejects.toMatchObject({ name: "AbortError" });
    await expect(translator.alternatives(CAT)).rejects.toMatchObject({ name: "AbortError" });
    expect(() => translator.translateStreaming(CAT)).toThrow(DOMException);
  }
});
