import { once } from "node:events";
import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { Option } from "commander";
import { runtime } from "#runtime";
import { InputError, UsageError } from "../../engine/errors.ts";
import { checkInteger } from "../../engine/options.ts";
import { judgingApp } from "../../evaluate/judge/app.ts";
import { formatJudgements, parseJudgements, type Judgements } from "../../evaluate/judge/judgements.ts";
import { JudgingSession } from "../../evaluate/judge/session.ts";
import { tallyJudgements, tallyRemarks, tallyTable, type Tally } from "../../evaluate/judge/tally.ts";
import { checkParallel } from "../../evaluate/texts.ts";
import { readLines } from "../../formats/lines.ts";
import { formatColumns, formatJson, readTexts } from "../evaluation.ts";
import { checkWritable, openText, writeOutput } from "../files.ts";
import { createCommand, parseInteger, type CommonOptions } from "../options.ts";

const LOOPBACK = "127.0.0.1";

interface Flags extends CommonOptions {
  source?: string;
  reference?: string;
  save: string;
  sample?: number;
  seed?: number;
  port?: number;
  merge?: boolean;
  json?: boolean;
}

export const command = createCommand("judge", "Judge two systems blind in a browser, or merge judges' answers")
  .argument("<files...>", "the two systems' translations or, with --merge, saved judgements")
  .option("-s, --source <file>", "the sentences that were translated")
  .option("-r, --reference <file>", "reference translations")
  .option("--save <file>", "where answers are saved; work in it is resumed", "judgements.json")
  .option("--sample <n>", "sentences to draw (default: 100)", parseInteger)
  .option("--seed <n>", "judges with the same seed get the same sentences (default: 12345)", parseInteger)
  .option("--port <n>", "port of the page (default: any free one)", parseInteger)
  .addOption(
    new Option("--merge", "count the answers in one or more saved files, one for each judge").conflicts([
      "source",
      "reference",
      "save",
      "sample",
      "seed",
      "port",
    ]),
  )
  .option("--json", "write the result as JSON")
  .action(async (paths: string[], flags: Flags) => {
    const tally = flags.merge ? await merge(paths) : await judge(paths, flags);
    const table = formatColumns(tallyTable(tally)) + "\n" + tallyRemarks(tally).join("\n") + "\n";
    await writeOutput(undefined, flags.json ? formatJson(tally) : table);
  });

async function readJudgements(path: string): Promise<Judgements> {
  const source = openText(path);
  return parseJudgements((await readLines(source)).join("\n"), source.name);
}

async function merge(paths: string[]): Promise<Tally> {
  const files = await Promise.all(paths.map((path) => realpath(path).catch(() => path)));
  const repeated = paths.find((_, index) => files.indexOf(files[index]) < index);
  if (repeated) throw new UsageError(`${repeated} is named twice; give each judge's file once.`);
  return tallyJudgements(
    await Promise.all(paths.map(async (name) => ({ name, judgements: await readJudgements(name) }))),
  );
}

async function judge(paths: string[], flags: Flags): Promise<Tally> {
  const { source, reference, sample, seed, port = 0 } = flags;
  if (paths.length !== 2) throw new UsageError("Name the translations of two systems, or use --merge.");
  if (!source && !reference) throw new UsageError("A judge needs --source or --reference; give either or both.");
  if (flags.save === "-" || flags.save.endsWith(".gz")) throw new UsageError("Give --save a plain file's name.");
  checkInteger("--port", port, 0, 65535);
  await checkWritable(flags.save);
  const texts = await readTexts(
    [...paths, source, reference].filter((path) => path !== undefined),
    flags.encoding,
  );
  checkParallel(texts);
  const references = reference ? texts.pop()?.lines : undefined;
  const sources = source ? texts.pop()?.lines : undefined;
  const { resume, save } = await openJudgements(flags.save);
  const options = { sources, references, sample, seed, resume, save };
  const session = await JudgingSession.create(runtime, [texts[0], texts[1]], options);
  if (session.next === undefined) await save(session.judgements);
  else await serve(session, port, flags.save);
  return tallyJudgements([{ name: flags.save, judgements: session.judgements }]);
}

/** What is in the file, and a way to save to it that never overwrites the answers of another process. */
async function openJudgements(path: string): Promise<{ resume?: Judgements; save(work: Judgements): Promise<void> }> {
  const read = async (): Promise<Judgements | undefined> => (existsSync(path) ? readJudgements(path) : undefined);
  let known = await read();
  async function save(work: Judgements): Promise<void> {
    const found = await read();
    if (found && JSON.stringify(found) !== JSON.stringify(known)) {
      throw new InputError(`Another program has changed ${path}; start judge again, with one file for each judge.`);
    }
    await writeOutput(path, formatJudgements(work));
    known = work;
  }
  return { resume: known, save };
}

/** Serves the page until the judge finishes or presses Ctrl-C. */
async function serve(session: JudgingSession, port: number, savePath: string): Promise<void> {
  const finished = new AbortController();
  const server = createServer(getRequestListener(judgingApp(session, () => finished.abort()).fetch));
  await once(server.listen(port, LOOPBACK), "listening").catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`Cannot listen on port ${port} (${error.code}); choose another, or leave out --port.`);
  });
  process.once("SIGINT", () => finished.abort());
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  console.error(`Open ${address} to judge. Answers are saved in ${savePath}; press Ctrl-C to stop.`);
  await once(finished.signal, "abort");
  server.close();
  // A browser keeps spare connections open. The last page has a moment to reach it first.
  setTimeout(() => server.closeAllConnections(), 300).unref();
}
