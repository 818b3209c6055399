// Adverbs and connectives whose place or effect the lexicon cannot give.
import { wordTable } from "../patterns.ts";

export interface Adverb {
  english: string;
  /** By default an adverb follows the verb and its objects. A degree adverb goes before an adjective. */
  place?: "opening" | "middle" | "degree" | "time" | "question";
  /** A degree adverb's English with a verb. */
  withVerb?: string;
  /** Its English in a negative clause, where it goes last. */
  negative?: string;
  /** Its English in a negative clause if that takes the place of "not". */
  negating?: string;
  time?: "future" | "habit" | "perfect";
  degree?: "comparative" | "superlative";
}

const each = (table: Record<string, string>, rest: Omit<Adverb, "english">): Record<string, Adverb> =>
  Object.fromEntries(Object.entries(table).map(([words, english]) => [words, { english, ...rest }]));

export const ADVERBS = wordTable<Adverb>({
  ...each(
    {
      "なぜ 何故 どうして なんで 何で": "why",
      "どう いかが どうやって どのように どのようにして いかに どんなに": "how",
    },
    { place: "question" },
  ),
  ...each(
    {
      "しかし でも だが けれども けど ところが ですが だけど が それでも": "but",
      "そして それから それに で": "and",
      "だから それで ですから なので そこで": "so",
      "しかも なお そのうえ その上": "moreover ,",
      "したがって 従って よって ゆえに そのため このため": "therefore ,",
      "ただし ただ しかしながら もっとも": "however ,",
      "では じゃあ じゃ それでは それじゃ すると それなら": "then",
      "ところで ちなみに": "by the way ,",
      "つまり すなわち 即ち": "that is ,",
      "例えば たとえば": "for example ,",
      "実は じつは 実際": "actually ,",
      "その他 その他に そのほか ほかに 他に 加えて": "in addition ,",
      その結果: "as a result ,",
      "一方 他方": "on the other hand ,",
      "または あるいは それとも もしくは": "or",
      "さもないと さもなければ": "otherwise",
      "とにかく ともかく": "anyway ,",
      "もちろん 勿論": "of course ,",
      "残念ながら あいにく": "unfortunately ,",
      "その後 のちに 後に": "after that ,",
      まず: "first ,",
      "さて さあ": "now ,",
      "もしかして もしかしたら もしかすると ひょっとしたら ひょっとすると": "maybe",
      "どうぞ どうか": "please",
      "もし もしも 万一 たとえ いったい 一体 まるで どうも どうやら ぜひ 是非 やはり やっぱり なんか まあ なかなか": "",
    },
    { place: "opening" },
  ),
  ...each(
    {
      "たぶん 多分 おそらく 恐らく": "probably",
      "きっと 確かに 間違いなく": "surely",
      "ちょうど たった今": "just",
      "ついに やっと とうとう ようやく 結局": "finally",
      "突然 急に いきなり": "suddenly",
      "主に おもに": "mainly",
      "特に とくに": "especially",
      かつて: "once",
      たった: "only",
      "また さらに": "also",
      "本来 もともと 元々 元来": "originally",
      少なくとも: "at least",
      わざわざ: "specially",
    },
    { place: "middle" },
  ),
  ...each(
    {
      "いつも 常に つねに 必ず": "always",
      しばしば: "often",
      "時々 ときどき たまに 時に 時には": "sometimes",
      "普段 ふだん たいてい 普通 通常": "usually",
    },
    { place: "middle", time: "habit" },
  ),
  ...each(
    {
      "今日 きょう 本日": "today",
      "昨日 きのう": "yesterday",
      "一昨日 おととい": "the day before yesterday",
      "今 いま 現在": "now",
      "今朝 けさ": "this morning",
      "昨夜 昨晩 ゆうべ 夕べ": "last night",
      今週: "this week",
      今月: "this month",
      今年: "this year",
      "今日の午後 きょうの午後": "this afternoon",
      昨日の夜: "last night",
      昨日の朝: "yesterday morning",
      その日: "that day",
      "その夜 その晩": "that night",
      先週: "last week",
      先月: "last month",
      "去年 昨年": "last year",
      先日: "the other day",
      "最近 近頃": "recently",
      "当時 その時 そのとき": "at that time",
      今回: "this time",
      "さっき 先ほど 先程": "a while ago",
      翌日: "the next day",
      翌年: "the next year",
      同年: "in the same year",
      ある日: "one day",
      一日中: "all day",
      一晩中: "all night",
    },
    { place: "time" },
  ),
  ...each(
    {
      "明日 あした あす": "tomorrow",
      "明後日 あさって": "the day after tomorrow",
      "今夜 今晩": "tonight",
      明日の朝: "tomorrow morning",
      明日の午後: "tomorrow afternoon",
      "明日の夜 明晩": "tomorrow night",
      来週: "next week",
      来月: "next month",
      来年: "next year",
      "今度 次回": "next time",
      "後で あとで 後ほど": "later",
      "すぐ すぐに もうすぐ まもなく 間もなく やがて": "soon",
      いつか: "someday",
      "将来 今後": "in the future",
      これから: "from now on",
    },
    { place: "time", time: "future" },
  ),
  ...each(
    {
      毎日: "every day",
      毎朝: "every morning",
      毎晩: "every night",
      毎週: "every week",
      毎月: "every month",
      毎年: "every year",
    },
    { place: "time", time: "habit" },
  ),
  "とても 大変 たいへん 非常に すごく とっても 極めて きわめて": {
    english: "very",
    place: "degree",
    withVerb: "very much",
  },
  "本当に ほんとに ほんとうに 実に マジで": { english: "really", place: "degree" },
  "かなり 結構 けっこう ずいぶん 随分": { english: "quite", place: "degree", withVerb: "a lot" },
  "少し すこし ちょっと 少々 やや": { english: "a little", place: "degree", withVerb: "a little" },
  "そんなに こんなに あんなに それほど": { english: "so", place: "degree", withVerb: "so much" },
  "あまり あんまり 余り": { english: "very", place: "degree", withVerb: "much" },
  "あまりに あまりにも": { english: "too", place: "degree", withVerb: "too much" },
  "なんて なんと 何と 何て": { english: "so", place: "degree", withVerb: "so much" },
  "もっと より 更に": { english: "", place: "degree", withVerb: "more", degree: "comparative" },
  "一番 いちばん 最も": { english: "", place: "degree", withVerb: "best", degree: "superlative" },
  ずっと: { english: "much", place: "degree", withVerb: "all the time" },
  "全く まったく 全然 ぜんぜん 少しも ちっとも さっぱり": {
    english: "completely",
    place: "middle",
    negative: "at all",
  },
  "もう もはや": { english: "already", place: "middle", negative: "anymore" },
  "すでに 既に": { english: "already", place: "middle", time: "perfect" },
  "まだ 未だ いまだに": { english: "still", place: "middle", negative: "yet" },
  "今まで これまで 今までに これまでに": { english: "ever", place: "middle", negative: "before", time: "perfect" },
  "決して けっして 一度も 二度と": { english: "ever", place: "middle", negating: "never" },
  "絶対 絶対に": { english: "definitely", place: "middle", negating: "never" },
  "めったに 滅多に": { english: "seldom", place: "middle", negating: "seldom" },
  "ほとんど ほぼ": { english: "almost", place: "middle", negating: "hardly" },
  必ずしも: { english: "always", place: "middle" },
  "もう一度 再び もう一回": { english: "again" },
  "もう少し もうちょっと": { english: "a little more" },
  "一緒に いっしょに": { english: "together" },
  "一人で ひとりで 独りで": { english: "alone" },
  自分で: { english: "by oneself" },
  これ以上: { english: "any more" },
  "今すぐ 今すぐに": { english: "right now" },
  "十分 十分に 充分 充分に": { english: "enough" },
  "初めて はじめて": { english: "for the first time" },
  "よく うまく 上手に": { english: "well" },
  そう: { english: "so" },
  "こう このように": { english: "like this" },
  "何度も 何回も": { english: "many times" },
  "たくさん 沢山": { english: "a lot" },
});
