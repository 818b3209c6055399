import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { runtime } from "../../src/node.ts";
import { detokenize } from "../../src/text/detokenize.ts";
import { Preparer } from "../../src/text/preparer.ts";
import { Segmenter } from "../../src/text/segmenter.ts";
import { CLI, fileLines, onPath, shared, timeCall, timeCommand, type Row } from "../harness.ts";

const REPEATS = 3;

const percent = (count: number, total: number): string => `${((100 * count) / total).toFixed(3)}% of ${total} lines`;

interface Run {
  seconds: number;
  result: string[];
}

function runCommand(command: string): Run {
  const { seconds, stdout } = timeCommand(command);
  return { seconds, result: stdout.split("\n").map((line) => line.replace(/ $/, "")) };
}

/** The fastest run of each contender. They take turns, so that a busy spell slows all alike. */
async function race(contenders: (() => Run | Promise<Run>)[]): Promise<Run[]> {
  const best: Run[] = [];
  for (let round = 0; round < REPEATS; round++) {
    for (const [index, contender] of contenders.entries()) {
      const run = await contender();
      if (round === 0 || run.seconds < best[index].seconds) best[index] = run;
    }
  }
  return best;
}

async function* segmenting(corpus: string, folder: string): AsyncIterable<Row> {
  const sentences = fileLines(shared(`data/${corpus}/train.ja.gz`)).slice(0, corpus === "kyoto" ? 50_000 : undefined);
  const file = join(folder, "text.ja");
  writeFileSync(file, sentences.join("\n") + "\n");
  const [library, command, mecab] = await race([
    () => timeCall(async () => (await Segmenter.load(runtime)).lines(sentences)),
    () => runCommand(`${CLI} tokenize --lang ja -i ${file}`),
    ...(onPath("mecab") ? [() => runCommand(`mecab -Owakati ${file}`)] : []),
  ]);
  const timing = (measure: string, seconds: number): Row => ({
    measure: `${corpus}: ${measure}, CPU s`,
    ours: seconds.toFixed(2),
    peer: mecab?.seconds.toFixed(2),
    ratio: mecab && mecab.seconds / seconds,
  });

  yield timing("Segmenter, with loading", library.seconds);
  yield timing("kakehashi tokenize", command.seconds);
  if (!mecab) return;
  for (const [name, lines] of Object.entries({ Segmenter: library.result, "kakehashi tokenize": command.result })) {
    const same = sentences.filter((_, index) => lines[index] === mecab.result[index]).length;
    yield { measure: `${corpus}: ${name} agrees with MeCab on`, ours: percent(same, sentences.length) };
  }
}

async function* preparing(language: string): AsyncIterable<Row> {
  const sentences = fileLines(shared(`data/tatoeba/train.${language}.gz`));
  const { seconds, result } = await timeCall(() => Preparer.learn(runtime, { language }, sentences));
  yield { measure: `tatoeba: preparing ${language} for training, CPU s`, ours: seconds.toFixed(2) };

  // Models write digits and Latin letters in ASCII, whatever their width was.
  const comparable = (text: string): string => (language === "ja" ? text.normalize("NFKC") : text);
  const restored = sentences.filter((sentence) => {
    const [words] = result.preparer.words([sentence]);
    const output = words.map(({ text, literal }) => ({ text: literal ?? text, verbatim: literal !== undefined }));
    return comparable(detokenize(output, language).text) === comparable(sentence);
  });
  yield { measure: `tatoeba: detokenizing ${language} restores`, ours: percent(restored.length, sentences.length) };
}

export default async function* (folder: string): AsyncIterable<Row> {
  for (const corpus of ["tatoeba", "kyoto"]) yield* segmenting(corpus, folder);
  for (const language of ["ja", "en"]) yield* preparing(language);
}
