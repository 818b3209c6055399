import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openText } from "../../src/cli/files.ts";
import { openCorpus } from "../../src/cli/corpus.ts";
import { translateDocuments } from "../../src/documents/formats.ts";
import { parseGlossary } from "../../src/formats/glossary.ts";
import { readText } from "../../src/formats/lines.ts";
import { runtime } from "../../src/node.ts";
import type { Glossary } from "../../src/text/glossary.ts";
import { LocalSession } from "../../src/translate/session.ts";
import { CLI, fileLines, shared, timeCall, timeCommand, type Row } from "../harness.ts";

const ROUNDS = 5;
const LEXICON = shared("data/kyoto/lexicon.csv.gz");
const TMX_FILES = {
  "mozilla-pontoon.en-hi.tmx": "hi",
  "omegat-website.en-ja.tmx": "ja",
  "tico19.en-hi.tmx.gz": "hi",
};

const open = (model: string): Promise<LocalSession> => LocalSession.open(runtime, model, { threads: 1 });
const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;

/** The least CPU seconds of each contender. They take turns, so that a busy spell slows all alike. */
async function race(...contenders: (() => Promise<unknown>)[]): Promise<number[]> {
  const best = contenders.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, contender] of contenders.entries()) {
      best[index] = Math.min(best[index], (await timeCall(contender)).seconds);
    }
  }
  return best;
}

/** A paragraph for each sentence, with a link around its first noun and bold around its second. */
function asHtml(sentences: readonly string[]): string {
  const paragraphs = sentences.map((sentence, index) => {
    const tags = [`a href="/wiki/${index}"`, "b"];
    const wrap = (noun: string, tag = tags.shift()): string => (tag ? `<${tag}>${noun}</${tag[0]}>` : noun);
    const escaped = sentence.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return `  <p class="text">${escaped.replace(/[一-鿿ァ-ー]{2,}/g, (noun) => wrap(noun))}</p>\n`;
  });
  return `<!doctype html>\n<body>\n${paragraphs.join("")}</body>\n`;
}

async function loadGlossary(session: LocalSession): Promise<Glossary> {
  const glossary = parseGlossary(LEXICON, await readText(openText(LEXICON)), { from: "ja", to: "en" });
  await session.translate([], { glossary });
  return glossary;
}

async function* speed(): AsyncIterable<Row> {
  const session = await open("ja-en");
  // The compiler's threads would otherwise still be at work on the decoder.
  await session.translate(fileLines(shared("data/tatoeba/dev.ja")), {});
  const { seconds, result: glossary } = await timeCall(() => loadGlossary(session));
  yield {
    measure: "glossary: unzip, read and index 52,000 terms, first time, CPU ms",
    ours: (1000 * seconds).toFixed(0),
  };
  for (const [corpus, count] of Object.entries({ tatoeba: 3000, kyoto: 400 })) {
    const sentences = [...new Set(fileLines(shared(`data/${corpus}/test.ja`)))].slice(0, count);
    const [text, page] = [sentences.join("\n"), asHtml(sentences)];
    const [plain, withTerms, html] = await race(
      () => translateDocuments(session, [text], {}),
      () => translateDocuments(session, [text], { glossary }),
      () => translateDocuments(session, [page], { format: "html" }),
    );
    yield { measure: `${corpus}: plain text, sentences per CPU s`, ours: (sentences.length / plain).toFixed(0) };
    yield { measure: `${corpus}: time with the glossary, of that without`, ours: percent(withTerms / plain) };
    yield { measure: `${corpus}: HTML's speed, of plain text's`, ours: percent(plain / html) };
  }
}

/** Each cue's line of times, and its text. This is not the reader under test. */
function cuesOf(file: string): [times: string, text: string][] {
  const cues = file.replaceAll("\r", "").matchAll(/^(.*-->.*)\n((?:.+\n?)*)/gm);
  return Array.from(cues, ([, times, text]) => [times, text.trim()]);
}

async function* subtitles(): AsyncIterable<Row> {
  const paths = ["data/subtitles", "data/lectures/ocw"].flatMap((folder) =>
    readdirSync(shared(folder), { recursive: true, encoding: "utf8" })
      .filter((name) => /\.(?:srt|vtt)$/.test(name))
      .map((name) => join(shared(folder), name)),
  );
  const [fromJapanese, fromEnglish] = [await open("ja-en"), await open("en-ja")];
  const counts = {
    cues: 0,
    "changed times": 0,
    "cues left empty": 0,
    "cues with only an ellipsis": 0,
    "cues unchanged": 0,
  };
  let seconds = 0;
  for (const path of paths) {
    const text = readFileSync(path, "utf8");
    const session = path.includes(".ja.") ? fromJapanese : fromEnglish;
    const run = await timeCall(() =>
      translateDocuments(session, [text], { format: path.endsWith("srt") ? "srt" : "vtt" }),
    );
    seconds += run.seconds;
    const translated = cuesOf(run.result[0]);
    cuesOf(text).forEach(([times, source], index) => {
      const [newTimes, target] = translated[index] ?? [];
      counts.cues++;
      counts["changed times"] += Number(newTimes !== times);
      if (!source) return;
      counts["cues left empty"] += Number(!target);
      counts["cues with only an ellipsis"] += Number(target === "…");
      counts["cues unchanged"] += Number(target === source);
    });
  }
  yield { measure: `subtitles: ${paths.length} files, CPU s`, ours: seconds.toFixed(1) };
  for (const [name, count] of Object.entries(counts)) yield { measure: `subtitles: ${name}`, ours: String(count) };
}

async function* translationMemories(folder: string): AsyncIterable<Row> {
  const { score } = await import("../../src/evaluate/score.ts");
  for (const [name, to] of Object.entries(TMX_FILES)) {
    const [path, model] = [shared(`data/tmx/${name}`), join(folder, "tmx.kkh")];
    const pairs = [];
    for await (const batch of openCorpus(path, { from: "en", to })) pairs.push(...batch);
    const units = (await readText(openText(path))).match(/<tu[ >]/g)?.length;
    yield { measure: `${name}: units read`, ours: `${pairs.length} of ${units}` };
    const { seconds, stderr } = timeCommand(`${CLI} train ${path} --from en --to ${to} -o ${model}`);
    yield { measure: `${name}: train, CPU s`, ours: seconds.toFixed(1) };
    for (const line of stderr.split("\n").filter((line) => /^T(?:rain|un)ed/.test(line)))
      yield { measure: `${name}:`, ours: line };
    const sample = pairs.slice(-200);
    const outputs = await (
      await open(model)
    ).translate(
      sample.map(([source]) => source),
      {},
    );
    const { chrf } = await score(runtime, outputs, [sample.map(([, target]) => target)], {
      metrics: ["chrf"],
      language: to,
    });
    yield { measure: `${name}: chrF on its own last 200 units`, ours: chrf.score.toFixed(1) };
  }
}

export default async function* documents(folder: string): AsyncIterable<Row> {
  yield* speed();
  yield* translationMemories(folder);
  yield* subtitles();
}
