// Pre-ordering 10,000 Japanese sentences into English order, beside Google's top-down BTG parser (Nakagawa 2015).
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { induceClasses } from "../../src/align/classes.ts";
import { openText } from "../../src/cli/files.ts";
import { sequenceAt, toSequences } from "../../src/engine/sequences.ts";
import { runtime } from "../../src/node.ts";
import { readSourceLinks } from "../../src/reorder/links.ts";
import { scoreOrders } from "../../src/reorder/score.ts";
import { Vocabulary } from "../../src/text/encoded.ts";
import { CLI, fileLines, onPath, shared, timeCommand, type Row } from "../harness.ts";

/** The test set is short, so it is parsed this many times over. */
const COPIES = 10;
/** The peer takes a part of speech and a class for each word. Its manual offers coarse classes for the first. */
const PEER_CLASSES = [32, 256];

interface System {
  train: string;
  parse: string;
  model: string;
}

const data = (name: string): string => shared(`reference/reorder/${name}`);

/** Writes the peer's input. The time that the classes take is not counted against it. */
async function annotate(folder: string, texts: Record<"train" | "test", string[]>): Promise<void> {
  const vocabulary = await Vocabulary.create(runtime);
  const training = vocabulary.encode(texts.train);
  const columns = await Promise.all(PEER_CLASSES.map((classes) => induceClasses(runtime, training, { classes })));
  for (const [name, lines] of Object.entries(texts)) {
    const text = vocabulary.encode(lines, false);
    const classesOf = (index: number): string[] =>
      columns.map((classes) =>
        sequenceAt(text, index)
          .map((word) => classes[word])
          .join(" "),
      );
    writeFileSync(
      join(folder, `${name}.annot`),
      lines.map((line, i) => [line, ...classesOf(i)].join("\t") + "\n").join(""),
    );
  }
}

export default async function* suite(folder: string): AsyncGenerator<Row> {
  const test = fileLines(data("test.ja"));
  const copies = Array.from({ length: COPIES }, () => test).flat();
  const links = await readSourceLinks(openText(data("test.align")));
  writeFileSync(join(folder, "test.txt"), copies.join("\n") + "\n");

  const measure = async ({ train, parse, model }: System) => {
    const training = timeCommand(train, folder).seconds;
    const parsing = timeCommand(parse, folder).seconds;
    const orders = fileLines(join(folder, "orders")).slice(0, test.length);
    const scores = await scoreOrders(runtime, toSequences(orders.map((line) => line.split(" ").map(Number))), links);
    return { ...scores, training, parsing, bytes: statSync(join(folder, model)).size };
  };
  const ours = await measure({
    train: `${CLI} reorder train ${data("train.ja")} --alignments ${data("train.align")} --tokenized --threads 1 -o ours`,
    parse: `${CLI} reorder apply -m ours -i test.txt --format order --threads 1 -o orders`,
    model: "ours",
  });
  let peer: typeof ours | undefined;
  if (onPath("tdbtg_preorderer_train", "tdbtg_preorderer_parse")) {
    await annotate(folder, { train: fileLines(data("train.ja")), test: copies });
    peer = await measure({
      train: `tdbtg_preorderer_train -input_annot train.annot -input_align ${data("train.align")} -output_model peer`,
      parse: "tdbtg_preorderer_parse -input_model peer -input_annot test.annot -output_result orders",
      model: "peer",
    });
  }

  const row = (name: string, key: keyof typeof ours, format: (value: number) => string, isCost = false): Row => ({
    measure: name,
    ours: format(ours[key]),
    peer: peer && format(peer[key]),
    ratio: peer && isCost ? peer[key] / ours[key] : undefined,
  });
  yield row("Kendall's tau", "tau", (value) => value.toFixed(3));
  yield row("Chunk score", "chunk", (value) => value.toFixed(3));
  yield row("Training", "training", (value) => `${value.toFixed(1)} CPU s`, true);
  yield row("Parsing, with loading", "parsing", (value) => `${(copies.length / value).toFixed(0)} sentences/s`, true);
  yield row("Model", "bytes", (value) => `${(value / 1e6).toFixed(2)} MB`, true);
}
