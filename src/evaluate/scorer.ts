import { version } from "../../package.json";
import type { Arena, Engine } from "../engine/engine.ts";
import type { Pointer } from "../engine/runtime.ts";
import { toSequences } from "../engine/sequences.ts";
import type { MeteorMatcher } from "./meteor/matcher.ts";
import { METRICS, METRIC_NAMES, type MetricName } from "./metrics.ts";
import { UNUSUAL_SPACES, foldCase } from "./characters.ts";
import { range } from "./texts.ts";
import type { TokenizerName } from "./tokenizer.ts";

const BATCH_SIZE = 512;
const OTHER_SPACES = new RegExp(`[${UNUSUAL_SPACES}]`, "g");
/** The kernel lowers ASCII many times faster than `foldCase`, which is left for text that may need it. */
const MAY_BE_OTHER_CAPITAL = /[\xc0-\xde\u0100-\u1fff\u2126-\u2cff\ua640-\ua7ff\uff21-\uff3a]/;
/** What 13a replaces, in its order. */
const MARKUP = Object.entries({ "<skipped>": "", "&quot;": '"', "&amp;": "&", "&lt;": "<", "&gt;": ">" });

export interface ScorerSettings {
  tokenizer: TokenizerName;
  /** Whether the caller has put all text in lower case. */
  lowercase: boolean;
  referencesPerSentence: number;
  meteor?: MeteorMatcher;
}

/** One metric and the references that it is scoring against. All its text has been through `Tokenizer.segment`. */
export class Scorer {
  /** The kernels' name for the metric. */
  readonly code: number;
  /** Statistics per sentence. */
  readonly width: number;
  private readonly encoder: Pointer<"SymbolEncoder">;
  private readonly meteor: Pointer<"Meteor"> | 0;
  private readonly referenceArena: Arena;
  private readonly scratch: Arena;
  private pointer: Pointer<"Scorer">;

  constructor(
    private readonly engine: Engine<"evaluate">,
    readonly metric: MetricName,
    private readonly settings: ScorerSettings,
  ) {
    const { kernels, arena } = engine;
    this.code = METRIC_NAMES.indexOf(metric);
    this.width = kernels.statisticsWidth(this.code);
    this.encoder = kernels.createSymbolEncoder(arena);
    this.meteor =
      metric === "meteor" && settings.meteor ? kernels.createMeteor(arena, ...settings.meteor.parameters) : 0;
    this.referenceArena = engine.createArena();
    this.scratch = engine.createArena();
    this.pointer = this.prepare([]);
  }

  /** Everything that a score depends on besides the text, in sacreBLEU's terms where it has them. */
  signature(level: "corpus" | "sentence"): string {
    const { tokenizer, lowercase, referencesPerSentence, meteor } = this.settings;
    const { ignoresCase, partsPunctuation } = METRICS[this.metric];
    const segmented = tokenizer !== "13a" && tokenizer !== "none";
    const tok = `tok:${segmented || partsPunctuation ? tokenizer : "none"}`;
    const particulars = {
      bleu: `eff:${level === "sentence" ? "yes" : "no"}|${tok}|smooth:exp`,
      chrf: "eff:yes|nc:6|nw:0|space:no",
      "chrf++": `eff:yes|nc:6|nw:2|space:no${segmented ? `|${tok}` : ""}`,
      ter: `${segmented ? tok : "tok:tercom"}|norm:no|punct:yes|asian:no`,
      ribes: `${tok}|alpha:0.25|beta:0.10`,
      meteor: `${tok}|${meteor?.signature}`,
      wer: tok,
    }[this.metric];
    const letterCase = ignoresCase || lowercase ? "lc" : "mixed";
    return `nrefs:${referencesPerSentence}|case:${letterCase}|${particulars}|version:kakehashi-${version}`;
  }

  /** The references of one sentence are neighbours. */
  setReferences(references: readonly string[]): void {
    this.pointer = this.prepare(references);
  }

  /** `width` numbers for each hypothesis, which translates the sentence that `sentenceOf` gives for it. */
  statistics(hypotheses: readonly string[], sentenceOf: Int32Array): Float64Array {
    const { args, batches, rows } = this.plan(hypotheses, sentenceOf);
    for (let batch = 0; batch < batches; batch++) this.engine.kernels.countBatch(...args, 0, batch);
    return this.engine.get("f64", rows);
  }

  /** The same for one hypothesis of each sentence, on all the engine's threads. */
  async statisticsInParallel(hypotheses: readonly string[], signal?: AbortSignal): Promise<Float64Array> {
    const { args, batches, rows } = this.plan(hypotheses, range(hypotheses.length));
    await this.engine.parallel("countBatch", [...args], batches, { signal });
    return this.engine.get("f64", rows);
  }

  /** Nothing more can be counted afterwards. */
  freeText(): void {
    for (const arena of [this.referenceArena, this.scratch]) this.engine.kernels.destroyArena(arena);
  }

  private prepare(references: readonly string[]): Pointer<"Scorer"> {
    const { engine, referenceArena: arena } = this;
    engine.kernels.resetArena(arena);
    const lines = this.encode(arena, references);
    return engine.kernels.createScorer(arena, this.code, lines, this.settings.referencesPerSentence, this.meteor);
  }

  private plan(hypotheses: readonly string[], sentenceOf: Int32Array) {
    const { engine, scratch } = this;
    engine.kernels.resetArena(scratch);
    const rows = engine.kernels.createZeros(scratch, hypotheses.length * this.width);
    const lines = this.encode(scratch, hypotheses);
    const args = [this.pointer, lines, engine.put(scratch, "i32", sentenceOf), rows, BATCH_SIZE] as const;
    return { args, rows, batches: Math.ceil(hypotheses.length / BATCH_SIZE) };
  }

  private encode(arena: Arena, lines: readonly string[]): Pointer<"Lines"> {
    const { kernels } = this.engine;
    const { ignoresCase, partsPunctuation } = METRICS[this.metric];
    const tokenizer = partsPunctuation ? this.settings.tokenizer : "none";
    let text = lines
      .map((line) => (line.includes("\n") ? line.replaceAll("\n", " ") : line))
      .concat("")
      .join("\n");
    text = text.replace(OTHER_SPACES, " ");
    if (tokenizer === "13a") for (const [markup, plain] of MARKUP) text = text.replaceAll(markup, plain);
    let bytes = this.engine.putText(arena, ignoresCase && MAY_BE_OTHER_CAPITAL.test(text) ? foldCase(text) : text);
    if (ignoresCase) kernels.lowerAsciiCapitals(bytes);
    if (tokenizer === "13a" || tokenizer === "zh") bytes = kernels.tokenize13a(arena, bytes, tokenizer === "13a");
    const encoded = kernels.encodeLines(arena, this.code, this.encoder, bytes);
    if (this.meteor) this.teachMeteor(arena, this.meteor, this.settings.meteor as MeteorMatcher);
    return encoded;
  }

  /** Gives the kernel the stems and synonyms of the words that are new to the encoder. */
  private teachMeteor(arena: Arena, meteor: Pointer<"Meteor">, matcher: MeteorMatcher): void {
    const { engine } = this;
    const words = engine.getText(engine.kernels.takeNewWords(arena, this.encoder)).split("\n");
    const relatives = words.slice(0, -1).map((word) => matcher.relatives(word));
    engine.kernels.addRelatives(meteor, engine.putSequences(arena, toSequences(relatives)));
  }
}
