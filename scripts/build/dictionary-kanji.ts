// IPADIC has readings only for words. Those of single kanji are worked out from them, for romanizing unknown words.
import { finalKana } from "../../src/text/kana.ts";
import type { Entry } from "./dictionary-source.ts";

const KANJI = "[\u3400-\u9fff]";
const ONE_KANJI = new RegExp(`^${KANJI}[ぁ-ゖ]*$`);
const TWO_KANJI = new RegExp(`^${KANJI}{2}$`);
/** A reading is a few whole syllables. */
const PLAUSIBLE = /^(?![ァィゥェォャュョッンー])[ァ-ヶ]{1,4}(?<!ッ)$/;
/** Each round reaches kanji one compound further from those that stand alone. */
const ROUNDS = 3;
/** Forms common in names, which IPADIC's character set lacks. */
const VARIANTS = { 髙: "高", 﨑: "崎", 𠮷: "吉", 德: "徳", 濵: "浜", 栁: "柳", 𠮟: "叱" };

/** Each kanji, followed by the reading that it has in the most compounds and a line feed. */
export function kanjiReadings(words: Entry[]): string {
  const votes = new Map<string, Map<string, number>>();
  const vote = (kanji: string, reading: string): void => {
    if (!PLAUSIBLE.test(reading)) return;
    const readings = votes.get(kanji) ?? new Map<string, number>();
    votes.set(kanji, readings.set(reading, (readings.get(reading) ?? 0) + 1));
  };
  for (const { surface, baseForm, reading } of words) {
    if (surface !== baseForm || !ONE_KANJI.test(surface)) continue;
    vote(surface[0], reading.slice(0, reading.length - finalKana(surface).length));
  }
  const compounds = words.filter(({ surface }) => TWO_KANJI.test(surface));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { surface, reading } of compounds) {
      for (let cut = 1; cut < reading.length; cut++) {
        const [head, tail] = [reading.slice(0, cut), reading.slice(cut)];
        if (!PLAUSIBLE.test(head) || !PLAUSIBLE.test(tail)) continue;
        if (votes.get(surface[0])?.has(head)) vote(surface[1], tail);
        if (votes.get(surface[1])?.has(tail)) vote(surface[0], head);
      }
    }
  }
  const best = new Map([...votes].map(([kanji, readings]) => [kanji, [...readings].sort((a, b) => b[1] - a[1])[0][0]]));
  for (const [variant, usual] of Object.entries(VARIANTS)) best.set(variant, best.get(usual) as string);
  return [...best].map(([kanji, reading]) => `${kanji}${reading}\n`).join("");
}
