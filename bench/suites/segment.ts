import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { runtime } from "../../src/node.ts";
import { detokenize } from "../../src/text/detokenize.ts";
import { Preparer } from "../../src/text/preparer.ts";
import { Segmenter } from "../../src/text/segmenter.ts";
import { CLI, fileLines, onPath, shared, timeCall, timeCommand, type Row } from "../harness.ts";

const REPEATS = 3;

const percent = (count: number, total: number): string => `${((100 * count) / total).toFixed(3)}% of ${total} lines`;

function fastestRun(command: string): { seconds: number; lines: string[] } {
  const runs = Array.from({ length: REPEATS }, () => timeCommand(command));
  const lines = runs[0].stdout.split("\n").map((line) => line.replace(/ $/, ""));
  return { seconds: Math.min(...runs.map(({ seconds }) => seconds)), lines };
}

async function* segmenting(corpus: string, folder: string): AsyncIterable<Row> {
  const sentences = fileLines(shared(`data/${corpus}/train.ja.gz`)).slice(0, corpus === "kyoto" ? 50_000 : undefined);
  const file = join(folder, "text.ja");
  writeFileSync(file, sentences.join("\n") + "\n");
  const mecab = onPath("mecab") ? fastestRun(`mecab -Owakati ${file}`) : undefined;
  const timing = (measure: string, seconds: number): Row => ({
    measure: `${corpus}: ${measure}, CPU s`,
    ours: seconds.toFixed(2),
    peer: mecab?.seconds.toFixed(2),
    ratio: mecab && mecab.seconds / seconds,
  });

  const segment = async (): Promise<string[]> => (await Segmenter.load(runtime)).lines(sentences);
  const library = await timeCall(segment, REPEATS);
  yield timing("Segmenter, with loading", library.seconds);
  const command = fastestRun(`${CLI} tokenize --lang ja -i ${file}`);
  yield timing("kakehashi tokenize", command.seconds);
  if (!mecab) return;
  for (const [name, lines] of Object.entries({ Segmenter: library.result, "kakehashi tokenize": command.lines })) {
    const same = sentences.filter((_, index) => lines[index] === mecab.lines[index]).length;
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
