// The ARPA text format. Kernels read and write the n-gram lines; the frame around them is handled here.
import { Engine } from "../engine/engine.ts";
import { InputError } from "../engine/errors.ts";
import { JOB_OPTIONS, refuseUnknownOptions, type JobOptions } from "../engine/options.ts";
import { pause } from "../engine/pause.ts";
import type { Pointer, Runtime } from "../engine/runtime.ts";
import { decodeText, type TextSource } from "../formats/lines.ts";
import { WordId, type Vocabulary } from "../text/encoded.ts";
import { checkQuantizeBits, EXACT_BITS, MAX_ORDER } from "./build.ts";

/** By their ids. */
const MARKERS = ["<unk>", "<s>", "</s>"];
/** A plain word that is spelled like a marker is written after a backslash, as is one that already looks so. */
const LIKE_MARKER = /^\\*<(unk|s|\/s)>$/;
const KENLM_MAGIC = "mmap lm http";
const LINES_PER_CHUNK = 10_000;

/** In the order of `ArpaProblem` in assembly/lm/arpa-reader.ts. */
const PROBLEMS = [
  undefined,
  "does not start with a log probability",
  "has a log probability above zero",
  "must hold a log probability, as many words as its section's order, and at most a back-off weight",
  "has a word that is not among the 1-grams",
  "repeats an n-gram",
];

export interface ArpaOptions extends JobOptions {
  /** From 1 to 16 bits for each weight. By default they are exact. */
  quantizeBits?: number;
}

/** Reads an ARPA file into the bytes of an LM_SECTION, and teaches `vocabulary` its words. */
export async function readArpa(
  runtime: Runtime,
  source: TextSource,
  vocabulary: Vocabulary,
  options: ArpaOptions = {},
): Promise<Uint8Array> {
  refuseUnknownOptions(options, [...JOB_OPTIONS, "quantizeBits"]);
  checkQuantizeBits(options.quantizeBits);
  const parser = new ArpaParser(await Engine.start(runtime, "lm", { threads: 1 }), source.name);
  let unfinished = "";
  for await (const text of decodeText({ ...source, chunks: refuseBinaryModels(source) })) {
    const end = text.lastIndexOf("\n") + 1;
    if (end) parser.read(unfinished + text.slice(0, end));
    unfinished = end ? text.slice(end) : unfinished + text;
    await pause(options.signal);
  }
  parser.read(unfinished + "\n");
  return parser.finish(vocabulary, options.quantizeBits ?? EXACT_BITS);
}

/** A moses.ini names these as often as ARPA files, and decoding them would blame their encoding. */
async function* refuseBinaryModels({ name, chunks }: TextSource): AsyncGenerator<Uint8Array> {
  let isFirst = true;
  for await (const chunk of chunks) {
    if (isFirst && String.fromCharCode(...chunk.subarray(0, KENLM_MAGIC.length)) === KENLM_MAGIC) {
      throw new InputError(`${name} is a binary KenLM model; give the ARPA file that it was built from.`);
    }
    isFirst = false;
    yield chunk;
  }
}

/** Where the first line from `start` that begins with a backslash starts, or the end of the text. */
function nextHeading(text: string, start: number): number {
  for (let mark = text.indexOf("\\", start); mark >= 0; mark = text.indexOf("\\", text.indexOf("\n", mark))) {
    const lineStart = text.lastIndexOf("\n", mark) + 1;
    if (!text.slice(lineStart, mark).trim()) return lineStart;
  }
  return text.length;
}

class ArpaParser {
  private readonly readerArena: Pointer<"Arena">;
  private readonly scratch: Pointer<"Arena">;
  private readonly reader: Pointer<"ArpaReader">;
  private part: "preamble" | "header" | "ngrams" | "end" = "preamble";
  /** The header's count for each order, from 1. */
  private readonly promised: number[] = [];
  private order = 0;
  private line = 1;

  constructor(
    private readonly engine: Engine<"lm">,
    private readonly name: string,
  ) {
    this.readerArena = engine.createArena();
    this.scratch = engine.createArena();
    this.reader = engine.kernels.createArpaReader(this.readerArena);
  }

  /** `text` is whole lines. */
  read(text: string): void {
    for (let start = 0; start < text.length && this.part !== "end"; this.line++) {
      if (this.part === "ngrams") {
        const end = nextHeading(text, start);
        this.readNgrams(text.slice(start, end));
        if ((start = end) === text.length) return;
      }
      const end = text.indexOf("\n", start);
      this.readFrame(text.slice(start, end).trim());
      start = end + 1;
    }
  }

  finish(vocabulary: Vocabulary, weightBits: number): Uint8Array {
    const { engine, reader, name } = this;
    const { kernels, arena } = engine;
    if (this.part === "preamble") throw new InputError(`${name} is not an ARPA file: it has no \\data\\ line.`);
    if (this.part !== "end") throw new InputError(`${name} is cut short, with no \\end\\ line; copy it again.`);

    const ownIds = Array.from({ length: this.promised[0] }, (_, index) => WordId.first + index);
    const spellings = kernels.spellWords(arena, kernels.arpaVocabulary(reader), engine.put(arena, "i32", ownIds));
    const words = engine.getText(spellings).split("\n").slice(0, -1);
    const missing = MARKERS.slice(WordId.sentenceStart).find((marker) => !words.includes(marker));
    if (missing) throw new InputError(`${name} has no 1-gram for ${missing}; build it with sentence markers.`);

    const markers = words.includes("<unk>") ? MARKERS : ["<UNK>", ...MARKERS.slice(1)];
    const plainWords = words.filter((word) => !markers.includes(word));
    const plainIds = vocabulary.encode(plainWords.map((word) => (LIKE_MARKER.test(word) ? word.slice(1) : word))).items;
    let next = 0;
    const ids = words.map((word) => (markers.includes(word) ? markers.indexOf(word) : plainIds[next++]));
    const table = engine.put(arena, "i32", new Array<number>(WordId.first).fill(WordId.unknown).concat(ids));
    return engine.get("u8", kernels.packArpa(arena, this.readerArena, reader, table, weightBits));
  }

  private readNgrams(text: string): void {
    const { kernels } = this.engine;
    kernels.resetArena(this.scratch);
    const problem = PROBLEMS[kernels.readArpaLines(this.reader, this.engine.putText(this.scratch, text))];
    this.line += kernels.arpaLinesRead(this.reader);
    if (problem) this.refuse(problem);
  }

  private readFrame(line: string): void {
    if (this.part === "preamble") {
      if (line === "\\data\\") this.part = "header";
    } else if (line.startsWith("\\") && this.promised.length) {
      this.startSection(line);
    } else if (line) {
      const order = this.promised.length + 1;
      const count = new RegExp(`^ngram\\s+${order}\\s*=\\s*(\\d{1,9})$`).exec(line)?.[1];
      if (count === undefined) this.refuse(`should be "ngram ${order}=" and a count`);
      if (order > MAX_ORDER) this.refuse(`has order ${order}, but the highest is ${MAX_ORDER}`);
      this.promised.push(Number(count));
    }
  }

  private startSection(heading: string): void {
    const { kernels } = this.engine;
    const { order, promised } = this;
    const found = order && kernels.arpaNgramsRead(this.reader, order);
    if (order && found !== promised[order - 1]) {
      this.refuse(`ends a section of ${found} ${order}-grams, but the header promises ${promised[order - 1]}`);
    }
    const isLast = order === promised.length;
    const expected = isLast ? "\\end\\" : `\\${order + 1}-grams:`;
    if (heading !== expected) this.refuse(`should be ${expected}`);
    this.part = isLast ? "end" : "ngrams";
    if (!isLast) kernels.startArpaOrder(this.reader, promised[this.order++]);
  }

  private refuse(problem: string): never {
    throw new InputError(`${this.name}, line ${this.line}, ${problem}; correct it or write the file again.`);
  }
}

/** The text of an ARPA file for an LM_SECTION. `words[id]` is the spelling to write. */
export async function* writeArpa(
  runtime: Runtime,
  section: Uint8Array,
  words: readonly string[],
): AsyncGenerator<Uint8Array> {
  const broken = words.find((word) => /[ \t\r\n]/.test(word));
  if (broken) throw new InputError(`ARPA cannot hold the word ${JSON.stringify(broken)}; remove its white space.`);
  const engine = await Engine.start(runtime, "lm", { threads: 1 });
  const { kernels, arena } = engine;
  const model = kernels.readLanguageModel(arena, engine.put(arena, "u8", section));
  const spellings = words.map((word, id) => MARKERS[id] ?? (LIKE_MARKER.test(word) ? `\\${word}` : word));
  const writer = kernels.createArpaWriter(arena, model, engine.putText(arena, spellings.join("\n") + "\n"));
  const orders = Array.from({ length: kernels.modelOrder(model) }, (_, index) => index + 1);
  const countOf = (order: number): number =>
    words.reduce((count, _, id) => count + kernels.listNgrams(writer, order, id, false), 0);

  const encoder = new TextEncoder();
  yield encoder.encode(`\\data\\\n${orders.map((order) => `ngram ${order}=${countOf(order)}\n`).join("")}`);
  for (const order of orders) {
    yield encoder.encode(`\n\\${order}-grams:\n`);
    let lines = 0;
    for (let id = 0; id < words.length; id++) {
      lines += kernels.listNgrams(writer, order, id, true);
      if (lines < LINES_PER_CHUNK && id + 1 < words.length) continue;
      yield engine.get("u8", kernels.takeArpaText(arena, writer));
      lines = 0;
    }
  }
  yield encoder.encode("\n\\end\\\n");
}
