import { join } from "node:path";
import { openCorpus } from "../../src/cli/corpus.ts";
import type { Pair } from "../../src/formats/corpus.ts";
import { runtime } from "../../src/node.ts";
import { train } from "../../src/train/train.ts";

const TATOEBA = "Sentences: the contributors of Tatoeba (https://tatoeba.org), July 2025 export, CC BY 2.0 FR.";
const IPADIC =
  "Japanese dictionary: IPADIC 2.7.0, Nara Institute of Science and Technology; its notice is in its section.";
/** Edge functions take assets of up to 25 MiB. The dictionary is 9 MB of a model that reads Japanese. */
const MAX_SIZES: Record<string, number> = { ja: 25e6, en: 18e6 };

export function buildTranslator(dataFolder: string, from: string, to: string): Promise<Uint8Array> {
  async function* pairsOf(part: string): AsyncGenerator<Pair> {
    for await (const batch of openCorpus(join(dataFolder, "tatoeba", part), { from, to })) yield* batch;
  }
  return train(runtime, pairsOf("train"), {
    from,
    to,
    dev: pairsOf("dev"),
    maxSize: MAX_SIZES[from],
    statisticsOnly: true,
    license: "CC BY-SA 4.0",
    credits: from === "ja" ? [TATOEBA, IPADIC] : [TATOEBA],
  });
}
