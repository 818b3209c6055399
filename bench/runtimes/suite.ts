// What runs inside each runtime. It knows none of them, and takes and gives JSON.
import Benchmark from "benchmark";
import lodash from "lodash";
import type * as Kakehashi from "../../src/index.ts";

export interface Host {
  importAll(): Promise<typeof Kakehashi>;
  importTranslator(): Promise<Pick<typeof Kakehashi, "Translator">>;
  /** The bytes of the bundled ja-en model. */
  model(): Promise<Uint8Array>;
  /** The size of all WebAssembly memories that have been made. */
  wasmBytes(): number | Promise<number>;
}

async function sha256(data: string | Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = await crypto.subtle.digest(
    "SHA-256",
    typeof data === "string" ? new TextEncoder().encode(data) : data,
  );
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The seconds that each sample of `work` took. */
function sample(work: () => Promise<unknown>, minSamples: number): Promise<number[]> {
  const context = { _: lodash, document: null, process: null };
  const InContext = Benchmark.runInContext(context) as typeof Benchmark;
  return new Promise((resolve, reject) => {
    const benchmark: Benchmark = new InContext({
      defer: true,
      minSamples,
      maxTime: 0,
      fn: (deferred: Benchmark.Deferred) =>
        work()
          .then(() => deferred.resolve())
          .catch(reject),
      onError: () => reject(benchmark.error),
      onComplete: () => resolve(benchmark.stats.sample),
    });
    benchmark.run({ async: true });
  });
}

/** Its methods are called one at a time from outside, so that CPU time can be read between them. */
export class Suite {
  private model?: Uint8Array;
  private translator!: Kakehashi.Translator;

  constructor(private readonly host: Host) {}

  async fetchModel(): Promise<void> {
    this.model = await this.host.model();
  }

  /** Milliseconds from the import to the first translation. Without `fetchModel`, the package finds its own model. */
  async start(sentence: string, threads: number): Promise<number> {
    const start = performance.now();
    const { Translator } = await this.host.importTranslator();
    this.translator = await Translator.create({ model: this.model ?? "ja-en", threads });
    await this.translator.translate(sentence);
    return performance.now() - start;
  }

  /** Of the translations, and of each one's score, features, alignment and derivation. */
  async hashOutputs(sentences: string[]): Promise<string> {
    const outputs: unknown[] = [await this.translator.translateBatch(sentences)];
    for (const sentence of sentences) outputs.push(await this.translator.alternatives(sentence, { count: 1 }));
    return sha256(JSON.stringify(outputs));
  }

  async hashModel(pairs: Kakehashi.Pair[], threads: number): Promise<string> {
    return sha256(await (await this.host.importAll()).train(pairs, { from: "ja", to: "en", threads }));
  }

  /** The seconds of each of `count` samples, and how many batches they took in all. */
  async timeBatches(sentences: string[], count: number): Promise<{ seconds: number[]; batches: number }> {
    let batches = 0;
    const seconds = await sample(() => this.translator.translateBatch(sentences).then(() => batches++), count);
    return { seconds, batches };
  }

  /** The mean milliseconds of a call for one sentence, in each group. workerd's clock cannot time a single call. */
  async timeCalls(groups: string[][]): Promise<number[]> {
    const milliseconds: number[] = [];
    for (const group of groups) {
      const start = performance.now();
      for (const sentence of group) await this.translator.translate(sentence);
      milliseconds.push((performance.now() - start) / group.length);
    }
    return milliseconds;
  }

  async wasmBytes(): Promise<number> {
    return this.host.wasmBytes();
  }
}
