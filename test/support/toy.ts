// A small Japanese-English corpus from templates, and models trained on it.
import { train } from "../../src/train/train.ts";
import { Pipeline } from "../../src/translate/pipeline.ts";
import { readTranslatorModel } from "../../src/translate/model.ts";
import { runtime } from "./runtime.ts";

const PEOPLE = { 先生: "teacher", 学生: "student", 医者: "doctor", 少年: "boy", 少女: "girl", 歌手: "singer" };
const THINGS = { 本: "book", 地図: "map", 手紙: "letter", 時計: "watch", 写真: "picture", 鍵: "key" };
const ACTIONS = { 買った: "bought", 見つけた: "found", 売った: "sold", 送った: "sent" };
const PLACES = { 駅: "station", 公園: "park", 学校: "school", 病院: "hospital" };

const each = (words, make) => Object.entries(words).flatMap(([ja, en], index) => make(ja, en, index));

/** A third of the combinations are left out, so that a model has to put them together. */
export const TOY_PAIRS = [
  ...each(PEOPLE, (who, person, i) =>
    each(THINGS, (what, thing, j) =>
      each(ACTIONS, (did, action, k) =>
        (i + j + k) % 3 ? [[`${who}は${what}を${did}。`, `The ${person} ${action} a ${thing}.`]] : [],
      ),
    ),
  ),
  ...each(PLACES, (where, place) => [
    [`${where}はどこですか。`, `Where is the ${place}?`],
    ...each(PEOPLE, (who, person) => [[`${who}は${where}に行った。`, `The ${person} went to the ${place}.`]]),
  ]),
  ...each(THINGS, (what, thing, i) => [
    [`${what}は${i + 2}50円です。`, `The ${thing} costs ${i + 2}50 yen.`],
    [`${what}はhttps://example.org/${i}にある。`, `The ${thing} is at https://example.org/${i}.`],
  ]),
];

/** The options of each system, and a sentence that is not in the corpus with its translation. */
const JA_EN = { from: "ja", to: "en", sample: ["先生は本を買った。", "The teacher bought a book."] };
export const TOY_SYSTEMS = {
  word: { ...JA_EN, system: "word" },
  phrase: { ...JA_EN, system: "phrase" },
  hiero: { ...JA_EN, system: "hiero" },
  reorder: { ...JA_EN, system: "phrase", prepare: "reorder" },
  tree: { from: "en", to: "ja", system: "tree", sample: JA_EN.sample.toReversed() },
};

export function trainToy(name, extra = {}) {
  const options = { ...TOY_SYSTEMS[name], threads: 1, ...extra };
  delete options.sample;
  return train(runtime, options.from === "ja" ? TOY_PAIRS : TOY_PAIRS.map((pair) => pair.toReversed()), options);
}

const trained = new Map();

/** The bytes of a system's model, trained once for each test file. */
export function toyModel(name) {
  if (!trained.has(name)) trained.set(name, trainToy(name));
  return trained.get(name);
}

export const openPipeline = (bytes, options = {}) =>
  Pipeline.load(runtime, readTranslatorModel(bytes), { threads: 1, ...options });

export const toyPipeline = async (name, options) => openPipeline(await toyModel(name), options);
