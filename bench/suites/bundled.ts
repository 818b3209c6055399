// The bundled translators, at home and away.
import type { Row } from "../harness.ts";
import { formatScores, testSystem } from "../systems.ts";

export default async function* (): AsyncIterable<Row> {
  for (const [from, to] of [
    ["ja", "en"],
    ["en", "ja"],
  ]) {
    for (const stem of ["tatoeba/test", "out-of-domain/bsd", "out-of-domain/ntrex"]) {
      const tested = await testSystem(`-m ${from}-${to}`, { corpus: "tatoeba", from, to }, stem);
      yield { measure: `${from}-${to} on ${stem}`, ours: formatScores(tested) };
    }
  }
}
