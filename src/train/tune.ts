import { Engine } from "../engine/engine.ts";
import type { JobOptions } from "../engine/options.ts";
import { pause } from "../engine/pause.ts";
import type { Runtime } from "../engine/runtime.ts";
import { TuningMetric } from "../evaluate/objective.ts";
import { leastUsualFluency } from "../translate/doubt.ts";
import type { ExternalTranslator } from "../translate/external.ts";
import { fromVector, toVector, tunedPlaces } from "../translate/features.ts";
import type { FeatureVector, TranslatorModel } from "../translate/model.ts";
import { Pipeline } from "../translate/pipeline.ts";
import type { SourceBatch } from "../translate/source.ts";
import type { LineTranslation } from "../translate/translation.ts";

const N_BEST = 80;
/** The longest step of each round. It shrinks as the weights settle. */
const RADII = [0.12, 0.12, 0.1, 0.08, 0.06, 0.04];
const CLIMBS = 8;
const LINE_SEARCHES_PER_CLIMB = 60;
const LINES_PER_BATCH = 256;

export interface TuningSet {
  sources: readonly string[];
  references: readonly string[];
}

export interface TuneOptions extends JobOptions {
  metric: string;
  seed: number;
  prepareWith?: ExternalTranslator;
  onProgress?(fraction: number): void;
}

export interface Tuned {
  weights: FeatureVector;
  score: number;
  leastFluency?: number;
}

/** Finds weights under which the model's finished translations of `dev` score best, and gives that score. */
export async function tune(
  runtime: Runtime,
  model: TranslatorModel,
  dev: TuningSet,
  options: TuneOptions,
): Promise<Tuned> {
  const { signal } = options;
  const metric = await TuningMetric.create(runtime, options.metric, dev.references, model.manifest.target);
  const pipeline = await Pipeline.load(runtime, model, options);
  try {
    return await Engine.run(runtime, "tune", options, async (engine) => {
      const { kernels, arena } = engine;
      const scratch = engine.createArena();
      let { weights } = model.manifest;
      const vector = engine.put(arena, "f32", toVector(weights));
      const featureCount = engine.view("f32", vector).length;
      const description = engine.put(arena, "f64", metric.description);
      // The guard's weight comes last.
      const places = tunedPlaces(weights)
        .flatMap(([, places]) => places)
        .filter((place) => place < featureCount - 1);
      const tuned = engine.put(arena, "i32", places);
      const batches: SourceBatch[] = [];
      for (let first = 0; first < dev.sources.length; first += LINES_PER_BATCH) {
        batches.push(await pipeline.reader.read(dev.sources.slice(first, first + LINES_PER_BATCH), signal));
      }
      const tuner = kernels.createTuner(arena, description, dev.sources.length, vector, tuned);

      for (const [round, radius] of RADII.entries()) {
        for (const [index, batch] of batches.entries()) {
          options.onProgress?.((round + index / batches.length) / RADII.length);
          const { owners, texts, values } = listCandidates(
            await pipeline.search(batch, N_BEST, { signal }),
            index * LINES_PER_BATCH,
            1 + featureCount,
          );
          const statistics = engine.put(scratch, "f64", metric.statistics(texts, owners));
          kernels.addCandidates(
            tuner,
            engine.put(scratch, "i32", owners),
            engine.put(scratch, "f32", values),
            statistics,
          );
          kernels.resetArena(scratch);
          await pause(signal);
        }
        kernels.beginClimbs(tuner, vector, CLIMBS, radius, options.seed * RADII.length + round);
        await engine.parallel("climb", [tuner, LINE_SEARCHES_PER_CLIMB], CLIMBS, { signal });
        kernels.finishClimbs(tuner, vector);
        weights = { ...weights, ...fromVector(engine.view("f32", vector), weights) };
        pipeline.decoder.setWeights(weights);
      }

      const best: LineTranslation[][] = [];
      for (const batch of batches) best.push(...(await pipeline.search(batch, 1, { signal })));
      const width = 1 + featureCount;
      const { owners, texts, values } = listCandidates(best, 0, width);
      const score = kernels.corpusScore(
        scratch,
        description,
        engine.put(scratch, "f64", metric.statistics(texts, owners)),
      );
      return { weights, score, leastFluency: leastUsualFluency(texts.map((_, line) => values.subarray(line * width))) };
    });
  } finally {
    pipeline.stop();
  }
}

function listCandidates(
  lists: LineTranslation[][],
  first: number,
  width: number,
): { owners: Int32Array; texts: string[]; values: Float32Array } {
  const candidates = lists.flat();
  const values = new Float32Array(candidates.length * width);
  candidates.forEach((candidate, index) => candidate.addValues(values, index * width));
  const owners = Int32Array.from(lists.flatMap((list, line) => list.map(() => first + line)));
  return { owners, texts: candidates.map(({ text }) => text), values };
}
