// Counters, and the words for numbers and dates.
import { wordTable } from "../patterns.ts";

export interface Counter {
  /** A classifier has none: it counts some other noun. */
  unit?: string;
  kind: "count" | "duration" | "measure" | "frequency" | "age" | "ordinal" | "label";
  /** Whether the unit is the same for any number. */
  invariant?: true;
}

const units = (kind: Counter["kind"], table: Record<string, string>, invariant?: true): Record<string, Counter> =>
  Object.fromEntries(Object.entries(table).map(([words, unit]) => [words, { unit, kind, invariant }]));

export const COUNTERS = wordTable<Counter>({
  "つ 個 本 枚 冊 匹 頭 羽 台 軒 件 通 着 隻 機 曲 部 点 発 基 体 棟 社 校": { kind: "count" },
  ...units("count", { "人 名": "person" }),
  ...units("duration", {
    "秒 秒間": "second",
    "分 分間": "minute",
    時間: "hour",
    "日 日間": "day",
    "晩 泊": "night",
    "週 週間": "week",
    "ヶ月 か月 カ月 ヵ月 ケ月 箇月 ヶ月間 か月間 カ月間": "month",
    "年 年間": "year",
  }),
  ...units("measure", { 円: "yen", "% パーセント": "percent", 石: "koku" }, true),
  ...units("measure", {
    ドル: "dollar",
    ユーロ: "euro",
    ポンド: "pound",
    "キロ キロメートル": "kilometer",
    メートル: "meter",
    "センチ センチメートル": "centimeter",
    マイル: "mile",
    フィート: "foot",
    キログラム: "kilogram",
    グラム: "gram",
    トン: "ton",
    リットル: "liter",
    杯: "cup",
    足: "pair",
    切れ: "slice",
    "種類 種": "kind",
    "カ国 ヶ国 か国": "country",
    "箇所 ヶ所 か所 カ所": "place",
    巻: "volume",
  }),
  ...units("frequency", { "回 度 倍 遍": "time" }),
  ...units("age", { "歳 才": "year" }),
  ...units("ordinal", { 階: "floor", 世紀: "century", 位: "place", 代: "generation", 章: "chapter", 年生: "grade" }),
  "番目 次": { kind: "ordinal" },
  ...units("label", { "番 号": "No.", "ページ 頁": "page", 条: "Article", 号室: "Room", 番線: "Track" }),
});

export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
export const CARDINALS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
export const ORDINALS =
  "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");
/** Numerals without a definite value. */
export const VAGUE_NUMERALS = wordTable({
  数: "several",
  "何 幾": "how many",
  "数十 何十": "dozens of",
  "数百 何百": "hundreds of",
  "数千 何千": "thousands of",
  "数万 何万": "tens of thousands of",
  "数百万 何百万": "millions of",
  二三: "two or three",
});
export const TIMES_OF_DAY = wordTable({ "午前 朝": "a.m.", "午後 夜 夕方": "p.m." });
/** As a date abbreviates them: 3月5日(火). */
export const WEEKDAYS = wordTable({
  月: "Monday",
  火: "Tuesday",
  水: "Wednesday",
  木: "Thursday",
  金: "Friday",
  土: "Saturday",
  日: "Sunday",
});
