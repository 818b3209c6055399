import { BUNDLED_MODELS } from "../translate/locate.ts";
import { readTranslatorModel, type TranslatorModel } from "../translate/model.ts";
import { runtime } from "#runtime";
import { readBytes } from "./files.ts";

export const MODEL_HELP = `a .kkh file, or a bundled model: ${BUNDLED_MODELS.join(", ")}`;

export function readModelBytes(name: string): Promise<Uint8Array> {
  return BUNDLED_MODELS.includes(name) ? runtime.readAsset(`models/${name}.kkh`) : readBytes(name);
}

export async function openModel(name: string): Promise<TranslatorModel> {
  return readTranslatorModel(await readModelBytes(name), name);
}
