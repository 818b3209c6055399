import { Vocabulary } from "../../src/text/encoded.ts";

const NOUNS = Object.entries({ 猫: "cat", 犬: "dog", 鳥: "bird", 魚: "fish", 馬: "horse", 本: "book" });
const VERBS = Object.entries({ 見る: "sees", 追う: "chases", 描く: "draws" });

/** Verb-last sentences and their verb-medial translations, with the links of their nouns and verbs. */
export const CLAUSES = NOUNS.flatMap((subject, s) =>
  NOUNS.flatMap((object, o) =>
    VERBS.filter((_, v) => s !== o && (s + o + v) % 3).map((verb) => [
      `${subject[0]} ${object[0]} ${verb[0]}`,
      `${subject[1]} ${verb[1]} ${object[1]}`,
    ]),
  ),
);
export const CLAUSE_LINKS = "0-0 1-2 2-1";

export async function encodePairs(runtime, pairs) {
  const encode = async (side) => (await Vocabulary.create(runtime)).encode(pairs.map((pair) => pair[side]));
  return [await encode(0), await encode(1)];
}
