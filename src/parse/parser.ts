import { Engine, type Arena } from "../engine/engine.ts";
import { InputError } from "../engine/errors.ts";
import { JOB_OPTIONS, refuseUnknownOptions, type JobOptions } from "../engine/options.ts";
import type { Pointer, Runtime } from "../engine/runtime.ts";
import { sequenceAt, toSequences, type Sequences } from "../engine/sequences.ts";
import { Turns } from "../engine/turns.ts";
import type { Tree } from "../formats/tree-svg.ts";
import { readContainer, requireSection, type Manifest, type SectionKind } from "../model/container.ts";
import { kernelText, respell, toTreebankStyle } from "./spelling.ts";

export const PARSER_SECTION: SectionKind = { kind: "parser", version: 1 };
export const BUNDLED_PARSER = "models/en-parser.kkh";

export interface ParserManifest extends Manifest {
  type: "parser";
  language: string;
  /** Whether the treebank writes "don't" as "do n't". */
  cutsContractions: boolean;
  /** The root, the tags, and then the phrases. */
  labels: string[];
  training: { trees: number; words: number; epochs: number };
  credits?: string[];
}

type Sentences = readonly (readonly string[])[];

/** A part-of-speech tagger and constituency parser. */
export class Parser {
  /** By id. The first is ROOT, which tops every tree. */
  readonly labels: readonly string[];
  readonly language: string;
  private readonly cutsContractions: boolean;
  private readonly scratch: Arena;
  private readonly turns = new Turns();

  private constructor(
    private readonly engine: Engine<"parse">,
    private readonly pointer: Pointer<"Parser">,
    { labels, language, cutsContractions }: ParserManifest,
  ) {
    this.labels = labels;
    this.language = language;
    this.cutsContractions = cutsContractions;
    this.scratch = engine.createArena();
  }

  /** `model` is a .kkh file of type "parser". The default is the bundled one, for English. */
  static async load(runtime: Runtime, model?: Uint8Array, options: JobOptions = {}): Promise<Parser> {
    refuseUnknownOptions(options, JOB_OPTIONS);
    const container = readContainer<ParserManifest>(model ?? (await runtime.readAsset(BUNDLED_PARSER)), {
      name: "The parser's model",
      content: { type: "parser", kinds: [PARSER_SECTION] },
    });
    const { labels } = container.manifest;
    if (!Array.isArray(labels) || labels.some((label) => typeof label !== "string")) {
      throw new InputError("The parser's model has no list of labels; train it again.");
    }
    const engine = await Engine.start(runtime, "parse", options);
    const section = engine.put(engine.arena, "u8", requireSection(container, "parser"));
    return new Parser(
      engine,
      engine.kernels.readParser(engine.arena, section, labels.length, engine.lanes),
      container.manifest,
    );
  }

  /** A tree for each sentence, in post-order, as triples: label id, first word, one past the last word. */
  async parse(sentences: Sentences, options: Pick<JobOptions, "signal"> = {}): Promise<Sequences> {
    refuseUnknownOptions(options, ["signal"]);
    const { engine, pointer, scratch } = this;
    const styled = sentences.map((words) =>
      this.cutsContractions ? toTreebankStyle(words) : { words: words.map(respell), clitics: [] },
    );
    const text = kernelText(styled.map(({ words }) => words));
    const trees = await this.turns.take(async () => {
      engine.kernels.resetArena(scratch);
      const tasks = engine.kernels.beginBatch(scratch, pointer, engine.putText(scratch, text));
      await engine.parallel("parseBatch", [pointer], tasks, options);
      return engine.getSequences(engine.kernels.batchTrees(scratch, pointer));
    });
    return toSequences(styled.map(({ clitics }, index) => withoutWords(sequenceAt(trees, index), clitics)));
  }

  /** Like `parse`, with the trees as nested objects. */
  async trees(sentences: Sentences, options: Pick<JobOptions, "signal"> = {}): Promise<Tree[]> {
    const parsed = await this.parse(sentences, options);
    return sentences.map((words, index) => toTree(sequenceAt(parsed, index), words, this.labels));
  }

  /** Ends the parser's threads. */
  stop(): void {
    this.engine.stop();
  }
}

/** Takes words out of a tree, and the nodes that held nothing else. */
function withoutWords(triples: Int32Array, places: number[]): ArrayLike<number> {
  if (places.length === 0) return triples;
  const renumbered: number[] = [];
  for (let place = 0, removed = 0; place <= triples[triples.length - 1]; place++) {
    renumbered.push(place - removed);
    if (place === places[removed]) removed++;
  }
  const kept: number[] = [];
  for (let i = 0; i < triples.length; i += 3) {
    const start = renumbered[triples[i + 1]];
    const end = renumbered[triples[i + 2]];
    if (start < end) kept.push(triples[i], start, end);
  }
  return kept;
}

/** Nests one tree from `Parser.parse` over its words. */
export function toTree(triples: ArrayLike<number>, words: readonly string[], labels: readonly string[]): Tree {
  const nodes: Tree[] = [];
  const starts: number[] = [];
  for (let i = 0; i < triples.length; i += 3) {
    const start = triples[i + 1];
    const firstChild = starts.findLastIndex((earlier) => earlier < start) + 1;
    const children = nodes.splice(firstChild);
    if (children.length === 0 && start < triples[i + 2]) children.push({ label: words[start] });
    nodes.push({ label: labels[triples[i]], children });
    starts.length = firstChild;
    starts.push(start);
  }
  return nodes[0];
}
