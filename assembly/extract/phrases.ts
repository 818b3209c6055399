import { RecordList } from "../memory/list";
import { Records } from "../memory/span";
import { Orientation } from "../rules/rule";
import { Bitext, Token } from "./bitext";
import { Box } from "./box";
import { Draft, Occurrence } from "./draft";

/** Whether the target words in a span link only to source words in another. */
export function linksStayWithin(target: Records<Token>, targetStart: i32, targetEnd: i32, start: i32, end: i32): bool {
  for (let j = targetStart; j < targetEnd; j++) {
    const token = target[j];
    if (token.linkCount && (<i32>token.firstLink < start || <i32>token.lastLink >= end)) return false;
  }
  return true;
}

/** Finds every phrase pair consistent with the alignment (Och and Ney 2004, figure 3). The recipe is its Box. */
export function findPhrases(bitext: Bitext, pair: i32, maxLength: i32, found: RecordList<Occurrence>): void {
  const source = bitext.source.sentence(pair);
  const target = bitext.target.sentence(pair);
  const sourceLength = bitext.source.lengthOf(pair);
  const targetLength = bitext.target.lengthOf(pair);
  for (let start = 0; start < sourceLength; start++) {
    let linkedStart = targetLength;
    let linkedEnd = 0;
    for (let end = start + 1; end <= min(start + maxLength, sourceLength); end++) {
      const token = source[end - 1];
      if (token.linkCount) {
        linkedStart = min<i32>(linkedStart, token.firstLink);
        linkedEnd = max<i32>(linkedEnd, token.lastLink + 1);
      }
      if (linkedEnd - linkedStart > maxLength) break;
      if (!linkedEnd || !linksStayWithin(target, linkedStart, linkedEnd, start, end)) continue;

      // Unlinked target words at either edge may join the phrase.
      let targetStart = linkedStart;
      do {
        let targetEnd = linkedEnd;
        do Occurrence.add(found, pair, Box.of(start, end, targetStart, targetEnd), 1);
        while (targetEnd < targetLength && !target[targetEnd].linkCount && ++targetEnd - targetStart <= maxLength);
      } while (targetStart > 0 && !target[targetStart - 1].linkCount && linkedEnd - --targetStart <= maxLength);
    }
  }
}

export function spellPhrase(bitext: Bitext, occurrence: Occurrence, draft: Draft): void {
  const source = bitext.source.sentence(occurrence.pair);
  const target = bitext.target.sentence(occurrence.pair);
  const box = <u32>occurrence.recipe;
  const start = Box.sourceStart(box);
  const end = Box.sourceEnd(box);
  for (let i = start; i < end; i++) draft.addSourceWord(source[i], i);
  draft.addTarget(target, Box.targetStart(box), Box.targetEnd(box), 0);
  draft.toPrevious = orientation(bitext, occurrence.pair, Box.targetStart(box) - 1, start - 1, end);
  draft.toNext = orientation(bitext, occurrence.pair, Box.targetEnd(box), end, start - 1);
}

/** Judges by the links of the target word next to a phrase, to the source words on either side of it. */
function orientation(bitext: Bitext, pair: i32, neighbour: i32, inOrder: i32, swapped: i32): Orientation {
  if (<u32>neighbour >= <u32>bitext.target.lengthOf(pair)) {
    const bothAtEdge = <u32>inOrder >= <u32>bitext.source.lengthOf(pair);
    return bothAtEdge ? Orientation.Monotone : Orientation.Discontinuous;
  }
  const token = bitext.target.sentence(pair)[neighbour];
  const monotone = token.linksTo(inOrder);
  if (monotone == token.linksTo(swapped)) return Orientation.Discontinuous;
  return monotone ? Orientation.Monotone : Orientation.Swap;
}
