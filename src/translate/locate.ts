import { InputError, UsageError } from "../engine/errors.ts";
import type { Runtime } from "../engine/runtime.ts";
import { parseLanguage } from "../text/language.ts";
import { readTranslatorModel, type TranslatorModel } from "./model.ts";

export const BUNDLED_MODELS: readonly string[] = ["ja-en"];

/** The bytes of a .kkh file, a Response with them, a URL, a path, or the name of a bundled model. */
export type ModelSource = Uint8Array | ArrayBuffer | Response | URL | string;

export interface LoadOptions {
  signal?: AbortSignal;
  /** Called with the share of the model that has arrived, from 0 to 1. */
  onProgress?(fraction: number): void;
}

export function bundledModelFor(sourceLanguage: string, targetLanguage: string): string | undefined {
  const name = `${parseLanguage(sourceLanguage)}-${parseLanguage(targetLanguage)}`;
  return BUNDLED_MODELS.includes(name) ? name : undefined;
}

export async function loadModel(
  runtime: Runtime,
  source: ModelSource,
  options: LoadOptions = {},
): Promise<TranslatorModel> {
  const name = typeof source === "string" || source instanceof URL ? String(source) : "The model";
  const opened = await open(runtime, source, options.signal);
  return readTranslatorModel(opened instanceof Response ? await download(opened, name, options) : opened, name);
}

async function open(runtime: Runtime, source: ModelSource, signal?: AbortSignal): Promise<Response | Uint8Array> {
  if (source instanceof Response || source instanceof Uint8Array) return source;
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (typeof source === "string" && BUNDLED_MODELS.includes(source)) return runtime.readAsset(`models/${source}.kkh`);
  if (typeof source === "string" || source instanceof URL) return runtime.open(source, signal);
  throw new UsageError("model must be the bytes of a .kkh file, a Response, a URL or a path.");
}

async function download(response: Response, name: string, { signal, onProgress }: LoadOptions): Promise<Uint8Array> {
  if (!response.ok)
    throw new InputError(`${name} could not be fetched (status ${response.status}); check its address.`);
  const total = Number(response.headers.get("content-length")) || Infinity;
  let loaded = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onProgress?.(Math.min((loaded += chunk.length) / total, 1));
      controller.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(counter, { signal })).arrayBuffer());
}
