// What runs inside each runtime. It knows none of them, and takes and gives JSON.
import Benchmark from "benchmark";
import lodash from "lodash";
import type * as Kakehashi from "../../src/index.ts";

export interface Host {
  load(): Promise<typeof Kakehashi>;
  /** The bytes of the bundled ja-en model. */
  model(): Promise<Uint8Array>;
  /** The size of all WebAssembly memories that have been made. */
  wasmBytes(): number | Promise<number>;
}

interface Job {
  sentences: string[];
  threads: number;
}

async function sha256(data: string | Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = await crypto.subtle.digest(
    "SHA-256",
    typeof data === "string" ? new TextEncoder().encode(data) : data,
  );
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Of the translations, and of each one's score, features, alignment and derivation. */
async function hashOutputs(translator: Kakehashi.Translator, sentences: string[]): Promise<string> {
  const outputs: unknown[] = [await translator.translateBatch(sentences)];
  for (const sentence of sentences) outputs.push(await translator.alternatives(sentence, { count: 1 }));
  return sha256(JSON.stringify(outputs));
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

export const TASKS = {
  async translate(host: Host, { sentences, threads }: Job) {
    const { Translator } = await host.load();
    return hashOutputs(await Translator.create({ sourceLanguage: "ja", targetLanguage: "en", threads }), sentences);
  },

  async train(host: Host, { pairs, threads }: { pairs: Kakehashi.Pair[]; threads: number }) {
    return sha256(await (await host.load()).train(pairs, { from: "ja", to: "en", threads }));
  },

  /** Milliseconds from the import to the first translation, with the model's bytes at hand. */
  async coldStart(host: Host, { sentences, threads }: Job) {
    const model = await host.model();
    const start = performance.now();
    const { Translator } = await host.load();
    await (await Translator.create({ model, threads })).translate(sentences[0]);
    return performance.now() - start;
  },

  async measure(host: Host, { sentences, threads, total }: Job & { total: number }) {
    const translator = await (await host.load()).Translator.create({ model: await host.model(), threads });
    const hash = await hashOutputs(translator, sentences);
    const batches = await sample(() => translator.translateBatch(sentences), Math.ceil(total / sentences.length));
    // Ten calls are timed together, since the clocks of workerd and browsers are coarse.
    const REPEATS = 10;
    const latencies: number[] = [];
    for (const sentence of sentences.filter((_, index) => index % 5 === 0)) {
      const start = performance.now();
      for (let repeat = 0; repeat < REPEATS; repeat++) await translator.translate(sentence);
      latencies.push((performance.now() - start) / REPEATS);
    }
    return { hash, batches, latencies, wasmBytes: await host.wasmBytes() };
  },
};
