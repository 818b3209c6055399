import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { kakehashi, scratchFolder } from "../support/cli.ts";

const TREEBANK = "test/fixtures/parse/treebank.ptb";
const parse = (args, input = "") => kakehashi(["parse", "--threads", "1", ...args], { input });

describe("kakehashi parse", () => {
  it("writes a tree for each line, with all its sentences", () => {
    expect(parse([], "\ufeffIt isn't hot.\r\n\r\nWe left. They stayed.").stdout.split("\n")).toEqual([
      "(ROOT (S (NP (PRP It)) (VP (VBZ is) (RB n't) (ADJP (JJ hot))) (. .)))",
      "(ROOT)",
      "(ROOT (S (NP (PRP We)) (VP (VBD left)) (. .)) (S (NP (PRP They)) (VP (VBD stayed)) (. .)))",
      "",
    ]);
  });

  it("draws one line as SVG", () => {
    const path = join(scratchFolder(), "tree.svg");
    parse(["Keep it < 40 kg.", "-o", path]);
    expect(readFileSync(path, "utf8")).toContain("<title>Keep it &#60; 40 kg .</title>");
    expect(parse(["--format", "svg"], "a\nb\n")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("one line of text, not 2"),
    });
  });

  it("trains on a treebank and scores against one", () => {
    const folder = scratchFolder({ "plain.txt": "The tea is hot. The pot is cold.\n" });
    const model = join(folder, "mine.kkh");
    parse(["--train", TREEBANK, "--monolingual", join(folder, "plain.txt"), "-o", model]);
    expect(JSON.parse(parse(["-m", model, "--score", TREEBANK, "--json"]).stdout)).toMatchObject({ sentences: 6 });
    expect(parse(["--score", TREEBANK, "--parsed", TREEBANK]).stdout).toBe(
      "F1 100.00, precision 100.00, recall 100.00, exact match 100.00, tags 100.00, sentences 6\n",
    );
  });

  it.each([
    [["--train", TREEBANK], 2, "name one with -o"],
    [["--epochs", "3", "Hello."], 2, "--epochs works only with --train"],
    [["--score", "-"], 1, "Standard input has no trees"],
  ])("refuses %j", (args, status, message) => {
    expect(parse(args)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  });
});
