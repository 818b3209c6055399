// What pre-ordering does to the default system's quality and speed.
import type { Row } from "../harness.ts";
import { measureSystem } from "../systems.ts";

export default async function* (folder: string): AsyncIterable<Row> {
  for (const [from, to] of [
    ["ja", "en"],
    ["en", "ja"],
  ]) {
    const plain = await measureSystem({ corpus: "tatoeba", from, to }, folder);
    const reordered = await measureSystem({ corpus: "tatoeba", from, to, flags: "--prepare reorder" }, folder);
    yield { measure: `${from}→${to}`, ours: plain.summary };
    yield {
      measure: `${from}→${to}, pre-ordered; the ratio is of speed`,
      ours: reordered.summary,
      ratio: plain.seconds / reordered.seconds,
    };
  }
}
