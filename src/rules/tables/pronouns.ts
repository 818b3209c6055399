// Pronouns, question words and determiners.
import { wordTable } from "../patterns.ts";

export type Person = "I" | "you" | "he" | "she" | "it" | "we" | "they";

export const PERSONAL_PRONOUNS = wordTable<Person>({
  "私 わたし わたくし あたし 僕 ぼく ボク 俺 おれ オレ わし 我": "I",
  "あなた 貴方 貴女 あんた 君 きみ キミ お前 おまえ そちら 貴社 御社 あなた方 あなたがた 君たち 諸君 皆さん みなさん 皆様":
    "you",
  "彼 かれ あいつ あの人 こいつ": "he",
  "彼女 かのじょ": "she",
  それ: "it",
  "我々 われわれ 私たち 私達 わたしたち 僕ら 僕たち 僕達 俺たち 我ら 私ども 弊社 当社": "we",
  "彼ら 彼等 かれら 彼女ら 彼女たち それら 奴ら 奴等": "they",
});

export interface Pronoun {
  english: string;
  plural?: true;
  /** Whether it needs no preposition to say where, when or how. */
  adverbial?: true;
  /** A question word's English after か, and after も or でも. */
  indefinite?: [some: string, any: string];
}

export const PRONOUNS = wordTable<Pronoun>({
  "これ こちら こっち": { english: "this" },
  "あれ あちら あっち そっち": { english: "that" },
  これら: { english: "these", plural: true },
  ここ: { english: "here", adverbial: true },
  そこ: { english: "there", adverbial: true },
  あそこ: { english: "over there", adverbial: true },
  "みんな みな 皆 全員": { english: "everyone" },
  "すべて 全て 全部 何もかも": { english: "everything" },
  "自分 自分自身 自ら 己": { english: "oneself" },
  "お互い 互い": { english: "each other" },
  "何 なに なん": { english: "what", indefinite: ["something", "anything"] },
  "誰 だれ どなた": { english: "who", indefinite: ["someone", "anyone"] },
  "どこ 何処": { english: "where", adverbial: true, indefinite: ["somewhere", "anywhere"] },
  いつ: { english: "when", adverbial: true, indefinite: ["someday", "anytime"] },
  "どれ どちら どっち いずれ": { english: "which", indefinite: ["one", "either"] },
  いくら: { english: "how much", indefinite: ["some", "any amount"] },
  "いくつ 幾つ": { english: "how many", indefinite: ["some", "any number"] },
  "どのくらい どれくらい どのぐらい どれぐらい どれほど どれだけ どの位": {
    english: "how long",
    indefinite: ["some", "any"],
  },
  "何か なにか": { english: "something" },
  "誰か だれか": { english: "someone" },
  どこか: { english: "somewhere", adverbial: true },
});

export interface Determiner {
  english: string;
  plural?: true;
  question?: true;
}

/** Adnominals, and nouns that are determiners before の. */
export const DETERMINERS = wordTable<Determiner>({
  "この 本 当": { english: "this" },
  "その 同": { english: "the" },
  あの: { english: "that" },
  これら: { english: "these", plural: true },
  それら: { english: "those", plural: true },
  "こんな そんな あんな こういう そういう ああいう こうした そうした このような そのような あのような": {
    english: "such",
  },
  "どの どちら どっち": { english: "which", question: true },
  "どんな どういう どのような いかなる": { english: "what kind of", question: true },
  "何 なん": { english: "what", question: true },
  "誰 だれ": { english: "whose", question: true },
  "ある 或る": { english: "a certain" },
  "あらゆる 毎": { english: "every" },
  "各 それぞれ": { english: "each" },
  "我が わが": { english: "our" },
  "うち 私ども": { english: "our" },
  "こちら こっち": { english: "this" },
  "今 現在": { english: "the current" },
  "何か なにか 何らか": { english: "some" },
  "自分 自ら": { english: "one's" },
  "別 もう一つ": { english: "another" },
  "他 ほか その他": { english: "other", plural: true },
  同じ: { english: "the same" },
  次: { english: "the next" },
  最初: { english: "the first" },
  最後: { english: "the last" },
  唯一: { english: "the only" },
});

/** Words of quantity, which may come before their noun with の or after its particle. */
export const QUANTIFIERS = wordTable<Determiner>({
  "たくさん 沢山 いっぱい 大勢 大量": { english: "a lot of", plural: true },
  "多く 多数 数多く": { english: "many", plural: true },
  "すべて 全て 全部 全": { english: "all the", plural: true },
  "ほとんど 大部分 たいてい 大半": { english: "most", plural: true },
  "いくつか いくらか 一部": { english: "some", plural: true },
  複数: { english: "several", plural: true },
  "少し すこし 少々": { english: "a little" },
  両方: { english: "both", plural: true },
  "いくつ 幾つ": { english: "how many", plural: true, question: true },
});
