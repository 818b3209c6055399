import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kakehashi, scratchFolder } from "../support/cli.ts";
import { CLAUSE_LINKS, CLAUSES } from "./corpus.ts";

const table = (pairs) => pairs.map((pair) => pair.join(" ||| ") + "\n").join("");
const inFolder = (cwd) => (line) => kakehashi(["align", "--threads", "1", ...line.split(" ")], { cwd });

test("aligns a fast_align file, writes every report, and reuses the aligner", () => {
  const folder = scratchFolder({ corpus: table([...CLAUSES, ["猫", ""]]), gold: "1-1 2-3 3-2\n" });
  const align = inFolder(folder);
  const run = align("corpus --tokenized --save a.kkh --gold gold --lexicon l.tsv --svg g.svg --scores s.tsv");
  expect(run.stdout).toBe(`${CLAUSE_LINKS}\n`.repeat(CLAUSES.length) + "\n");
  expect(run.stderr).toContain("error rate 0.0");
  const read = (name) => readFileSync(join(folder, name), "utf8");
  expect(read("l.tsv")).toContain("猫\tcat\t20\t1.000000");
  expect(read("g.svg")).toContain("<title>猫 – cat</title>");
  expect(read("s.tsv")).toMatch(/^-[\d.]+\t-[\d.]+\n/);
  expect(align("corpus --aligner a.kkh").stdout).toBe(run.stdout);
});

test("tokenizes raw text in the same way when training and once saved", () => {
  const pairs = [
    ["The tea costs 250 yen.", "Der Tee kostet 250 Yen."],
    ["Is the tea hot?", "Ist der Tee heiß?"],
  ];
  const folder = scratchFolder({ corpus: table(pairs) });
  const align = inFolder(folder);
  const { stdout } = align("corpus --from en --to de --save a.kkh --tokens words");
  expect(readFileSync(join(folder, "words"), "utf8")).toContain(
    "the tea costs 250 yen . ||| der Tee kostet 250 Yen .\n",
  );
  expect(align("corpus --aligner a.kkh").stdout).toBe(stdout);
  expect(align("corpus --aligner a.kkh --from de --to en")).toMatchObject({ status: 1, stdout: "" });
});

test("says what is missing", () => {
  const align = inFolder(scratchFolder({ corpus: table(CLAUSES) }));
  expect(align("corpus")).toMatchObject({ status: 2, stderr: expect.stringContaining("--from and --to") });
  expect(align("corpus --tokenized --svg g --pair 0")).toMatchObject({ status: 2, stdout: "" });
});
