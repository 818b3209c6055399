import { InputError } from "../engine/errors.ts";
import { sequenceAt, sequenceCount, toSequences, type Sequences } from "../engine/sequences.ts";
import { readLines, type TextSource } from "../formats/lines.ts";
import { linkSource, parseLinks } from "../formats/links.ts";

/** lader starts each line with the two sentences' lengths. */
const LENGTHS = /^\s*\d+-\d+\s*\|\|\|/;

/** Reads a line of links for each sentence, as "0-1 1-0" or in lader's form, "2-2 ||| 0-1 1-0". */
export async function readSourceLinks(source: TextSource): Promise<Sequences> {
  const lines = await readLines(source);
  return toSequences(
    lines.map((line, index) => parseLinks(line.replace(LENGTHS, ""), `${source.name}, line ${index + 1},`)),
  );
}

/** Refuses links that do not belong to these sentences. */
export function checkSourceLinks(links: Sequences, sentences: Sequences): void {
  const count = sequenceCount(sentences);
  if (sequenceCount(links) !== count) {
    throw new InputError(
      `There are ${count} sentences but links for ${sequenceCount(links)}; give a line of links for each.`,
    );
  }
  for (let sentence = 0; sentence < count; sentence++) {
    const length = sentences.starts[sentence + 1] - sentences.starts[sentence];
    let previous = 0;
    for (const link of sequenceAt(links, sentence)) {
      if (link < previous) throw new InputError(`The links of sentence ${sentence + 1} must be in ascending order.`);
      if (linkSource(link) >= length) {
        throw new InputError(
          `Sentence ${sentence + 1} has ${length} words but a link from word ${linkSource(link)}; ` +
            "links count from 0, source first, over the same tokens.",
        );
      }
      previous = link;
    }
  }
}
