import { RecordList } from "../memory/list";
import { Bitext } from "./bitext";
import { Box } from "./box";
import { Draft, Occurrence } from "./draft";

const MAX_FERTILITY = 3;

/**
 * Finds what each source word became, as the IBM models see it (Brown et al. 1993): nothing, or a few target words,
 * with a word that no source word made before them or at the end. A target word belongs to its first source word.
 */
export function findWords(bitext: Bitext, pair: i32, found: RecordList<Occurrence>): void {
  const source = bitext.source.sentence(pair);
  const target = bitext.target.sentence(pair);
  const last = bitext.target.lengthOf(pair) - 1;
  for (let i = 0; i < bitext.source.lengthOf(pair); i++) {
    const token = source[i];
    let start = <i32>token.firstLink;
    while (start < <i32>token.lastLink && !(target[start].linkCount && target[start].firstLink == i)) start++;
    let end = start;
    while (token.linksTo(end) && target[end].firstLink == i && end - start < MAX_FERTILITY) end++;
    if (end > start && start > 0 && !target[start - 1].linkCount) start--;
    if (end > start && end == last && !target[last].linkCount) end++;
    Occurrence.add(found, pair, Box.of(i, i + 1, start, end), 1);
  }
}

export function spellWord(bitext: Bitext, occurrence: Occurrence, draft: Draft): void {
  const box = <u32>occurrence.recipe;
  const position = Box.sourceStart(box);
  const target = bitext.target.sentence(occurrence.pair);
  draft.addSourceWord(bitext.source.sentence(occurrence.pair)[position], position);
  for (let j = Box.targetStart(box); j < Box.targetEnd(box); j++) {
    draft.addLinkedTargetWord(target[j], i32(target[j].linkCount > 0));
  }
}
