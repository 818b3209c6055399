import { download, type ReadOptions } from "../engine/download.ts";
import { UsageError } from "../engine/errors.ts";
import type { Runtime } from "../engine/runtime.ts";
import { parseLanguage } from "../text/language.ts";

export const BUNDLED_MODELS: readonly string[] = ["ja-en", "en-ja"];

/** The bytes of a .kkh file, a Response with them, a URL, a path, or the name of a bundled model. */
export type ModelSource = Uint8Array | ArrayBuffer | Blob | Response | URL | string;

export function bundledModelFor(sourceLanguage: string, targetLanguage: string): string | undefined {
  const name = `${parseLanguage(sourceLanguage)}-${parseLanguage(targetLanguage)}`;
  return BUNDLED_MODELS.includes(name) ? name : undefined;
}

export function isBundled(source: ModelSource): boolean {
  return BUNDLED_MODELS.includes(source as string);
}

export function isLocation(source: ModelSource): source is string | URL {
  return typeof source === "string" || source instanceof URL;
}

export function bundledPath(name: string): string {
  return `models/${name}.kkh`;
}

/** What to call a model in an error. */
export function modelName(source: ModelSource): string {
  return isLocation(source) ? String(source) : "The model";
}

export async function readModel(runtime: Runtime, source: ModelSource, options?: ReadOptions): Promise<Uint8Array> {
  if (isBundled(source)) return runtime.readAsset(bundledPath(String(source)), options);
  return isLocation(source) ? runtime.open(source, options) : bytesOf(source, options);
}

export async function bytesOf(source: Exclude<ModelSource, string | URL>, options?: ReadOptions): Promise<Uint8Array> {
  if (source instanceof Uint8Array) return source;
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (source instanceof Blob) return new Uint8Array(await source.arrayBuffer());
  if (source instanceof Response) return download(source, modelName(source), options);
  throw new UsageError("model must be the bytes of a .kkh file, a Response, a URL or a path.");
}
