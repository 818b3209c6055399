// Hierarchical rules (Chiang 2007, section 3.2): a phrase pair with up to two smaller ones cut out.
import { RecordList } from "../memory/list";
import { GAP } from "../text/vocabulary";
import { Bitext } from "./bitext";
import { Box } from "./box";
import { Draft, Occurrence } from "./draft";
import { findPhrases } from "./phrases";

const MAX_SOURCE_SYMBOLS = 5;
/** A gap of one word says little that the phrases around it do not, and such gaps would double the grammar. */
const MIN_GAP_WORDS = 2;

/** The recipe holds the phrase's Box, then each gap's relative to it, in four bits a bound: at most 15 words. */
class Recipe {
  @inline static gap(phrase: u32, gap: u32, index: i32): u64 {
    const relative = gap - Recipe.origin(phrase);
    return u64((relative | (relative >> 12)) & 0xffff) << u64(32 + 16 * index);
  }

  /** An absent gap is empty, at the phrase's start. */
  @inline static gapOf(recipe: u64, index: i32): u32 {
    const compact = (<u32>(recipe >> (<u64>(32 + 16 * index)))) & 0xffff;
    return ((compact | (compact << 12)) & 0x0f0f0f0f) + Recipe.origin(<u32>recipe);
  }

  @inline private static origin(phrase: u32): u32 {
    return (phrase & 0x00ff00ff) * 0x101;
  }
}

function canCut(phrase: u32, gap: u32): bool {
  return (
    Box.sourceLength(gap) >= MIN_GAP_WORDS &&
    Box.sourceEnd(gap) <= Box.sourceEnd(phrase) &&
    Box.targetStart(gap) >= Box.targetStart(phrase) &&
    Box.targetEnd(gap) <= Box.targetEnd(phrase)
  );
}

/** The rules of each initial phrase share one count among them. */
export function findGappedRules(
  bitext: Bitext,
  pair: i32,
  maxLength: i32,
  phrases: RecordList<Occurrence>,
  found: RecordList<Occurrence>,
): void {
  phrases.clear();
  findPhrases(bitext, pair, maxLength, phrases);
  let firstInside = 0;
  for (let p = 0; p < phrases.length; p++) {
    const phrase = <u32>phrases[p].recipe;
    while (Box.sourceStart(<u32>phrases[firstInside].recipe) < Box.sourceStart(phrase)) firstInside++;
    const first = found.length;
    if (Box.sourceLength(phrase) <= MAX_SOURCE_SYMBOLS) Occurrence.add(found, pair, phrase, 1);
    cutGaps(bitext, pair, phrase, phrases, firstInside, found);
    for (let i = first; i < found.length; i++) found[i].weight = 1 / <f32>(found.length - first);
  }
}

function cutGaps(
  bitext: Bitext,
  pair: i32,
  phrase: u32,
  phrases: RecordList<Occurrence>,
  firstInside: i32,
  found: RecordList<Occurrence>,
): void {
  const end = Box.sourceEnd(phrase);
  const linked = linkedWords(bitext, pair, phrase);
  for (let a = firstInside; a < phrases.length && Box.sourceStart(<u32>phrases[a].recipe) < end; a++) {
    const left = <u32>phrases[a].recipe;
    if (!canCut(phrase, left) || !isTight(bitext, pair, left)) continue;
    const linkedOutside = linked - linkedWords(bitext, pair, left);
    if (!linkedOutside) continue;
    const symbols = Box.sourceLength(phrase) - Box.sourceLength(left) + 1;
    const recipe = (<u64>phrase) | Recipe.gap(phrase, left, 0);
    if (symbols <= MAX_SOURCE_SYMBOLS) Occurrence.add(found, pair, recipe, 1);

    for (let b = a + 1; b < phrases.length && Box.sourceStart(<u32>phrases[b].recipe) < end; b++) {
      const right = <u32>phrases[b].recipe;
      const apart = Box.sourceStart(right) > Box.sourceEnd(left);
      if (!apart || symbols - Box.sourceLength(right) + 1 > MAX_SOURCE_SYMBOLS || !canCut(phrase, right)) continue;
      if (!isTight(bitext, pair, right) || linkedWords(bitext, pair, right) == linkedOutside) continue;
      Occurrence.add(found, pair, recipe | Recipe.gap(phrase, right, 1), 1);
    }
  }
}

function linkedWords(bitext: Bitext, pair: i32, box: u32): i32 {
  const source = bitext.source.sentence(pair);
  let count = 0;
  for (let i = Box.sourceStart(box); i < Box.sourceEnd(box); i++) count += i32(source[i].linkCount > 0);
  return count;
}

/** Gaps whose target starts and ends with linked words cannot overlap there. */
function isTight(bitext: Bitext, pair: i32, box: u32): bool {
  const target = bitext.target.sentence(pair);
  return target[Box.targetStart(box)].linkCount > 0 && target[Box.targetEnd(box) - 1].linkCount > 0;
}

export function spellGappedRule(bitext: Bitext, occurrence: Occurrence, draft: Draft): void {
  const source = bitext.source.sentence(occurrence.pair);
  const target = bitext.target.sentence(occurrence.pair);
  const phrase = <u32>occurrence.recipe;
  let gaps = 0;
  for (let i = Box.sourceStart(phrase); i < Box.sourceEnd(phrase); i++) {
    const gap = gaps < 2 ? Recipe.gapOf(occurrence.recipe, gaps) : 0;
    if (i != Box.sourceStart(gap) || !Box.sourceLength(gap)) {
      draft.addSourceWord(source[i], i);
      continue;
    }
    draft.addSourceSymbol(GAP);
    draft.gaps[gaps++] = gap;
    i = Box.sourceEnd(gap) - 1;
  }
  draft.addTarget(target, Box.targetStart(phrase), Box.targetEnd(phrase), gaps);
}
