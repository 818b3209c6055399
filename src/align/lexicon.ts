import { Engine } from "../engine/engine.ts";
import type { Runtime } from "../engine/runtime.ts";
import { checkLinks } from "../formats/links.ts";
import { Vocabulary } from "../text/encoded.ts";
import type { Alignment } from "./pairs.ts";

export interface LexiconEntry {
  source: string;
  target: string;
  /** How often the two words are linked. */
  count: number;
  /** The share of the source word's links that go to the target word, and the converse. */
  targetGivenSource: number;
  sourceGivenTarget: number;
}

/** Every pair of words that an alignment links, the most often linked first. */
export async function bilingualLexicon(
  runtime: Runtime,
  alignment: Pick<Alignment, "source" | "target" | "links">,
): Promise<LexiconEntry[]> {
  const read = async (lines: string[]) => {
    const vocabulary = await Vocabulary.create(runtime);
    return { text: vocabulary.encode(lines), words: vocabulary.words(), totals: new Int32Array(vocabulary.size) };
  };
  const [source, target] = [await read(alignment.source), await read(alignment.target)];
  checkLinks(alignment.links, "The alignment", source.text, target.text);
  const engine = await Engine.start(runtime, "align", { threads: 1 });
  const [sourceText, targetText, links] = [source.text, target.text, alignment.links].map((sequences) =>
    engine.putSequences(engine.arena, sequences),
  );
  const triples = engine.get("i32", engine.kernels.countLinkedWords(engine.arena, sourceText, targetText, links));
  const rows = Array.from({ length: triples.length / 3 }, (_, row) => triples.subarray(3 * row, 3 * row + 3));
  for (const [sourceWord, targetWord, count] of rows) {
    source.totals[sourceWord] += count;
    target.totals[targetWord] += count;
  }
  const entries = rows.map(([sourceWord, targetWord, count]) => ({
    source: source.words[sourceWord],
    target: target.words[targetWord],
    count,
    targetGivenSource: count / source.totals[sourceWord],
    sourceGivenTarget: count / target.totals[targetWord],
  }));
  return entries.sort((a, b) => b.count - a.count);
}

/** A spreadsheet would run a cell that starts like a formula, and would read on from an opening quote. */
function textCell(word: string): string {
  const inert = /^[=+\-@\r]/.test(word) ? `'${word}` : word;
  return /["\r,;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** A lexicon as tab-separated text with a header. */
export function formatLexicon(entries: readonly LexiconEntry[]): string {
  const rows = entries.map(({ source, target, count, targetGivenSource, sourceGivenTarget }) => {
    const shares = [targetGivenSource, sourceGivenTarget].map((share) => share.toFixed(6));
    return [textCell(source), textCell(target), count, ...shares].join("\t") + "\n";
  });
  return "source\ttarget\tcount\tp(target|source)\tp(source|target)\n" + rows.join("");
}
