import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { sequenceAt } from "../../src/engine/sequences.ts";
import { formatLinks } from "../../src/formats/links.ts";
import { Reorderer, trainReorderer } from "../../src/reorder/reorderer.ts";
import { kakehashi, scratchFolder } from "../support/cli.ts";
import { release } from "../support/runtime.ts";
import { toyCorpus } from "./support.ts";

/** Trained on the toy corpus, by the first version of the format. */
const STORED = resolve("test/fixtures/reorder/toy-1.kkh");
const toy = toyCorpus(200, 1);
const fileOf = (lines) => lines.join("\n") + "\n";
const links = toy.lines.map((_, index) => formatLinks(sequenceAt(toy.links, index)));

describe("kakehashi reorder", () => {
  test("aligns a corpus, learns from it and applies what it learned", () => {
    const cwd = scratchFolder({ "toy.src": fileOf(toy.lines), "toy.trg": fileOf(toy.translations) });
    const training = kakehashi(
      ["reorder", "train", "toy", "--tokenized", "--max-words", "20000", "--threads", "1", "-o", "m"],
      { cwd },
    );
    expect(training).toMatchObject({ status: 0, stderr: "" });
    const { stdout } = kakehashi(["reorder", "apply", "-m", "m"], { cwd, input: "old cats see mice .\r\n\nowls" });
    expect(stdout).toBe("cats old mice see .\n\nowls\n");
  });

  test("scores a stored model against links in lader's form", () => {
    const cwd = scratchFolder({ text: fileOf(toy.lines), links: fileOf(links.map((line) => `5-5 ||| ${line}`)) });
    const { original, reordered } = JSON.parse(
      kakehashi(["reorder", "score", "-m", STORED, "text", "links", "--json"], { cwd }).stdout,
    );
    expect(reordered).toEqual({ tau: 1, chunk: 1 });
    expect(original.tau).toBeLessThan(0.9);
  });

  test("draws a tree, with the words as text", () => {
    const { stdout } = kakehashi(["reorder", "draw", "-m", STORED, "old cats see <b> ."]);
    expect(stdout).toMatch(/^<svg.*inverted/s);
    expect(stdout).not.toContain("<b>");
  });

  test("names links that do not fit, and writes nothing", () => {
    const cwd = scratchFolder({ text: "a b\nc d ||| e f\n", links: "0-0\n2-1\n" });
    const result = kakehashi(["reorder", "train", "text", "--alignments", "links", "--tokenized", "-o", "m"], { cwd });
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("Sentence 2 has 2 words") });
    expect(existsSync(join(cwd, "m"))).toBe(false);
  });
});

describe("Reorderer", () => {
  test("opens a stored model and gives its orders", async () => {
    const reorderer = await Reorderer.load(release, readFileSync(STORED), { threads: 1 });
    const [{ permutation }] = await reorderer.reorder(["wild foxes chase small birds ."]);
    expect([...permutation]).toEqual([1, 0, 4, 3, 2, 5]);
  });

  test("reads raw Japanese, and keeps the words as they were typed", async () => {
    const sentences = ["猫が魚を食べる。", "犬が3000個を見る。"];
    const data = {
      sentences: sentences.slice(0, 1),
      links: { items: Int32Array.of(0, 0x20002, 0x40001, 0x50003), starts: Int32Array.of(0, 4) },
    };
    const reorderer = await Reorderer.load(
      release,
      await trainReorderer(release, data, { from: "ja", maxWords: 10_000 }),
      { threads: 1 },
    );
    const [seen, unseen] = await reorderer.reorder(sentences);
    const order = Array.from(seen.permutation, (index) => seen.words[index]);
    expect(order.filter((word) => !"がを".includes(word))).toEqual(["猫", "食べる", "魚", "。"]);
    expect([unseen.words[2], unseen.spans[2]]).toEqual(["3000", { start: 2, end: 6 }]);
  });

  test("refuses raw text without its languages, and a corpus without links", async () => {
    await expect(trainReorderer(release, { pairs: [["a", "b"]] }, {})).rejects.toThrow("give from and to");
    await expect(trainReorderer(release, { pairs: [] }, { tokenized: true })).rejects.toThrow("nothing to learn");
  });
});
