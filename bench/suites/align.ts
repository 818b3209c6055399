// Error rate and CPU time on the Kyoto gold standard: both directions, from text files to symmetrized links.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { alignmentError } from "../../src/align/error-rate.ts";
import { ALIGNMENT_MODELS, type AlignmentModel } from "../../src/align/recipes.ts";
import { symmetrize } from "../../src/align/symmetrize.ts";
import { toSequences, type Sequences } from "../../src/engine/sequences.ts";
import { packLink, parseLinks } from "../../src/formats/links.ts";
import { runtime } from "../../src/node.ts";
import { CLI, fileLines, onPath, shared, timeCommand, type Row } from "../harness.ts";

type Links = number[][];

interface Peer {
  name: string;
  programs: string[];
  /** Finds the corpus in `folder` as corpus.ja and corpus.en. */
  run(folder: string): { seconds: number; forward: Links; reverse: Links };
}

const readLinks = (path: string): Links => fileLines(path).map((line) => parseLinks(line, path));
const directions = (folder: string): { forward: Links; reverse: Links } => ({
  forward: readLinks(join(folder, "forward")),
  reverse: readLinks(join(folder, "reverse")),
});

const fastAlign: Peer = {
  name: "fast_align -d -o -v",
  programs: ["fast_align"],
  run(folder) {
    timeCommand(`paste corpus.ja corpus.en | sed 's/\\t/ ||| /' > corpus.bars`, folder);
    const command = "OMP_NUM_THREADS=1 fast_align -i corpus.bars -d -o -v";
    return { ...timeCommand(`${command} > forward; ${command} -r > reverse`, folder), ...directions(folder) };
  },
};

/** The C program, with the settings that its Python wrapper would choose. Numbering the words is not timed. */
const eflomal: Peer = {
  name: "eflomal, model 3",
  programs: ["eflomal"],
  run(folder) {
    const [pairs] = ["ja", "en"].map((language) => {
      const ids = new Map<string, number>();
      const idOf = (word: string): number => ids.get(word) ?? ids.set(word, ids.size).size - 1;
      const sentences = fileLines(join(folder, `corpus.${language}`)).map((line) => line.split(" ").map(idOf));
      const rows = [[sentences.length, ids.size], ...sentences.map((words) => [words.length, ...words])];
      writeFileSync(join(folder, `ids.${language}`), rows.map((row) => row.join(" ") + "\n").join(""));
      return sentences.length;
    });
    const rounds = Math.round(5000 / Math.sqrt(pairs));
    const settings = `-m 3 -n 3 -N 0.2 -1 ${rounds >> 2} -2 ${rounds >> 2} -3 ${rounds} -q`;
    const command = `OMP_NUM_THREADS=1 eflomal -s ids.ja -t ids.en ${settings} -f forward -r reverse`;
    return { ...timeCommand(command, folder), ...directions(folder) };
  },
};

/** With the settings of Moses's training script. Only mgiza itself is timed, not its word classes or input files. */
const mgiza: Peer = {
  name: "mgiza, to IBM 4",
  programs: ["mgiza", "mkcls", "plain2snt", "snt2cooc"],
  run(folder) {
    timeCommand("plain2snt corpus.ja corpus.en", folder);
    timeCommand("for l in ja en; do mkcls -c50 -n2 -pcorpus.$l -Vcorpus.$l.vcb.classes opt; done", folder);
    const [forward, reverse] = [
      ["corpus.ja", "corpus.en"],
      ["corpus.en", "corpus.ja"],
    ].map(([given, generated]) => {
      const pairs = `${given}_${generated}.snt`;
      timeCommand(`snt2cooc cooc ${given}.vcb ${generated}.vcb ${pairs}`, folder);
      const files = `-s ${given}.vcb -t ${generated}.vcb -c ${pairs} -CoocurrenceFile cooc -o giza`;
      const models = "-m1 5 -m2 0 -mh 5 -m3 3 -m4 3 -p0 0.999 -nsmooth 4 -model4smoothfactor 0.4";
      const dumps = "-model1dumpfrequency 0 -nodumps 1 -onlyaldumps 1";
      const { seconds } = timeCommand(`mgiza ${files} ${models} ${dumps} -ncpus 1 > log 2>&1`, folder);
      return { seconds, links: readGizaLinks(join(folder, "giza.A3.final.part000"), given === "corpus.ja") };
    });
    return { seconds: forward.seconds + reverse.seconds, forward: forward.links, reverse: reverse.links };
  },
};

/** Every third line lists the given words, the empty one first, each with the positions that it generates. */
function readGizaLinks(path: string, isForward: boolean): Links {
  return fileLines(path)
    .filter((_, index) => index % 3 === 2)
    .map((line) =>
      [...line.matchAll(/\(\{([\d ]*)\}\)/g)].slice(1).flatMap(([, positions], given) => {
        const generated = (positions.match(/\d+/g) ?? []).map((position) => Number(position) - 1);
        return generated.map((other) => (isForward ? packLink(given, other) : packLink(other, given)));
      }),
    );
}

const PEERS: Partial<Record<AlignmentModel, Peer>> = { best: eflomal, fast: fastAlign, ibm4: mgiza };

export default async function* (folder: string): AsyncIterable<Row> {
  const [source, target] = ["ja", "en"].map((language) => {
    const lines = fileLines(shared(`data/gold-align/corpus.${language}.gz`));
    writeFileSync(join(folder, `corpus.${language}`), lines.join("\n") + "\n");
    return lines;
  });
  const gold = fileLines(shared("data/gold-align/first-582.gold"));
  const describe = (links: Sequences, seconds: number): string =>
    `error ${alignmentError({ source, target, links }, gold).errorRate.toFixed(1)}, ${seconds.toFixed(1)} CPU s`;

  for (const model of ALIGNMENT_MODELS) {
    const options = `--from ja --to en --tokenized --model ${model} --threads 1 -o links`;
    const { seconds } = timeCommand(`${CLI} align corpus ${options}`, folder);
    const row = { measure: `--model ${model}`, ours: describe(toSequences(readLinks(join(folder, "links"))), seconds) };
    const peer = PEERS[model];
    if (!peer || !onPath(...peer.programs)) {
      yield row;
      continue;
    }
    const run = peer.run(folder);
    const links = await symmetrize(runtime, toSequences(run.forward), toSequences(run.reverse));
    yield { ...row, peer: `${peer.name}: ${describe(links, run.seconds)}`, ratio: run.seconds / seconds };
  }
}
