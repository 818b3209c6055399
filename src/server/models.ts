import { UsageError } from "../engine/errors.ts";
import type { Runtime } from "../engine/runtime.ts";
import { WordId } from "../text/encoded.ts";
import { isBundled, type ModelSource } from "../translate/locate.ts";
import type { TranslatorModel } from "../translate/model.ts";
import { loadModel, LocalSession } from "../translate/session.ts";

/** A request of more characters than this takes long enough to keep others waiting. */
const LONG_REQUEST = 2000;
/** Enough characters to tell a language by. */
const SAMPLE = 400;

/** Runs `work` on first use, and again only after it has failed. */
export function once<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let result: Promise<Result> | undefined;
  return () =>
    (result ??= work().catch((error) => {
      result = undefined;
      throw error;
    }));
}

/** One direction that a server translates in. */
export class ServedModel {
  private readonly short: () => Promise<LocalSession>;
  private readonly long: () => Promise<LocalSession>;

  private constructor(
    readonly from: string,
    readonly to: string,
    runtime: Runtime,
    model: () => Promise<TranslatorModel>,
    threads?: number,
  ) {
    const start = (threads?: number) => once(async () => LocalSession.start(runtime, await model(), { threads }));
    this.short = start(1);
    // An edge function has no memory for a second copy, and its platform spreads requests over many instances.
    this.long = runtime.startWorker ? start(threads) : this.short;
  }

  /** A bundled model's name gives its languages, so it is not read before it is needed. */
  static async describe(runtime: Runtime, source: ModelSource, threads?: number): Promise<ServedModel> {
    const model = once(() => loadModel(runtime, source));
    const languages = ({ manifest }: TranslatorModel): string[] => [manifest.source.language, manifest.target.language];
    const [from, to] = isBundled(source) ? String(source).split("-") : languages(await model());
    return new ServedModel(from, to, runtime, model, threads);
  }

  /** Long requests queue for a copy of their own, so that short ones never wait behind them. */
  sessionFor(texts: readonly string[]): Promise<LocalSession> {
    return texts.reduce((sum, text) => sum + text.length + 1, 0) > LONG_REQUEST ? this.long() : this.short();
  }

  /** How much of the start of `text`, from 0 to 1, is in words of the model's source language. */
  async familiarity(text: string): Promise<number> {
    const sample = text.trim().slice(0, SAMPLE).replaceAll("\n", " ");
    const { pieces, ids } = await (await this.short()).pipeline.reader.read([sample]);
    const words = pieces.flatMap(({ words }) => words);
    const isKnown = (index: number): boolean =>
      ids.items[index] !== WordId.unknown && words[index].literal === undefined;
    const known = words.reduce((sum, { start, end }, index) => sum + (isKnown(index) ? end - start : 0), 0);
    return Math.min(known / (sample.replace(/\s/g, "").length || 1), 1);
  }
}

export async function describeModels(
  runtime: Runtime,
  sources: readonly ModelSource[],
  threads?: number,
): Promise<ServedModel[]> {
  const models = await Promise.all(sources.map((source) => ServedModel.describe(runtime, source, threads)));
  const twin = models.find(({ from, to }, index) => models.findIndex((m) => m.from === from && m.to === to) < index);
  if (twin) throw new UsageError(`Two models translate ${twin.from} to ${twin.to}; serve one of them.`);
  return models;
}
