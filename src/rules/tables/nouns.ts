// The affixes of nouns, titles, and words too general for the lexicon's counts to settle.
import { wordSet, wordTable } from "../patterns.ts";

export const GENERAL_NOUNS = wordTable({
  "時 とき": "time",
  "もの 物 こと 事": "thing",
  "の やつ": "one",
  "中 なか": "middle",
  奴: "guy",
  "ところ 所": "place",
  "者 方 かた": "person",
  ほう: "side",
  "訳 わけ": "reason",
  "頃 ころ": "days",
  件: "matter",
  点: "point",
  際: "occasion",
  場合: "case",
  "ため 為": "purpose",
  まま: "state",
  よう: "way",
  "お客様 お客さん": "customer",
});
export const GENERAL_ADJECTIVES = wordTable({
  "よろしい 宜しい 大丈夫 結構": "all right",
  だめ: "no good",
  多い: "many",
  少ない: "few",
  いわゆる: "so-called",
  早い: "early",
});
/** Adjectives that English does not use after "be", and what it has instead. */
export const PREDICATIVE_ADJECTIVES = wordTable({ many: "common", few: "scarce" });

/** `_` stands for the noun. */
export const PREFIXES = wordTable({
  "お ご 御 第": "_",
  "約 およそ": "about _",
  "元 前 旧": "former _",
  新: "new _",
  大: "great _",
  小: "small _",
  副: "vice _",
  "非 不 無 未": "non _",
  反: "anti _",
  超: "super _",
  再: "repeated _",
  翌: "next _",
  高: "high _",
  低: "low _",
  初: "first _",
  総: "total _",
  両: "both _",
  現: "present _",
  故: "the late _",
});
export const SUFFIXES = wordTable({
  "さん ちゃん くん 君 様 さま 殿 的 性 化 さ 等 上 風 式 とも": "_",
  "者 員": "_ person",
  家: "_ family",
  "屋 店": "_ shop",
  県: "_ Prefecture",
  府: "_ Prefecture",
  市: "_ City",
  区: "_ Ward",
  駅: "_ Station",
  寺: "_ Temple",
  城: "_ Castle",
  川: "_ River",
  山: "Mt. _",
  湖: "Lake _",
  島: "_ Island",
  国: "_ Province",
  藩: "_ Domain",
  語: "_ language",
  人: "_ people",
  製: "made in _",
  行き: "for _",
  都: "_",
  全体: "whole _",
  全員: "entire _",
  側: "_ side",
  州: "_ State",
  社: "_",
  "たて 済み": "_",
});
export const PLURAL_SUFFIXES = wordSet("たち 達 ら ども 方 がた");
/** Titles follow a Japanese name and come before an English one. */
export const TITLES = wordTable({
  "氏 さん 先生 様": "Mr.",
  夫人: "Mrs.",
  "博士 医師": "Dr.",
  教授: "Professor",
  "部長 課長": "Manager",
  "会長 議長 委員長": "Chairman",
  長官: "Secretary",
  外相: "Foreign Minister",
  判事: "Judge",
  監督: "Director",
  "選手 容疑者 被告": "",
  "大統領 社長": "President",
  首相: "Prime Minister",
  大臣: "Minister",
  天皇: "Emperor",
  親王: "Prince",
  "王 国王": "King",
  女王: "Queen",
  将軍: "General",
  市長: "Mayor",
  知事: "Governor",
  議員: "Representative",
});
/** English nouns for relatives, who are someone's unless it is said whose. */
export const RELATIVES = wordSet(
  "father mother parent parents brother sister son daughter wife husband uncle aunt grandfather grandmother",
  "family dad mom",
);
export const FEMALE = wordSet(
  "mother sister daughter wife aunt grandmother mom girl woman lady queen Mary Jane Alice Nancy",
);
/** English nouns that a polite お or ご marks as the hearer's. */
export const BELONGINGS = wordSet(
  "name opinion address family job company work house room convenience order time help",
);
