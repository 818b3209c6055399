// How much pre-ordering adds at distortion limit 6, by the number of pairs that it learns from.
import type { Row } from "../harness.ts";
import { measureSystem } from "../systems.ts";

const SETTINGS = {
  "no pre-ordering": "",
  "all pairs": "--prepare reorder",
  "10,000 pairs": "--prepare reorder --reorder-pairs 10000",
  "1,000 pairs": "--prepare reorder --reorder-pairs 1000",
};

export default async function* (folder: string): AsyncIterable<Row> {
  for (const [name, flags] of Object.entries(SETTINGS)) {
    for (const [from, to] of [
      ["hi", "en"],
      ["en", "hi"],
    ]) {
      const { summary } = await measureSystem(
        { corpus: "hindi", from, to, flags: `--distortion-limit 6 ${flags}` },
        folder,
      );
      yield { measure: `${from}→${to}, ${name}`, ours: summary };
    }
  }
}
