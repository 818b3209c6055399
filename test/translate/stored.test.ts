// Models that an earlier commit wrote. They must open, and translate as they did, for ever: never replace one.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openPipeline } from "../support/toy.ts";

const FOLDER = "test/fixtures/translators";
const names = readdirSync(FOLDER).flatMap((file) => /(.+)\.kkh$/.exec(file)?.[1] ?? []);

test.each(names)("%s", async (name) => {
  const expected = JSON.parse(readFileSync(`${FOLDER}/${name}.json`, "utf8"));
  const prepareWith = name.startsWith("external") ? async (lines) => lines : undefined;
  const pipeline = await openPipeline(readFileSync(`${FOLDER}/${name}.kkh`), { prepareWith });
  const translations = await pipeline.alternatives(
    expected.map(({ source }) => source),
    1,
  );
  expect(translations.map(([{ text, score }]) => [text, score])).toEqual(
    expected.map(({ text, score }) => [text, expect.closeTo(score, 3)]),
  );
});
