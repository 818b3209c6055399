import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { CLI, kakehashi, scratchFolder } from "../support/cli.ts";

const MODEL = resolve("test/fixtures/translators/phrase-1.kkh");
const PAIRS = [
  ["das Haus ist klein", "the house is small"],
  ["das Buch ist alt", "the book is old"],
  ["", "nothing"],
  ["ein Haus", "a house"],
  ["ein Buch", "a book"],
];
const side = (index) => PAIRS.map((pair) => `${pair[index]}\n`).join("");
const TRAIN = ["--from", "de", "--to", "en", "-o", "m.kkh"];

test("a stem, a TSV and a ||| file train the same model, which translates", () => {
  const table = (separator) => PAIRS.map((pair) => pair.join(separator)).join("\r\n");
  const cwd = scratchFolder({
    "c.de.gz": gzipSync(side(0)),
    "c.en": side(1),
    "c.tsv": `\ufeff${table("\t")}`,
    "c.txt": table(" ||| "),
  });
  const models = ["c", "c.tsv", "c.txt"].map((corpus) => {
    expect(kakehashi(["train", corpus, ...TRAIN], { cwd })).toMatchObject({
      status: 0,
      stdout: "",
      stderr: expect.stringContaining("1 with an empty side"),
    });
    return readFileSync(join(cwd, "m.kkh"));
  });
  expect(new Set(models.map((bytes) => bytes.toString("base64"))).size).toBe(1);
  expect(kakehashi(["translate", "-m", "m.kkh"], { cwd, input: "das Haus ist klein\n\nein Buch" }).stdout).toBe(
    "The house is small\n\nA book\n",
  );
  expect(JSON.parse(kakehashi(["info", "m.kkh", "--json"], { cwd }).stdout)).toMatchObject({
    system: "phrase",
    training: { pairs: 4 },
  });
});

test("a model post-edits a command, which it does not store", () => {
  const cwd = scratchFolder({ "c.de": side(0), "c.en": side(1) });
  const command = [
    "--prepare-command",
    `"${process.execPath}" -e "process.stdin.on('data',t=>process.stdout.write(String(t).replaceAll('Haus','hut')))"`,
  ];
  expect(kakehashi(["train", "c", ...TRAIN, ...command], { cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, "m.kkh"), "latin1")).not.toContain("replaceAll");
  expect(kakehashi(["translate", "-m", "m.kkh", ...command, "ein Haus"], { cwd }).stdout).toBe("A house\n");
  expect(kakehashi(["translate", "-m", "m.kkh", "ein Haus"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--prepare-command"),
  });
  expect(kakehashi(["translate", "-m", "m.kkh", "--prepare-command", "exit 3", "ein Haus"], { cwd }).stderr).toContain(
    "status 3",
  );
});

test("n-best lists are in Moses's format, and --explain shows the rules", () => {
  const lines = kakehashi(["translate", "--n-best", "2", "駅はどこですか。", "はい。"]).stdout.trimEnd().split("\n");
  expect(lines.map((line) => line.split(" ||| ")[0])).toEqual(["0", "0", "1", "1"]);
  expect(lines[0]).toMatch(
    /^0 \|\|\| Where is the station\? \|\|\| LexicalReordering0=( \S+){6} Distortion0= .* \|\|\| -?[\d.]+$/,
  );
  expect(kakehashi(["translate", "--explain", "駅はどこですか。"]).stdout).toMatch(/駅.* → .*station/);
});

test.each([
  ["truncated", (bytes) => bytes.subarray(0, bytes.length / 2), "is cut short"],
  ["damaged", (bytes) => bytes.fill(7, bytes.length - 40, bytes.length - 30), "is damaged"],
  ["foreign", () => "PK\x03\x04", "is not a Kakehashi model"],
])("a %s model gets one sentence and status 1", (_, spoil, problem) => {
  const { status, stderr } = kakehashi(["translate", "-m", "m.kkh", "x"], {
    cwd: scratchFolder({ "m.kkh": spoil(readFileSync(MODEL)) }),
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(new RegExp(`^kakehashi: m.kkh ${problem}.*\\.\n$`))]);
});

test.each([
  [["train", "c", ...TRAIN], 1, /2 lines.* 1/],
  [["train", "missing", ...TRAIN], 1, /missing/],
  [["train", "c", ...TRAIN, "-o", "nowhere/m.kkh"], 1, /nowhere/],
  [["train", "c", "--from", "de"], 2, /--to/],
  [["train", "c", ...TRAIN, "--max-size", "big"], 2, /10MB/],
  [["translate", "--beam", "0", "-m", MODEL, "x"], 2, /beam/],
  [["translat"], 2, /translate/],
])("%j fails with status %i", (args, status, message) => {
  const cwd = scratchFolder({ "c.de": "a\nb\n", "c.en": "a\n" });
  expect(kakehashi(args, { cwd })).toMatchObject({ status, stderr: expect.stringMatching(message) });
  expect(readdirSync(cwd).sort()).toEqual(["c.de", "c.en"]);
});

test("Ctrl-C leaves the old file, and no other", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "out.txt"), "old");
  const child = spawn(process.execPath, [CLI, "translate", "-m", MODEL, "-o", "out.txt"], { cwd });
  child.stdin.write("the book\n");
  await vi.waitFor(() => expect(readdirSync(cwd)).toHaveLength(2), 30_000);
  child.kill("SIGINT");
  expect((await once(child, "exit"))[1]).toBe("SIGINT");
  expect(readdirSync(cwd)).toEqual(["out.txt"]);
  expect(readFileSync(join(cwd, "out.txt"), "utf8")).toBe("old");
});
