import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseJudgements } from "../../src/evaluate/judge/judgements.ts";
import { JudgingSession } from "../../src/evaluate/judge/session.ts";
import { tallyJudgements } from "../../src/evaluate/judge/tally.ts";
import { kakehashi, scratchFolder } from "../support/cli.ts";
import { runtime } from "../support/runtime.ts";
import { startJudge } from "./judging.ts";

const FIXTURE = readFileSync("test/fixtures/judgements-v1.json", "utf8");

const sources = Array.from({ length: 60 }, (_, i) => `source ${i}`);
const system = (name, word) => ({ name, lines: sources.map((_, i) => (i % 5 ? `${word} ${i}` : `same ${i}`)) });
const [good, poor] = [system("good.txt", "good"), system("poor.txt", "poor")];
const start = (options = {}, systems = [good, poor]) =>
  JudgingSession.create(runtime, systems, { sources, ...options });

const questions = (session) => Array.from({ length: session.length }, (_, index) => session.question(index));
const prefer = (word) => (question) => (question.a.startsWith(word) ? "a" : "b");

async function judgeAll(name, choose, ...settings) {
  const session = await start(...settings);
  await Promise.all(questions(session).map((question, index) => session.answer(index, choose(question))));
  return { name, judgements: session.judgements };
}

describe("a session", () => {
  test("draws a seeded sample, shuffles the sides and leaves out identical translations", async () => {
    const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => start({ seed, sample: 40 })));
    expect(questions(again)).toEqual(questions(first));
    expect(questions(other)).not.toEqual(questions(first));
    const { items } = first.judgements;
    expect(new Set(items.map(({ line }) => line)).size).toBe(40);
    expect(first.length).toBe(items.filter(({ line }) => (line - 1) % 5).length);
    const goodOnLeft = questions(first).filter(({ a }) => a.startsWith("good")).length;
    expect(Math.abs(goodOnLeft / first.length - 0.5)).toBeLessThan(0.2);
  });

  test("credits the system that was chosen, on whichever side", async () => {
    const { overall } = tallyJudgements([await judgeAll("one", prefer("good"))]);
    expect(overall).toMatchObject({ first: 48, second: 0, tie: 0, identical: 12, unjudged: 0 });
  });

  test("does not count an answer that could not be saved", async () => {
    let full = true;
    const session = await start({ save: async () => full && Promise.reject(new Error("The disk is full.")) });
    await expect(session.answer(0, "a")).rejects.toThrow("full");
    expect(session.next).toBe(0);
    full = false;
    await session.answer(0, "a");
    expect([session.next, session.question(0).choice]).toEqual([1, "a"]);
  });

  test("resumes with the systems in either order and a larger sample, but not with other text", async () => {
    const { judgements: resume } = await judgeAll("one", prefer("good"), { sample: 10, seed: 3 });
    const session = await start({ resume, sample: 20 }, [poor, good]);
    const lines = ({ judgements }) => judgements.items.map(({ line }) => line);
    expect(lines(session)).toEqual(lines(await start({ sample: 20, seed: 3 })));
    for (const question of questions(session).slice(0, session.next))
      expect(question.choice).toBe(prefer("good")(question));
    expect(session.next).toBeGreaterThan(4);
    await expect(start({ resume }, [good, system("poor.txt", "fair")])).rejects.toThrow(/other translations/);
    await expect(start({ resume, seed: 4 })).rejects.toThrow(/seed 3/);
    await expect(start({ resume, sample: 5 })).rejects.toThrow(/only grow/);
  });
});

test("merged judges count once for each sentence", async () => {
  const judges = [
    await judgeAll("one", prefer("good")),
    await judgeAll("two", prefer("good"), {}, [poor, good]),
    await judgeAll("three", () => "tie"),
  ];
  const tally = tallyJudgements(judges);
  expect(tally.judges.map(({ first, tie }) => [first, tie])).toEqual([
    [48, 0],
    [48, 0],
    [0, 48],
  ]);
  expect(tally.overall).toEqual({ ...tally.judges[0], name: undefined });
  expect(tally.agreement).toEqual({ items: 48, observed: expect.closeTo(1 / 3), kappa: expect.closeTo(-0.5) });
  const stranger = await judgeAll("four", () => "a", {}, [good, system("poor.txt", "fair")]);
  expect(() => tallyJudgements([...judges, stranger])).toThrow(/four and one judge different translations/);
});

describe("saved judgements", () => {
  test("of version 1 open and resume", async () => {
    const session = await start({ resume: parseJudgements(FIXTURE) });
    expect(session.judgements).toEqual(JSON.parse(FIXTURE));
    const { overall } = tallyJudgements([{ name: "", judgements: session.judgements }]);
    expect(overall).toMatchObject({ first: 2, second: 1, tie: 1, identical: 1, unjudged: 1 });
  });

  test.each([
    [FIXTURE.replace('"version": 1', '"version": 2'), /version 2/],
    [FIXTURE.slice(0, -40), /damaged/],
    [FIXTURE.replace('"tie"', '"draw"'), /damaged/],
    [FIXTURE.replace('"line": 3,', '"line": "3",'), /damaged/],
    ["the tea is hot", /does not hold judgements/],
    ["null", /does not hold judgements/],
  ])("that are unreadable are refused (%#)", (text, message) => {
    expect(() => parseJudgements(text)).toThrow(message);
  });
});

describe("the command", () => {
  const folder = () =>
    scratchFolder({ good: good.lines.join("\n"), poor: poor.lines.join("\n"), src: sources.join("\n"), old: FIXTURE });

  test("merges files, and leaves alone one that is not its own", () => {
    const cwd = folder();
    const run = (args) => kakehashi(["judge", ...args.split(" ")], { cwd });
    expect(run("--merge old").stdout).toMatch(/\nold +2 +1 +1 +1 +p = 1\.000\n[^]*old has 1 left to judge/);
    expect(run("--merge old ./old").status).toBe(2);
    expect(run("good poor -s src --save src").status).toBe(1);
    expect(readFileSync(join(cwd, "src"), "utf8")).toBe(sources.join("\n"));
  });

  test("takes answers only from its own page, and never overwrites another's", async () => {
    const cwd = folder();
    const { url, result, kill } = await startJudge(cwd, "good poor -s src --sample 6 --json");
    expect(new URL(url).hostname).toBe("127.0.0.1");
    const [, token] = /name="token" value="(.+?)"/.exec(await (await fetch(url)).text());
    const post = async (fields, origin = new URL(url).origin) => {
      const request = { method: "POST", body: new URLSearchParams(fields), headers: { origin }, redirect: "manual" };
      return (await fetch(`${url}questions/1`, request)).status;
    };
    const foreign = await new Promise((resolve) => get(url, { headers: { host: "site.invalid" } }, resolve));
    expect(foreign.resume().statusCode).toBe(403);
    expect(await post({ token, choice: "a" }, "https://site.invalid")).toBe(403);
    expect(await post({ token: "stale", choice: "a" })).toBe(403);
    expect(await post({ token, choice: "both" })).toBe(400);
    expect(await post({ token, choice: "tie" })).toBe(303);

    writeFileSync(join(cwd, "judgements.json"), FIXTURE);
    expect(await post({ token, choice: "a" })).toBe(500);
    expect(readFileSync(join(cwd, "judgements.json"), "utf8")).toBe(FIXTURE);
    kill("SIGINT");
    expect(JSON.parse((await result).stdout).overall).toMatchObject({ first: 0, second: 0, tie: 1 });
  });
});
